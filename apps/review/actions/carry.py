"""Taking one release's changes to another line."""

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.storage.snapshots import published_workspace
from apps.documents.refusals import WrongState
from apps.releases.history import ancestry, get_release
from apps.review.actions.drafts import open_draft
from apps.review.actions.restore import apply_between
from apps.review.models import Draft

CARRYING = "carrying"


@transaction.atomic
def carry_release(*, number: int, line: str, actor: User) -> Draft:
    """Open a draft on that line with this release's changes, and any conflicts that they raise."""
    release = get_release(number)
    if number in ancestry(published_workspace(line).base):
        raise WrongState(f"Line {line} has release {number} already.")
    draft = open_draft(
        actor=actor,
        title=f"Carry release {number}: {release.title}",
        description=release.notes,
        origin=CARRYING,
        line=line,
    )
    draft.carries = release
    draft.save()
    summary = f"carried release {number}"
    if applied := apply_between(draft, actor, release.previous, number, summary):
        return applied
    raise WrongState(f"Line {line} has the changes of release {number} already.")
