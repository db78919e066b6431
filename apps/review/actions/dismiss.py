"""Saying that main does not need a line's fix, and taking that back."""

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import require
from apps.content.models import MAIN
from apps.documents.refusals import WrongState
from apps.releases.history import get_release
from apps.releases.lines import get_line
from apps.releases.models import Line
from apps.review.models import Dismissal


@transaction.atomic
def dismiss_fix(*, number: int, actor: User) -> Line:
    line = _line_of(number, actor)
    _, is_new = Dismissal.objects.get_or_create(release_id=number, defaults={"made_by": actor})
    if is_new:
        line.log.create(actor=actor, summary=f"said that main does not need release {number}")
    return line


@transaction.atomic
def undo_dismissal(*, number: int, actor: User) -> Line:
    line = _line_of(number, actor)
    deleted, _ = Dismissal.objects.filter(release=number).delete()
    if deleted:
        line.log.create(actor=actor, summary=f"said that main needs release {number} after all")
    return line


def _line_of(number: int, actor: User) -> Line:
    require(actor, "releases.change_line", "dismiss a fix")
    release = get_release(number)
    if release.line == MAIN:
        raise WrongState(f"Release {number} is one of main's own.")
    return get_line(release.line)
