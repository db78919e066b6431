"""Who is locked out after failed logins. django-axes counts the failures."""

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet, Sum, Value
from django.db.models.functions import Concat
from django.http import HttpRequest
from django.utils import timezone

from apps.accounts.devices import known_device

_ON_DEVICE = " on device "  # no user's name has a space


def counted_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The name under which a failure counts. Each browser that the user has used has its own."""
    name = (credentials or {}).get("username") or ""
    user = User.objects.filter(username=name).first()
    device = user and known_device(request, user.pk)
    return f"{name}{_ON_DEVICE}{device}" if device else name


def is_locked_out() -> Exists:
    """For annotating users: whether the name is locked from any address or browser."""
    since = timezone.now() - settings.AXES_COOLOFF_TIME
    recent = _attempts(OuterRef("username")).filter(attempt_time__gte=since)
    counts = recent.values("username", "ip_address").annotate(failures=Sum("failures_since_start"))
    return Exists(counts.filter(failures__gte=settings.AXES_FAILURE_LIMIT))


def lift_lockout(user: User) -> None:
    _attempts(Value(user.username)).delete()


def _attempts(name: OuterRef | Value) -> QuerySet[AccessAttempt]:
    on_a_device = Q(username__startswith=Concat(name, Value(_ON_DEVICE)))
    return AccessAttempt.objects.filter(Q(username=name) | on_a_device)
