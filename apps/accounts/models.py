from django.contrib.auth.models import User
from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone

CHANNEL_NAME = RegexValidator(
    r"\A[a-z0-9][a-z0-9._-]*\Z",
    "A channel's name has small letters, digits, dots, hyphens and underscores: eu-staging.",
)


class Identity(models.Model):
    """Who a user is to a single sign-on provider. Unlike an address, a subject is never reused."""

    user = models.ForeignKey(User, models.CASCADE, related_name="identities")
    issuer = models.TextField()
    subject = models.TextField()
    follows_groups = models.BooleanField(default=False)  # the role comes and goes with them

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="identity_has_one_user"),
            models.UniqueConstraint(fields=["issuer", "user"], name="user_has_one_identity"),
        ]

    def __str__(self) -> str:
        return f"{self.subject} at {self.issuer}"


class Scope(models.TextChoices):
    """What a token may do. Each scope includes the ones before it."""

    EXPORT = "export", "Export: download releases"
    READ = "read", "Read: also read records and drafts"
    WRITE = "write", "Write: all that its user may do"


class Token(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100, blank=True, help_text="What the token is for.")
    scope = models.CharField(max_length=10, choices=Scope, default=Scope.EXPORT)
    channel = models.CharField(
        max_length=50,
        blank=True,
        validators=[CHANNEL_NAME],
        help_text="The token reaches only the releases that this channel has served.",
    )
    prefix = models.CharField("starts with", max_length=12, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField("created", default=timezone.now, editable=False)
    expires_at = models.DateTimeField("expires", null=True, blank=True)
    last_used_at = models.DateTimeField("last used", null=True, editable=False)
    revoked_at = models.DateTimeField("revoked", null=True, editable=False)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(scope__in=Scope.values), name="token_scope"),
            models.CheckConstraint(
                condition=models.Q(channel="") | models.Q(scope=Scope.EXPORT),
                name="token_channel_only_exports",
                violation_error_message="A channel's token can only have the scope export.",
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"{self.prefix}…"

    @property
    def state(self) -> str:
        if self.revoked_at:
            return "revoked"
        if self.expires_at and self.expires_at <= timezone.now():
            return "expired"
        return "active" if self.user.is_active else "user deactivated"

    @property
    def reach(self) -> str:
        return f"channel {self.channel}" if self.channel else self.scope

    def allows(self, scope: str) -> bool:
        return Scope.values.index(self.scope) >= Scope.values.index(scope)
