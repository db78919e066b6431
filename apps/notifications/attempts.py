"""One attempt to hand a message over, to a webhook or to the mail server."""

import json
import ssl
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

import httpx
import truststore
from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone
from django.utils.http import parse_http_date_safe
from standardwebhooks import Webhook as Signer

from apps.documents.phrases import printable
from apps.notifications.destinations import BadAddress, parse_address, resolve
from apps.notifications.models import Delivery, Webhook

TIMEOUT = 15  # seconds, for each of connecting, sending and the answer
LONGEST_WAIT = timedelta(days=1)  # that a Retry-After can ask for


@dataclass(frozen=True)
class Attempt:
    outcome: str
    succeeded: bool = False
    is_answered: bool = True
    is_gone: bool = False  # the receiver wants no more messages
    not_before: datetime | None = None


def attempt(delivery: Delivery) -> Attempt:
    return _call(delivery.webhook, delivery) if delivery.webhook else _mail(delivery)


def _mail(delivery: Delivery) -> Attempt:
    if not settings.EMAIL_HOST:
        return Attempt("This server has no CONTENTDB_SMTP_URL.")
    message = json.loads(delivery.body)
    try:
        EmailMessage(message["subject"], message["text"], to=[delivery.recipient]).send()
    except (OSError, ValueError) as error:
        is_answered = isinstance(error, SMTPResponseException | SMTPRecipientsRefused | ValueError)
        return Attempt(printable(f"Could not send mail: {error}"), is_answered=is_answered)
    return Attempt("The mail server took it.", succeeded=True)


def _call(webhook: Webhook, delivery: Delivery) -> Attempt:
    try:
        url = parse_address(webhook.url)
        addresses = resolve(url, settings.CONTENTDB_WEBHOOK_HOSTS)
    except BadAddress as error:
        return Attempt(str(error), is_answered=False)
    for address in addresses[:4]:
        try:
            response = _post(webhook, delivery, url, address)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            outcome = printable(f"Could not connect to {url.host}: {error}")
            continue
        except httpx.HTTPError as error:
            return Attempt(f"No answer ({type(error).__name__}).", is_answered=False)
        redirected = ", and redirects are not followed" if response.is_redirect else ""
        return Attempt(
            f"HTTP {response.status_code}{redirected}",
            succeeded=response.is_success,
            is_gone=response.status_code == httpx.codes.GONE,
            not_before=None if response.is_success else _retry_after(response),
        )
    return Attempt(outcome, is_answered=False)


def _post(webhook: Webhook, delivery: Delivery, url: httpx.URL, address: str) -> httpx.Response:
    now = timezone.now()
    headers = {
        "Host": url.netloc.decode(),
        "User-Agent": "contentdb",
        "Content-Type": "application/json",
        "webhook-id": delivery.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(delivery.message_id, now, delivery.body),
    }
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with httpx.Client(timeout=TIMEOUT, verify=trusted, trust_env=False) as client:
        request = client.build_request(
            "POST",
            url.copy_with(host=address),
            content=delivery.body,
            headers=headers,
            extensions={"sni_hostname": url.raw_host.decode()},
        )
        return client.send(request, stream=True)  # the body is never read


def _retry_after(response: httpx.Response) -> datetime | None:
    """The header holds seconds or a date."""
    value, now = response.headers.get("Retry-After", ""), timezone.now().timestamp()
    until = now + float(value) if value.isdecimal() else parse_http_date_safe(value)
    if until is None or until <= now:
        return None
    return datetime.fromtimestamp(min(until, now + LONGEST_WAIT.total_seconds()), UTC)
