from collections.abc import Callable
from dataclasses import dataclass

from django.contrib.auth.models import User

from apps.adopted.regrouping.schemas import with_references_following
from apps.content.actions import editing, require
from apps.documents.catalogue import render_files
from apps.documents.diff.changes import Change
from apps.documents.records import Content
from apps.documents.refusals import WrongState


@dataclass(frozen=True)
class Regrouped:
    changes: list[Change]
    unlinked: list[str]  # the keys that are references no more, as their names lie in several kinds


def regroup_kinds(
    *, workspace_id: int, actor: User, regroup: Callable[[Content], Content], summary: str
) -> Regrouped:
    """Sort records into other kinds, by one of the functions in `kinds`. No file changes."""
    require(actor, "adopted.change_filetype", "join or split kinds")
    with editing(workspace_id, actor) as writer:
        before = writer.content
        content, unlinked = with_references_following(before, regroup(before))
        changes = writer.store(content, summary, values="stay")
        if render_files(writer.content) != render_files(before):
            raise WrongState("That would change the game’s files, so it was not done.")
        return Regrouped(changes, unlinked)
