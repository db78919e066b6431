"""Which fixes of a line another release lacks. Content decides that, not what was carried."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from apps.content.cache import Recent
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_workspace
from apps.documents.diff.changes import compare
from apps.documents.diff.words import field_line, lines
from apps.documents.merge.content import merge
from apps.documents.values import ABSENT, Json, Path, same
from apps.releases.history import ancestry, content_at, get_release, releases_up_to
from apps.releases.models import Line, Release
from apps.review.models import Dismissal, Draft


@dataclass(frozen=True)
class Fix:
    """A release of a line, with those of its changes that another release lacks."""

    release: Release
    lacking: list[str]  # in words
    dismissal: Dismissal | None


class _Gap(NamedTuple):
    held: Json  # what the release has in place of the fix's value
    words: str


_Gaps = dict[Path, _Gap]  # by kind, uid and field
_lacking: Recent[dict[int, list[str]]] = Recent(100)


def missing_from_main(line: Line) -> list[Fix]:
    """The oldest first, and with those that somebody has dismissed."""
    main = published_workspace()
    return [] if line.is_main else missing_fixes(source=line.base, target=main.base)


def missing_fixes(*, source: int, target: int) -> list[Fix]:
    """The fixes that one release has and another lacks, the oldest first."""
    own = releases_up_to(source).exclude(workspace__line=MAIN)
    releases = list(own.exclude(pk__in=releases_up_to(target).values("pk")).order_by("number"))
    if not releases:
        return []
    other = get_release(target)
    key = releases[-1].stamp, other.stamp
    lacking = _lacking.fetch(key, lambda: _find_lacking(releases, target))
    # Who dismisses a fix speaks for main alone.
    dismissals = Dismissal.objects.select_related("made_by").in_bulk(
        lacking if other.line == MAIN else []
    )
    return [
        Fix(each, lacking[each.pk], dismissals.get(each.pk))
        for each in releases
        if each.pk in lacking
    ]


def _find_lacking(releases: list[Release], target: int) -> dict[int, list[str]]:
    """What the line itself has taken back since is lacking nowhere."""
    overall = _gaps(releases[0].previous, releases[-1].number, target)
    found = {}
    for release in releases if overall else ():
        gaps = _gaps(release.previous, release.number, target)
        places = (gaps.keys() & overall.keys()) - _moved_on(release, gaps, target)
        if places:
            found[release.number] = [gap.words for at, gap in gaps.items() if at in places]
    return found


def _gaps(start: int, end: int, target: int) -> _Gaps:
    """What the changes from one release to another would change in a third."""
    held, gaps = content_at(target), _Gaps()
    for change in compare(held, merge(content_at(start), held, content_at(end)).content):
        record = change.kind.slug, change.record.uid
        if change.action != "changed":
            gaps[record] = _Gap(change.old.doc if change.old else ABSENT, lines(change)[0])
        for field in change.fields:
            aspect = "order" if field.verb in ("moved", "reordered") else "value"
            gaps[*record, aspect, *field.key] = _Gap(field.old, field_line(change, field))
    return gaps


def _moved_on(fix: Release, gaps: _Gaps, target: int) -> set[Path]:
    """Where the target's line had the fix, and has since chosen a new value: not the old one."""
    twins = Draft.objects.filter(Q(carries=fix) | Q(pk=fix.workspace_id))
    pairs = twins.values_list("carries", "workspace__release")
    carried = {number for pair in pairs for number in pair} & set(ancestry(target) if gaps else ())
    places = set()
    for number in carried:
        left_out = _gaps(fix.previous, fix.number, number)
        earlier = [
            _gaps(fix.previous, fix.number, before)
            for before in (get_release(number).previous, fix.previous)
        ]
        for at in gaps.keys() - left_out.keys():
            if not any(at in old and same(old[at].held, gaps[at].held) for old in earlier):
                places.add(at)
    return places
