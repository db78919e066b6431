"""Keeping a workspace's changes, and playing them over other content."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from apps.content.mapping.kinds import stored_kind
from apps.content.models import StoredChange, Workspace
from apps.content.storage import sql
from apps.content.storage.snapshots import recall_record, remember_record
from apps.content.storage.upgrades import applied_upgrades, in_todays_shape
from apps.documents.checks.linking import link
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.frozen import thaw, uids_in
from apps.documents.records import Record
from apps.documents.upgrades import Texts
from apps.documents.values import Doc, fingerprint, same

T = TypeVar("T")
Frozen = tuple[str, str, str]  # a kind, a uid, and that record's frozen document or nothing


@dataclass
class _Unsaved:
    """The columns of a `StoredChange`. An import would spend long on making model instances."""

    kind: str
    uid: str
    before: str
    after: str
    name: str = ""
    former_name: str = ""
    editors: str = ""


def record_changes(workspace: Workspace, old: Content, new: Content, editor: str) -> None:
    """Fold one write into the workspace's changes. What is back as it was is no longer one."""
    for chunk in sql.chunks(_differences(old, new)):
        earlier = workspace.changes.filter(uid__in=[change.uid for change in chunk])
        by_record = {(change.kind, change.uid): change for change in earlier}
        replaced = []
        for change in chunk:
            change.editors = editor
            if first := by_record.get((change.kind, change.uid)):
                replaced.append(first.pk)
                change.before, change.former_name = first.before, first.former_name
                change.editors = "\n".join(dict.fromkeys([*first.editors.splitlines(), editor]))
        workspace.changes.filter(pk__in=replaced).delete()
        _insert(workspace, (change for change in chunk if not _is_undone(change)))


def rebase_changes(workspace: Workspace, base: Content, content: Content) -> None:
    """Restate the workspace's changes against another base, keeping who made them.

    They are in today's shape afterwards. The caller saves the workspace.
    """
    upgrades = applied_upgrades()
    rows = in_todays_shape(workspace.changes.defer("before", "after"), upgrades)
    editors = {(row.kind, key): row.editors for row in rows for key in (row.name, row.uid)}
    workspace.shape_version = len(upgrades)
    workspace.changes.all().delete()
    for chunk in sql.chunks(_differences(base, content)):
        for change in chunk:
            keys = (change.kind, change.uid), (change.kind, change.name)
            change.editors = editors.get(keys[0]) or editors.get(keys[1], "")
        _insert(workspace, chunk)


def removed_records(workspace: Workspace) -> list[Record]:
    rows = workspace.changes.filter(after="").values_list("kind", "before")
    return [thaw_record(kind, text) for kind, text in rows]


def thaw_record(kind: str, text: str) -> Record:
    version = fingerprint(text)
    return recall_record(version) or remember_record(Record(stored_kind(kind), thaw(text), version))


def replay(content: Content, versions: Iterable[Frozen]) -> Content:
    """Linked content with these versions in place. Of several for one record, the last counts."""
    result = content
    for kind, texts in _by_kind(versions).items():
        thawed = partial(thaw_record, kind)
        if StoredChange.ORDER in texts:
            result = result.with_kind(kind, _in_place(content.of(kind), texts, thawed).values())
        else:
            result = result.with_records(map(thawed, filter(None, texts.values())))
    return link(result)


def with_versions(texts: Texts, versions: Iterable[Frozen]) -> Texts:
    """Like `replay`, for documents that stay frozen because their shape may be outdated."""
    changed = _by_kind(versions).items()
    return texts | {kind: _in_place(texts.get(kind, {}), new, str) for kind, new in changed}


def thaw_content(texts: Texts) -> Content:
    records = {
        kind: {uid: thaw_record(kind, text) for uid, text in held.items()}
        for kind, held in texts.items()
    }
    return link(Content(records))


def versions_between(old: Content, new: Content) -> Iterator[Frozen]:
    """What `replay` needs to turn the one into the other."""
    return ((change.kind, change.uid, change.after) for change in _differences(old, new))


def _by_kind(versions: Iterable[Frozen]) -> Texts:
    texts: Texts = {}
    for kind, uid, text in versions:
        texts.setdefault(kind, {})[uid] = text
    return texts


def _in_place(
    held: Mapping[str, T], texts: dict[str, str], read: Callable[[str], T]
) -> dict[str, T]:
    order = texts.pop(StoredChange.ORDER, "")
    result = {**held, **{uid: read(text) for uid, text in texts.items() if text}}
    return {uid: result[uid] for uid in json.loads(order) if uid in result} if order else result


def _differences(old: Content, new: Content) -> Iterator[_Unsaved]:
    found = difference(old, new)
    for kind, pairs in found.replaced.items():
        for was, now in pairs:
            if (record := now or was) and not (was and now and _is_alike(was.doc, now.doc)):
                before, after = (side.frozen if side else "" for side in (was, now))
                yield _Unsaved(
                    kind, record.uid, before, after, record.name, was.name if was else ""
                )
        if kind in found.rearranged:
            before, after = (json.dumps(list(side.of(kind))) for side in (old, new))
            yield _Unsaved(kind, StoredChange.ORDER, before, after)


def _is_alike(old: Doc, new: Doc) -> bool:
    """Nobody sees that a reference or a row has got a uid, but following a rename needs it."""
    return same(old, new) and list(uids_in(old)) == list(uids_in(new))


def _is_undone(change: _Unsaved) -> bool:
    if change.before and change.after and change.uid != StoredChange.ORDER:
        return _is_alike(thaw(change.before), thaw(change.after))
    return change.before == change.after


def _insert(workspace: Workspace, changes: Iterable[_Unsaved]) -> None:
    sql.insert(StoredChange, [{"workspace_id": workspace.pk, **vars(each)} for each in changes])
