"""The first migration of `apps.notifications` names these two defaults by this path."""

from apps.notifications.models import new_message_id, new_secret

__all__ = ["new_message_id", "new_secret"]
