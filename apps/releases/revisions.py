"""What releases did to single records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import F, Q

from apps.content.mapping.kinds import stored_kind
from apps.content.models import MAIN, StoredChange
from apps.content.storage import sql
from apps.content.storage.changes import thaw_record
from apps.content.storage.snapshots import published_workspace
from apps.content.storage.upgrades import applied_upgrades, in_todays_shape
from apps.documents.diff.changes import Change
from apps.documents.diff.words import field_line, lines
from apps.documents.shapes.base import Declarations
from apps.documents.values import same
from apps.releases.history import releases_up_to
from apps.releases.models import Release


@dataclass(frozen=True)
class Revision:
    """What one release did to one record."""

    release: Release
    change: Change
    editors: list[str]

    @property
    def restorable(self) -> int:
        """The release that has this version, or for a removal, the last that had the record."""
        return self.release.number if self.change.new else self.release.previous


def record_history(kind: str, uid: str, declared: Declarations, line: str = MAIN) -> list[Revision]:
    """On this line and before it, the latest first."""
    rows = (r for r in _released([Q(kind=kind, uid=uid)], line) if (r.kind, r.uid) == (kind, uid))
    return [
        Revision(r.workspace.release, _change(r, declared), r.editors.splitlines()) for r in rows
    ]


def undone_by(
    changes: Sequence[Change], pending: Sequence[StoredChange], line: str = MAIN
) -> list[str]:
    """The changes that these would take back, in words: a draft's `pending`, and published ones."""
    gone, wanted = Q(after="") | ~Q(name=F("former_name")), []
    for chunk in sql.chunks(changes):
        uids = [change.old.uid for change in chunk if change.old]
        names = [change.record.name for change in chunk if not change.old]
        wanted.append(Q(uid__in=uids) | gone & Q(former_name__in=names))
    rows = [(row, "in this draft") for row in pending]
    rows += [(row, f"release {row.workspace.release.number}") for row in _released(wanted, line)]
    history = defaultdict(list)
    for row, where in rows:
        history[row.kind, row.uid].append((row, where))
        if row.before and (not row.after or row.name != row.former_name):
            history[row.kind, row.former_name].append((row, where))
    keys = ((c.kind.slug, c.old.uid if c.old else c.record.name) for c in changes)
    return [text for c, key in zip(changes, keys, strict=True) for text in _undone(c, history[key])]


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


def _released(wanted: list[Q], line: str) -> Iterator[StoredChange]:
    """The changes that match any of these, the latest first, and all that upgrades may split."""
    upgrades = applied_upgrades()
    outdated = [
        Q(kind=each.kind, workspace__shape_version__lte=index)
        for index, each in enumerate(upgrades)
    ]
    past = releases_up_to(published_workspace(line).base)
    released = StoredChange.objects.filter(workspace__in=past.values("workspace"))
    released = released.prefetch_related("workspace__release")  # a join would repeat each release
    rows = {row for condition in [*wanted, *outdated] for row in released.filter(condition)}
    return in_todays_shape(sorted(rows, key=lambda row: -row.workspace.release.number), upgrades)


def _change(row: StoredChange, declared: Declarations) -> Change:
    old, new = (thaw_record(row.kind, text) if text else None for text in (row.before, row.after))
    return Change(stored_kind(row.kind), old, new, declared)
