"""Records to rows. The caller holds the workspace's lock."""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count, islice

from django.db import DataError, IntegrityError
from django.db.models import QuerySet

from apps.content.mapping.kinds import StoredKind, kinds_in, stored_kind, stored_kinds
from apps.content.mapping.tables import Batch
from apps.content.models import Workspace, new_stamp
from apps.content.models.rows import RecordRow, Row
from apps.content.storage import sql
from apps.content.storage.snapshots import ended, remember
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.phrases import listed
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.values import Ref

_LARGE = 500


class Unstorable(WrongState):
    """Content from the past breaks a constraint that the tables have gained since."""

    def __init__(self, records: list[Record], content: Content, error: Exception) -> None:
        declared = content.declared
        found = (
            r.problem(f, declared) for r in records for f in r.findings(declared) if f.is_error
        )
        refused = f"{listed(r.name for r in records)}: {str(error).splitlines()[0]}."
        super().__init__(
            "The rules have become stricter, and the database cannot hold this content any more. "
            f"{next((problem.message for problem in found), refused)} "
            "Download its files, correct them, and import them into a new draft."
        )


def write_content(workspace: Workspace, content: Content) -> None:
    """Make the workspace's rows hold this content, touching only the records that differ."""
    stored = _Rows(workspace.pk)
    kinds = dict.fromkeys([*kinds_in(workspace.pk), *map(stored_kind, content.kinds)])
    changed = {kind: stored.make_room(kind, content.of(kind.slug)) for kind in kinds}
    _finish(workspace, content, stored, changed)
    remember(workspace.stamp, content, (record for new in changed.values() for record in new))


def write_edit(workspace: Workspace, old: Content, new: Content) -> None:
    """The same for rows that hold `old`. Unless records moved, hardly any others are read."""
    stored, changed, found = _Rows(workspace.pk), {}, difference(old, new)
    for slug, pairs in found.replaced.items():
        kind, records = stored_kind(slug), new.of(slug)
        # The version column of a row that a script has altered may claim the new version already.
        edited = {now.uid for was, now in pairs if was and now and was.version != now.version}
        named = None
        if slug not in found.reordered and len(pairs) <= _LARGE:
            named = {record.uid for pair in pairs for record in pair if record}
            if slug in found.rearranged:  # new records follow the last one that was there
                named.update(islice(filter(old.of(slug).get, reversed(list(records))), 1))
            records = {record.uid: record for record in new.some(slug, named)}
        changed[kind] = stored.make_room(kind, records, edited, named)
    _finish(workspace, new, stored, changed)
    remember(workspace.stamp, new, found.records)


def _finish(
    workspace: Workspace, content: Content, stored: "_Rows", changed: dict[StoredKind, list[Record]]
) -> None:
    for kind, records in changed.items():
        for chunk in sql.chunks(records):
            try:
                stored.insert(kind, chunk)
            except (IntegrityError, DataError) as error:
                raise Unstorable(chunk, content, error) from error
        if len(records) > _LARGE:
            sql.refresh_statistics(kind.models())
    workspace.stamp = new_stamp()
    workspace.save()


def copy_rows(source: Workspace, target: Workspace) -> None:
    if not source.stamp:
        raise ended(source)
    for model in _models():
        sql.copy_workspace(model, source.pk, target.pk)
    target.stamp, target.base, target.editable = source.stamp, source.base, True
    target.shape_version = source.shape_version
    target.save()


def clear_rows(workspace: Workspace) -> None:
    for model in _models():
        sql.delete(sql.rows_of(model, workspace.pk))


def _models() -> list[type[Row]]:
    return [model for kind in stored_kinds().values() for model in kind.models()]


def drop_rows(workspace: Workspace) -> None:
    clear_rows(workspace)
    workspace.stamp, workspace.editable = "", False
    workspace.save()


class _Rows:
    """A changed record is deleted and inserted again under its id, so names can also be swapped."""

    def __init__(self, workspace_id: int) -> None:
        self.workspace_id = workspace_id
        self.lookups = 0
        self.counters: dict[type[Row], Iterator[int]] = {}
        # Kinds may share a table, and the ids of deleted rows are kept for their new versions.
        self.highest_kept: dict[type[Row], int] = {}
        self.places: dict[tuple[str, str], tuple[int, int]] = {}  # id and position

    def make_room(
        self,
        kind: StoredKind,
        records: Mapping[str, Record],
        edited: Container[str] = (),
        among: Iterable[str] | None = None,
    ) -> list[Record]:
        """Delete what is outdated, put the rest in order, and return the records to insert.

        These are all the kind's records, or all that stay `among` those of these uids.
        """
        rows = kind.rows(self.workspace_id) if among is None else self._named(kind, among)
        stored = {row[0]: row[1:] for row in rows.values_list("uid", "id", "position", "version")}
        changed, outdated, moves, position = [], [], [], -1
        for record in records.values():
            row_id, before, version = stored.pop(record.uid, (0, -1, ""))
            row_id = row_id or self.next_id(kind.model)
            position = max(before, position + 1)
            self.places[kind.slug, record.uid] = (row_id, position)
            if version != record.version or record.uid in edited:
                changed.append(record)
                outdated += [row_id] if version else []
            elif position != before:
                moves.append((position, row_id))
        self.highest_kept[kind.model] = max([self.highest_kept.get(kind.model, 0), *outdated])
        sql.reposition(kind.model, moves)
        for ids in sql.chunks([*outdated, *(row_id for row_id, *_ in stored.values())]):
            for _, children in sql.rows_below(kind.table.members.child_tables, ids):
                sql.delete(children)
            sql.delete(kind.model._default_manager.filter(id__in=ids))
        return changed

    def insert(self, kind: StoredKind, records: list[Record]) -> None:
        batch = Batch(self.next_id, self.id_of)
        for record in records:
            row_id, position = self.places[kind.slug, record.uid]
            kind.add(
                record,
                batch,
                id=row_id,
                position=position,
                workspace_id=self.workspace_id,
                name=record.name,
                version=record.version,
            )
        for model, rows in batch.rows.items():
            sql.insert(model, rows)

    def next_id(self, model: type[Row]) -> int:
        if model not in self.counters:
            last = max(sql.last_id(model, self.workspace_id), self.highest_kept.get(model, 0))
            self.counters[model] = count(last + 1)
        return next(self.counters[model])

    def id_of(self, ref: Ref) -> int:
        if (ref.kind, ref.uid) not in self.places:
            rows = stored_kind(ref.kind).rows(self.workspace_id)
            self.lookups += 1  # past a few, one query for all is quicker
            wanted = rows if self.lookups > 10 else self._named(stored_kind(ref.kind), [ref.uid])
            for uid, row_id, position in wanted.values_list("uid", "id", "position"):
                self.places.setdefault((ref.kind, uid), (row_id, position))
        return self.places[ref.kind, ref.uid][0]

    def _named(self, kind: StoredKind, uids: Iterable[str]) -> QuerySet[RecordRow]:
        return kind.rows(self.workspace_id).filter(workspace=self.workspace_id, uid__in=list(uids))
