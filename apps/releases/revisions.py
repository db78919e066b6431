"""What releases did to single records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from apps.content.mapping.kinds import stored_kind
from apps.content.models import MAIN, StoredChange
from apps.content.storage import sql
from apps.content.storage.changes import thaw_record
from apps.content.storage.edits import RecordLog, record_logs
from apps.content.storage.snapshots import published_workspace
from apps.content.storage.upgrades import applied_upgrades, in_todays_shape
from apps.documents.diff.changes import Change
from apps.documents.diff.words import field_line, lines
from apps.documents.merge.numbers import has_number
from apps.documents.records import FILE, Record
from apps.documents.shapes.base import Declarations
from apps.documents.values import Doc, by_value, same
from apps.releases.history import releases_up_to
from apps.releases.models import Release

_Row = tuple[StoredChange, int | None]  # with its release, unless it is in a draft


@dataclass(frozen=True)
class Revision:
    """What one release did to one record."""

    release: Release
    change: Change
    editors: list[str]
    origin: "Revision | None" = None  # for a carried change, where it was first made

    @property
    def restorable(self) -> int:
        """The release that has this version, or for a removal, the last that had the record."""
        return self.release.number if self.change.new else self.release.previous


class Undone(NamedTuple):
    """An earlier change of a record, which another would take back."""

    record: Record
    words: str
    editors: list[str]
    release: int | None  # None for one in the draft

    def __str__(self) -> str:
        return f"{self.words} ({f'release {self.release}' if self.release else 'in this draft'})"


def record_history(kind: str, uid: str, declared: Declarations, line: str = MAIN) -> list[Revision]:
    """On this line and before it, the latest first."""
    revisions = _revisions(kind, uid, declared, releases_up_to(published_workspace(line).base))
    releases = Release.objects.exclude(workspace__draft__carries=None)
    carried = dict(releases.values_list("pk", "workspace__draft__carries"))

    def with_origin(revision: Revision) -> Revision:
        number = revision.release.number
        while number in carried:
            number = carried[number]
            for origin in _revisions(kind, uid, declared, Release.objects.filter(pk=number)):
                revision = replace(revision, origin=origin)
        return revision

    return [with_origin(revision) for revision in revisions]


def revision_logs(kind: str, uid: str, revisions: Sequence[Revision]) -> list[RecordLog]:
    """Who changed which field in each. The original edits stand for the one that carried them."""
    logs = record_logs(kind, uid, [each.release.workspace_id for each in revisions])
    for revision, log in zip(revisions, logs, strict=True):
        if revision.origin:
            (original,) = record_logs(kind, uid, [revision.origin.release.workspace_id])
            log.entries[:1] = original.entries
    return logs


def _revisions(
    kind: str, uid: str, declared: Declarations, releases: QuerySet[Release]
) -> list[Revision]:
    return [
        Revision(row.workspace.release, _change(row, declared), row.editors.splitlines())
        for row in _released([Q(kind=kind, uid=uid)], releases)
        if (row.kind, row.uid) == (kind, uid)
    ]


def undone_by(
    changes: Sequence[Change], pending: Sequence[StoredChange], line: str = MAIN
) -> list[Undone]:
    """The changes that these would take back: a draft's `pending`, and published ones."""
    gone, wanted = Q(after="") | ~Q(name=F("former_name")), []
    for chunk in sql.chunks(changes):
        uids = [change.old.uid for change in chunk if change.old]
        names = [change.record.name for change in chunk if not change.old]
        wanted.append(Q(uid__in=uids) | gone & Q(former_name__in=names))
    nameless = list(filter(_is_nameless, changes))
    removals = StoredChange.objects.filter(kind__in={c.kind.slug for c in nameless}, after="")
    wanted.append(Q(kind__in=removals.values("kind")))
    rows: list[_Row] = [(row, None) for row in pending]
    past = releases_up_to(published_workspace(line).base)
    rows += [(row, row.workspace.release.number) for row in _released(wanted, past)]
    history = defaultdict(list)
    for row, release in rows:
        history[row.kind, row.uid].append((row, release))
        if row.before and (not row.after or row.name != row.former_name):
            history[row.kind, row.former_name].append((row, release))
    undone: list[Undone] = []
    for change in (each for each in changes if each.old or not _is_nameless(each)):
        key = change.old.uid if change.old else change.record.name
        undone += _undone(change, history[change.kind.slug, key])
    return [*undone, *_brought_back(nameless, rows)]


def _undone(change: Change, history: list[_Row]) -> Iterator[Undone]:
    """A value that returns takes back every change since it was there."""
    fields = {field.key: field for field in change.fields}
    since = defaultdict(list)
    for row, release in history:
        earlier, editors = _change(row, change.declared), row.editors.splitlines()
        if not change.old or not (change.new or earlier.old):
            renames = (field_line(earlier, f) for f in earlier.fields if f.verb == "renamed")
            yield Undone(change.record, next(renames, None) or lines(earlier)[0], editors, release)
            return
        for field in (f for f in earlier.fields if f.key in fields) if fields else ():
            undone = Undone(change.record, field_line(earlier, field), editors, release)
            since[field.key].append(undone)
            if same(fields[field.key].new, field.old):
                del fields[field.key]
                yield from since[field.key]


def _is_nameless(change: Change) -> bool:
    """Whether it leaves a record that is counted only for lack of a name."""
    kind, doc = change.kind, change.record.doc
    is_counted = kind.is_numbered(doc) and not has_number(kind, doc)
    return bool(change.new) and (is_counted or kind.is_nameless(change.declared))


def _brought_back(changes: list[Change], rows: list[_Row]) -> Iterator[Undone]:
    """A nameless record is known by any value that it has had, until that has returned."""
    slugs = {change.kind.slug for change in changes}
    rows = [(row, release) for row, release in rows if row.uid and row.kind in slugs]
    rows.sort(key=lambda each: (each[1] or inf, bool(each[0].after)))  # removals first
    versions: dict[str, list[str]] = defaultdict(list)
    removed: dict[str, list[int]] = defaultdict(list)  # by value, the indexes of the rows
    added: dict[str, int] = {}
    for index, (row, _) in enumerate(rows):
        if row.before:
            versions[row.uid].append(row.before)
        else:
            added[row.uid] = index
        if not row.after:
            for value in {_value(thaw_record(row.kind, text)) for text in versions.pop(row.uid)}:
                removed[value].append(index)
        elif removed:
            del removed[_value(thaw_record(row.kind, row.after))][-1:]
    for change in changes:
        # It may pass for an edit of a like record that has taken its place.
        came = added.get(change.old.uid, -1) if change.old else inf
        if (indexes := removed[_value(change.record)]) and indexes[0] < came:
            row, release = rows[indexes.pop(0)]
            words = lines(_change(row, change.declared))[0]
            yield Undone(change.record, words, row.editors.splitlines(), release)


def _value(record: Record) -> str:
    doc = Doc({k: v for k, v in record.kind.without_name(record.doc).items() if k != FILE})
    return by_value([record.kind.slug, record.file_key, record.kind.to_game(doc)])


def _released(wanted: list[Q], releases: QuerySet[Release]) -> Iterator[StoredChange]:
    """The changes that match any of these, the latest first, and all that upgrades may split."""
    upgrades = applied_upgrades()
    outdated = [
        Q(kind=each.kind, workspace__shape_version__lte=index)
        for index, each in enumerate(upgrades)
    ]
    released = StoredChange.objects.filter(workspace__in=releases.values("workspace"))
    released = released.prefetch_related("workspace__release")  # a join would repeat each release
    rows = {row for condition in [*wanted, *outdated] for row in released.filter(condition)}
    return in_todays_shape(sorted(rows, key=lambda row: -row.workspace.release.number), upgrades)


def _change(row: StoredChange, declared: Declarations) -> Change:
    old, new = (thaw_record(row.kind, text) if text else None for text in (row.before, row.after))
    return Change(stored_kind(row.kind), old, new, declared)
