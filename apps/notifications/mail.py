"""Who gets mail, and what it says. It is queued in the transaction of its cause."""

import json
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from apps.content.addresses import public_link
from apps.content.models import MAIN, StoredChange
from apps.documents.phrases import listed, one_line
from apps.notifications.models import Delivery, Webhook
from apps.review.approvals import authors_of
from apps.review.models import Event

_QUIET = {"opened", "described", "updated", "reopened", "withdrawn"}


def queue_mail(event: Event, **kwargs: Any) -> None:
    """To authors and those who took part; and for a submission, to all who could review it."""
    if not settings.EMAIL_HOST or event.verb in _QUIET:
        return
    draft = event.draft
    concerned = Q(pk__in=authors_of(draft)) | Q(pk__in=draft.events.values("actor"))
    if event.verb == Event.Verb.SUBMITTED:
        concerned |= Q(pk__in=_who_may("review.approve_draft"))
    users = _who_may("review.view_draft").filter(concerned).exclude(pk=event.actor_id)
    _queue(users, f"draft.{event.verb}", *mail_text(event))


def mail_text(event: Event) -> tuple[str, str]:
    """The subject and the body. Call it in the event's own transaction."""
    draft, summary = event.draft, f"{event.actor} {event.get_verb_display()}"
    changes = draft.workspace.changes.exclude(uid=StoredChange.ORDER).order_by("id")
    names = listed(changes.values_list("name", flat=True), most=10)
    about = f"Changed records: {names}" if names else ""
    if event.verb == Event.Verb.PUBLISHED:
        summary += f" release {draft.workspace.release.number}"
    elif event.verb == Event.Verb.COMMENTED:
        comment = draft.comments.filter(author=event.actor).latest("id")
        thread = comment.parent or comment
        if change := changes.filter(kind=thread.kind, uid=thread.uid).first():
            summary += f" on {change.name}"
        about = f"About: {thread.subject}" if thread.subject else about
    where = "contentdb" if draft.line == MAIN else f"contentdb, line {draft.line}"
    paragraphs = [f"{summary}.", event.text, about, public_link("review:draft", draft.pk)]
    return f"[{where}] {draft}: {summary}", "\n\n".join(filter(None, paragraphs))


def tell_admins(webhook: Webhook, outcome: str) -> None:
    if not settings.EMAIL_HOST:
        return
    subject = f"[contentdb] The webhook {webhook} keeps failing"
    link = public_link("admin:api_delivery_changelist")
    text = f"Its messages are waiting, and will be tried for three days.\n\n{outcome}\n\n{link}"
    _queue(_who_may("api.change_webhook"), "webhook.failing", subject, text.strip())


def _who_may(permission: str) -> QuerySet[User]:
    """The active users who have this permission and an address."""
    backend = "django.contrib.auth.backends.ModelBackend"
    return User.objects.with_perm(permission, backend=backend).exclude(email="")


def _queue(users: QuerySet[User], event: str, subject: str, text: str) -> None:
    body = json.dumps({"subject": one_line(subject), "text": text})
    Delivery.objects.bulk_create(
        Delivery(recipient=user.email, event=event, body=body) for user in users
    )
