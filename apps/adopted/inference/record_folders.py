"""Records that have a folder each, as in characters/knight/stats.json."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from statistics import mean

from apps.adopted.files.likeness import Keys, is_plural
from apps.adopted.files.patterns import ID
from apps.adopted.inference.collections import find_collections, records_of
from apps.adopted.inference.folders import Folder, Shelf, Values, folder_of, with_scope, wrap_lists
from apps.documents.phrases import singular
from apps.documents.schemas.infer import are_alike
from apps.documents.values import Json

_FEWEST = 3  # folders, unless the one above them is called after a sort of thing
_MANY = 20  # so many folders are those of things, whatever the one above them is called
_OF_VARIANTS = {"mods", "packs", "dlcs", "versions", "modes", "rulesets", "locales", "languages"}


def find_record_folders(values: Values) -> list[Shelf]:
    """A shelf for each file that such folders have. The fullest is called after the folders."""
    namesakes: dict[tuple[str, type], list[str]] = defaultdict(list)
    for path, value in values.items():
        file = PurePosixPath(path)
        if file.parent.name and isinstance(value, (dict, list)):
            name = ID + file.suffix if file.stem == file.parent.name else file.name
            namesakes[name, type(value)].append(path)
    shelves = [
        with_scope(Shelf(above, {path: _above(path) for path in group}, file=name))
        for (name, _), paths in namesakes.items()
        for above, group in _of_one_sort(paths, values)
        if len(group) >= _FEWEST - is_plural(above)
        and _are_records([values[path] for path in group], above)
    ]
    taken = set[str]()
    for shelf in sorted(shelves, key=lambda each: _fullness(each, values), reverse=True):
        above, stem = shelf.name, PurePosixPath(shelf.file).stem
        is_first = above not in taken and (is_plural(above) or stem == ID)
        thing = singular(above) if is_plural(above) else above
        shelf.name = above if is_first else f"{thing} {stem.replace(ID, 'file')}".strip()
        taken.add(above)
    return shelves


def _above(path: str) -> Folder:
    return folder_of(path)[:-1]


def _of_one_sort(paths: list[str], values: Values) -> Iterator[tuple[str, list[str]]]:
    """By the name of the folder above theirs. Folders such as act1 and act2 name no sort."""
    groups: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        groups["".join(_above(path)[-1:])].append(path)
    unsorted = {above: group for above, group in groups.items() if not is_plural(above)}
    known = Keys.of(values[path] for path in max(unsorted.values(), key=len, default=())).seen
    usual = {
        above: Keys.of(values[path] for path in each).usual for above, each in unsorted.items()
    }
    alike = [above for above, keys in usual.items() if 2 * len(keys & known) >= len(keys)]
    if alike[1:]:
        group = [path for above in alike for path in groups.pop(above)]
        shared = (name for name in _above(group[0]) if all(name in _above(p) for p in group))
        yield next(filter(is_plural, shared), ""), group
    yield from groups.items()


def _are_records(files: list[Json], above: str) -> bool:
    """Each is one thing, or holds a few whose names mean something only within its folder."""
    held = list(map(_held, files))
    name_things = above.lower() not in _OF_VARIANTS and (is_plural(above) or len(files) >= _MANY)
    hold_few = name_things and mean(map(len, held)) <= 2 * len(files)
    if 2 * sum(map(_is_one_thing, files)) >= len(files):
        are_objects = all(isinstance(each, dict) for each in files)
        return are_objects and are_alike(files) and (hold_few or not wrap_lists(files))
    names = [name for each in held for name, _ in each if name]
    keys = [dict.fromkeys(Keys.of(value for _, value in each).seen) for each in held]
    return hold_few and len(set(names)) < 0.7 * len(names) and are_alike(keys)


def _is_one_thing(value: Json) -> bool:
    return any(each.layout == "single" for each in find_collections(value))


def _held(value: Json) -> list[tuple[str, Json]]:
    """The records in a file's lists, with their names."""
    lists = (each for each in find_collections(value) if each.layout != "single")
    return [record for each in lists for record in records_of(each, value)]


def _fullness(shelf: Shelf, values: Values) -> tuple[bool, int]:
    """Whether its files are called after their folders, and how many plain values they have."""
    stem = PurePosixPath(shelf.file).stem
    objects = (values[path] for path in shelf.roots if isinstance(values[path], dict))
    plain = sum(not isinstance(v, (dict, list)) for each in objects for v in each.values())
    return stem in (ID, singular(shelf.name)), plain
