"""Sending what is due. Any number of processes may do so at once.

A webhook gets its messages in order: while one is failing, the later ones wait behind it.
"""

import logging
import random
import time
from datetime import datetime, timedelta
from functools import cache
from threading import Thread

from django.db import close_old_connections, transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps.channels.actions import announce_started
from apps.notifications.attempts import Attempt, attempt
from apps.notifications.mail import tell_admins
from apps.notifications.models import LASTING, Delivery, Webhook

logger = logging.getLogger(__name__)

PAUSES = [
    *(timedelta(seconds=seconds) for seconds in (5, 60, 300, 1800)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
]
JITTER = 0.2  # a pause is longer by up to this share
LIFETIME = timedelta(days=4)  # or the queue of a dead receiver would grow for good
LEASE = timedelta(minutes=2)  # after which a delivery whose sender died is due again


@cache
def start_sending() -> None:
    """Starts this process's sender, once."""
    Thread(target=keep_sending, name="deliveries", daemon=True).start()


def keep_sending() -> None:
    is_failing = False
    while True:
        try:
            send_due()
            is_failing = False
        except Exception as error:  # such as the database being away; the thread must outlive it
            if not is_failing:
                logger.error("Cannot send webhooks and mail: %s", str(error).partition("\n")[0])
            is_failing = True
        close_old_connections()
        time.sleep(1)


def send_due() -> None:
    """A silent receiver keeps the others waiting only once."""
    announce_started()
    waiting = Delivery.objects.filter(due_at__isnull=False).exclude(webhook__is_active=False)
    for webhook in list(waiting.order_by("webhook").values_list("webhook", flat=True).distinct()):
        for _ in range(100):
            delivery = _next_of(waiting.filter(webhook=webhook), is_mail=webhook is None)
            if not (delivery and _claim(delivery)):
                break
            result = attempt(delivery)
            _record(delivery, result)
            if not result.is_answered:
                break


def _next_of(queue: QuerySet[Delivery], *, is_mail: bool) -> Delivery | None:
    now = timezone.now()
    if is_mail:  # one bad address must not hold up the mail to others
        return queue.filter(due_at__lte=now).exclude(held_until__gt=now).order_by("id").first()
    first = queue.select_related("webhook").order_by("id").first()
    if not first or Delivery.objects.filter(webhook=first.webhook, held_until__gt=now).exists():
        return None
    # A new message is a reason to try early: the receiver may be back, and the pause hours long.
    is_prompted = first.held_until and queue.filter(created_at__gt=first.held_until).exists()
    return first if is_prompted or _is_due(first, now) else None


def _is_due(delivery: Delivery, moment: datetime) -> bool:
    return delivery.due_at is not None and delivery.due_at <= moment


def _claim(delivery: Delivery) -> bool:
    """Only one process can change `held_until` from what it has read."""
    unclaimed = Delivery.objects.filter(pk=delivery.pk, held_until=delivery.held_until)
    unclaimed = unclaimed.filter(state=Delivery.State.WAITING)
    return bool(unclaimed.update(held_until=timezone.now() + LEASE))


@transaction.atomic
def _record(delivery: Delivery, result: Attempt) -> None:
    now, this = timezone.now(), Delivery.objects.filter(pk=delivery.pk)
    this.update(outcome=result.outcome, held_until=result.not_before or now)
    if result.succeeded:
        this.update(state=Delivery.State.DELIVERED, due_at=None, attempts=delivery.attempts + 1)
    elif result.is_gone:
        this.update(state=Delivery.State.FAILED, due_at=None, attempts=delivery.attempts + 1)
        Webhook.objects.filter(deliveries=delivery).update(is_active=False, gone_at=now)
    elif _is_due(delivery, now):  # an early attempt uses up none of the planned ones
        due_at = _next_attempt(delivery, result)
        state = Delivery.State.WAITING if due_at else Delivery.State.FAILED
        unless_given_up = this.filter(state=Delivery.State.WAITING)
        unless_given_up.update(state=state, due_at=due_at, attempts=delivery.attempts + 1)
        if delivery.webhook and delivery.attempts + 1 == LASTING:
            tell_admins(delivery.webhook, result.outcome)


def _next_attempt(delivery: Delivery, result: Attempt) -> datetime | None:
    now = timezone.now()
    if delivery.attempts >= len(PAUSES) or now - delivery.created_at > LIFETIME:
        return None
    pause = PAUSES[delivery.attempts] * random.uniform(1, 1 + JITTER)
    return max(now + pause, result.not_before or now)
