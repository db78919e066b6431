"""What a game app says about its balance grid. The cells themselves follow from the shapes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from apps.documents.kinds import KINDS
from apps.documents.records import Content, Record
from apps.documents.values import Path


@dataclass(frozen=True)
class Figure:
    """A number that is worked out from others."""

    name: str
    definition: str


Measured = Iterable[tuple[Path, Figure, float]]  # the path is that of a row, or () for the record


@dataclass(frozen=True)
class Grid:
    kind: str
    figures: Sequence[Figure]
    measure: Callable[[Record, Content], Measured]
    free_form: Sequence[str] = ()  # kinds of free JSON whose numbers are cells too
    flat: Sequence[str] = ()  # the kinds with one row a record, and a column for each plain field
    # For a free-form record that an upgrade took out of another: that one, and the keys and names
    # that led to it there. Sheets from before the upgrade know its numbers by these.
    former_home: Callable[[Record, Content], tuple[Record, Path] | None] = lambda *_: None


GRIDS: dict[str, Grid] = {}


def register_grid(grid: Grid) -> None:
    GRIDS[grid.kind] = grid


def grid_showing(kind: str) -> Grid | None:
    """A kind that no app has registered is a team's own, and has a row for each record."""
    if kind not in KINDS:
        return Grid(kind, figures=[], measure=lambda record, content: (), flat=[kind])
    return GRIDS.get(kind) or next(
        (grid for grid in GRIDS.values() if kind in grid.free_form), None
    )
