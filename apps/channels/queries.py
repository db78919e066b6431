"""What a channel serves, has served and will serve."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from apps.channels.models import Channel, Promotion
from apps.documents.phrases import did_you_mean, printable, shortened
from apps.documents.refusals import NotFound
from apps.documents.values import fingerprint


@dataclass(frozen=True)
class Lineup:
    """A channel at one moment."""

    name: str
    past: list[Promotion]  # those that have taken effect, the oldest first
    scheduled: list[Promotion]  # the soonest first

    @property
    def current(self) -> Promotion | None:
        return self.past[-1] if self.past else None

    @property
    def release(self) -> int | None:
        return self.current.release_id if self.current else None

    def release_before(self, moment: datetime | None) -> int | None:
        """What it will be serving just before then. Without a moment, what it serves now."""
        earlier = [each for each in self.scheduled if moment and each.starts_at < moment]
        return earlier[-1].release_id if earlier else self.release

    @property
    def rollback_release(self) -> int | None:
        """Rolling back twice goes two steps back, and not to the release that was just left."""
        steps: list[int] = []
        for promotion in self.past:
            if promotion.is_rollback:
                del steps[-1:]
            elif steps[-1:] != [promotion.release_id]:
                steps.append(promotion.release_id)
        return steps[-2] if len(steps) > 1 else None

    @property
    def version(self) -> str:
        """Changes whenever what is served or scheduled does."""
        return fingerprint(f"{self.current and self.current.pk} {[p.pk for p in self.scheduled]}")


def lineup_of(name: str) -> Lineup:
    """A channel that does not exist yet has an empty one."""
    promotions = Promotion.objects.filter(channel__name=name, cancellation=None).reverse()
    found = list(promotions.select_related("release__workspace", "made_by"))
    now = timezone.now()
    return Lineup(
        name, [p for p in found if p.starts_at <= now], [p for p in found if p.starts_at > now]
    )


def get_channel(name: str) -> Channel:
    if channel := Channel.objects.filter(name=name).first():
        return channel
    hint = did_you_mean(name, Channel.objects.values_list("name", flat=True))
    raise NotFound(f"There is no channel {printable(shortened(name))}.{hint}")


def releases_served(name: str) -> QuerySet[Promotion, int]:
    """The numbers of all that it has served, the current one first."""
    promotions = Promotion.objects.in_effect().filter(channel__name=name)
    return promotions.values_list("release", flat=True)


def current_release(name: str) -> int:
    if number := releases_served(name).first():
        return number
    raise NotFound(f"Channel {get_channel(name)} serves no release yet.")
