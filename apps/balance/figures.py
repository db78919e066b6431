"""The derived figures: how they spread, and how a draft moves them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median, quantiles

from apps.balance.cells import GridLine
from apps.balance.lines import lines_of
from apps.balance.tables import GridTable
from apps.content.grids import GRIDS, Figure
from apps.documents.diff.changes import Change
from apps.documents.diff.words import percentage
from apps.documents.records import Content

_MOST_BARS = 16


@dataclass(frozen=True)
class Bar:
    line: GridLine
    value: float
    percent: int
    is_outlier: bool


@dataclass(frozen=True)
class Chart:
    figure: Figure
    bars: list[Bar]  # the highest and the lowest
    left_out: int
    median: float


@dataclass(frozen=True)
class Move:
    title: str
    figure: str
    old: float | None
    new: float | None

    @property
    def percent(self) -> str:
        return percentage(self.old, self.new)


def charts_of(table: GridTable) -> Iterator[Chart]:
    for figure in table.grid.figures:
        lines = [line for line in table.lines.values() if figure.name in line.figures]
        pairs = sorted(((line.figures[figure.name], line) for line in lines), key=lambda p: -p[0])
        if not (values := [value for value, _ in pairs]):
            continue
        low, high = _fences(values)
        longest = max(map(abs, values)) or 1
        half = _MOST_BARS // 2
        shown = pairs if len(pairs) <= _MOST_BARS else [*pairs[:half], *pairs[-half:]]
        bars = [
            Bar(line, v, round(abs(v) / longest * 100), not low <= v <= high) for v, line in shown
        ]
        yield Chart(figure, bars, len(pairs) - len(bars), float(median(values)))


def _fences(values: list[float]) -> tuple[float, float]:
    """Tukey's: one and a half times the middle half's width beyond each quartile."""
    if len(values) < 4:
        return min(values), max(values)
    first, _, third = quantiles(values, method="inclusive")
    return first - 1.5 * (third - first), third + 1.5 * (third - first)


def moves(changes: Iterable[Change], old: Content, new: Content) -> Iterator[Move]:
    """Those of the changed records, and of the records that use them."""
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
