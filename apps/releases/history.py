"""Earlier states of the content, worked out backwards from the published one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import F, Q, QuerySet

from apps.content.models import PUBLISHED, StoredChange
from apps.content.storage import sql
from apps.content.storage.changes import replay, thaw_record
from apps.content.storage.snapshots import get_workspace, recall, remember, snapshot
from apps.documents.diff.changes import Change, compare
from apps.documents.diff.words import field_line, lines
from apps.documents.kinds import kind_named
from apps.documents.records import Content
from apps.documents.refusals import NotFound
from apps.documents.shapes.base import Declarations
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


def undone_by(changes: Sequence[Change], pending: Sequence[StoredChange]) -> list[str]:
    """The changes that these would take back, in words: a draft's `pending`, and published ones."""
    released = _released().select_related("workspace__release")
    gone = released.filter(Q(after="") | ~Q(name=F("former_name")))
    rows = [(row, "in this draft") for row in pending]
    for chunk in sql.chunks(changes):
        uids, names = (
            [c.old.uid for c in chunk if c.old],
            [c.record.name for c in chunk if not c.old],
        )
        found = released.filter(uid__in=uids) | gone.filter(former_name__in=names)
        rows += [(row, f"release {row.workspace.release.number}") for row in found]
    history = defaultdict(list)
    for row, where in rows:
        history[row.kind, row.uid].append((row, where))
        if row.before and (not row.after or row.name != row.former_name):
            history[row.kind, row.former_name].append((row, where))
    keys = ((c.kind.slug, c.old.uid if c.old else c.record.name) for c in changes)
    return [line for c, key in zip(changes, keys, strict=True) for line in _undone(c, history[key])]


def _undone(change: Change, history: list[tuple[StoredChange, str]]) -> Iterator[str]:
    fields = {field.key: field for field in change.fields}
    for row, where in history:
        earlier = _change(row, change.declared)
        if not change.old or not (change.new or earlier.old):
            renames = (field_line(earlier, f) for f in earlier.fields if f.verb == "renamed")
            yield f"{next(renames, None) or lines(earlier)[0]} ({where})"
            return
        for field in earlier.fields if fields else ():
            if field.key in fields and same(fields[field.key].new, field.old):
                del fields[field.key]
                yield f"{field_line(earlier, field)} ({where})"


def _released() -> QuerySet[StoredChange]:
    rows = StoredChange.objects.filter(workspace__release__isnull=False)
    return rows.order_by("-workspace__release__number")


def _change(row: StoredChange, declared: Declarations) -> Change:
    old, new = (thaw_record(row.kind, text) if text else None for text in (row.before, row.after))
    return Change(kind_named(row.kind), old, new, declared)
