"""Keeping a workspace's changes, and playing them forwards or backwards."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from apps.content.models import StoredChange, Workspace
from apps.content.storage import sql
from apps.content.storage.snapshots import recall_record
from apps.documents.checks.references import link
from apps.documents.diff.changes import differs
from apps.documents.kinds import kind_named
from apps.documents.records import Content, Record
from apps.documents.values import fingerprint, freeze, same, thaw

Frozen = tuple[str, str, str]  # a kind, a uid, and that record's frozen document or nothing


def record_changes(workspace: Workspace, old: Content, new: Content, editor: str) -> None:
    """Fold one write into the workspace's changes. What is back as it was is no longer one."""
    for chunk in sql.chunks(_differences(old, new)):
        earlier = workspace.changes.filter(uid__in={change.uid for change in chunk})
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
    """Restate the workspace's changes against another base, keeping who made them."""
    rows = list(workspace.changes.values_list("kind", "uid", "name", "editors"))
    editors = {(kind, key): names for kind, uid, name, names in rows for key in (name, uid)}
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
    return recall_record(fingerprint(text)) or Record(kind_named(kind), thaw(text))


def replay(content: Content, versions: Iterable[Frozen]) -> Content:
    """The content with these versions in place. Of several for one record, the last counts."""
    texts: dict[str, dict[str, str]] = defaultdict(dict)
    for kind, uid, text in versions:
        texts[kind][uid] = text
    for kind, by_uid in texts.items():
        order = by_uid.pop(StoredChange.ORDER, None)
        records = {**content.of(kind), **{u: thaw_record(kind, t) for u, t in by_uid.items() if t}}
        content = content.with_kind(
            kind, map(records.__getitem__, json.loads(order) if order else records)
        )
    return link(content)


def _differences(old: Content, new: Content) -> Iterator[StoredChange]:
    for kind in old.kinds | new.kinds:
        before, after = old.of(kind), new.of(kind)
        for uid, record in {**before, **after}.items() if before is not after else ():
            pair = before.get(uid), after.get(uid)
            if differs(*pair):
                was, now = (freeze(side.doc) if side else "" for side in pair)
                former = pair[0].name if pair[0] else ""
                yield StoredChange(
                    kind=kind, uid=uid, name=record.name, former_name=former, before=was, after=now
                )
        if list(before) != list(after):
            was, now = json.dumps(list(before)), json.dumps(list(after))
            yield StoredChange(kind=kind, uid=StoredChange.ORDER, before=was, after=now)


def _is_undone(change: StoredChange) -> bool:
    if change.before and change.after:
        return same(thaw(change.before), thaw(change.after))
    return change.before == change.after


def _insert(workspace: Workspace, changes: Iterable[StoredChange]) -> None:
    names = ("kind", "uid", "name", "former_name", "before", "after", "editors")
    rows = [{name: getattr(change, name) for name in names} for change in changes]
    sql.insert(StoredChange, [{"workspace_id": workspace.pk, **row} for row in rows])
