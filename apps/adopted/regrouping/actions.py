from collections.abc import Callable

from django.contrib.auth.models import User

from apps.adopted.regrouping.schemas import with_references_following
from apps.content.actions import editing, require
from apps.documents.catalogue import render_files
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.refusals import WrongState


def regroup_kinds(
    *, workspace_id: int, actor: User, regroup: Callable[[Content], Content], summary: str
) -> list[Change]:
    """Sort records into other kinds, by one of the functions in `kinds`. No file changes."""
    require(actor, "adopted.change_filetype", "join or split kinds")
    with editing(workspace_id, actor) as writer:
        before = writer.content
        content = with_references_following(before, regroup(before))
        changes = writer.store(content, summary, values="stay")
        if render_files(writer.content) != render_files(before):
            raise WrongState("That would change the game’s files, so it was not done.")
        return changes
