"""Changing cells of the grid: all of them, or none."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from django.contrib.auth.models import User

from apps.balance.grid.cells import Cell, GridLine, text_of
from apps.balance.grid.lookup import get_grid, records_of
from apps.balance.grid.record_cells import former_lines_of, lines_of
from apps.balance.grid.typed_values import Unreadable, value_for
from apps.content.actions import editing
from apps.content.grids import Grid
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.lessons import Lesson, lessons_for, taught
from apps.documents.phrases import counted, quoted
from apps.documents.problems import Problem, errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid, Refusal
from apps.documents.values import Doc, Path, with_value


@dataclass(frozen=True)
class CellEdit:
    grid: str  # its kind
    line: str
    column: str
    was: str  # what the cell showed
    text: str
    address: str = ""  # in a sheet: "C5"
    record: str = ""  # the name that the line showed, which saves looking through every record
    comma_is_decimal: bool = False  # it may be, so that "1.250" is ambiguous
    fault: str = ""  # why the text cannot be used, whatever the cell takes
    row: Mapping[str, str] = field(default_factory=dict, compare=False)  # as it was shown


class CellFault(NamedTuple):
    edit: CellEdit
    message: str
    theirs: str | None = None  # in a conflict, the text that the cell has in the draft
    is_gone: bool = False


class BadCells(Refusal):
    def __init__(self, faults: Sequence[CellFault], lessons: Sequence[Lesson] = ()) -> None:
        cells = counted(len({fault.edit for fault in faults}), "cell")
        super().__init__(f"Nothing was saved, because of {cells}.")
        self.faults = faults
        self.lessons = lessons  # which would let the cells be saved


def change_cells(
    *, workspace_id: int, actor: User, edits: Sequence[CellEdit], accepted: Collection[str] = ()
) -> list[Change]:
    """A cell that no longer has the value that it showed is a conflict.

    One that has the new value already is not, so the same edits may be sent twice.
    `accepted` has the keys of the lessons by which guesses may give way.
    """
    with editing(workspace_id, actor) as writer:
        lines = find_lines(writer.content, edits)
        docs: dict[Record, Doc] = {}
        texts: dict[tuple[Record, Path], str] = {}
        faults = []
        for edit in edits:
            line = lines.get(edit.line)
            if line is None or edit.column not in line.cells:
                why = "does not exist" if line else "is in a row that has been deleted"
                faults.append(CellFault(edit, f"{_place(edit, line)} {why}.", is_gone=True))
                continue
            cell = line.cells[edit.column]
            try:
                if edit.fault:
                    raise Unreadable(edit.fault)
                if texts.setdefault((line.record, cell.path), edit.text) != edit.text:
                    raise Unreadable("is changed twice, to different values.")
                value = value_for(cell, edit.text, comma_is_decimal=edit.comma_is_decimal)
            except Unreadable as why_not:
                faults.append(CellFault(edit, f"{_place(edit, line)} {why_not}"))
                continue
            if text_of(value) == cell.text:
                continue
            if cell.shows(edit.was):
                doc = docs.get(line.record, line.record.doc)
                docs[line.record] = with_value(doc, cell.path, value)
            else:
                message = f"{_place(edit, line)} {_conflict(edit, cell)}"
                faults.append(CellFault(edit, message, theirs=cell.text))
        content = writer.content.with_records(Record(r.kind, doc) for r, doc in docs.items())
        lessons = []
        try:
            changes = writer.store(content)
        except Invalid as refusal:
            problems = errors(refusal.problems)
            if not faults and all(problem.is_guess for problem in problems):
                read = (Record.read(r.kind, doc, content.declared)[0] for r, doc in docs.items())
                content = content.with_records(Record(each.kind, each.doc) for each in read)
                lessons = lessons_for(content, problems)
            if lessons and all(lesson.key in accepted for lesson in lessons):
                return writer.store(taught(content, lessons))
            faults += _blame(problems, edits, lines)
            if not faults:
                raise
        if faults:
            raise BadCells(faults, lessons)
        return changes


def find_lines(content: Content, edits: Sequence[CellEdit]) -> dict[str, GridLine]:
    """The lines that these edits are in, by id. One that is gone is left out."""
    return {
        line.id: line
        for kind in {edit.grid for edit in edits}
        for line in _find(get_grid(kind, content), content, [e for e in edits if e.grid == kind])
    }


def _find(grid: Grid, content: Content, edits: list[CellEdit]) -> Iterator[GridLine]:
    wanted, names = {edit.line for edit in edits}, {edit.record for edit in edits}
    likely = (record for record in records_of(grid, content) if record.title in names)
    others = (record for record in records_of(grid, content) if record.title not in names)
    for record in chain(likely, others):
        for line in chain(lines_of(grid, record, content), former_lines_of(grid, record, content)):
            if line.id in wanted:
                wanted.remove(line.id)
                yield line
        if not wanted:
            return


def _place(edit: CellEdit, line: GridLine | None) -> str:
    return ": ".join(filter(None, (line.title if line else edit.record, edit.column)))


def _conflict(edit: CellEdit, cell: Cell) -> str:
    was, now, mine = map(quoted, (edit.was, cell.text, edit.text))
    if edit.address:  # a sheet may be newer than the draft, or come from another
        return f"is a conflict: you changed {was} to {mine} in the sheet, but the draft has {now}."
    return (
        f"is a conflict: it was {was} when you began, has since become {now}, "
        f"and you made it {mine}."
    )


def _blame(
    problems: list[Problem], edits: Sequence[CellEdit], lines: Mapping[str, GridLine]
) -> Iterator[CellFault]:
    """Each problem goes to the edited cell that is nearest to it."""
    paths: dict[str | None, dict[CellEdit, tuple[object, ...]]] = {}
    for edit in edits:
        if (line := lines.get(edit.line)) and edit.column in line.cells:
            paths.setdefault(line.record.uid, {})[edit] = line.cells[edit.column].path
    for problem in problems:
        shared = {
            edit: max(n for n in range(len(path) + 1) if path[:n] == problem.path[:n])
            for edit, path in paths.get(problem.uid, {}).items()
        }
        if shared:
            yield CellFault(max(shared, key=shared.__getitem__), problem.message)
