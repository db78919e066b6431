"""A consistent view of a workspace, kept in memory.

A stamp names one state of the content and a version one state of a record, both for good. So
nothing here can go out of date, however many processes share the database.
"""

from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

from apps.content.cache import Recent
from apps.content.models import MAIN, Workspace
from apps.content.storage.load import load_content
from apps.documents.content import Content
from apps.documents.phrases import quoted
from apps.documents.records import Record
from apps.documents.refusals import NotFound, WrongState

_by_stamp: Recent[Content] = Recent(16)
_by_version: WeakValueDictionary[str, Record] = WeakValueDictionary()
_read_whole: set[int] = set()  # the workspaces of which this process has read every row


def get_workspace(workspace_id: int, *, lock: bool = False) -> Workspace:
    """With `lock`, hold it until the transaction ends. Lock a draft before the published one."""
    workspaces = Workspace.objects.select_for_update(no_key=True) if lock else Workspace.objects
    workspace = workspaces.filter(pk=workspace_id).first()
    if workspace is None:
        raise NotFound(f"There is no draft {workspace_id}.")
    return workspace


def published_workspace(line: str = MAIN, *, lock: bool = False) -> Workspace:
    """A line's, even a closed one's. Lock any other line before main."""
    workspaces = Workspace.objects.select_for_update(no_key=True) if lock else Workspace.objects
    workspace = workspaces.filter(line=line, is_published=True).first()
    if workspace is None:
        raise NotFound(f"There is no line {quoted(line)}.")
    return workspace


def published_content(line: str = MAIN) -> Content:
    return snapshot(published_workspace(line))


def snapshot(workspace: Workspace) -> Content:
    """The workspace's content. If it is written meanwhile, `workspace` is refreshed to match."""
    while stamp := workspace.stamp:
        with suppress(_Moved):
            return _by_stamp.fetch(stamp, lambda: _load(workspace))
    raise ended(workspace)


def ended(workspace: Workspace) -> WrongState:
    if workspace.is_published:
        return WrongState(f"{workspace} is closed. A reviewer can reopen it.")
    return WrongState(f"{workspace} has been published or closed.")


class _Moved(Exception):
    """The workspace was written while it was being read."""


def _load(workspace: Workspace) -> Content:
    """The first load trusts no version column, so a restart shows what a script has altered."""
    stamp, is_first = workspace.stamp, workspace.pk not in _read_whole
    try:
        content = load_content(workspace.pk, {} if is_first else _by_version)
    except KeyError:  # a row refers to one that was written after the first query
        if _has_moved(workspace):
            raise _Moved from None
        raise
    if _has_moved(workspace):
        raise _Moved
    if is_first:
        _read_whole.add(workspace.pk)
        content = content.with_records(filter(None, (recall_record(r.version) for r in content)))
    return remember(stamp, content)


def _has_moved(workspace: Workspace) -> bool:
    stamp = workspace.stamp
    workspace.refresh_from_db()
    return workspace.stamp != stamp


def recall(stamp: str) -> Content | None:
    return _by_stamp.get(stamp)


def recall_record(version: str) -> Record | None:
    return _by_version.get(version)


def remember_record(record: Record) -> Record:
    return _by_version.setdefault(record.version, record)


def remember(stamp: str, content: Content, fresh: Iterable[Record] | None = None) -> Content:
    """With `fresh`, all its other records have been remembered already."""
    for record in content if fresh is None else fresh:
        remember_record(record)
    return _by_stamp.put(stamp, content)


def forget_all() -> None:
    """Start as a new process would."""
    for cache in Recent.all:
        cache.clear()
    _by_version.clear()
    _read_whole.clear()
