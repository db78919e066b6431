"""A channel is a name with a log. No row of the log is ever changed or removed."""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from apps.accounts.models import CHANNEL_NAME
from apps.releases.models import Release


class Channel(models.Model):
    name = models.CharField(max_length=50, unique=True, validators=[CHANNEL_NAME])

    class Meta:
        default_permissions = ("view",)
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class PromotionQuerySet(models.QuerySet["Promotion"]):
    def in_effect(self) -> Self:
        """Those whose time has come, the latest first. So a scheduled one needs no worker."""
        return self.filter(cancellation=None, starts_at__lte=timezone.now())


class Promotion(models.Model):
    channel = models.ForeignKey(Channel, models.PROTECT, related_name="promotions", db_index=False)
    release = models.ForeignKey(Release, models.PROTECT, related_name="+")
    starts_at = models.DateTimeField()
    is_rollback = models.BooleanField(default=False)
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField()
    accepted_crashes = models.JSONField(
        default=list, blank=True, help_text="The crash warnings that its maker accepted."
    )

    objects = PromotionQuerySet.as_manager()

    class Meta:
        default_permissions = ("add",)
        ordering = ["-starts_at", "-id"]
        indexes = [models.Index(fields=["channel", "starts_at", "id"], name="promotions_in_order")]

    def __str__(self) -> str:
        return f"Release {self.release_id} to {self.channel}"

    @property
    def was_scheduled(self) -> bool:
        return self.starts_at > self.made_at


class Cancellation(models.Model):
    promotion = models.OneToOneField(Promotion, models.PROTECT, primary_key=True)
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    reason = models.TextField(blank=True, help_text="Why it was cancelled unasked.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Cancellation of {self.promotion}"


class PendingAnnouncement(models.Model):
    """Not part of the log. It is there until its promotion has been announced or cancelled."""

    promotion = models.OneToOneField(Promotion, models.CASCADE, primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.promotion)
