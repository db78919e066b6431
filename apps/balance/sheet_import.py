from django.contrib.auth.models import User
from django.db import transaction

from apps.balance.actions import change_cells
from apps.balance.sheets import read_sheet
from apps.content.actions import require
from apps.documents.files.read import Upload
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import Imported, conclude_import


def import_sheet(
    *, actor: User, upload: Upload, draft_id: int | None = None, publish_reason: str = ""
) -> Imported:
    """Apply the cells that were changed in a sheet, in the given draft or a new one."""
    require(actor, "review.change_draft", "import a sheet")
    sheet = read_sheet(upload.data)
    with transaction.atomic():
        target = draft_id or open_draft(actor=actor, title=f"Rebalance the {sheet.grid.kind}").pk
        changes = change_cells(
            workspace_id=target,
            actor=actor,
            grid=sheet.grid,
            edits=sheet.edits,
            comma_is_decimal=sheet.comma_is_decimal,
        )
        imported = Imported(None, changes, [], sheet.notes)
        return conclude_import(
            imported, actor=actor, draft_id=target, is_new=not draft_id, reason=publish_reason
        )
