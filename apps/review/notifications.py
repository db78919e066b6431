"""Telling the people concerned what has happened to a draft."""

import logging
from threading import Thread
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage, get_connection
from django.db import transaction
from django.db.models import Q

from apps.accounts.users import people
from apps.review.mail_text import mail_text
from apps.review.models import Event
from apps.review.standing import authors_of

logger = logging.getLogger(__name__)

_BACKEND = "apps.accounts.backends.RoleBackend"
_QUIET = {"opened", "described", "updated", "reopened", "withdrawn"}


def mail_after_commit(event: Event, **kwargs: Any) -> None:
    if not settings.EMAIL_HOST or event.verb in _QUIET:
        return
    subject, body = mail_text(event)
    mails = [EmailMessage(subject, body, to=[user.email]) for user in _concerned(event)]
    if mails:
        # In a thread, so that a slow mail server keeps nobody waiting.
        transaction.on_commit(Thread(target=_send, args=[mails], name="mail").start)


def _concerned(event: Event) -> list[User]:
    """Authors and those who took part; and for a submission, everybody who could review it."""
    draft = event.draft
    concerned = Q(pk__in=authors_of(draft)) | Q(pk__in=draft.events.values("actor"))
    if event.verb == Event.Verb.SUBMITTED:
        concerned |= Q(pk__in=User.objects.with_perm("review.approve_draft", backend=_BACKEND))
    reachable = people().filter(is_active=True).exclude(email="")
    return list(reachable.filter(concerned).exclude(pk=event.actor_id))


def _send(mails: list[EmailMessage]) -> None:
    for mail in mails:
        try:
            get_connection().send_messages([mail])
        except (OSError, ValueError) as error:
            logger.warning("Could not send mail: %s", error)
