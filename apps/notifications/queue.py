"""A delivery is queued in the transaction of its event, so neither exists without the other."""

import json
from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Q
from django.utils import timezone

from apps.channels.models import Promotion
from apps.content.actions import require
from apps.notifications.messages import WebhookMessage, about_draft, about_promotion
from apps.notifications.models import Delivery, Webhook
from apps.review.models import Event

_EVENTS: dict[str, tuple[str, str]] = {
    Event.Verb.SUBMITTED: ("draft.submitted", "on_submitted"),
    Event.Verb.PUBLISHED: ("release.published", "on_published"),
}


def queue_deliveries(event: Event, **kwargs: Any) -> None:
    if event.verb not in _EVENTS:
        return
    name, switch = _EVENTS[event.verb]
    wanting = Webhook.objects.filter(is_active=True, **{switch: True})
    if webhooks := [webhook for webhook in wanting if webhook.hears_of(event.draft.line)]:
        _queue(about_draft(name, event), webhooks)


def queue_promotion(promotion: Promotion, **kwargs: Any) -> None:
    _queue(about_promotion(promotion), Webhook.objects.filter(is_active=True, on_promoted=True))


def redeliver(*, actor: User, delivery: Delivery) -> None:
    """A message that is waiting is tried now. Any other is queued again, under the same id."""
    require(actor, "api.change_webhook", "redeliver")
    if delivery.state == Delivery.State.WAITING:
        ahead = Q(webhook=delivery.webhook, pk__lt=delivery.pk) if delivery.webhook else Q()
        waiting = Delivery.objects.filter(state=Delivery.State.WAITING)
        waiting.filter(Q(pk=delivery.pk) | ahead).update(due_at=timezone.now())
    else:
        same = ("webhook", "recipient", "message_id", "event", "body")
        Delivery.objects.create(**{name: getattr(delivery, name) for name in same})


def give_up(*, actor: User, delivery: Delivery) -> None:
    """Stop trying a message, so that those behind it can go."""
    require(actor, "api.change_webhook", "give a message up")
    waiting = Delivery.objects.filter(pk=delivery.pk, state=Delivery.State.WAITING)
    waiting.update(state=Delivery.State.FAILED, due_at=None)


def _queue(message: WebhookMessage, webhooks: Iterable[Webhook]) -> None:
    for webhook in webhooks:
        webhook.deliveries.create(event=message.name, body=json.dumps(message.body(webhook.format)))
