"""Sending what is due. Any number of processes may do so at once."""

import logging
import time
from datetime import timedelta

import httpx
from django.conf import settings
from django.db import close_old_connections
from django.db.models import F
from django.utils import timezone
from standardwebhooks import Webhook as Signer

from apps.api.models import Delivery
from apps.api.webhooks.addresses import BadAddress, parse_address, resolve

logger = logging.getLogger(__name__)

TIMEOUT = 5  # seconds, for each of connecting, sending and the answer
PAUSES = [timedelta(seconds=s) for s in (5, 60, 300, 1800, 7200, 18_000, 36_000)]
LEASE = timedelta(minutes=2)  # after which a delivery whose sender died is due again


def keep_sending() -> None:
    is_failing = False
    while True:
        try:
            send_due()
            is_failing = False
        except Exception as error:  # such as the database being away; the thread must outlive it
            if not is_failing:
                logger.error("Cannot send webhooks: %s", str(error).partition("\n")[0])
            is_failing = True
        close_old_connections()
        time.sleep(1)


def send_due() -> None:
    due = Delivery.objects.filter(due_at__lte=timezone.now(), webhook__is_active=True)
    for delivery in list(due.select_related("webhook").order_by("id")[:100]):
        if _claim(delivery):
            _record(delivery, *_attempt(delivery))


def _claim(delivery: Delivery) -> bool:
    """Only one process can raise the count of attempts from what it has read."""
    unclaimed = Delivery.objects.filter(pk=delivery.pk, attempts=delivery.attempts)
    return bool(unclaimed.update(attempts=F("attempts") + 1, due_at=timezone.now() + LEASE))


def _record(delivery: Delivery, succeeded: bool, outcome: str) -> None:
    state, due_at = Delivery.State.DELIVERED, None
    if not succeeded and delivery.attempts < len(PAUSES):
        state, due_at = Delivery.State.WAITING, timezone.now() + PAUSES[delivery.attempts]
    elif not succeeded:
        state = Delivery.State.FAILED
    Delivery.objects.filter(pk=delivery.pk).update(state=state, due_at=due_at, outcome=outcome)


def _attempt(delivery: Delivery) -> tuple[bool, str]:
    try:
        url = parse_address(delivery.webhook.url)
        addresses = resolve(url, settings.CONTENTDB_WEBHOOK_HOSTS)
    except BadAddress as error:
        return False, str(error)
    for address in addresses[:4]:
        try:
            status = _post(delivery, url, address)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            continue
        except httpx.HTTPError as error:
            return False, f"No answer ({type(error).__name__})."
        redirected = ", and redirects are not followed" if 300 <= status < 400 else ""
        return 200 <= status < 300, f"HTTP {status}{redirected}"
    return False, f"Could not connect to {url.host}, or its certificate is not valid."


def _post(delivery: Delivery, url: httpx.URL, address: str) -> int:
    now, signer = timezone.now(), Signer(delivery.webhook.secret)
    headers = {
        "Host": url.netloc.decode(),
        "User-Agent": "contentdb",
        "Content-Type": "application/json",
        "webhook-id": delivery.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(delivery.message_id, now, delivery.body),
    }
    with httpx.Client(timeout=TIMEOUT, trust_env=False) as client:
        request = client.build_request(
            "POST",
            url.copy_with(host=address),
            content=delivery.body,
            headers=headers,
            extensions={"sni_hostname": url.raw_host.decode()},
        )
        return client.send(request, stream=True).status_code  # the body is never read
