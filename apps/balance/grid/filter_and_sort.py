"""Which lines of a grid somebody is looking at, and in which order. It covers every record."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from operator import itemgetter

from apps.balance.grid.lookup import records_of
from apps.balance.grid.outlines import LineOutline, columns_of, outline_of
from apps.balance.grid.record_cells import figures_of
from apps.content.cache import Recent
from apps.content.grids import FILE, PART, RECORD, Grid
from apps.content.views.record_files import files_of_records
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.shapes.scalars import as_number
from apps.documents.values import Path

_PART_OF_A_NUMBER = re.compile(r"[-\d.,]+")

Position = tuple[Record, LineOutline]
SortKey = tuple[bool, float | str]  # numbers come before text


@dataclass(frozen=True)
class GridQuery:
    text: str = ""  # each of its words is in some column of a line
    kind: str = ""
    file: str = ""  # or a folder, where each record has a file of its own
    sort: str = ""  # a heading
    descending: bool = False


@dataclass(frozen=True)
class Arrangement:
    records: list[Record]
    outlines: list[LineOutline]  # one for each of `records`; pairs would take four times the room
    columns: list[str]

    def between(self, start: int, stop: int) -> Iterable[Position]:
        return zip(self.records[start:stop], self.outlines[start:stop], strict=True)


_arrangements: Recent[Arrangement] = Recent(4)


def arrange(grid: Grid, content: Content, query: GridQuery) -> Arrangement:
    def make() -> Arrangement:
        positions = _matching(grid, content, query)
        records, outlines = [], []
        for record, line in _sorted(grid, content, query, positions) if query.sort else positions:
            records.append(record)
            outlines.append(line)
        return Arrangement(records, outlines, columns_of(outlines, grid, content))

    return _arrangements.fetch((grid.kind, content, query), make)


def first_positions(grid: Grid, content: Content, query: GridQuery, count: int) -> list[Position]:
    """Unless they are sorted, these cost the same in a game of any size."""
    if query.sort:
        return list(arrange(grid, content, query).between(0, count))
    return list(islice(_matching(grid, content, query), count))


def _matching(grid: Grid, content: Content, query: GridQuery) -> Iterator[Position]:
    words, groups = query.text.casefold().split(), files_of_records(content, grid.kind).groups
    for record in records_of(grid, content):
        if query.kind in ("", record.kind.slug) and query.file in ("", groups.get(record.uid)):
            for line in _lines_with(words, grid, record, content):
                yield record, line


def _lines_with(
    words: list[str], grid: Grid, record: Record, content: Content
) -> Iterator[LineOutline]:
    figures = None  # they take longer than all the rest, so only where they can make a difference
    for line in outline_of(grid, record, content):
        text = " ".join((record.title, line.part, *line.texts)).casefold() if words else ""
        lacking = [word for word in words if word not in text]
        if lacking and all(map(_PART_OF_A_NUMBER.fullmatch, lacking)):
            figures = figures_of(grid, record, content) if figures is None else figures
            text = " ".join(map(_spellings, figures.get(line.path, {}).values()))
            lacking = [word for word in lacking if word not in text]
        if not lacking:
            yield line


def _spellings(figure: float) -> str:
    """As the page shows it, and without the thousands separator."""
    shown = f"{figure:,.2f}".rstrip("0").removesuffix(".")
    return f"{shown} {shown.replace(',', '')}"


def _sorted(
    grid: Grid, content: Content, query: GridQuery, positions: Iterable[Position]
) -> list[Position]:
    """Lines with nothing under the heading go last, in either direction."""
    keyed, empty = [], []
    for record, run in groupby(positions, itemgetter(0)):
        values = _values(grid, record, content, query.sort)
        for position in run:
            if (value := values.get(position[1].path, "")) == "":
                empty.append(position)
            else:
                keyed.append((_sort_key(value), position))
    keyed.sort(key=itemgetter(0), reverse=query.descending)
    return [*map(itemgetter(1), keyed), *empty]


def _values(grid: Grid, record: Record, content: Content, heading: str) -> dict[Path, float | str]:
    outline = outline_of(grid, record, content)
    if heading in (RECORD, PART):
        return {line.path: record.title if heading == RECORD else line.part for line in outline}
    if heading == FILE and (path := files_of_records(content, grid.kind).paths.get(record.uid)):
        return {line.path: path for line in outline}
    if any(figure.name == heading for figure in grid.figures):
        # The lines that make up a figure stay under the line that has it.
        figures = figures_of(grid, record, content)
        above: dict[str, float] = {}
        values: dict[Path, float | str] = {}
        for line in outline:
            above = figures.get(line.path, above)
            values[line.path] = above.get(heading, "")
        return values
    return {line.path: line.text_under(heading) for line in outline}


def _sort_key(value: float | str) -> SortKey:
    number = as_number(value)
    return (True, str(value).casefold()) if number is None else (False, number)
