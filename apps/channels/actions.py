"""Changing what a channel serves. `seen` is the `Lineup.version` that the actor was looking at."""

from datetime import datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from apps.channels.models import Cancellation, Channel, PendingAnnouncement, Promotion
from apps.channels.queries import Lineup, get_channel, lineup_of
from apps.channels.signals import promotion_started
from apps.content.actions import require
from apps.documents.refusals import NotFound, Refusal, Stale, WrongState
from apps.releases.history import get_release

PROMOTE = "channels.add_promotion"


class BadPromotion(Refusal):
    """The channel's name or the time cannot be taken."""


@transaction.atomic
def promote(
    *, actor: User, channel: str, number: int, at: datetime | None = None, seen: str | None = None
) -> Promotion | None:
    """Creates the channel if it is new. Returns None if it serves or plans just that already."""
    require(actor, PROMOTE, "promote releases")
    check_name(channel)
    get_release(number)
    row, _ = Channel.objects.get_or_create(name=channel)
    lineup = _lock(row, seen)
    if at is None:
        return None if lineup.release == number else _log(row, number, actor)
    if at <= timezone.now():
        raise BadPromotion(f"{in_team_time(at)} has passed. To promote now, give no time.")
    other = next((each for each in lineup.scheduled if each.starts_at == at), None)
    if other and other.release_id != number:
        raise WrongState(f"Release {other.release_id} is scheduled for that time. Cancel it first.")
    return None if other else _log(row, number, actor, at=at)


@transaction.atomic
def roll_back(*, actor: User, channel: str, seen: str | None = None) -> Promotion:
    require(actor, PROMOTE, "roll a channel back")
    row = get_channel(channel)
    if not (number := _lock(row, seen).rollback_release):
        raise WrongState(f"Channel {channel} has no earlier release to go back to.")
    return _log(row, number, actor, is_rollback=True)


@transaction.atomic
def cancel_promotion(*, actor: User, channel: str, promotion_id: int) -> Promotion:
    require(actor, PROMOTE, "cancel a promotion")
    row = get_channel(channel)
    lineup = _lock(row, None)
    if not (promotion := row.promotions.filter(pk=promotion_id).first()):
        raise NotFound(f"Channel {channel} has no promotion {promotion_id}.")
    if promotion in lineup.past:
        raise WrongState("That promotion has taken effect already. Roll back instead.")
    Cancellation.objects.get_or_create(promotion=promotion, defaults={"made_by": actor})
    PendingAnnouncement.objects.filter(promotion=promotion).delete()
    return promotion


def announce_started() -> None:
    """Announce the promotions whose time has come. Any number of processes may call this."""
    started = Promotion.objects.in_effect().filter(pendingannouncement__isnull=False)
    for channel in Channel.objects.filter(pk__in=started.values("channel")):
        with transaction.atomic():
            _lock(channel, None)
            _announce(channel)


def check_name(name: str) -> None:
    try:
        Channel(name=name).clean_fields()
    except ValidationError as error:
        raise BadPromotion(error.messages[0]) from error


def in_team_time(moment: datetime) -> str:
    local = timezone.localtime(moment)
    return f"{local.day} {local:%b %Y, %H:%M %Z}"


def _lock(channel: Channel, seen: str | None) -> Lineup:
    Channel.objects.select_for_update(no_key=True).get(pk=channel.pk)
    lineup = lineup_of(channel.name)
    if seen is not None and seen != lineup.version:
        raise Stale(f"Channel {channel} has changed since you looked, so nothing was done.")
    return lineup


def _log(
    channel: Channel,
    number: int,
    actor: User,
    at: datetime | None = None,
    is_rollback: bool = False,
) -> Promotion:
    now = timezone.now()
    promotion = channel.promotions.create(
        release_id=number, starts_at=at or now, is_rollback=is_rollback, made_by=actor, made_at=now
    )
    PendingAnnouncement.objects.create(promotion=promotion)
    _announce(channel)
    return promotion


def _announce(channel: Channel) -> None:
    """Needs the channel's lock."""
    started = Promotion.objects.in_effect().filter(channel=channel)
    for promotion in started.filter(pendingannouncement__isnull=False).reverse():
        PendingAnnouncement.objects.filter(promotion=promotion).delete()
        promotion_started.send(sender=Promotion, promotion=promotion)
