"""A kind's whole grid, in some content."""

from apps.balance.grid.filter_and_sort import GridQuery, arrange
from apps.balance.grid.lookup import get_grid, records_of
from apps.balance.grid.record_cells import lines_of
from apps.balance.sheets.write import write_sheet

PETS = """{
  "cat": { // the first
    "speed": 1.0, "lives": 9, "tame": true, "code": "007", "motto": " purr ", "owner": null,
    "cost": {"gold": 5, "gems": 1}, "toys": [1, 2], "record": 3, "weapon": "Pea Shooter"
  },
  "dog": {
    "speed": 2, "lives": 1, "tame": false, "code": "12", "motto": "woof", "owner": "Ann",
    "cost": {"gold": 7}, "toys": [], "record": "none", "weapon": "Garden Rake"
  }
}
"""


def columns_in(kind, content):
    return arrange(get_grid(kind, content), content, GridQuery()).columns


def lines_in(kind, content):
    grid = get_grid(kind, content)
    return [
        line for record in records_of(grid, content) for line in lines_of(grid, record, content)
    ]


def sheet_of(kind, content, suffix):
    return write_sheet(get_grid(kind, content), content, suffix)
