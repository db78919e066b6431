from collections.abc import Callable

from django.contrib.auth.models import User

from apps.adopted.regrouping.following import Regrouped
from apps.adopted.regrouping.notes import copy_notes
from apps.content.actions import editing, require
from apps.documents.catalogue import render_files
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.refusals import Refusal, WrongState
from apps.documents.values import fingerprint


class Unaccepted(Refusal):
    """Whoever has read the `losses` accepts them with the `token`."""

    def __init__(self, losses: list[str]) -> None:
        super().__init__("Not everything can stay as it is.")
        self.losses, self.token = losses, fingerprint(ascii(sorted(losses)))


def regroup_kinds(
    *,
    workspace_id: int,
    actor: User,
    regroup: Callable[[Content], Regrouped],
    summary: str,
    accepted: str = "",
) -> list[Change]:
    """Join kinds, split one, or find them again. No file changes."""
    require(actor, "adopted.change_filetype", "join or split kinds")
    with editing(workspace_id, actor) as writer:
        before = writer.content
        content, losses = regroup(before)
        losses = [*losses, *copy_notes(before, content)]
        if losses and (refusal := Unaccepted(losses)).token != accepted:
            raise refusal
        changes = writer.store(content, summary, values="stay")
        if render_files(writer.content) != render_files(before):
            raise WrongState("That would change the game’s files, so it was not done.")
        return changes
