"""Who is locked out after failed logins. django-axes counts the failures."""

from axes.models import AccessAttempt
from axes.utils import reset
from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Sum
from django.utils import timezone


def is_locked_out() -> Exists:
    """For annotating users: whether the name is locked from any address."""
    recent = AccessAttempt.objects.filter(
        username=OuterRef("username"), attempt_time__gte=timezone.now() - settings.AXES_COOLOFF_TIME
    )
    by_address = recent.values("ip_address").annotate(failures=Sum("failures_since_start"))
    return Exists(by_address.filter(failures__gte=settings.AXES_FAILURE_LIMIT))


def lift_lockout(user: User) -> None:
    reset(username=user.username)
