"""Which stored version of each record a run of releases ends with."""

from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Q

from apps.content.models import StoredChange
from apps.content.storage import sql
from apps.content.storage.changes import Frozen


def last_versions(workspaces: Sequence[int]) -> list[Frozen]:
    """Of each record that these changed. They are releases' workspaces, the oldest first."""
    return list(_last(workspaces, (Q(workspace__in=ids) for ids in sql.chunks(workspaces))))


def versions_undoing(later: Sequence[int], past: Sequence[int]) -> list[Frozen]:
    """Each record that the `later` workspaces changed, as the `past` ones left it."""
    unborn = {}
    for ids in sql.chunks(later):
        for kind, uid in StoredChange.objects.filter(workspace__in=ids).values_list("kind", "uid"):
            unborn[kind, uid] = "[]" if uid == StoredChange.ORDER else ""
    uids = sql.chunks({uid for _, uid in unborn})
    found = {(k, uid): text for k, uid, text in _last(past, (Q(uid__in=each) for each in uids))}
    return [(*key, found.get(key, nothing)) for key, nothing in unborn.items()]


def _last(workspaces: Sequence[int], conditions: Iterable[Q]) -> Iterator[Frozen]:
    """Documents that were later replaced are never read."""
    rank = {workspace: index for index, workspace in enumerate(workspaces)}
    changes, last = StoredChange.objects.all(), {}
    for condition in conditions:
        index = changes.filter(condition).values_list("workspace", "kind", "uid", "pk")
        ours = (row for row in index if row[0] in rank)
        for _, kind, uid, pk in sorted(ours, key=lambda row: rank[row[0]]):
            last[kind, uid] = pk
    for ids in sql.chunks(last.values()):
        yield from changes.filter(pk__in=ids).values_list("kind", "uid", "after")
