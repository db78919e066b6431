"""The lines that a record has in a grid. They follow from its shape."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from apps.balance.cells import ID, PART, RECORD, VALUE, Cell, GridLine, Rank
from apps.balance.plain_fields import plain_fields
from apps.content.grids import Grid
from apps.documents.records import Content, Record
from apps.documents.shapes.base import Absent, Key, Shape
from apps.documents.shapes.containers import Free, ListOf, MapOf
from apps.documents.shapes.objects import Object, Variant
from apps.documents.shapes.places import SEPARATOR
from apps.documents.shapes.scalars import Boolean, Bounded, Choice, Text, TrueOrNumber, as_number
from apps.documents.values import ABSENT, Doc, Json, Path, fingerprint, is_private


def lines_of(grid: Grid, record: Record, content: Content) -> list[GridLine]:
    figures = figures_of(grid, record, content)
    lines = list(_Walk(grid, record, content).lines())
    for line in lines:
        line.figures = figures.get(line.path, {})
    return [line for line in lines if line.cells or line.figures]


def figures_of(grid: Grid, record: Record, content: Content) -> dict[Path, dict[str, float]]:
    """By the path of the line that has them."""
    figures: dict[Path, dict[str, float]] = defaultdict(dict)
    if record.kind.slug == grid.kind:
        for path, figure, value in grid.measure(record, content):
            if math.isfinite(value):
                figures[path][figure.name] = value
    return figures


@lru_cache(maxsize=256)
def _keys_without_numbers(shape: Object) -> set[str]:
    """Most keys are such, and passing over them halves the time of a walk."""
    return {key.name for key in shape.keys if isinstance(key.shape, (Boolean, Choice, Text))}


class _Walk:
    """`trail` names a place as `path` does, but by uid or name, so that it outlives reordering."""

    def __init__(self, grid: Grid, record: Record, content: Content) -> None:
        self.record = record
        self.declared = content.declared
        self.reserved = {RECORD, PART, VALUE, ID, *(figure.name for figure in grid.figures)}
        self.is_flat = record.kind.slug in grid.flat

    def lines(self) -> Iterator[GridLine]:
        if not self.is_flat:
            return self.row(self.record.kind.shape, self.record.doc, (), (), ())
        line = self._line((), (), ())
        line.cells = plain_fields(self.record, self.declared, self.reserved - {VALUE})
        return iter([line])

    def row(
        self, shape: Object, doc: Json, path: Path, trail: Path, words: Path
    ) -> Iterator[GridLine]:
        line = self._line(path, trail, words)
        yield line
        yield from self._keys(line, shape, doc, path, trail, words, "", (len(words),))

    def _keys(
        self,
        line: GridLine,
        shape: Object,
        doc: Json,
        path: Path,
        trail: Path,
        words: Path,
        prefix: str,
        rank: Rank,
    ) -> Iterator[GridLine]:
        keys, dull = shape.all_keys(self.declared), _keys_without_numbers(shape)
        for index, (name, key) in enumerate(keys.items()):
            if name in dull or (name not in doc and shape.is_row and name in shape.by_name):
                continue
            value, inner, at = doc.get(name, ABSENT), key.shape, ((*path, name), (*trail, name))
            if self._is_cell(shape, key, value):
                column = f"{prefix}{key.label}"
                while column.casefold() in self.reserved or column in line.cells:
                    column += " (custom)"
                optional = key.absent is Absent.LEFT_OUT
                line.cells[column] = Cell(at[0], value, inner, optional, (*rank, index))
            elif value is ABSENT:
                continue
            elif isinstance(value, Doc) and isinstance(inner, Object):
                yield from self.row(inner, value, *at, (*words, inner.title(value, None)))
            elif isinstance(inner, Object):
                heading = "" if isinstance(shape, Variant) else f"{key.label} "
                yield from self._keys(line, inner, value, *at, words, heading, (*rank, index))
            elif isinstance(inner, ListOf) and isinstance(inner.item, Object):
                for i, row in enumerate(value):
                    title = (*words, inner.item.title(row, i))
                    yield from self.row(inner.item, row, (*at[0], i), (*at[1], row.uid), title)
            elif isinstance(inner, (MapOf, Free)):
                item = inner.item if isinstance(inner, MapOf) else inner
                yield from self._loose(value, item, *at, (*words, key.label))
        for name in [name for name in doc if name not in keys]:
            yield from self._loose(doc[name], Free(), (*path, name), (*trail, name), (*words, name))

    def _is_cell(self, owner: Object, key: Key, value: Json) -> bool:
        if isinstance(key.shape, (Object, ListOf)) or is_private(key.name):
            return False
        if key.name not in owner.by_name:
            return True  # declared
        is_set = value is not ABSENT and value is not True
        return isinstance(key.shape, (Bounded, TrueOrNumber)) and (is_set or not owner.is_row)

    def _loose(
        self, value: Json, shape: Shape, path: Path, trail: Path, words: Path
    ) -> Iterator[GridLine]:
        """The numbers in free JSON. Names are not, and nor are the strings of a list: slot keys."""
        if isinstance(value, dict):
            for key, item in value.items():
                if key != "name":
                    yield from self._loose(item, shape, (*path, key), (*trail, key), (*words, key))
        elif isinstance(value, list):
            names = [item.get("name") if isinstance(item, dict) else None for item in value]
            named = all(isinstance(name, str) for name in names) and len({*names}) == len(names)
            for index, item in enumerate(value):
                step: Json = names[index] if named else index + 1
                if not isinstance(item, str):
                    # Once a list has grown or shrunk, a position no longer names the same item.
                    mark = step if named else f"{step} of {len(value)}"
                    at = (*path, index), (*trail, mark), (*words, step)
                    yield from self._loose(item, shape, *at)
        elif as_number(value) is not None:
            line = self._line(path, trail, words)
            line.cells[VALUE] = Cell(path, value, shape)
            yield line

    def _line(self, path: Path, trail: Path, words: Path) -> GridLine:
        key = fingerprint(repr((self.record.kind.slug, self.record.uid, trail)))[:14]
        return GridLine(key, self.record, SEPARATOR.join(str(word) for word in words if word), path)
