"""Finding the files and the records that have moved, so that they keep their identity."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import eq
from posixpath import dirname

from apps.adopted.documents import ID, value_of
from apps.adopted.files.format import AdoptedFile, adopted_files
from apps.adopted.files.joining import new_file, with_parts
from apps.adopted.files.kind import FILE_TYPES
from apps.adopted.files.parts import FilePart, parts_of
from apps.adopted.types.shapes import record_shape
from apps.documents.content import Content
from apps.documents.jsontext.entries import value_in
from apps.documents.paths import path_fault
from apps.documents.phrases import counted
from apps.documents.records import FILE, Record
from apps.documents.values import ABSENT, Json, Path, by_value, leaves, value_at, with_value

_MOST_PAIRS = 10_000  # of files that are compared by what they hold
_FIXED = ("single", "positions", "language")  # the layouts that no record enters or leaves

Place = tuple[str, Path]  # a file, and a list or an object of records in it


@dataclass
class Moved:
    content: Content
    notes: list[str] = field(default_factory=list)


def follow_moves(content: Content, values: Mapping[str, Json], gone: Collection[str]) -> Moved:
    """Move what the new and changed files, parsed and by path, have taken over from others.

    Only a file that is `gone` or has changed can have lost something.
    """
    moved, files = Moved(content), adopted_files(content)
    new = {path: v for path, v in values.items() if path not in files and not path_fault(path)}
    for old, path in _moved_files(content, [files[each] for each in gone if each in files], new):
        doc = with_value(old.record.doc, ("name",), path)
        moved.content = moved.content.with_records([Record(FILE_TYPES, doc)])
        moved.notes.append(f"{old.name} has moved to {path}.")
    _move_records(moved, values, gone)
    return moved


def _moved_files(
    content: Content, gone: Sequence[AdoptedFile], new: Mapping[str, Json]
) -> Iterator[tuple[AdoptedFile, str]]:
    """Two that share most values, the most alike first. Among equals, folders stay whole."""
    if not (gone and new):
        return
    before = {file: _traits(value_in(file.render(content))) for file in gone}
    after = {path: _traits(value) for path, value in new.items()}
    by_end = defaultdict(list)
    for path in new:
        for end in _ends(path):
            by_end[end].append(path)
    are_few = len(gone) * len(new) <= _MOST_PAIRS
    pairs = {
        (file, path): _likeness(before[file], after[path])
        for file in gone
        for path in (new if are_few else [p for e in _ends(file.name) for p in by_end[e][:100]])
    }
    together: dict[tuple[str, str], float] = defaultdict(float)  # how alike two folders are
    for (file, path), likeness in pairs.items():
        together[dirname(file.name), dirname(path)] += likeness * _shared_ends(file.name, path)

    def rank(pair: tuple[AdoptedFile, str]) -> tuple[float, int, float]:
        old, path = pair[0].name, pair[1]
        return pairs[pair], _shared_ends(old, path), together[dirname(old), dirname(path)]

    for file, path in sorted((p for p in pairs if pairs[p] > 0.5), key=rank, reverse=True):
        if file in before and path in after:
            del before[file], after[path]
            yield file, path


def _ends(path: str) -> list[str]:
    """The file's name with its folder's, and alone."""
    steps = path.split("/")
    return ["/".join(steps[-2:]), steps[-1]]


def _shared_ends(one: str, other: str) -> int:
    return sum(map(eq, _ends(one), _ends(other)))


def _traits(value: Json) -> frozenset[object]:
    """Its values, each with the keys that lead to it."""
    return frozenset(
        (*(step for step in path if isinstance(step, str)), leaf) for path, leaf in leaves(value)
    )


def _likeness(one: frozenset[object], other: frozenset[object]) -> float:
    return len(one & other) / max(len(one), len(other)) if one or other else 0


def _move_records(moved: Moved, values: Mapping[str, Json], gone: Collection[str]) -> None:
    content, files = moved.content, adopted_files(moved.content)
    changed = [files[path] for path in (*values, *gone) if path in files]
    if len({*values, *gone}) < 2:
        return
    missing: dict[object, list[tuple[Record, AdoptedFile, FilePart]]] = defaultdict(list)
    arrived = {place: items for path in values for place, items in _lists(path, values[path])}
    for file in changed:
        for part in (part for part in file.parts if part.layout not in _FIXED):
            here = arrived.get((file.name, part.path), {})
            for record in _take_own(file.records(content, part.slug), here):
                missing[_mark(record)].append((record, file, part))
    keys = {shape.named_by for file in changed for shape in _shapes(file, content)}
    counts: Counter[tuple[str, str]] = Counter()
    for (path, at), items in arrived.items() if missing else ():
        for step, item in items.items():
            marks = [by_value(item), *(_name_mark(key, step, item) for key in keys)]
            rivals = next((missing[mark] for mark in marks if missing.get(mark)), [])
            for index, (record, origin, part) in enumerate(rivals):
                is_alike = _likeness(_traits(value_of(record.doc)), _traits(item)) > 0.5
                fits = (part.layout == "keyed") == isinstance(step, str) and origin.name != path
                if is_alike and fits and _move(moved, record, part, (path, at)):
                    counts[origin.name, path] += 1
                    del rivals[index]
                    break
    for (origin_name, path), count in counts.items():
        moved.notes.append(f"{counted(count, 'record')} moved from {origin_name} to {path}.")


def _lists(path: str, value: Json) -> Iterator[tuple[Place, dict[str | int, Json]]]:
    """Wherever the file could have records: the objects and lists there, by key or by index."""
    sections = [((key,), each) for key, each in value.items()] if isinstance(value, dict) else []
    for at, held in [((), value), *sections]:
        if isinstance(held, (dict, list)):
            items = held.items() if isinstance(held, dict) else enumerate(held)
            yield (path, at), {k: item for k, item in items if isinstance(item, (dict, list))}


def _shapes(file: AdoptedFile, content: Content) -> Iterator[Json]:
    shapes = (record_shape(slug, content.declared) for slug in file.slugs)
    return (shape for shape in shapes if shape and shape.has_names)


def _mark(record: Record) -> object:
    """By what it is known in another file: its name, or if it has none, all that it holds."""
    key = record.kind.name_key_of(record.doc)
    has_name = key != ID or not record.kind.is_numbered(record.doc)
    return (key, record.name) if has_name else by_value(value_of(record.doc))


def _name_mark(key: str, step: str | int, item: Json) -> object:
    return key, str(step if key == ID else value_at(item, (key,)))


def _take_own(records: Sequence[Record], items: dict[str | int, Json]) -> Iterator[Record]:
    """Take the items that continue these records out, and give the records that none does."""
    steps: dict[object, list[str | int]] = defaultdict(list)
    keys = {record.kind.name_key_of(record.doc) for record in records}
    for step, item in items.items():
        for mark in (by_value(item), *(_name_mark(key, step, item) for key in keys)):
            steps[mark].append(step)
    for record in records:
        if own := [step for step in steps[_mark(record)] if step in items]:
            del items[own[0]]
        else:
            yield record


def _move(moved: Moved, record: Record, part: FilePart, place: Place) -> bool:
    """Put the record into a file, which becomes one of its kind's. False if it cannot lie there."""
    (path, at), content = place, moved.content
    file = content.named(FILE_TYPES.slug, path)
    parts = parts_of(file)
    if not any((each.slug, each.path) == (part.slug, at) for each in parts):
        beside = [each for each in parts if each.path == at]
        is_free = not parts and not at and not path_fault(path)
        can_mix = beside and all(each.layout not in _FIXED for each in beside)
        if not (is_free or can_mix) or part.slug in (each.slug for each in parts):
            return False
        guest = [FilePart(part.slug, part.layout, at)]
        file = with_parts(file, guest) if file else new_file(path, guest, content)
    assert file
    mark = AdoptedFile(file).mark_for(part.slug) or ABSENT
    moved.content = content.with_records(
        [file, Record(record.kind, with_value(record.doc, (FILE,), mark))]
    )
    return True
