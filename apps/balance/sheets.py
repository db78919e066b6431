"""The grid as a spreadsheet, and back.

Each row ends in an id, which also holds the values that the row was exported with. So the sheet
itself says which cells the person changed, however old it is and however it was sorted.
"""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from apps.balance import workbooks
from apps.balance.actions import CellEdit
from apps.balance.cells import ID, PART, RECORD, Cell, GridLine
from apps.balance.tables import GridTable, get_grid
from apps.balance.typed_values import is_untouched
from apps.balance.workbooks import BadSheet, Sheet
from apps.content.grids import Grid
from apps.documents.phrases import listed
from apps.documents.shapes.scalars import as_number
from apps.documents.values import ABSENT, Json, fingerprint

SUFFIXES = (".xlsx", ".csv")


def write_sheet(table: GridTable, suffix: str) -> bytes:
    figures = [figure.name for figure in table.grid.figures]
    rows: list[list[Json]] = [[RECORD, PART, *table.columns, *figures, ID]]
    for line in table.lines.values():
        cells = (_value(line.cells.get(column)) for column in table.columns)
        derived = (round(line.figures[f], 2) if f in line.figures else None for f in figures)
        rows.append([line.record.name, line.part, *cells, *derived, _id(table.grid, line)])
    if suffix == ".csv":
        return workbooks.write_csv(rows)
    return workbooks.write_xlsx(rows, table.grid.kind, range(2, 2 + len(table.columns)))


def _value(cell: Cell | None) -> Json:
    if cell is None or cell.value is ABSENT:
        return None
    number = as_number(cell.text) if cell.is_number else None
    # A spreadsheet keeps fifteen digits of a number.
    is_safe = number is not None and (isinstance(number, float) or abs(number) < 1e15)
    return number if is_safe else cell.text


def _id(grid: Grid, line: GridLine) -> str:
    cells = {name: [cell.text, int(cell.is_number)] for name, cell in line.cells.items()}
    was = json.dumps(cells, separators=(",", ":"))
    packed = urlsafe_b64encode(was.encode()).decode().rstrip("=")
    return f"{grid.kind}:{line.id}:{_label(line.record.name, line.part)}:{packed}"


def _label(record: str, part: str) -> str:
    """Of plain letters and digits only, which survive any encoding."""
    return fingerprint("".join(c for c in record + part if c.isascii() and c.isalnum()))[:6]


@dataclass
class ReadSheet:
    grid: Grid
    comma_is_decimal: bool
    edits: list[CellEdit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Row:
    number: int
    cells: dict[str, str]
    kind: str
    line: str
    label: str
    was: dict[str, tuple[str, bool]]  # the text, and whether the cell takes a number


def read_sheet(data: bytes) -> ReadSheet:
    """The cells that the person changed. Raises BadSheet."""
    sheet, start = _find_header(data)
    headings = [_folded(text) for text in sheet.rows[start]]
    letters = {name: get_column_letter(index) for index, name in enumerate(headings[:16_384], 1)}
    rows, strays = [], []
    for number, texts in enumerate(sheet.rows[start + 1 :], start + 2):
        cells = dict(zip(headings, texts, strict=False))
        if _folded(cells.get(ID, "")) not in ("", ID):
            rows.append(_row(number, cells, letters[ID]))
        elif any(map(str.strip, texts)) and ID not in map(_folded, texts):
            strays.append(str(number))
    if len({row.kind for row in rows}) != 1:
        raise BadSheet("The sheet must have rows of exactly one grid, each with its id.")
    read = ReadSheet(get_grid(rows[0].kind), sheet.comma_is_decimal)
    columns = {_folded(name): name for row in rows for name in row.was}
    if twice := [name for name in (*columns, ID) if headings.count(name) > 1]:
        raise BadSheet(f"Row {start + 1} has the heading {listed(twice)} twice. Rename the copy.")
    read.notes += _check_labels(rows) if {RECORD, PART} <= letters.keys() else ()
    if strays:
        read.notes.append(f"Skipped the rows without an id: {listed(strays)}.")
    if lacking := [name for folded, name in columns.items() if folded not in letters]:
        read.notes.append(f"The sheet has no column headed {listed(lacking, 'or')}.")
    for row in rows:
        for folded in [name for name in columns if name in row.cells]:
            text = workbooks.storable(row.cells[folded])
            was, is_number = row.was.get(columns[folded], ("", True))
            if not is_untouched(text, workbooks.storable(was), is_number=is_number):
                address = f"{letters[folded]}{row.number}"
                read.edits.append(CellEdit(row.line, columns[folded], was, text, address))
    return read


def _folded(heading: str) -> str:
    return " ".join(heading.replace("_", " ").split()).casefold()


def _find_header(data: bytes) -> tuple[Sheet, int]:
    for sheet in workbooks.read_sheets(data):
        for index, row in enumerate(sheet.rows[:100]):
            if ID in map(_folded, row):
                return sheet, index
    raise BadSheet(f"No column is headed “{ID}”. Start from a downloaded sheet, and keep it.")


def _row(number: int, cells: dict[str, str], letter: str) -> _Row:
    try:
        kind, line, label, packed = cells[ID].strip().split(":")
        unpacked = json.loads(urlsafe_b64decode(f"{packed}==="))
        was = {name: (str(text), bool(flag)) for name, (text, flag) in unpacked.items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise BadSheet(f"The id in {letter}{number} is damaged. Undo that, or clear it.") from None
    return _Row(number, cells, kind, line, label, was)


def _check_labels(rows: list[_Row]) -> Iterator[str]:
    shown = {r.number: _label(r.cells.get(RECORD, ""), r.cells.get(PART, "")) for r in rows}
    odd = [row for row in rows if shown[row.number] != row.label]
    displaced = {row.label for row in odd}
    if mixed := next((row for row in odd if shown[row.number] in displaced), None):
        raise BadSheet(
            f"Row {mixed.number} has the id of another row. Were the rows sorted without the "
            f"“{ID}” column? Undo that, and sort all the columns together."
        )
    if odd:
        numbers = listed(str(row.number) for row in odd)
        yield f"A sheet cannot rename anything, so names were ignored in row {numbers}."
