"""Who hears by mail of what has happened to a draft."""

from django.contrib.auth.models import User
from django.db.models import Q

from apps.review.approvals import authors_of
from apps.review.models import Event

_BACKEND = "django.contrib.auth.backends.ModelBackend"
_QUIET = {"opened", "described", "updated", "reopened", "withdrawn"}


def people_to_tell(event: Event) -> list[User]:
    """Authors and those who took part; and for a submission, everybody who could review it."""
    if event.verb in _QUIET:
        return []
    draft = event.draft
    concerned = Q(pk__in=authors_of(draft)) | Q(pk__in=draft.events.values("actor"))
    if event.verb == Event.Verb.SUBMITTED:
        concerned |= Q(pk__in=User.objects.with_perm("review.approve_draft", backend=_BACKEND))
    reachable = User.objects.with_perm("review.view_draft", backend=_BACKEND).exclude(email="")
    return list(reachable.filter(concerned).exclude(pk=event.actor_id))
