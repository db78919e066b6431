"""Receivers that keep failing, which admins must learn of without reading the log."""

from django import template
from django.conf import settings

from apps.notifications.models import Delivery, Webhook, lasting_failure

register = template.Library()


@register.simple_tag
def lasting_failures() -> list[Delivery]:
    """One for each receiver, apart from those that are switched off."""
    receivers = [*Webhook.objects.filter(is_active=True), *([None] if settings.EMAIL_HOST else [])]
    return [failure for failure in map(lasting_failure, receivers) if failure]
