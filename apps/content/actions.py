"""The one write path. Forms, requests, files and sheets all end in `store`."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.mapping.kinds import stored_kind
from apps.content.models import Workspace
from apps.content.name_lists import list_with
from apps.content.storage.changes import record_changes, removed_records
from apps.content.storage.edits import log_edit
from apps.content.storage.numbers import with_unused_number
from apps.content.storage.snapshots import get_workspace, published_content, snapshot
from apps.content.storage.write import write_edit
from apps.documents.checks.before_save import settle
from apps.documents.checks.declarations import OnDeclaring
from apps.documents.checks.linking import link_as_seen
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare, differs
from apps.documents.files.match import identified
from apps.documents.formats import format_of
from apps.documents.kinds import Kind
from apps.documents.lessons import Lesson, taught_by
from apps.documents.merge.numbers import free_name
from apps.documents.phrases import counted, listed
from apps.documents.problems import CONVERTED, Problem
from apps.documents.records import Record, new_uid
from apps.documents.refusals import Forbidden, NotFound, Stale, WrongState
from apps.documents.relations import owned_by, placed
from apps.documents.renames import keys_repeating_name, with_mentions
from apps.documents.shared_formats import files_sharing
from apps.documents.values import Doc, Json, with_value

_PERMISSIONS = {"added": "add", "changed": "change", "removed": "delete"}


def require(actor: User, permission: str, action: str) -> None:
    if not actor.has_perm(permission):
        raise Forbidden(f"{actor} may not {action}. An admin can change their role.")


@dataclass
class Writer:
    """Somebody's hold on a draft's workspace, for the length of a transaction."""

    workspace: Workspace
    actor: User
    content: Content

    def store(
        self,
        content: Content,
        summary: str = "",
        values: OnDeclaring = "follow",
        source: Content | None = None,
    ) -> list[Change]:
        """Check and write new content, and return how it differs. No difference writes nothing.

        A record may keep the errors that it has in the published content, or in the `source`
        release that it is being taken from.
        """

        def released() -> list[Content]:
            return [published_content(self.workspace.line), *([source] if source else [])]

        content = settle(self.content, content, values, released)
        changes = compare(self.content, content)
        for kind, action in {(change.kind, _PERMISSIONS[change.action]) for change in changes}:
            permission = stored_kind(kind.slug).permission(action)
            require(self.actor, permission, f"{action} {kind.slug}")
        if changes:
            self.workspace.edits += 1
            log_edit(self.workspace, self.actor, summary or _summarise(changes), changes)
            record_changes(self.workspace, self.content, content, self.actor.get_username())
            write_edit(self.workspace, self.content, content)
            self.content = content
        return changes

    def current(self, kind: Kind, uid: str, version: str) -> Record:
        """The record, provided that it is still the version that the actor saw."""
        record = self.content.get(kind.slug, uid)
        if record is None:
            raise Stale(f"Somebody has removed this {kind.noun} since you opened it.")
        if record.version != version:
            raise Stale(f"Somebody has changed {record.name} since you opened it.")
        return record


@contextmanager
def editing(workspace_id: int, actor: User) -> Iterator[Writer]:
    with transaction.atomic():
        workspace = get_workspace(workspace_id, lock=True)
        if workspace.is_published:
            raise WrongState("Published content changes only through a draft.")
        if not workspace.editable:
            raise WrongState(f"{workspace} has been published or closed, and cannot be edited.")
        yield Writer(workspace, actor, snapshot(workspace))


@dataclass(frozen=True)
class Saved:
    record: Record
    content: Content
    changes: list[Change]
    conversions: list[Problem]
    lessons: list[Lesson]


def save_record(
    *,
    workspace_id: int,
    actor: User,
    kind: Kind,
    raw: Json,
    seen: Record | None,
    remove_values: bool = False,
    learn: bool = False,
    mentions: Collection[str] = (),
) -> Saved:
    """Create a record, or replace the version that the actor has `seen`.

    `raw` is in the file's shape. Rows without a uid are matched to those that were there.
    With `remove_values`, a field that this record no longer declares loses its values.
    With `learn`, the guesses that would refuse it give way.
    `mentions` has the ids of the plain mentions of its old names that are to change with it.
    """
    with editing(workspace_id, actor) as writer:
        declared = writer.content.declared
        record, reading = Record.read(kind, raw, declared)
        if seen:
            record, earlier = link_as_seen(record, seen), writer.content.get(kind.slug, seen.uid)
            # A rename elsewhere gives this record a new version, but is no edit of it.
            if differs(seen, earlier):
                earlier = writer.current(kind, seen.uid, seen.version)
        else:
            removed = (r for r in removed_records(writer.workspace) if r.kind is kind)
            earlier = next((r for r in removed if r.name == record.name), None)
        record = identified(record, earlier)
        content, lessons = (
            taught_by(record, writer.content) if learn else (placed(record, writer.content), [])
        )
        if mentions:
            content = with_mentions(writer.content, content, record, mentions)
        changes = writer.store(content, values="remove" if remove_values else "follow")
        conversions = [record.problem(f, declared) for f in reading.findings if f.code == CONVERTED]
        return Saved(
            writer.content.of(kind.slug)[record.uid], writer.content, changes, conversions, lessons
        )


def delete_records(
    *,
    workspace_id: int,
    actor: User,
    kind: Kind,
    seen: Mapping[str, str],
    remove_values: bool = False,
) -> Content:
    """`seen` gives the version that the actor saw of each uid. Returns what is left.

    With `remove_values`, the values of a declaration go with it.
    """
    with editing(workspace_id, actor) as writer:
        records = [writer.current(kind, *item) for item in seen.items()]
        owned = [each for record in records for each in owned_by(record, writer.content)]
        content = writer.content.without([*records, *owned])
        if file_format := format_of(kind):
            content = file_format.still_written(published_content(writer.workspace.line), content)
        content = _keeping_places(content, kind, records, writer.workspace)
        writer.store(content, values="remove" if remove_values else "follow")
        return writer.content


def _keeping_places(
    content: Content, kind: Kind, deleted: list[Record], workspace: Workspace
) -> Content:
    """Only what has been released leaves a null, so adding and deleting a record leaves none."""
    if not any(kind.is_numbered(record.doc) for record in deleted):
        return content
    added = set(workspace.changes.filter(kind=kind.slug, before="").values_list("uid", flat=True))
    gone = [record for record in deleted if record.uid not in added]
    if len(gone) < len(deleted):  # which may have stood behind those that were deleted earlier
        gone += [record for record in removed_records(workspace) if record.kind.slug == kind.slug]
    for file in files_sharing(kind.slug, content):
        content = file.keeping_places(content, kind.slug, gone)
    return content


def duplicate_record(*, workspace_id: int, actor: User, kind: Kind, uid: str) -> Record:
    with editing(workspace_id, actor) as writer:
        records = writer.content.of(kind.slug)
        if uid not in records:
            raise NotFound(f"This {kind.noun} is no longer in the draft.")
        copy = Record(kind, Doc(kind.copied(records[uid].doc), new_uid()))
        copy = Record(kind, with_unused_number(copy.doc, kind, writer.workspace, writer.content))
        copy = free_name(copy, {record.name for record in records.values()}, "_copy")
        for key in keys_repeating_name(records[uid], writer.content):
            is_number = type(copy.doc[key]) is int and copy.name.isdecimal()
            name = int(copy.name) if is_number else copy.name
            copy = Record(kind, with_value(copy.doc, (key,), name))
        writer.store(writer.content.with_records([copy]), f"duplicated {records[uid].name}")
        return writer.content.of(kind.slug)[copy.uid]


def add_outside_name(*, workspace_id: int, actor: User, title: str, name: str) -> None:
    """Add a name to the list of names from outside that has this title."""
    with editing(workspace_id, actor) as writer:
        if writer.content.declared.outside(title).is_complete:
            raise WrongState(f"The list {title} is complete, so add the name on its own page.")
        writer.store(writer.content.with_records([list_with(title, [name], writer.content)]))


def _summarise(changes: list[Change]) -> str:
    if len(changes) > 3:
        return f"changed {counted(len(changes), 'record')}"
    return listed(f"{change.action} {change.record.name}" for change in changes)
