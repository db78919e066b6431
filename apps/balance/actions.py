"""Changing cells of the grid: all of them, or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User

from apps.balance.cells import text_of
from apps.balance.tables import GridTable, table_of
from apps.balance.typed_values import Unreadable, value_for
from apps.content.actions import editing
from apps.content.grids import Grid
from apps.documents.diff.changes import Change
from apps.documents.phrases import counted, quoted
from apps.documents.problems import Problem, errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid, Refusal
from apps.documents.values import Doc, with_value


@dataclass(frozen=True)
class CellEdit:
    line: str
    column: str
    was: str  # what the cell showed
    text: str
    address: str = ""  # in a sheet: "C5"


class BadCells(Refusal):
    def __init__(self, faults: Sequence[tuple[CellEdit, str]]) -> None:
        cells = counted(len({edit for edit, _ in faults}), "cell")
        super().__init__(f"Nothing was saved, because of {cells}.")
        self.faults = faults


def change_cells(
    *,
    workspace_id: int,
    actor: User,
    grid: Grid,
    edits: Sequence[CellEdit],
    comma_is_decimal: bool = False,
) -> list[Change]:
    """A cell that somebody else has changed since it showed `was` is a conflict."""
    with editing(workspace_id, actor) as writer:
        table = table_of(grid, writer.content)
        docs: dict[Record, Doc] = {}
        texts: dict[tuple[str, str], str] = {}
        faults = []
        for edit in edits:
            line = table.lines.get(edit.line)
            try:
                if texts.setdefault((edit.line, edit.column), edit.text) != edit.text:
                    raise Unreadable("is changed twice, to different values.")
                if line is None or edit.column not in line.cells:
                    raise Unreadable("does not exist, or has been removed since.")
                cell = line.cells[edit.column]
                value = value_for(cell, edit.text, comma_is_decimal=comma_is_decimal)
                if text_of(value) == cell.text:
                    continue
                if cell.text != edit.was:
                    raise Unreadable(
                        f"is a conflict: it was {quoted(edit.was)} when you began, has since "
                        f"become {quoted(cell.text)}, and you made it {quoted(edit.text)}."
                    )
                doc = docs.get(line.record, line.record.doc)
                docs[line.record] = with_value(doc, cell.path, value)
            except Unreadable as fault:
                faults.append((edit, f"{f'{line.title}: ' if line else ''}{edit.column} {fault}"))
        try:
            changed = (Record(record.kind, doc) for record, doc in docs.items())
            changes = writer.store(writer.content.with_records(changed))
        except Invalid as refusal:
            faults += _blame(errors(refusal.problems), edits, table)
            if not faults:
                raise
        if faults:
            raise BadCells(faults)
        return changes


def _blame(
    problems: list[Problem], edits: Sequence[CellEdit], table: GridTable
) -> Iterator[tuple[CellEdit, str]]:
    """Each problem goes to the edited cell that is nearest to it."""
    paths: dict[str | None, dict[CellEdit, tuple[object, ...]]] = {}
    for edit in edits:
        if (line := table.lines.get(edit.line)) and edit.column in line.cells:
            paths.setdefault(line.record.uid, {})[edit] = line.cells[edit.column].path
    for problem in problems:
        shared = {
            edit: max(n for n in range(len(path) + 1) if path[:n] == problem.path[:n])
            for edit, path in paths.get(problem.uid, {}).items()
        }
        if shared:
            yield max(shared, key=shared.__getitem__), problem.message
