"""A kind's whole grid, in some content."""

from apps.balance.arrangement import GridQuery, arrange
from apps.balance.lines import lines_of
from apps.balance.sheets import write_sheet
from apps.balance.tables import get_grid, records_of


def columns_in(kind, content):
    return arrange(get_grid(kind, content), content, GridQuery()).columns


def lines_in(kind, content):
    grid = get_grid(kind, content)
    return [
        line for record in records_of(grid, content) for line in lines_of(grid, record, content)
    ]


def sheet_of(kind, content, suffix):
    return write_sheet(get_grid(kind, content), content, suffix)
