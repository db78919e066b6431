import secrets
from base64 import b64encode
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone

from apps.content.models import MAIN

LASTING = 5  # attempts, which take more than half an hour


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


def new_message_id() -> str:
    return f"msg_{secrets.token_hex(12)}"


class Webhook(models.Model):
    class Format(models.TextChoices):
        STANDARD = "standard", "Signed JSON (Standard Webhooks)"
        SLACK = "slack", "Slack message"
        DISCORD = "discord", "Discord message"

    name = models.CharField(max_length=100)
    url = models.CharField("address", max_length=1000)
    format = models.CharField(max_length=10, choices=Format, default=Format.STANDARD)
    on_submitted = models.BooleanField("when a draft is submitted for review", default=True)
    on_published = models.BooleanField("when a release is published", default=True)
    lines = models.CharField(
        max_length=500,
        default=MAIN,
        help_text="The lines that it hears of, separated by commas, or * for all.",
    )
    on_promoted = models.BooleanField("when a channel starts to serve a release", default=True)
    is_active = models.BooleanField("active", default=True)
    gone_at = models.DateTimeField("switched off by a 410 answer", null=True, editable=False)
    secret = models.CharField(
        "signing secret",
        max_length=100,
        default=new_secret,
        editable=False,
        help_text="The receiver checks each message's signature with this.",
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def hears_of(self, line: str) -> bool:
        return bool({line, "*"} & self.line_names)

    @property
    def line_names(self) -> set[str]:
        return set(self.lines.replace(",", " ").split())

    @property
    def host(self) -> str:
        """The part of the address that is no secret."""
        return urlsplit(self.url).hostname or ""

    @property
    def why_off(self) -> str:
        if self.is_active:
            return ""
        if self.gone_at:
            when = timezone.localtime(self.gone_at)
            return f"{self} was switched off on {when:%Y-%m-%d}, when it answered 410 Gone."
        return f"{self} is switched off."


class Delivery(models.Model):
    """A message on its way: to a webhook, or as mail to a recipient."""

    class State(models.TextChoices):
        WAITING = "waiting"
        DELIVERED = "delivered"
        FAILED = "failed"
        REPLACED = "replaced", "Redelivered"  # only in the logs of earlier versions

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", null=True)
    recipient = models.EmailField(blank=True)
    message_id = models.CharField(max_length=40, default=new_message_id)
    event = models.CharField(max_length=40)
    body = models.TextField()
    created_at = models.DateTimeField("queued", default=timezone.now)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    attempts = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField("next attempt", null=True, default=timezone.now, db_index=True)
    outcome = models.TextField("last answer", blank=True)
    held_until = models.DateTimeField(
        null=True,
        db_index=True,
        help_text="Until then its receiver gets nothing: during an attempt, and as it has asked.",
    )

    class Meta:
        default_permissions = ("view",)
        ordering = ["-id"]
        verbose_name_plural = "deliveries"

    def __str__(self) -> str:
        return f"{self.event} to {self.webhook or self.recipient}"


def lasting_failure(webhook: Webhook | None) -> Delivery | None:
    """The first message that kept failing since one last arrived. Without a webhook, of mail."""
    log = Delivery.objects.filter(webhook=webhook)
    arrived = log.filter(state=Delivery.State.DELIVERED).values_list("pk", flat=True).first()
    return log.filter(pk__gt=arrived or 0, attempts__gte=LASTING).last()
