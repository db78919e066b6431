"""Rows of cells, to and from xlsx and CSV."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from apps.documents.jsontext.encodings import decode
from apps.documents.limits import MAX_BYTES, MAX_VALUES
from apps.documents.refusals import Refusal
from apps.documents.values import Json

_RISKY = ("=", "+", "-", "@", "\t", "\r", "'")  # a CSV cell that starts so gets an apostrophe
UNCOMPUTED = "a formula that was never computed"


class BadSheet(Refusal):
    pass


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]
    comma_is_decimal: bool = False  # it may be, so that "1.250" as text is ambiguous


def write_csv(rows: Iterable[Sequence[Json]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(_RISKY) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def write_xlsx(rows: Sequence[Sequence[Json]], title: str, editable: range) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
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
    return ILLEGAL_CHARACTERS_RE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")[:32_767]


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """Each way to read the file: a workbook's sheets, or text with each separator."""
    if len(data) > MAX_BYTES:
        raise BadSheet(f"The file is larger than {MAX_BYTES >> 20} MB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadSheet("This is an old .xls file, or it has a password. Save it as .xlsx or .csv.")
    return _read_xlsx(data) if data.startswith(b"PK") else _read_csv(data)


def _read_csv(data: bytes) -> Iterator[Sheet]:
    try:
        text = decode(data)[0]
        for separator in ",;\t|":
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            rows = _limited([_unescaped(cell) for cell in row] for row in reader)
            yield Sheet(rows, comma_is_decimal=separator == ";")
    except (UnicodeDecodeError, csv.Error) as error:
        raise BadSheet(f"The file is not CSV that can be read: {error}.") from error


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_RISKY) else cell


def _read_xlsx(data: bytes) -> Iterator[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise BadSheet(f"The workbook is larger than {MAX_BYTES >> 20} MB once unpacked.")
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            books = [load_workbook(io.BytesIO(data), True, data_only=d) for d in (True, False)]
        for pair in zip(books[0].worksheets, books[1].worksheets, strict=True):
            yield Sheet(_limited(_xlsx_rows(*pair)), comma_is_decimal=True)
    except BadSheet:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise BadSheet(f"The file is not an xlsx workbook that can be read: {error}") from error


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
    return str(cell.value)


def _limited(rows: Iterable[list[str]]) -> list[list[str]]:
    kept, cells = [], 0
    for row in rows:
        if (cells := cells + len(row) + 1) > MAX_VALUES:
            raise BadSheet(f"The sheet has more than {MAX_VALUES:,} cells.")
        kept.append(row)
    return kept
