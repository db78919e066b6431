"""Finding a kind's grid, and the records that it shows."""

from collections.abc import Iterator

from apps.content.grids import GRIDS, Grid, grid_showing
from apps.documents.content import Content
from apps.documents.phrases import did_you_mean, listed
from apps.documents.records import Record
from apps.documents.refusals import NotFound
from apps.documents.shapes.objects import Object


def get_grid(kind: str, content: Content | None = None) -> Grid:
    """The grids of adopted files, and a team's own figures, are known only to the content."""
    kinds = [*GRIDS, *_adopted(content)] if content else GRIDS
    if kind not in kinds or not (grid := grid_showing(kind)):
        known = listed(kinds, most=40)
        raise NotFound(f"There is no grid of {kind}. There are {known}.{did_you_mean(kind, kinds)}")
    return grid.with_own_figures(content) if content else grid


def _adopted(content: Content) -> list[str]:
    return [slug for slug, shape in content.declared.shapes.items() if isinstance(shape, Object)]


def records_of(grid: Grid, content: Content) -> Iterator[Record]:
    for kind in (grid.kind, *grid.free_form):
        yield from content.of(kind).values()
