"""Sending what is due. Any number of processes may do so at once."""

import logging
import time
from datetime import timedelta
from functools import cache
from threading import Thread

from django.db import close_old_connections, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from apps.api.models import Delivery, Webhook
from apps.api.webhooks.attempts import Attempt, attempt
from apps.channels.actions import announce_started

logger = logging.getLogger(__name__)

PAUSES = [timedelta(seconds=s) for s in (5, 60, 300, 1800, 7200, 18_000, 36_000)]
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
    """Each receiver gets its messages in order. A silent one keeps the others waiting only once."""
    announce_started()
    for webhook in list(_due().order_by("webhook").values_list("webhook", flat=True).distinct()):
        deliveries = _due().filter(webhook=webhook).select_related("webhook").order_by("id")
        for delivery in list(deliveries[:100]):
            if _claim(delivery):
                result = attempt(delivery)
                _record(delivery, result)
                if not result.is_answered or result.is_gone:
                    break


def _due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(due_at__lte=timezone.now()).exclude(webhook__is_active=False)


def _claim(delivery: Delivery) -> bool:
    """Only one process can raise the count of attempts from what it has read."""
    now = timezone.now()
    unclaimed = Delivery.objects.filter(pk=delivery.pk, attempts=delivery.attempts, due_at__lte=now)
    return bool(unclaimed.update(attempts=F("attempts") + 1, due_at=now + LEASE))


@transaction.atomic
def _record(delivery: Delivery, result: Attempt) -> None:
    waiting = Delivery.objects.filter(webhook=delivery.webhook, state=Delivery.State.WAITING)
    gives_up = result.is_gone or delivery.attempts >= len(PAUSES)
    this = waiting.filter(pk=delivery.pk)
    if result.succeeded:
        this.update(state=Delivery.State.DELIVERED, due_at=None, outcome=result.outcome)
        copies = waiting.filter(message_id=delivery.message_id)
        copies.update(state=Delivery.State.REPLACED, due_at=None)
    elif gives_up:
        this.update(state=Delivery.State.FAILED, due_at=None, outcome=result.outcome)
    else:
        this.update(due_at=timezone.now() + PAUSES[delivery.attempts], outcome=result.outcome)
    if result.not_before:
        waiting.filter(due_at__lt=result.not_before).update(due_at=result.not_before)
    if result.is_gone:
        gone = Webhook.objects.filter(deliveries=delivery)
        gone.update(is_active=False, gone_at=timezone.now())
