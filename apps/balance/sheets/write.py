"""The grid as a spreadsheet."""

from apps.balance.grid.cells import Cell, GridLine
from apps.balance.grid.lookup import records_of
from apps.balance.grid.outlines import columns_of, outline_of
from apps.balance.grid.record_cells import lines_of
from apps.balance.sheets import workbooks
from apps.balance.sheets.row_ids import write_id
from apps.content.grids import FILE, ID, PART, RECORD, Grid
from apps.content.views.record_files import files_of_records
from apps.documents.content import Content
from apps.documents.shapes.scalars import as_number
from apps.documents.values import Json

SUFFIXES = (".xlsx", ".csv")


def write_sheet(
    grid: Grid, content: Content, suffix: str, only: list[GridLine] | None = None
) -> bytes:
    """`only` are the lines to write, where it is to be a part of the grid."""
    kind, names = grid.kind, [figure.name for figure in grid.figures]
    records = list(records_of(grid, content))
    outlines = (line for record in records for line in outline_of(grid, record, content))
    columns = list(only[0].cells) if only else columns_of(outlines, grid, content)
    paths = files_of_records(content, kind).paths
    fixed = [RECORD, PART, FILE] if paths else [RECORD, PART]
    rows: list[list[Json]] = [[*fixed, *columns, *names, ID]]
    lines = (line for record in records for line in lines_of(grid, record, content))
    for line in lines if only is None else only:
        cells = (_value(line.cells.get(column)) for column in columns)
        figures = {name: round(value, 2) for name, value in line.figures.items()}
        file = {FILE: paths.get(line.record.uid, "")} if paths else {}
        row_id = write_id(kind, line, {**figures, **file})
        rows.append(
            [line.record.title, line.part, *file.values(), *cells, *map(figures.get, names), row_id]
        )
    if suffix == ".csv":
        return workbooks.write_csv(rows)
    return workbooks.write_xlsx(rows, kind, range(len(fixed), len(fixed) + len(columns)))


def _value(cell: Cell | None) -> Json:
    if cell is None or (cell.is_number and not cell.text):
        return None
    number = as_number(cell.text) if cell.is_number else None
    # A spreadsheet keeps fifteen digits of a number.
    is_safe = number is not None and (isinstance(number, float) or abs(number) < 1e15)
    return number if is_safe else cell.text
