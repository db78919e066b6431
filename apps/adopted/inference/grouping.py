"""From parsed files to the kinds that their designers would see in them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from apps.adopted.files.likeness import Keys, are_one_kind, is_plural, words_of
from apps.adopted.inference.collections import Collection, find_collections, guess_list, records_of
from apps.adopted.inference.folders import Shelf, find_shelves
from apps.adopted.inference.naming import IDS, best_naming, title_among, word_of
from apps.adopted.inference.record_folders import find_record_folders
from apps.documents.jsontext.repeated import repeated_keys
from apps.documents.phrases import listed, plural
from apps.documents.schemas.convert import label_of
from apps.documents.values import Json

_TAGS = ("type", "kind", "class")
_RECENT = 50  # so many kinds is a list compared with


@dataclass
class FoundKind:
    collection: Collection  # how its records lie in each of its files, and what names them
    files: dict[str, list[Json]]  # their values, by path
    names: list[str] = field(default_factory=list)  # empty for a record that has none
    words: str = ""  # what to call it, unless that follows from its one file
    tag: str = ""
    patterns: list[str] = field(default_factory=list)
    slug: str = ""

    @property
    def path(self) -> str:
        """Of its first file."""
        return next(iter(self.files))

    @property
    def values(self) -> list[Json]:
        return [value for values in self.files.values() for value in values]

    @property
    def spans_files(self) -> bool:
        return bool(self.tag or self.patterns or len(self.files) > 1)


def find_kinds(
    values: Mapping[str, Json],
    chosen: Mapping[str, Sequence[Collection]],
    tags: Container[str] | None,
) -> list[FoundKind]:
    """A file whose collections were `chosen` stands alone.

    `tags` are the keys that part the game's kinds already. With None, no list is parted.
    """
    shelves: list[Shelf] = []
    shelved = set[str]()
    for find in (find_shelves, find_record_folders):
        shelves += find({p: v for p, v in values.items() if p not in chosen and p not in shelved})
        shelved.update(path for shelf in shelves for path in shelf.roots)
    alone: list[FoundKind] = []
    lists: list[FoundKind] = []
    for path in (path for path in values if path not in shelved):
        for each in _in_file(path, values[path], chosen.get(path)):
            is_fixed = path in chosen or each.collection.layout in ("single", "positions")
            (alone if is_fixed else lists).append(each)
    tagged, lists = ([], lists) if tags is None else _by_tag(lists, tags)
    kinds = [*alone, *_by_shape(lists), *tagged, *(_of_shelf(each, values) for each in shelves)]
    order = {path: index for index, path in enumerate(values)}
    return sorted(kinds, key=lambda kind: (order[kind.path], _place(kind, values)))


def kinds_by_tag(lists: Sequence[FoundKind], tag: str) -> list[FoundKind]:
    """One for each value of the tag. The lists are of one file each, and of the same section."""
    sorts: dict[str, dict[str, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for each in lists:
        for path, values in each.files.items():
            for value in values:
                sorts[value[tag]][path].append(value)
    return [
        _named(FoundKind(lists[0].collection, files, words=words_for_tag(word), tag=tag))
        for word, files in sorts.items()
    ]


def words_for_tag(tag: str, among: str = "") -> str:
    """Such as "spells" for SPELL, or "cooking recipes" for farm:cooking among recipes."""
    name = tag.rpartition(":")[2] or tag
    words = label_of(name.lower() if name.isupper() else name).lower()
    return f"{words} {among}" if among else plural(words)


def _place(kind: FoundKind, values: Mapping[str, Json]) -> float:
    """Within its first file: sections in their order, and then the rest."""
    section = kind.collection.section
    return float("inf") if section is None else list(values[kind.path]).index(section)


def _in_file(path: str, value: Json, chosen: Sequence[Collection] | None) -> Iterator[FoundKind]:
    collections = chosen or find_collections(value)
    if isinstance(value, dict) and repeated_keys(value):
        collections = [Collection(None, "single")]  # only its own text can hold a key twice
    for collection in collections:
        records = records_of(collection, value, collections)
        yield FoundKind(collection, {path: [v for _, v in records]}, [name for name, _ in records])


def _named(kind: FoundKind) -> FoundKind:
    """By all the records of its lists together."""
    values = [{k: v for k, v in each.items() if k != kind.tag} for each in kind.values]
    collection = guess_list(None, values) or Collection(None, "unnamed")
    kind.names = [name for name, _ in records_of(collection, values)]
    kind.collection = replace(collection, section=kind.collection.section)
    return kind


def _of_shelf(shelf: Shelf, values: Mapping[str, Json]) -> FoundKind:
    """They are named by their paths, unless they have an id, or a key that the paths repeat."""
    files = {path: [values[path]] for path in shelf.roots}
    stems = [each.rpartition("/")[2] for each in shelf.ids().values()]
    records = [values[path] for path in files]
    naming = best_naming(records)
    names = [str(each.get(naming.key, "")) for each in records] if naming else []
    if naming and all(names) and (word_of(naming.key) in (*IDS, "index") or names == stems):
        collection = Collection(None, "single", *naming)
    else:
        is_numbered = all(map(str.isdecimal, stems))
        title = title_among(records[0]) if is_numbered and isinstance(records[0], dict) else ""
        collection, names = Collection(None, "single", title=title), []
    patterns = shelf.patterns(is_by_path=not collection.key)
    words = label_of(shelf.name) or _shared_words(stems) or "record"
    return FoundKind(collection, files, names, plural(words), patterns=patterns)


def _by_tag(
    lists: list[FoundKind], known: Container[str]
) -> tuple[list[FoundKind], list[FoundKind]]:
    """The kinds in the lists that mix sorts, and the other lists."""
    pools: dict[tuple[str, str | None], list[FoundKind]] = defaultdict(list)
    for each in lists:
        if each.collection.layout != "keyed" and (tag := _tag_of(each.values)):
            pools[tag, each.collection.section].append(each)
    kinds, taken = [], set[int]()
    for (tag, _), pool in pools.items():
        members = pool if tag in known else _tagged_among(pool, tag)
        kinds += kinds_by_tag(members, tag)
        taken.update(map(id, members))
    return kinds, [each for each in lists if id(each) not in taken]


def _tagged_among(lists: list[FoundKind], tag: str) -> list[FoundKind]:
    """Those that mix sorts, and those that share a sort with another. Or all, if it is the rule."""
    words = [{value[tag] for value in each.values} for each in lists]
    mixed = [_mixes_sorts(each.values, tag) for each in lists]
    files = Counter(word for each in words for word in each)
    if not any(mixed) or sum(mixed) > 2:
        return lists if any(mixed) else []
    is_shared = max(files.values()) > 1
    return [
        each
        for each, own, is_mixed in zip(lists, words, mixed, strict=True)
        if is_mixed or (is_shared and (len(own) == 1 or any(files[word] > 1 for word in own)))
    ]


def _tag_of(values: list[Json]) -> str | None:
    keys = values[0] if values and all(isinstance(each, dict) for each in values) else ()
    tags = (key for key in keys if word_of(key) in _TAGS)
    return next((t for t in tags if all(is_tag(each.get(t)) for each in values)), None)


def is_tag(value: Json) -> bool:
    return isinstance(value, str) and 0 < len(value.strip()) <= 100 and value.isprintable()


def _mixes_sorts(values: list[Json], tag: str) -> bool:
    """Whether the tag decides which keys a record has, and is not just one of its traits."""
    sorts = defaultdict(list)
    for value in values:
        sorts[value[tag]].append({key: None for key in value if key != tag})
    if len(sorts) == len(values) and not best_naming([{**v, tag: None} for v in values]):
        return False  # the tag is all that tells them apart
    keys = list(map(Keys.of, sorts.values()))
    owners = Counter(key for each in keys for key in each.seen)
    shares = [sum(owners[key] == 1 for key in each.usual) / (len(each.usual) or 1) for each in keys]
    return sum(share >= 0.5 for share in shares) >= max(2, len(shares) / 2)


def _by_shape(lists: list[FoundKind]) -> list[FoundKind]:
    """Join the lists that hold more of the same."""
    buckets: dict[object, list[tuple[FoundKind, Keys, set[str]]]] = defaultdict(list)
    for each in lists:
        (path,), keys, names = each.files, Keys.of(each.values), set(each.names) - {""}
        bucket = buckets[each.collection.section, each.collection.layout, each.collection.key]
        for kind, known, taken in bucket[-_RECENT:]:
            is_alike = are_one_kind(keys, path, known, kind.path)
            if is_alike and 2 * len(names & taken) < max(1, len(names)):
                kind.files |= each.files
                kind.names += each.names
                taken |= names
                break
        else:
            bucket.append((each, keys, names))
    kinds = [kind for bucket in buckets.values() for kind, _, _ in bucket]
    for kind in (kind for kind in kinds if len(kind.files) > 1):
        kind.words = label_of(kind.collection.section or _common_name(list(kind.files)))
        if kind.collection.layout == "named":
            _named(kind)
    return kinds


def _common_name(paths: list[str]) -> str:
    files = [PurePosixPath(path) for path in paths]
    folders, stems = {file.parent.name for file in files}, [file.stem for file in files]
    folder = folders.pop() if len(folders) == 1 else ""
    if shared := _shared_words(stems):
        return plural(shared)
    return folder if is_plural(folder) else listed(stems, most=2)


def _shared_words(stems: list[str]) -> str:
    words = list(map(words_of, stems))
    return " ".join(word for word in words[0] if all(word in each for each in words))
