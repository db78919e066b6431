"""The lines that a record has in a grid. They follow from its shape."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from apps.balance.grid.cells import Cell, GridLine, Rank
from apps.balance.grid.plain_fields import plain_fields
from apps.content.grids import FILE, ID, PART, RECORD, VALUE, Grid, OwnFigure
from apps.content.views.record_files import files_of_records
from apps.documents.content import Content
from apps.documents.files.version_2_slugs import OLD_SLUGS
from apps.documents.records import Record
from apps.documents.shapes.base import Absent, Key, Shape
from apps.documents.shapes.containers import Free, ListOf, MapOf
from apps.documents.shapes.objects import Object, Variant
from apps.documents.shapes.places import SEPARATOR
from apps.documents.shapes.scalars import Boolean, Bounded, Choice, Text, TrueOrNumber, as_number
from apps.documents.values import ABSENT, BAD, Doc, Json, Path, Step, fingerprint, is_private


def lines_of(grid: Grid, record: Record, content: Content) -> list[GridLine]:
    walk, kind = _Walk(grid, record, content), record.kind.slug
    lines = list(walk.whole()) if kind in grid.free_form or kind not in grid.flat else []
    if kind in grid.flat:
        flat = walk.line(_Spot())
        flat.cells = plain_fields(record, content.declared, walk.reserved - {VALUE})
        in_columns = {cell.path for cell in flat.cells.values()}
        lines = [flat, *(line for line in lines if line.path and line.path not in in_columns)]
    figures = figures_of(grid, record, content)
    for line in lines:
        line.figures = figures.get(line.path, {})
    # An outline is kept with its record, so a line is there whether or not its figure has a value.
    has_own = any(_own_figures(grid, record))
    return [line for line in lines if line.cells or line.figures or (has_own and not line.path)]


def former_lines_of(grid: Grid, record: Record, content: Content) -> Iterator[GridLine]:
    """What older sheets have for a free-form record that is one row now: a line for each number."""
    if record.kind.slug in grid.flat and record.kind.slug in grid.free_form:
        walk = _Walk(grid, record, content)
        walk.holder, trail = grid.former_home(record, content) or (record, ())
        yield from walk.loose(record.doc, Free(), _Spot(trail=trail))


def figures_of(grid: Grid, record: Record, content: Content) -> dict[Path, dict[str, float]]:
    """By the path of the line that has them."""
    figures: dict[Path, dict[str, float]] = defaultdict(dict)
    if record.kind.slug == grid.kind:
        for path, figure, value in grid.measure(record, content):
            if math.isfinite(value):
                figures[path][figure.name] = value
    for own in _own_figures(grid, record):
        if (result := own.value(record, content)) is not None:
            figures[()][own.name] = result
    return figures


def _own_figures(grid: Grid, record: Record) -> Iterator[OwnFigure]:
    return (f for f in grid.figures if isinstance(f, OwnFigure) and f.kind == record.kind.slug)


class _Spot(NamedTuple):
    path: Path = ()
    trail: Path = ()  # as the path, but by uid or name, so that it outlives reordering
    words: Path = ()

    def into(self, step: Step, mark: Step, *words: Step) -> "_Spot":
        return _Spot((*self.path, step), (*self.trail, mark), (*self.words, *words))


class _Walk:
    def __init__(self, grid: Grid, record: Record, content: Content) -> None:
        self.record = record
        self.holder = record  # whose uid is in the ids of the lines
        self.declared = content.declared
        self.reserved = {RECORD, PART, VALUE, ID, *(f.name.casefold() for f in grid.figures)}
        if files_of_records(content, grid.kind).paths:
            self.reserved.add(FILE)

    def whole(self) -> Iterator[GridLine]:
        return self._row(self.record.kind.shape, self.record.doc, _Spot())

    def line(self, at: _Spot) -> GridLine:
        slug = OLD_SLUGS.get(self.holder.kind.slug, self.holder.kind.slug)  # as sheets have it
        key = fingerprint(repr((slug, self.holder.uid, at.trail)))[:14]
        part = SEPARATOR.join(str(word) for word in at.words if word)
        return GridLine(key, self.record, part, at.path)

    def _row(self, shape: Object, doc: Json, at: _Spot) -> Iterator[GridLine]:
        line = self.line(at)
        yield line
        yield from self._keys(line, shape, doc, at, "", (len(at.words),))

    def _keys(
        self, line: GridLine, shape: Object, doc: Json, at: _Spot, prefix: str, rank: Rank
    ) -> Iterator[GridLine]:
        # What a JSON Schema describes is stored as free JSON, and may be anything.
        keys = {name: k for name, k in shape.all_keys(self.declared).items() if not k.as_written}
        for index, (name, key) in enumerate(keys.items()):
            has_no_number = isinstance(key.shape, (Boolean, Choice, Text))  # as most keys are
            if name in shape.by_name and (has_no_number or (name not in doc and shape.is_row)):
                continue
            value, inner = doc.get(name, ABSENT), key.shape
            if self._is_cell(shape, key, value):
                column = f"{prefix}{key.label}"
                while column.casefold() in self.reserved or column in line.cells:
                    column += " (custom)"
                empty = ABSENT if key.absent is Absent.LEFT_OUT else BAD
                line.cells[column] = Cell((*at.path, name), value, inner, empty, (*rank, index))
            elif value is ABSENT:
                continue
            elif isinstance(value, Doc) and isinstance(inner, Object):
                yield from self._row(inner, value, at.into(name, name, inner.title(value, None)))
            elif isinstance(inner, Object):
                heading = "" if isinstance(shape, Variant) else f"{key.label} "
                inside = at.into(name, name)
                yield from self._keys(line, inner, value, inside, heading, (*rank, index))
            elif isinstance(inner, ListOf) and isinstance(inner.item, Object):
                for i, row in enumerate(value):
                    inside = at.into(name, name).into(i, row.uid, inner.item.title(row, i))
                    yield from self._row(inner.item, row, inside)
            elif isinstance(inner, (MapOf, Free)):
                item = inner.item if isinstance(inner, MapOf) else inner
                yield from self.loose(value, item, at.into(name, name, key.label))
        for name in [name for name in doc if name not in keys]:
            yield from self.loose(doc[name], Free(), at.into(name, name, name))

    def _is_cell(self, owner: Object, key: Key, value: Json) -> bool:
        if isinstance(key.shape, (Object, ListOf)) or is_private(key.name):
            return False
        if key.name not in owner.by_name:
            return True  # declared
        is_set = value is not ABSENT and value is not True
        return isinstance(key.shape, (Bounded, TrueOrNumber)) and (is_set or not owner.is_row)

    def loose(self, value: Json, shape: Shape, at: _Spot) -> Iterator[GridLine]:
        """The numbers in free JSON. Names are not, and nor are the strings of a list: slot keys."""
        if isinstance(value, dict):
            for key, item in value.items():
                if key != "name":
                    yield from self.loose(item, shape, at.into(key, key, key))
        elif isinstance(value, list):
            names = [item.get("name") if isinstance(item, dict) else None for item in value]
            named = all(isinstance(name, str) for name in names) and len({*names}) == len(names)
            for index, item in enumerate(value):
                step: Json = names[index] if named else index + 1
                if not isinstance(item, str):
                    # Once a list has grown or shrunk, a position no longer names the same item.
                    mark = step if named else f"{step} of {len(value)}"
                    yield from self.loose(item, shape, at.into(index, mark, step))
        elif as_number(value) is not None:
            line = self.line(at)
            line.cells[VALUE] = Cell(at.path, value, shape)
            yield line
