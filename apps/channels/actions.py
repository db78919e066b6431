"""Changing what a channel serves. `seen` is the `Lineup.version` that the actor was looking at."""

from datetime import UTC, datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from apps.channels.models import Cancellation, Channel, PendingAnnouncement, Promotion
from apps.channels.queries import Lineup, get_channel, lineup_of
from apps.channels.signals import promotion_started
from apps.channels.switches import Switch, coming_switches, way_back
from apps.channels.times import in_team_time
from apps.content.actions import require
from apps.documents.phrases import counted
from apps.documents.refusals import NotFound, Refusal, Stale, WrongState
from apps.documents.values import Json
from apps.releases.history import get_release
from apps.review.crashes import Acceptance, require_accepted

PROMOTE = "channels.add_promotion"


class BadPromotion(Refusal):
    """The channel's name or the time cannot be taken."""


@transaction.atomic
def promote(
    *,
    actor: User,
    channel: str,
    number: int,
    at: datetime | None = None,
    seen: str | None = None,
    accept_crashes: Acceptance = False,
) -> Promotion | None:
    """Creates the channel if it is new. Returns None if it serves or plans just that already."""
    require(actor, PROMOTE, "promote releases")
    check_name(channel)
    get_release(number)
    row, _ = Channel.objects.get_or_create(name=channel)
    lineup = _lock(row, seen)
    if at is not None:
        at = _still_to_come(at)
        if other := next((each for each in lineup.scheduled if each.starts_at == at), None):
            if other.release_id == number:
                return None
            raise WrongState(
                f"Release {other.release_id} is scheduled for that time. Cancel it first."
            )
    elif lineup.release == number:
        return None
    accepted = _accepted(Switch(lineup.release_before(at), number), accept_crashes)
    promotion = _log(row, number, actor, accepted, at=at)
    _cancel_unaccepted(row, actor)
    return promotion


@transaction.atomic
def roll_back(
    *, actor: User, channel: str, seen: str | None = None, accept_crashes: Acceptance = False
) -> Promotion:
    """Also cancels every scheduled promotion of the release that is left."""
    require(actor, PROMOTE, "roll a channel back")
    row = get_channel(channel)
    lineup = _lock(row, seen)
    switch = way_back(lineup)
    accepted = _accepted(switch, accept_crashes)
    for later in lineup.scheduled:
        if later.release_id == lineup.release:
            _cancel(later, actor, "That release was rolled back.")
    promotion = _log(row, switch.new, actor, accepted, is_rollback=True)
    _cancel_unaccepted(row, actor)
    return promotion


@transaction.atomic
def cancel_promotion(
    *, actor: User, channel: str, promotion_id: int, seen: str | None = None
) -> Promotion:
    require(actor, PROMOTE, "cancel a promotion")
    row = get_channel(channel)
    lineup = _lock(row, seen)
    if not (promotion := row.promotions.filter(pk=promotion_id).first()):
        raise NotFound(f"Channel {channel} has no promotion {promotion_id}.")
    if promotion in lineup.past:
        raise WrongState("That promotion has taken effect already. Roll back instead.")
    _cancel(promotion, actor)
    _cancel_unaccepted(row, actor)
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


def _still_to_come(at: datetime) -> datetime:
    """In UTC, as a local time in the hour that clocks repeat equals no time of another zone."""
    try:
        if at <= timezone.now():
            raise BadPromotion(f"{in_team_time(at)} has passed. To promote now, give no time.")
        return timezone.localtime(at).astimezone(UTC)
    except OverflowError:
        raise BadPromotion("That time is outside the calendar.") from None


def _accepted(switch: Switch, accept_crashes: Acceptance) -> list[Json]:
    """The crash warnings that the switch adds, for the log. Refuses unless they may be served."""
    if denied := switch.denied_crashes:
        raise WrongState(
            f"Release {switch.new} adds {counted(len(denied), 'crash warning')} that "
            f"CONTENTDB_DENY does not allow. Begin with {denied[0].code.name}: {denied[0].message}"
        )
    require_accepted(switch.to_accept, accept_crashes)
    return [problem.as_json() for problem in switch.added_crashes]


def _cancel_unaccepted(channel: Channel, actor: User) -> None:
    """A scheduled promotion that follows another release than planned may bring a crash back."""
    for promotion, switch in coming_switches(lineup_of(channel.name)):
        accepted = {each["message"] for each in promotion.accepted_crashes}
        if any(problem.message not in accepted for problem in switch.added_crashes):
            _cancel(promotion, actor, "It would have added a crash warning that nobody accepted.")
            _cancel_unaccepted(channel, actor)  # the next one follows another release too
            return


def _cancel(promotion: Promotion, actor: User, reason: str = "") -> None:
    defaults = {"made_by": actor, "reason": reason}
    Cancellation.objects.get_or_create(promotion=promotion, defaults=defaults)
    PendingAnnouncement.objects.filter(promotion=promotion).delete()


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
    accepted: list[Json],
    at: datetime | None = None,
    is_rollback: bool = False,
) -> Promotion:
    now = timezone.now()
    promotion = channel.promotions.create(
        release_id=number,
        starts_at=at or now,
        is_rollback=is_rollback,
        made_by=actor,
        made_at=now,
        accepted_crashes=accepted,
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
