"""What somebody changed in a sheet. Whatever else they did to it gets a note."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, product

from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils import get_column_letter

from apps.balance.grid.actions import CellEdit
from apps.balance.grid.cells import folded
from apps.balance.sheets.respelling import is_another_date_respelt, is_respelt, is_rounded
from apps.balance.sheets.row_ids import Original, RowId, label_of, masked_digest, read_id
from apps.balance.sheets.workbooks import (
    LONGEST_TEXT,
    BadSheet,
    NoValue,
    Sheet,
    read_sheets,
    storable,
    unescaped_like,
)
from apps.content.grids import FILE, ID, PART, RECORD, Grid, grid_showing
from apps.documents.phrases import listed, printable, quoted, shortened

_LAST_COLUMN = 16_384  # of Excel
_ROUNDED = "The number in {} has only been rounded, as Excel does in CSV, and was left alone."
_RESPELT = (
    "The value in {} has only been respelt, as spreadsheets do with what looks like a date or a "
    "number, and was left alone. If you meant that change, make it in the grid."
)
_LOST_LETTERS = (
    "The file's encoding lost the letters in {}, so that text was left as it is. To change it, "
    "save the sheet as .xlsx, or as CSV in UTF-8."
)


@dataclass
class ReadSheet:
    grid: Grid  # that of the first tab. Each edit names its own
    edits: list[CellEdit]
    notes: list[str]


@dataclass(frozen=True, slots=True)
class _Row:
    number: int
    cells: dict[str, str]  # by folded heading
    id: RowId


def read_sheet(data: bytes) -> ReadSheet:
    """The cells that the person changed, on every tab. Raises BadSheet."""
    sheets = [each for each in read_sheets(data) if any(map(str.strip, chain(*each.rows)))]
    tabs, notes = [], []
    for sheet in sheets:
        if sheet.header is not None:
            tabs.append(_Tab(sheet, sheet.header, is_one_of_many=len(sheets) > 1))
        else:
            notes.append(f"Skipped the tab {_named(sheet.title)}: it has no column headed “{ID}”.")
    if not tabs:
        raise BadSheet(f"No column is headed “{ID}”. Start from a downloaded sheet, and keep it.")
    if not (first := next((tab.rows[0] for tab in tabs if tab.rows), None)):
        raise BadSheet(f"No row has anything under “{ID}”. Start from a downloaded sheet.")
    edits = [edit for tab in tabs for edit in tab.edits]
    notes += [note for tab in tabs for note in tab.notes()]
    return ReadSheet(_grid(first.id.kind), edits, notes)


def _grid(kind: str) -> Grid:
    if grid := grid_showing(kind):
        return grid
    raise BadSheet(f"The ids are damaged: there is no grid of {kind}.")


def _named(text: str) -> str:
    return f"“{printable(shortened(text))}”"


class _Tab:
    def __init__(self, sheet: Sheet, start: int, *, is_one_of_many: bool) -> None:
        self.sheet = sheet
        self.prefix = f"{printable(sheet.title)}!" if is_one_of_many else ""
        self.where = f"On the tab {_named(sheet.title)}: " if is_one_of_many else ""
        self.written = sheet.rows[start][:_LAST_COLUMN]
        headings = [folded(text) for text in self.written]
        self.letters = {name: get_column_letter(i) for i, name in enumerate(headings, 1)}
        self.rows: list[_Row] = []
        self.new_rows: list[int] = []
        self.renamed_rows: list[int] = []
        self.edits: list[CellEdit] = []
        self.left_alone: dict[str, list[str]] = defaultdict(list)  # addresses, by their note
        for number, texts in enumerate(sheet.rows[start + 1 :], start + 2):
            cells = dict(zip(headings, texts, strict=False))
            if folded(cells.get(ID, "")) not in ("", ID):
                self.rows.append(_Row(number, cells, self._id(number, cells[ID])))
            elif any(map(str.strip, texts)) and ID not in map(folded, texts):
                self.new_rows.append(number)
        self.columns = {folded(storable(name)): name for row in self.rows for name in row.id.cells}
        counts = Counter(headings)
        if twice := [name for name in (*self.columns, ID) if counts[name] > 1]:
            place = f"{self.where}Row {start + 1}"
            raise BadSheet(f"{place} has the heading {listed(twice)} twice. Rename the copy.")
        if {RECORD, PART} <= self.letters.keys():
            self._check_names()
        self._find_edits()

    def _id(self, number: int, text: str) -> RowId:
        if row_id := read_id(text):
            return row_id
        raise BadSheet(f"The id in {self._address(ID, number)} is damaged. Undo that, or clear it.")

    def _address(self, heading: str, number: int) -> str:
        return f"{self.prefix}{self.letters[heading]}{number}"

    def _check_names(self) -> None:
        """A row under another name was sorted apart from its id, copied, or renamed."""
        shown = {
            r.number: label_of(r.cells.get(RECORD, ""), r.cells.get(PART, "")) for r in self.rows
        }
        odd = [row for row in self.rows if shown[row.number] != row.id.label]
        displaced = {row.id.label for row in odd}
        if mixed := next((row for row in odd if shown[row.number] in displaced), None):
            raise BadSheet(
                f"{self.where}Row {mixed.number} has the id of another row. Were the rows sorted "
                f"without the “{ID}” column? Undo that, and sort all the columns together."
            )
        intact = {row.id.line for row in self.rows if shown[row.number] == row.id.label}
        copies = {row.number for row in odd if row.id.line in intact}
        self.rows = [row for row in self.rows if row.number not in copies]
        self.new_rows = sorted([*self.new_rows, *copies])
        self.renamed_rows = [row.number for row in odd if row.number not in copies]

    def _cells(self) -> Iterator[tuple[_Row, str, str, Original]]:
        """Each with its folded heading, its text, and what it was downloaded with."""
        nothing = Original()
        for row in self.rows:
            for heading, column in self.columns.items():
                was, text = row.id.cells.get(column, nothing), row.cells.get(heading)
                if text is not None and text != was.text:
                    yield row, heading, unescaped_like(text, was.text), was

    def _find_edits(self) -> None:
        for row, heading, text, was in self._cells():
            address = self._address(heading, row.number)
            if note := self._by_itself(text, was):
                self.left_alone[note].append(address)
            elif not was.is_still(text):
                edit = CellEdit(
                    row.id.kind,
                    row.id.line,
                    self.columns[heading],
                    was.text,
                    storable(text),
                    address=address,
                    record=printable(shortened(row.cells.get(RECORD, ""), 200)),
                    comma_is_decimal=self.sheet.comma_is_decimal,
                    fault=self._fault(text, was),
                    row={column: cell.text for column, cell in row.id.cells.items()},
                )
                self.edits.append(edit)

    def _by_itself(self, text: str, was: Original) -> str:
        """If the spreadsheet made this change and no person, the note that says so."""
        if self._is_garbled(text, was) and masked_digest(text) == was.masked:
            return _LOST_LETTERS
        if was.is_still(text):
            return ""
        if is_rounded(text, was.text):
            return _ROUNDED
        return _RESPELT if is_respelt(text, was.text, is_number=was.is_number) else ""

    def _is_garbled(self, text: str, was: Original) -> bool:
        return (
            not self.sheet.is_unicode and ("?" in text or not text.isascii()) and bool(was.masked)
        )

    def _fault(self, text: str, was: Original) -> str:
        if isinstance(text, NoValue):
            return f"is {text}."
        if text in ERROR_CODES and not was.is_number:
            return f"is the spreadsheet's error {text}."
        if was.length > LONGEST_TEXT:
            return "is too long for a sheet, which holds only its start. Change it in its form."
        if not was.is_number and is_another_date_respelt(text, was.text):
            return (
                f"is {quoted(text)}, which is how a spreadsheet spells a date, but it was "
                f"{quoted(was.text)}. Type it that way in a cell that is formatted as text, or "
                "change it in the grid."
            )
        if self._is_garbled(text, was):
            return (
                "has letters that the file's encoding lost. Save it as .xlsx, or as CSV in UTF-8."
            )
        return ""

    def notes(self) -> Iterator[str]:
        names = {name for row in self.rows for name in row.id.figures}
        file = {FILE} & names
        kinds = {row.id.kind for row in self.rows}
        figures = names - file | {figure.name for kind in kinds for figure in _grid(kind).figures}
        known = {RECORD, PART, ID, *self.columns, *map(folded, figures | file)}
        filled = {name for row in self.rows for name, text in row.cells.items() if text.strip()}
        remarks: dict[str, Iterable[object]] = {
            "A sheet cannot add anything, so it skipped row {}.": self.new_rows,
            "A sheet cannot rename anything, so names were ignored in row {}.": self.renamed_rows,
            "The sheet has no column headed {}.": [
                name for heading, name in self.columns.items() if heading not in self.letters
            ],
            "Ignored what is under {}: these rows have no such column in the grid.": [
                _named(text) if text.strip() else "an empty heading"
                for text in dict.fromkeys(self.written)
                if folded(text) in filled - known
            ],
            "Figures are worked out from the other columns, so the change in {} was ignored.": (
                self._changes_in(figures)
            ),
            "A sheet cannot move a record to another file, so the change in {} was ignored.": (
                self._changes_in(file)
            ),
            **self.left_alone,
        }
        for sentence, subjects in remarks.items():
            if named := listed(map(str, subjects)):
                yield self.where + sentence.format(named)

    def _changes_in(self, figures: set[str]) -> Iterator[str]:
        if any(row.id.figures for row in self.rows):  # or it is a sheet that does not say
            for row, name in product(self.rows, sorted(figures)):
                text, was = row.cells.get(folded(name)), Original(row.id.figures.get(name, ""))
                if not (text is None or was.is_still(text) or self._by_itself(text, was)):
                    yield self._address(folded(name), row.number)
