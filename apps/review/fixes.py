"""Which of a line's releases have yet to reach main."""

from dataclasses import dataclass
from functools import partial

from apps.content.cache import Recent
from apps.content.storage.snapshots import published_workspace
from apps.documents.diff.changes import compare
from apps.documents.merge.content import merge
from apps.releases.history import content_at, releases_up_to
from apps.releases.models import Line, Release
from apps.review.models import Draft

_would_change: Recent[bool] = Recent(1000)


@dataclass(frozen=True)
class Fix:
    release: Release
    draft: Draft | None  # the live one that is carrying it to main


def missing_from_main(line: Line) -> list[Fix]:
    """The oldest first. Left out are those that were carried either way, or made again by hand."""
    main = published_workspace()
    carriers = Draft.objects.filter(workspace__line=main.line, carries__isnull=False)
    releases = (
        releases_up_to(line.base)
        .exclude(workspace__line=main.line)
        .exclude(workspace__draft__carries__workspace__line=main.line)
        .exclude(pk__in=carriers.filter(state=Draft.State.PUBLISHED).values("carries"))
    )
    under_way = {draft.carries_id: draft for draft in carriers.filter(state__in=Draft.LIVE)}

    def would_change(release: Release) -> bool:
        held = content_at(main.base)
        merged = merge(content_at(release.previous), held, content_at(release.number))
        return bool(merged.conflicts or compare(held, merged.content))

    return [
        Fix(release, under_way.get(release.number))
        for release in releases.order_by("number")
        if _would_change.fetch((release.stamp, main.stamp), partial(would_change, release))
    ]
