"""The derived figures: how they spread, and how a draft moves them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import median, quantiles
from typing import NamedTuple

from apps.balance.grid.cells import GridLine
from apps.balance.grid.lookup import records_of
from apps.balance.grid.record_cells import figures_of, lines_of
from apps.content.cache import Recent
from apps.content.grids import GRIDS, Figure, Grid, own_figures
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.diff.words import percentage
from apps.documents.records import Record
from apps.documents.values import Path

_MOST_BARS = 16


class _Point(NamedTuple):
    value: float
    record: Record
    path: Path


class Bar(NamedTuple):
    line: GridLine
    value: float
    percent: int  # of the chart's width
    is_outlier: bool
    start: int  # in percent. A negative bar ends where the positive ones start


class Chart(NamedTuple):
    figure: Figure
    bars: list[Bar]  # the highest and the lowest
    left_out: int
    median: float
    zero: int  # in percent of the width


class Move(NamedTuple):
    title: str
    figure: str
    old: float | None
    new: float | None

    @property
    def percent(self) -> str:
        return percentage(self.old, self.new)


_charts: Recent[list[Chart]] = Recent(4)


def charts_in(grid: Grid, content: Content) -> list[Chart]:
    def draw() -> list[Chart]:
        points: dict[str, list[_Point]] = defaultdict(list)
        for record in records_of(grid, content):
            for path, figures in figures_of(grid, record, content).items():
                for name, value in figures.items():
                    points[name].append(_Point(value, record, path))
        return [_chart(grid, content, f, points[f.name]) for f in grid.figures if points[f.name]]

    return _charts.fetch((grid.kind, content), draw)


def _chart(grid: Grid, content: Content, figure: Figure, points: list[_Point]) -> Chart:
    points.sort(key=lambda point: -point.value)
    values = [point.value for point in points]
    low, high = _fences(values)
    least = min(values[-1], 0)
    span = max(values[0], 0) - least or 1
    zero = round(-least / span * 100)
    half = _MOST_BARS // 2
    shown = points if len(points) <= _MOST_BARS else [*points[:half], *points[-half:]]
    bars = []
    for value, record, path in shown:
        lines = (line for line in lines_of(grid, record, content) if line.path == path)
        line = next(lines, GridLine("", record, "", path))
        width = round(abs(value) / span * 100)
        start = zero - width if value < 0 else zero
        bars.append(Bar(line, value, width, not low <= value <= high, start))
    return Chart(figure, bars, len(points) - len(bars), float(median(values)), zero)


def _fences(values: list[float]) -> tuple[float, float]:
    """Tukey's: one and a half times the middle half's width beyond each quartile."""
    if len(values) < 4:
        return min(values), max(values)
    first, _, third = quantiles(values, method="inclusive")
    return first - 1.5 * (third - first), third + 1.5 * (third - first)


def moves(changes: Iterable[Change], old: Content, new: Content) -> Iterator[Move]:
    """The team's own figures, and the built-in ones of the changed records and of their users."""
    yield from _own_moves(old, new)
    changed = [change.record for change in changes if change.old and change.new]
    for record in dict.fromkeys([*changed, *(user for r in changed for user in new.users(r))]):
        grid, earlier = GRIDS.get(record.kind.slug), old.get(record.kind.slug, record.uid)
        if not (grid and earlier):
            continue
        before = {line.id: line.figures for line in lines_of(grid, earlier, old)}
        for line in lines_of(grid, record, new):
            for name in (figure.name for figure in grid.figures):
                values = before.get(line.id, {}).get(name), line.figures.get(name)
                if values[0] != values[1]:
                    yield Move(line.title, name, *values)


def _own_moves(old: Content, new: Content) -> Iterator[Move]:
    """A figure that the draft adds is set against what it would have been before."""
    earlier = {figure.uid: figure for figure in own_figures(old)}
    for figure in own_figures(new):
        for record in new.of(figure.kind).values():
            if was := old.get(figure.kind, record.uid):
                values = earlier.get(figure.uid, figure).value(was, old), figure.value(record, new)
                if values[0] != values[1]:
                    yield Move(record.title, figure.name, *values)
