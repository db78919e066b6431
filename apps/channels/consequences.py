"""What somebody who has just changed a channel must be told, on a page or in a script."""

from collections.abc import Iterator

from apps.channels.models import Cancellation
from apps.channels.queries import Lineup, lineup_of
from apps.channels.switches import Switch, coming_switches
from apps.channels.times import in_team_time
from apps.review.hotfixes import Fix


def warnings_since(before: Lineup) -> Iterator[str]:
    """The schedule that went with the change, and the hotfixes that are lost now or will be."""
    now = lineup_of(before.name)
    cancellations = Cancellation.objects.filter(promotion__in=before.scheduled).exclude(reason="")
    for each in cancellations.select_related("promotion"):
        number, when = each.promotion.release_id, in_team_time(each.promotion.starts_at)
        yield f"Release {number} is no longer scheduled for {when}. {each.reason}"
    if now.current and now.current.is_rollback and now.current != before.current:
        for later in now.scheduled:
            when = in_team_time(later.starts_at)
            yield f"Release {later.release_id} is still scheduled for {when}."
    elif now.release:
        for fix in Switch(before.release, now.release).dropped_fixes:
            yield f"Release {now.release} {_lacks(fix)}"
    for later, switch in coming_switches(now):
        for fix in switch.dropped_fixes:
            when = in_team_time(later.starts_at)
            yield f"Release {later.release_id}, scheduled for {when}, {_lacks(fix)}"


def _lacks(fix: Fix) -> str:
    release = fix.release
    return f"lacks the fix of release {release.number} on line {release.line}: {release.title}"
