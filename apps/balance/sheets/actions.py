from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.strings.shape import string_shape
from apps.balance.grid.actions import CellEdit, find_lines
from apps.balance.sheets.read import read_sheet
from apps.balance.translations.actions import translate_cells
from apps.content.actions import require
from apps.content.mapping.kinds import stored_kind
from apps.content.storage.snapshots import published_content
from apps.documents.content import Content
from apps.documents.files.uploads import Upload
from apps.documents.merge.conflicts import Conflicting
from apps.documents.refusals import WrongState
from apps.review.actions.drafts import open_draft, update_draft
from apps.review.actions.import_files import Imported, conclude_import, line_to_import_on
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft


def import_sheet(
    *,
    actor: User,
    upload: Upload,
    draft_id: int | None = None,
    publish_reason: str = "",
    accept_crashes: bool = False,
    line: str = "",
) -> Imported:
    """Apply the cells that were changed in a sheet, in the given draft or a new one."""
    require(actor, "review.change_draft", "import a sheet")
    sheet = read_sheet(upload.data)
    line = line_to_import_on(line, draft_id)
    declared = published_content(line).declared
    verb = "Translate" if string_shape(sheet.grid.kind, declared) else "Rebalance"
    title = f"{verb} the {stored_kind(sheet.grid.kind).plural_label(declared)}"
    with transaction.atomic():
        if draft_id and _is_newer_than_draft(sheet.edits, draft_id):
            _catch_up(draft_id, actor)
            sheet.notes.append("The sheet is newer than the draft, so the draft was updated first.")
        target = draft_id or open_draft(actor=actor, title=title, line=line).pk
        changes = translate_cells(workspace_id=target, actor=actor, edits=sheet.edits)
        return conclude_import(
            Imported(None, changes, [], sheet.notes),
            actor=actor,
            draft_id=target,
            is_new=not draft_id,
            reason=publish_reason,
            accept_crashes=accept_crashes,
        )


def _is_newer_than_draft(edits: list[CellEdit], draft_id: int) -> bool:
    """Whether one began with a value that was published after the draft began."""
    proposal = proposal_of(get_draft(draft_id))

    def begun_in(content: Content) -> set[CellEdit]:
        lines = find_lines(content, edits)
        cells = {
            edit: lines[edit.line].cells.get(edit.column) for edit in edits if edit.line in lines
        }
        return {edit for edit, cell in cells.items() if cell and cell.shows(edit.was)}

    return proposal.is_behind and bool(
        begun_in(proposal.published) - begun_in(proposal.base) - begun_in(proposal.content)
    )


def _catch_up(draft_id: int, actor: User) -> None:
    try:
        update_draft(draft_id=draft_id, actor=actor)
    except Conflicting as refusal:
        raise WrongState(
            "Nothing was saved: the sheet is newer than the draft, and the draft conflicts with "
            "what has been published since it began. Resolve that on the draft's page, and upload "
            "the sheet again."
        ) from refusal
