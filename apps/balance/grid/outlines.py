"""What is kept of a grid between requests.

The cells of a large game would take more memory than the game, so lines are made from their record
when they are asked for. Only each record's outline is kept: which lines it has, and what they show.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from apps.balance.grid.cells import GridLine, Rank
from apps.balance.grid.lookup import records_of
from apps.balance.grid.record_cells import lines_of
from apps.content.grids import Grid
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.values import Json, Path

_SAMPLE = 150
_RARE = 20  # a column is, if fewer than one line in so many fills it


class LineOutline(NamedTuple):
    path: Path
    part: str
    columns: tuple[tuple[Rank, str], ...]
    texts: tuple[str, ...]  # one for each column, to sort by

    def text_under(self, heading: str) -> str:
        cells = zip(self.columns, self.texts, strict=True)
        return next((text for (_, name), text in cells if name == heading), "")


Outline = tuple[LineOutline, ...]


def columns_of(lines: Iterable[LineOutline], grid: Grid, content: Content) -> list[str]:
    """Those of an adopted kind that hardly any record fills go last, not to hide the others.

    The grid's first records decide that, so that no column moves with a filter or a scroll.
    """
    records = islice(records_of(grid, content), _SAMPLE)
    sample = [line for record in records for line in outline_of(grid, record, content)]
    filled = Counter(name for line in sample for _, name in compress(line.columns, line.texts))

    def is_rare(column: tuple[Rank, str]) -> bool:
        (as_written, *_), name = column
        return bool(as_written) and _RARE * (filled[name] + 1) < len(sample)

    ranked = sorted({column for columns in {line.columns for line in lines} for column in columns})
    return list(dict.fromkeys(name for _, name in sorted(ranked, key=is_rare)))


_outlines: WeakKeyDictionary[Record, tuple[object, Outline]] = WeakKeyDictionary()


def outline_of(grid: Grid, record: Record, content: Content) -> Outline:
    """Kept with this version of the record, so an edit costs only the outlines that it changes."""
    wanted = grid.kind, content.declared.version, tuple(grid.figures)
    made_for, outline = _outlines.get(record, (None, ()))
    if made_for != wanted:
        outline = tuple(map(_outline, lines_of(grid, record, content)))
        _outlines[record] = wanted, outline
    return outline


def _outline(line: GridLine) -> LineOutline:
    # The columns of a grid's own kind come before those of the kinds that it carries.
    columns = tuple(((cell.as_written, *cell.rank), name) for name, cell in line.cells.items())
    texts = tuple(cell.text for cell in line.cells.values())
    return LineOutline(_shared(line.path), _shared(line.part), _shared(columns), _shared(texts))


@lru_cache(maxsize=4096)
def _shared(value: Json) -> Json:
    """One copy of what many lines have alike."""
    return value
