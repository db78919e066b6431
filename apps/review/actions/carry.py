"""Taking one release's changes to another line."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from apps.content.actions import require
from apps.content.storage.snapshots import published_workspace
from apps.documents.refusals import WrongState
from apps.releases.history import ancestry, get_release
from apps.review.actions.drafts import open_draft
from apps.review.actions.restore import apply_between
from apps.review.models import Draft

CARRYING = "carrying"


def carrying_drafts(line: str) -> QuerySet[Draft]:
    """The live drafts that bring another line's release to this one."""
    drafts = Draft.objects.filter(workspace__line=line, state__in=Draft.LIVE)
    return drafts.exclude(carries=None).select_related("workspace")


@transaction.atomic
def carry_release(*, number: int, line: str, actor: User) -> Draft:
    """Open a draft on that line with this release's changes, and any conflicts that they raise.

    If a draft is carrying it there already, that one is returned.
    """
    require(actor, "review.add_draft", "carry a release")
    release = get_release(number)
    published = published_workspace(line, lock=True)  # so that a double click opens only one
    if under_way := carrying_drafts(line).filter(carries=release).first():
        return under_way
    if number in ancestry(published.base):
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
