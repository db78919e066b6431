"""What translators save, and what a team decides about its languages."""

from collections.abc import Collection, Sequence

from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.strings.in_step import edited, language_files
from apps.adopted.strings.outdated import MADE_FROM, current_text
from apps.adopted.strings.shape import string_shape
from apps.adopted.types.kind import type_of
from apps.balance.grid.actions import CellEdit, change_cells, find_lines
from apps.content.actions import editing
from apps.documents.diff.changes import Change
from apps.documents.phrases import quoted
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.values import ABSENT, Doc, public, with_value


@transaction.atomic
def translate_cells(*, workspace_id: int, actor: User, edits: Sequence[CellEdit]) -> list[Change]:
    """As `change_cells`, and a translation counts as made from the source that its row showed.

    So one from an old sheet may be outdated at once, and one that is sent as it is, is still right.
    A string that loses its last text goes.
    """
    changes = change_cells(workspace_id=workspace_id, actor=actor, edits=edits)
    with editing(workspace_id, actor) as writer:
        declared = writer.content.declared
        shapes = {edit: shape for edit in edits if (shape := string_shape(edit.grid, declared))}
        lines, docs = find_lines(writer.content, list(shapes)), dict[Record, Doc]()
        typed = {(edit.line, edit.column) for edit in edits}
        for edit, shape in shapes.items():
            line, column = lines[edit.line], shape.by_name[shape.source].label
            doc, source = docs.get(line.record, line.record.doc), line.cells[column]
            seen = edit.row.get(column, source.text)  # the sheet may have had another source
            is_current = source.shows(seen) or (edit.line, column) in typed
            mark = MADE_FROM + str(line.cells[edit.column].path[0])
            docs[line.record] = with_value(doc, (mark,), current_text(doc) if is_current else seen)
        if docs:
            content = writer.content.with_records(Record(r.kind, doc) for r, doc in docs.items())
            changes += writer.store(content.without([r for r in docs if not public(r.doc)]))
        return list({change.record.uid: change for change in changes}.values())


def set_languages(
    *, workspace_id: int, actor: User, slug: str, source: str, required: Collection[str]
) -> list[Change]:
    with editing(workspace_id, actor) as writer:
        content, files = writer.content, language_files(slug, writer.content)
        if source not in files:
            raise WrongState(f"These strings have no language {quoted(source)}.")
        records = [edited(type_of(slug, content), {"title": source})]
        records += (edited(f, {"is_required": k in required or ABSENT}) for k, f in files.items())
        return writer.store(content.with_records(records), "changed the languages")
