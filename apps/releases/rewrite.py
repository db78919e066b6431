"""Writing the rows of the live workspaces from history: to repair them, or after an upgrade."""

from collections.abc import Iterator

from django.db import transaction

from apps.content.models import AppliedUpgrade, Workspace, new_stamp
from apps.content.storage.changes import rebase_changes
from apps.content.storage.load import load_content
from apps.content.storage.snapshots import get_workspace
from apps.content.storage.write import clear_rows, write_content
from apps.documents.content import Content
from apps.documents.phrases import listed
from apps.documents.refusals import WrongState
from apps.releases.history import content_at, intended_content, stored_content
from apps.releases.verify import alterations, files_unlike, live_workspaces


def repair_rows() -> Iterator[str]:
    """Undo what was changed round the write path, and say what that was."""
    for workspace_id in list(live_workspaces().values_list("pk", flat=True)):
        yield from _repair(workspace_id)


@transaction.atomic
def _repair(workspace_id: int) -> list[str]:
    workspace = get_workspace(workspace_id, lock=True)
    if not workspace.stamp:
        return []
    found = alterations(workspace)
    if found:
        clear_rows(workspace)
        _rewrite(workspace, intended_content(workspace))
    # Even if its rows are sound: a process may hold altered ones under a stamp that copies share.
    workspace.stamp = new_stamp()
    workspace.save()
    left = set(alterations(workspace)) if found else set()
    return [f"{workspace}: {line}" for line in found if line not in left]


@transaction.atomic
def upgrade_workspaces() -> None:
    """Rewrite the records that upgrades have changed. The tables must be fully migrated."""
    outdated = live_workspaces().filter(shape_version__lt=AppliedUpgrade.objects.count())
    for workspace in outdated.select_for_update(no_key=True):
        content = stored_content(workspace)
        _rewrite(workspace, content)
        if workspace.is_published:
            _refuse_other_bytes(workspace, content)


def _rewrite(workspace: Workspace, content: Content) -> None:
    rebase_changes(workspace, content_at(workspace.base), content)
    write_content(workspace, content)


def _refuse_other_bytes(published: Workspace, content: Content) -> None:
    # Version 1 could release a row that history lacks. That is not the upgrade's fault.
    unlike = set(files_unlike(published.base, content))
    if unlike and (unlike := unlike & {*files_unlike(published.base, load_content(published.pk))}):
        raise WrongState(
            f"An upgrade would change {listed(sorted(unlike))} without a review, so no content "
            "has been upgraded. Make it keep the exported bytes, and set new values in a draft."
        )
