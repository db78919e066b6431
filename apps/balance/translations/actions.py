from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.strings.outdated import MADE_FROM, current_text
from apps.adopted.strings.shape import string_shape
from apps.balance.grid.actions import CellEdit, change_cells, find_lines
from apps.content.actions import editing
from apps.content.grids import Grid
from apps.documents.diff.changes import Change
from apps.documents.records import Record
from apps.documents.values import Doc, public, with_value


@transaction.atomic
def translate_cells(
    *,
    workspace_id: int,
    actor: User,
    grid: Grid,
    edits: Sequence[CellEdit],
    comma_is_decimal: bool = False,
) -> list[Change]:
    """As `change_cells`, and a translation counts as made from the source that its row showed.

    So one from an old sheet may be outdated at once, and one that is sent as it is, is still right.
    A string that loses its last text goes.
    """
    changes = change_cells(
        workspace_id=workspace_id,
        actor=actor,
        grid=grid,
        edits=edits,
        comma_is_decimal=comma_is_decimal,
    )
    with editing(workspace_id, actor) as writer:
        if not string_shape(grid.kind, writer.content.declared):
            return changes
        lines, docs = find_lines(grid, writer.content, edits), dict[Record, Doc]()
        edited = {(edit.line, edit.column) for edit in edits}
        for edit in edits:
            line = lines[edit.line]
            if shape := string_shape(line.record.kind.slug, writer.content.declared):
                column = shape.by_name[shape.source].label
                source = line.cells[column]
                seen = edit.row.get(column, source.text)  # the sheet may have had another source
                is_current = source.shows(seen) or (edit.line, column) in edited
                mark = MADE_FROM + str(line.cells[edit.column].path[0])
                doc = docs.get(line.record, line.record.doc)
                docs[line.record] = with_value(
                    doc, (mark,), current_text(doc) if is_current else seen
                )
        content = writer.content.with_records(Record(r.kind, doc) for r, doc in docs.items())
        changes += writer.store(content.without([r for r in docs if not public(r.doc)]))
        return list({change.record.uid: change for change in changes}.values())
