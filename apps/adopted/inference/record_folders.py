"""Records that have a folder each, as in characters/knight/stats.json."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from statistics import median

from apps.adopted.files.likeness import Keys, is_plural
from apps.adopted.files.patterns import ID
from apps.adopted.inference.collections import find_collections, records_of
from apps.adopted.inference.folders import Folder, Shelf, Values, folder_of, with_scope
from apps.documents.phrases import singular
from apps.documents.schemas.infer import are_alike
from apps.documents.values import Json

_FEWEST = 3  # folders, unless the one above them is called after a sort of thing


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
        if len(group) >= _FEWEST - is_plural(above) and _are_records([values[p] for p in group])
    ]
    taken = set[str]()
    for shelf in sorted(shelves, key=lambda each: _fullness(each, values), reverse=True):
        above, stem = shelf.name, PurePosixPath(shelf.file).stem
        is_first = above not in taken and (is_plural(above) or stem == ID)
        shelf.name = above if is_first else f"{singular(above)} {stem.replace(ID, 'file')}".strip()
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


def _are_records(files: list[Json]) -> bool:
    """Each is one thing, or holds a few whose names mean something only within its folder."""
    held = list(map(_names_held, files))
    if 2 * held.count(None) >= len(held):
        return all(isinstance(each, dict) for each in files) and are_alike(files)
    names = [name for each in held for name in each or () if name]
    are_local = len(set(names)) < 0.7 * len(names)
    return are_local and median(len(each or ()) for each in held) <= 2 * len(files)


def _names_held(value: Json) -> list[str] | None:
    """Of the records in a file that is nothing but their lists; None if it is one thing."""
    collections = find_collections(value)
    if any(each.layout == "single" for each in collections):
        return None
    return [name for each in collections for name, _ in records_of(each, value, collections)]


def _fullness(shelf: Shelf, values: Values) -> tuple[bool, int]:
    """Whether its files are called after their folders, and how many plain values they have."""
    stem = PurePosixPath(shelf.file).stem
    objects = (values[path] for path in shelf.roots if isinstance(values[path], dict))
    plain = sum(not isinstance(v, (dict, list)) for each in objects for v in each.values())
    return stem in (ID, singular(shelf.name)), plain
