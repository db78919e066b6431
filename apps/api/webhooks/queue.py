"""A delivery is queued in the transaction of its event, so neither exists without the other."""

import json
from html import escape
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User

from apps.api.models import Delivery, Webhook
from apps.content.actions import require
from apps.content.models import MAIN
from apps.documents.diff.words import escape_markdown
from apps.documents.phrases import one_line
from apps.documents.values import Json
from apps.review.addresses import public_address
from apps.review.mail_text import mail_text
from apps.review.models import Event
from apps.review.notifications import people_to_tell

_EVENTS: dict[str, tuple[str, str]] = {
    Event.Verb.SUBMITTED: ("draft.submitted", "on_submitted"),
    Event.Verb.PUBLISHED: ("release.published", "on_published"),
}


def queue_deliveries(event: Event, **kwargs: Any) -> None:
    if event.verb not in _EVENTS:
        return
    name, switch = _EVENTS[event.verb]
    for webhook in Webhook.objects.filter(is_active=True, **{switch: True}):
        if webhook.hears_of(event.draft.line):
            body = json.dumps(_body(webhook.format, name, event))
            webhook.deliveries.create(event=name, body=body)


def queue_mail(event: Event, **kwargs: Any) -> None:
    if settings.EMAIL_HOST and (users := people_to_tell(event)):
        subject, text = mail_text(event)
        body = json.dumps({"subject": subject, "text": text})
        Delivery.objects.bulk_create(
            Delivery(recipient=user.email, event=f"draft.{event.verb}", body=body) for user in users
        )


def redeliver(*, actor: User, delivery: Delivery) -> Delivery:
    """Queue the same message again, under the same id. The first attempt stays in the log."""
    require(actor, "api.change_webhook", "redeliver")
    same = ("webhook", "recipient", "message_id", "event", "body")
    return Delivery.objects.create(**{name: getattr(delivery, name) for name in same})


def _body(form: str, name: str, event: Event) -> dict[str, Json]:
    draft, link = event.draft, public_address(event.draft)
    release = draft.workspace.release if event.verb == Event.Verb.PUBLISHED else None
    done = f"published release {release.number}" if release else "asks for a review"
    done += "" if draft.line == MAIN else f" on line {draft.line}"
    unreviewed = bool(release and release.unreviewed_reason)
    text = one_line(f"{event.actor} {done}{', unreviewed' if unreviewed else ''}: {draft.title}")
    if form == Webhook.Format.SLACK:
        # Slack makes mentions and links only of what stands between < and >.
        message = f"{escape(text, quote=False)}\n{f'<{link}>' if link else ''}".strip()
        return {"text": message, "mrkdwn": False, "parse": "none", "unfurl_links": False}
    if form == Webhook.Format.DISCORD:
        message = f"{escape_markdown(text)}\n{link}".strip()
        return {"content": message, "allowed_mentions": {"parse": []}}
    data = {"draft": draft.pk, "title": draft.title, "actor": str(event.actor), "url": link or None}
    data["line"] = draft.line
    if release:
        data |= {"release": release.number, "unreviewed": unreviewed}
    return {"type": name, "timestamp": event.at.isoformat(), "data": data}
