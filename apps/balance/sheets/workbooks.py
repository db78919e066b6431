"""Rows of cells, to and from xlsx and CSV."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, zip_longest

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from apps.balance.grid.cells import folded
from apps.balance.sheets.dates import serial_of
from apps.content.grids import ID
from apps.documents.jsontext.encodings import MARK, decode, is_code_page
from apps.documents.limits import MAX_BYTES, MAX_VALUES
from apps.documents.refusals import Refusal
from apps.documents.values import Json

LONGEST_TEXT = 32_767  # in a cell of Excel
_LONGEST_ROW = 1 << 22  # in bytes. Both parsers hold a whole row, in thirty times that
_TOP_ROWS = 100  # in which the headings are looked for
_RISKY = ("=", "+", "-", "@", "\t", "\r", "'")  # a CSV cell that starts so gets an apostrophe
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SAVE_AS = "Save it as .xlsx or .csv."
_TOO_LONG_A_ROW = f"A row of the sheet is longer than {_LONGEST_ROW >> 20} MB."
_TOO_MANY_CELLS = f"The sheet has more than {MAX_VALUES:,} cells."

Rows = list[list[str]]


class BadSheet(Refusal):
    pass


class NoValue(str):
    """Stands for a cell of a workbook that holds neither a number nor text."""


class DateCell(NoValue):
    serial: float


UNCOMPUTED = NoValue("a formula that was never computed")


@dataclass(frozen=True)
class Sheet:
    rows: Rows
    header: int | None  # the index of the row that has our headings
    comma_is_decimal: bool = False  # it may be, so that "1.250" as text is ambiguous
    title: str = ""  # of a workbook's tab
    is_unicode: bool = True  # otherwise, saving may have replaced letters


def write_csv(rows: Iterable[Sequence[Json]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_escaped, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def _escaped(cell: Json) -> Json:
    if not isinstance(cell, str):
        return cell
    text = storable(cell)
    return f"'{text}" if text.startswith(_RISKY) else text


def unescaped_like(text: str, was: str) -> str:
    """Without the apostrophe that our CSV gave `was`, which a workbook made from it keeps."""
    has_one_more = len(text) - len(text.lstrip("'")) == len(was) - len(was.lstrip("'")) + 1
    is_escaped = has_one_more and was.startswith(_RISKY) and text[1:].startswith(_RISKY)
    return text[1:] if is_escaped else text


def write_xlsx(rows: Sequence[Sequence[Json]], title: str, editable: range) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title[-31:])  # the most that Excel opens
    sheet.freeze_panes = f"{get_column_letter(editable.start + 1)}2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for index, heading in enumerate(rows[0]):
        width = 32 if index < editable.start else len(heading) + 5
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    bold, grey = Font(bold=True), Font(color="808080")

    def cell(value: Json, font: Font | None) -> Json:
        is_text = isinstance(value, str)
        made = WriteOnlyCell(sheet, storable(value) if is_text else value)
        if is_text:
            made.data_type = "s"  # never a formula
            made.number_format = "@"  # and what is typed over it stays text, even 1-2 or 007
        if font:
            made.font = font
        return made

    sheet.append([cell(heading, bold) for heading in rows[0]])
    for row in rows[1:]:
        fonts = (grey if index >= editable.stop else None for index in range(len(row)))
        sheet.append([None if v is None else cell(v, f) for v, f in zip(row, fonts, strict=True)])
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def storable(text: str) -> str:
    """The text as it comes back from any sheet."""
    return _NOT_XML.sub("", text).replace("\r\n", "\n").replace("\r", "\n")[:LONGEST_TEXT]


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """A workbook's tabs, or text with the first separator that shows our headings.

    Of a tab without them, only the top rows are read.
    """
    if len(data) > MAX_BYTES:
        raise BadSheet(f"The file is larger than {MAX_BYTES >> 20} MB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadSheet(f"This is an old .xls file, or it has a password. {_SAVE_AS}")
    return _read_xlsx(data) if data.startswith(b"PK") else _read_csv(data)


def _with_header(rows: Iterator[list[str]], room: int = MAX_VALUES) -> tuple[Rows, int | None]:
    top = _limited(islice(rows, _TOP_ROWS), room)
    header = next((index for index, row in enumerate(top) if ID in map(folded, row)), None)
    return top if header is None else _limited(chain(top, rows), room), header


def _read_csv(data: bytes) -> Iterator[Sheet]:
    _refuse_long_rows(io.BytesIO(data).read, b"\n", b"\r")
    if max(data.count(b"\n"), data.count(b"\r")) + max(map(data.count, b",;\t")) > MAX_VALUES:
        raise BadSheet(_TOO_MANY_CELLS)
    try:
        text, encoding, _ = decode(data, "cp1252")
        text, is_unicode = text.removeprefix(MARK), not (data.isascii() or is_code_page(encoding))
        for separator in ",;\t|":
            rows, header = _with_header(_csv_rows(text, separator))
            if header is not None:
                yield Sheet(rows, header, separator == ";", is_unicode=is_unicode)
                return
    except UnicodeDecodeError as error:
        raise BadSheet(
            "The file cannot be read as text. Save it as .xlsx, or as CSV in UTF-8."
        ) from error
    except csv.Error as error:
        raise BadSheet("A cell is too long to be read. Is a quotation mark left open?") from error


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    start = 0  # of the row that is being read, which quoted line breaks can make a long one
    end = 0

    def lines() -> Iterator[str]:
        nonlocal end
        for line in re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text):
            if (end := line.end()) - start > _LONGEST_ROW:
                raise BadSheet(_TOO_LONG_A_ROW)
            yield line[0]

    for row in csv.reader(lines(), delimiter=separator):
        start = end
        yield [
            cell[1:] if cell[:1] == "'" and cell[1:].startswith(_RISKY) else cell for cell in row
        ]


def _read_xlsx(data: bytes) -> Iterator[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_workbook(archive)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            books = [load_workbook(io.BytesIO(data), True, data_only=d) for d in (True, False)]
        room = MAX_VALUES
        for values, formulas in zip(books[0].worksheets, books[1].worksheets, strict=True):
            rows, header = _with_header(_xlsx_rows(values, formulas), room)
            room -= sum(len(row) + 1 for row in rows)
            yield Sheet(rows, header, comma_is_decimal=True, title=values.title)
    except BadSheet:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise BadSheet(
            "The workbook is damaged. Open it in a spreadsheet, and save it again."
        ) from error


def _check_workbook(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise BadSheet(f"The workbook is larger than {MAX_BYTES >> 20} MB once unpacked.")
    if "mimetype" in names and "content.xml" in names:
        raise BadSheet(f"This is an OpenDocument file (.ods). {_SAVE_AS}")
    if any(name.endswith((".iwa", "workbook.bin")) for name in names):
        raise BadSheet(f"This is a Numbers or .xlsb file. {_SAVE_AS}")
    if not any(name.startswith("xl/") for name in names):
        raise BadSheet(
            "This is a zip of other files, not a sheet. A game's JSON files go in under "
            "“Upload and download”."
        )
    for name in names:
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            with archive.open(name) as member:
                _refuse_long_rows(member.read, b"row")


def _xlsx_rows(values: Json, formulas: Json) -> Iterator[list[str]]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    for row, written in zip(values.iter_rows(), formulas.values, strict=True):
        yield [_text(cell, formula) for cell, formula in zip_longest(row, written)]


def _text(cell: Json, formula: Json) -> str:
    if cell.value is None:
        return UNCOMPUTED if formula and cell.data_type == "n" else ""
    if isinstance(cell.value, float):
        # Fifteen digits drop the noise of a formula, and a fourth decimal keeps 1.125 unambiguous.
        text = f"{cell.value:.15g}"
        return f"{text}0" if len(text.partition(".")[2]) == 3 and "e" not in text else text
    if cell.is_date:
        moment = DateCell(f"a date or a time ({cell.value})")
        moment.serial = serial_of(cell.value)
        return moment
    return str(cell.value)


def _refuse_long_rows(read: Callable[[int], bytes], *ends: bytes) -> None:
    for chunk in iter(partial(read, _LONGEST_ROW), b""):
        if len(chunk) == _LONGEST_ROW and not any(end in chunk for end in ends):
            raise BadSheet(_TOO_LONG_A_ROW)


def _limited(rows: Iterable[list[str]], room: int) -> Rows:
    kept = []
    for row in rows:
        if (room := room - len(row) - 1) < 0:
            raise BadSheet(_TOO_MANY_CELLS)
        kept.append(row)
    return kept
