"""The tunable numbers of a kind, as one table. The grid and the sheets both show it."""

from dataclasses import dataclass

from apps.balance.cells import GridLine
from apps.balance.lines import lines_of
from apps.content.cache import Recent
from apps.content.grids import GRIDS, Grid
from apps.documents.records import Content
from apps.documents.refusals import NotFound


@dataclass(frozen=True)
class GridTable:
    grid: Grid
    columns: list[str]
    lines: dict[str, GridLine]


def get_grid(kind: str) -> Grid:
    if kind not in GRIDS:
        raise NotFound(f"There is no grid of {kind}. There are: {', '.join(GRIDS)}.")
    return GRIDS[kind]


_tables: Recent[GridTable] = Recent(2)


def table_of(grid: Grid, content: Content) -> GridTable:
    def build() -> GridTable:
        records = (r for kind in (grid.kind, *grid.carried) for r in content.of(kind).values())
        lines = {line.id: line for r in records for line in lines_of(grid, r, content)}
        ranks = {name: cell.rank for line in lines.values() for name, cell in line.cells.items()}
        return GridTable(grid, sorted(ranks, key=ranks.__getitem__), lines)

    return _tables.fetch((grid.kind, content), build)
