"""The log of a workspace's writes, which knows who changed each field of a record, and when."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.contrib.auth.models import User

from apps.content.models import Edit, Workspace
from apps.content.storage import sql
from apps.documents.diff.changes import Change, FieldChange
from apps.documents.values import pointer

_WHOLE_RECORD = "/"


def log_edit(workspace: Workspace, actor: User, summary: str, changes: Sequence[Change]) -> None:
    """Call it before the changes are recorded.

    The first edit of a record answers for all that later ones do not name. So an import, which
    is the first for most of its records, need not be compared field by field.
    """
    touched = {}
    for chunk in sql.chunks(changes):
        stored = workspace.changes.filter(uid__in=[change.record.uid for change in chunk])
        earlier = set(stored.values_list("kind", "uid"))
        for change in chunk:
            kind, uid = change.kind.slug, change.record.uid
            places = list(map(_place, change.fields)) if (kind, uid) in earlier else []
            touched[f"{kind}/{uid}"] = places or [_WHOLE_RECORD]
            if (kind, uid) in earlier and (number := _number_given_up(change)):
                touched[f"{kind}#{number}"] = []
    workspace.log.create(actor=actor, summary=summary, touched=json.dumps(touched))


def _number_given_up(change: Change) -> str:
    old, new = change.old, change.new
    return (
        old.name if old and old.kind.is_numbered(old.doc) and old.name != (new and new.name) else ""
    )


def numbers_given_up(workspace: Workspace, kind: str) -> list[str]:
    """A record that was added and deleted again is no change, so only the log knows its number."""
    start = f"{kind}#"
    texts = workspace.log.filter(touched__contains=f'"{start}').values_list("touched", flat=True)
    keys = (key for text in texts for key in json.loads(text))
    return [key.removeprefix(start) for key in keys if key.startswith(start)]


@dataclass
class RecordLog:
    """One workspace's edits of one record, in order, each with the places that it changed."""

    entries: list[tuple[Edit, list[str]]] = field(default_factory=list)

    def of_record(self) -> list[Edit]:
        return _latest_of_each_actor(edit for edit, _ in self.entries)

    def of_field(self, change: FieldChange) -> list[Edit]:
        """The last edit that set the field as a whole, and those that changed parts of it since."""
        wanted, edits = _place(change), []
        for edit, places in self.entries:
            if any(map(wanted.startswith, places)):
                edits = [edit]
            elif any(place.startswith(wanted) for place in places):
                edits.append(edit)
        return _latest_of_each_actor(edits)


def record_logs(kind: str, uid: str, workspace_ids: Sequence[int]) -> list[RecordLog]:
    """One for each workspace. A log is empty if it was written before the places were kept."""
    name, logs = f"{kind}/{uid}", {each: RecordLog() for each in workspace_ids}
    edits = Edit.objects.filter(workspace__in=workspace_ids, touched__contains=json.dumps(name))
    for edit in edits.select_related("actor"):
        logs[edit.workspace_id].entries.append((edit, json.loads(edit.touched).get(name, [])))
    return [logs[each] for each in workspace_ids]


def _place(change: FieldChange) -> str:
    """It begins with the place of whatever holds it. Moving a row changes none of its fields."""
    order = "~order/" if change.verb in ("moved", "reordered") else ""
    return f"{pointer(change.key)}/{order}"


def _latest_of_each_actor(edits: Iterable[Edit]) -> list[Edit]:
    return list({edit.actor_id: edit for edit in edits}.values())
