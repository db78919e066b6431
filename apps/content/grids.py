"""What a game app says about its balance grid. The cells themselves follow from the shapes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.kinds import KINDS, Kind
from apps.documents.records import Record
from apps.documents.values import Path

RECORD, PART, VALUE, ID = "record", "part", "value", "contentdb id"  # headings of our own
FILE = "file"  # another, for a kind that has several files


@dataclass(frozen=True)
class Figure:
    """A number that is worked out from others."""

    name: str
    definition: str


@dataclass(frozen=True)
class OwnFigure(Figure):
    """One that the team has written, for each record of a kind."""

    uid: str
    kind: str
    value: Callable[[Record, Content], float | None] = field(compare=False)


class DefinesFigures(Kind):
    def figure(self, record: Record) -> OwnFigure:
        raise NotImplementedError


def own_figures(content: Content, *kinds: str) -> list[OwnFigure]:
    """Those of these kinds, or else all."""
    defining = (kind for kind in KINDS.values() if isinstance(kind, DefinesFigures))
    figures = (kind.figure(r) for kind in defining for r in content.of(kind.slug).values())
    return [figure for figure in figures if figure.kind in kinds or not kinds]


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

    def with_own_figures(self, content: Content) -> "Grid":
        own = own_figures(content, self.kind, *self.free_form)
        return replace(self, figures=[*self.figures, *own])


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


def headings_of(kind: str, content: Content) -> list[str]:
    """The names that a figure of this kind would share with another column."""
    grid, known = grid_showing(kind), catalogue_of(content).kinds.get(kind)
    keys = known.shape.all_keys(content.declared).values() if known else ()
    figures = (figure.name for figure in (grid.figures if grid else ()))
    return [RECORD, PART, VALUE, ID, FILE, *figures, *(key.label for key in keys)]
