"""Receivers that keep failing, which admins must learn of without reading the log."""

import json

from django.conf import settings
from django.contrib.auth.models import User

from apps.content.addresses import public_link
from apps.documents.phrases import one_line
from apps.notifications.models import Delivery, Webhook

LASTING = 5  # attempts, which take more than half an hour


def lasting_failure(webhook: Webhook | None) -> Delivery | None:
    """The first message that kept failing since one last arrived. Without a webhook, of mail."""
    log = Delivery.objects.filter(webhook=webhook)
    arrived = log.filter(state=Delivery.State.DELIVERED).values_list("pk", flat=True).first()
    return log.filter(pk__gt=arrived or 0, attempts__gte=LASTING).last()


def lasting_failures() -> list[Delivery]:
    """One for each receiver, apart from those that are switched off."""
    receivers = [*Webhook.objects.filter(is_active=True), *([None] if settings.EMAIL_HOST else [])]
    return [failure for failure in map(lasting_failure, receivers) if failure]


def tell_admins(webhook: Webhook, outcome: str) -> None:
    if not settings.EMAIL_HOST:
        return
    link = public_link("admin:api_delivery_changelist")
    subject = one_line(f"[contentdb] The webhook {webhook} keeps failing")
    text = f"Its messages are waiting, and will be tried for three days.\n\n{outcome}\n\n{link}"
    body = json.dumps({"subject": subject, "text": text.strip()})
    users = User.objects.filter(is_active=True).exclude(email="")
    admins = [user for user in users if user.has_perm("api.change_webhook")]
    Delivery.objects.bulk_create(
        Delivery(recipient=admin.email, event="webhook.failing", body=body) for admin in admins
    )
