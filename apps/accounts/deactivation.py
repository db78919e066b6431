"""No login and no token outlasts its user's deactivation."""

from typing import Any

from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils import timezone

from apps.accounts.models import Token


@receiver(pre_save, sender=User)
def end_access(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    """Also on reactivation, since SQL or a restored backup may have left an inactive user some."""
    if update_fields is not None and "is_active" not in update_fields:
        return
    if not User.objects.filter(pk=instance.pk, is_active=not instance.is_active).exists():
        return
    now = timezone.now()
    Token.objects.filter(user=instance, revoked_at=None).update(revoked_at=now)
    # Not imported, because the commands that need no database do not install its app.
    for session in apps.get_model("sessions", "Session").objects.filter(expire_date__gt=now):
        if session.get_decoded().get(SESSION_KEY) == str(instance.pk):
            session.delete()
