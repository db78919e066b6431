"""Which files hold one record each, and which of those are of one kind."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from apps.adopted.files.likeness import Keys, is_plural, telling
from apps.adopted.files.patterns import ID, SCOPE
from apps.adopted.inference.collections import find_collections, holds_records, records_of
from apps.documents.values import Json, leaves

Folder = tuple[str, ...]
Values = Mapping[str, Json]  # by path

_FEW_ROOTS = 3


@dataclass
class Shelf:
    """The files of one kind, each with the folder in which its name begins."""

    name: str
    roots: dict[str, Folder]  # by path
    is_scoped: bool = False  # a folder above the root is part of each name
    file: str = ""  # what every file is called, if a record's name is that of its folder

    def patterns(self, *, is_by_path: bool) -> list[str]:
        """The most used first."""
        counts = Counter(
            "/".join([*self._scoped(root, is_by_path), ID + self._after_id(path)])
            for path, root in self.roots.items()
        )
        return [pattern for pattern, _ in counts.most_common()]

    def ids(self) -> dict[str, str]:
        end = "/" if self.file else "."
        return {
            path: "/".join(path.split("/")[len(root) :]).rpartition(end)[0]
            for path, root in self.roots.items()
        }

    @cached_property
    def scope(self) -> int | None:
        """The place, from the end, of the nearest folder in which the roots differ."""
        roots = set(self.roots.values())
        places = range(-1, -min(map(len, roots)) - 1, -1)
        return next((at for at in places if len({root[at] for root in roots}) > 1), None)

    def _after_id(self, path: str) -> str:
        return f"/{self.file}" if self.file else PurePosixPath(path).suffix

    def _scoped(self, root: Folder, is_by_path: bool) -> list[str]:
        folders = list(root)
        if is_by_path and self.is_scoped and self.scope:
            folders[self.scope] = SCOPE
        return folders


def find_shelves(values: Values) -> list[Shelf]:
    by_folder: dict[Folder, list[str]] = defaultdict(list)
    below: dict[str, list[str]] = defaultdict(list)  # the objects, by the name of any folder above
    for path, value in values.items():
        by_folder[folder_of(path)].append(path)
        for name in {"", *folder_of(path)} if isinstance(value, dict) else ():
            below[name].append(path)
    seeds = {f: found for f, paths in by_folder.items() if (found := _records(f, paths, values))}
    shelves, taken = [], set[str]()
    climbed = _climbed(seeds, values)
    for root, paths in sorted(climbed.items(), key=lambda each: (len(each[0]), -len(each[1]))):
        if roots := {path: root for path in paths if path not in taken}:
            name = root[-1] if root else ""
            usual = _common_keys([values[path] for path in roots])
            for path in (path for path in below[name] if path not in taken and path not in roots):
                keys, folder = telling(values[path]), folder_of(path)
                if len(keys & usual) > (0 if name else len(keys) * 0.75):
                    its_root = folder[: folder.index(name) + 1] if name else ()
                    beside = seeds.pop(folder, []) if name else []  # which are of its kind
                    roots |= {each: its_root for each in (path, *beside) if each not in taken}
            taken.update(roots)
            shelves.append(with_scope(Shelf(name, dict(sorted(roots.items())))))
    return [part for shelf in shelves for part in _as_referred_to(shelf, values)]


def folder_of(path: str) -> Folder:
    return tuple(path.split("/")[:-1])


def _common_keys(objects: list[Json]) -> set[str]:
    counts = Counter(key for each in objects for key in each)
    return telling(key for key, count in counts.items() if 3 * count >= len(objects))


def _records(folder: Folder, paths: list[str], values: Values) -> list[str]:
    """Those of a folder's files that are one record each: they have the same keys at the top."""
    objects = [path for path in paths if isinstance(values[path], dict)]
    counts = Counter(key for path in objects for key in values[path])
    shared = {key for key, count in counts.items() if count > max(1, len(objects) // 5)}
    if not (folder and is_plural(folder[-1])):  # tables by number have those keys by chance
        shared = {key for key in shared if not key.isdecimal()}
    alike = [
        path
        for path in objects
        if 2 * len(shared & values[path].keys()) >= len(values[path]) > 0
        and not holds_records(values[path])
    ]
    is_most = bool(folder) and 3 * len(alike) >= 2 * len(paths)
    if len(alike) < (2 if is_most else 3) or wrap_lists([values[path] for path in alike[:20]]):
        return []
    return objects if is_most else alike


def wrap_lists(objects: list[Json]) -> bool:
    """Whether they only wrap named records, as {"version": 2, "pests": [...]} does."""
    names: list[tuple[str | None, str]] = []
    for value in objects:
        sections = [each for each in find_collections(value) if each.layout != "single"]
        nested = {key for key, item in value.items() if isinstance(item, (dict, list))}
        if not sections or nested != {each.section for each in sections}:
            return False
        for each in sections:
            names += [(each.section, name) for name, _ in records_of(each, value, sections)]
    return len({name for name in names if name[1]}) > 0.9 * len(names)


def _climbed(seeds: dict[Folder, list[str]], values: Values) -> dict[Folder, list[str]]:
    """A folder takes the place of its subfolders if their records are all alike."""
    keys = {root: Keys.of(values[path] for path in paths) for root, paths in seeds.items()}
    inside: dict[Folder, list[Folder]] = defaultdict(list)
    for root in seeds:
        for length in range(1, len(root)):
            inside[root[:length]].append(root)
    result = dict(seeds)
    for folder, roots in sorted(inside.items(), key=lambda item: len(item[0])):
        largest = keys[max(roots, key=lambda root: len(seeds[root]))]
        branches = {root[len(folder)] for root in roots}
        are_namesakes = len({root[-1] for root in roots}) < len(roots)  # so, several roots
        is_open = folder not in seeds and all(root in result for root in roots)
        alike = (keys[r].seen & largest.seen and keys[r].likeness(largest) >= 0.5 for r in roots)
        if is_open and len(branches) > 1 and not are_namesakes and all(alike):
            result[folder] = [path for root in roots for path in result.pop(root)]
    return result


def with_scope(shelf: Shelf) -> Shelf:
    is_ambiguous = len(set(shelf.ids().values())) < len(shelf.roots)
    shelf.is_scoped = is_ambiguous or len(set(shelf.roots.values())) > _FEW_ROOTS
    return shelf


def _as_referred_to(shelf: Shelf, values: Values) -> Iterator[Shelf]:
    """If the game leaves the first subfolder out when it names these, each is a kind of its own."""
    ids = shelf.ids()
    if not (shelf.is_scoped and shelf.scope and all("/" in each for each in ids.values())):
        yield shelf
        return
    texts = {t.lstrip("#@$") for v in values.values() for _, t in leaves(v) if isinstance(t, str)}
    scopes = {path: root[shelf.scope] for path, root in shelf.roots.items()}
    whole = sum(f"{scopes[path]}:{each}" in texts for path, each in ids.items())
    short = sum(f"{scopes[path]}:{each.partition('/')[2]}" in texts for path, each in ids.items())
    if short <= whole:
        yield shelf
        return
    parts: dict[str, dict[str, Folder]] = defaultdict(dict)
    for path, each in ids.items():
        subfolder = each.partition("/")[0]
        parts[subfolder][path] = (*shelf.roots[path], subfolder)
    for subfolder, roots in parts.items():
        part = Shelf(f"{subfolder.removesuffix('s')} {shelf.name}", roots, is_scoped=True)
        part.scope = shelf.scope - 1
        yield part
