from django.contrib.auth.models import User
from django.dispatch import Signal

from apps.review.models import Draft, Event

# Sent with `event`, inside the transaction of what happened.
draft_event = Signal()


def announce(draft: Draft, actor: User, verb: Event.Verb, text: str = "") -> None:
    event = draft.events.create(actor=actor, verb=verb, text=text)
    draft_event.send(sender=Draft, event=event)
