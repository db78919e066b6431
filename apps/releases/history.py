"""Earlier states of the content, worked out backwards from the published one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from apps.content import sql
from apps.content.changes import replay, thaw_record
from apps.content.models import PUBLISHED, StoredChange
from apps.content.snapshots import get_workspace, recall, remember, snapshot
from apps.documents.comparing import Change, compare
from apps.documents.describing import field_line, lines
from apps.documents.kinds import KINDS
from apps.documents.reading import Declarations
from apps.documents.records import Content
from apps.documents.refusals import NotFound
from apps.documents.values import same
from apps.releases.models import Release


def get_release(number: int | None = None) -> Release:
    """The given release, or the latest."""
    release = (Release.objects if number is None else Release.objects.filter(pk=number)).first()
    if release is None and number is None:
        raise NotFound("Nothing has been released yet. Import the game's files and publish them.")
    if release is None:
        raise NotFound(f"There is no release {number}.")
    return release


def content_at(number: int) -> Content:
    """The content of a release. Before the first, at 0, there is none."""
    if number == 0:
        return Content()
    stamp = get_release(number).stamp
    if content := recall(stamp):
        return content
    published = get_workspace(PUBLISHED)
    content = snapshot(published)
    later = _released().filter(workspace__release__number__range=(number + 1, published.base))
    return remember(stamp, replay(content, later.values_list("kind", "uid", "before").iterator()))


def changes_between(since: int, number: int) -> list[Change]:
    return compare(content_at(since), content_at(number))


@dataclass(frozen=True)
class Revision:
    """What one release did to one record."""

    release: Release
    change: Change
    editors: list[str]

    @property
    def restorable(self) -> int:
        """The release that has this version, or for a removal, the last that had the record."""
        return self.release.number - (0 if self.change.new else 1)


def record_history(kind: str, uid: str, declared: Declarations) -> list[Revision]:
    """The latest first."""
    rows = _released().filter(kind=kind, uid=uid).select_related("workspace__release")
    return [
        Revision(r.workspace.release, _change(r, declared), r.editors.splitlines()) for r in rows
    ]


def undone_by(changes: Sequence[Change]) -> list[str]:
    """The published changes that these would take back, in words."""
    history: dict[tuple[str, str], list[StoredChange]] = defaultdict(list)
    for uids in sql.chunks(change.record.uid for change in changes if change.old):
        for row in _released().filter(uid__in=uids).select_related("workspace__release"):
            history[row.kind, row.uid].append(row)
    return [
        line
        for change in changes
        for line in _undone(change, history[change.kind.slug, change.record.uid])
    ]


def _undone(change: Change, history: list[StoredChange]) -> Iterator[str]:
    fields = {field.key: field for field in change.fields}
    for row in history:
        since = f"(release {row.workspace.release.number})"
        if not row.before and not change.new:
            yield f"{lines(_change(row, change.declared))[0]} {since}"
        if row.before and row.after and fields:
            earlier = _change(row, change.declared)
            for field in earlier.fields:
                if field.key in fields and same(fields[field.key].new, field.old):
                    del fields[field.key]
                    yield f"{field_line(earlier, field)} {since}"


def _released() -> QuerySet[StoredChange]:
    rows = StoredChange.objects.filter(workspace__release__isnull=False)
    return rows.order_by("-workspace__release__number")


def _change(row: StoredChange, declared: Declarations) -> Change:
    old, new = (thaw_record(row.kind, text) if text else None for text in (row.before, row.after))
    return Change(KINDS[row.kind], old, new, declared)
