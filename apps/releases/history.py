"""A release's content, built from the stored changes of it and its ancestors.

No row of a workspace is read, so nothing that happens to the rows can rewrite the past.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from django.db.models import Q, QuerySet, Subquery

from apps.content.models import MAIN, StoredChange, Workspace
from apps.content.storage import sql
from apps.content.storage.changes import Frozen, replay, thaw_content, with_versions
from apps.content.storage.snapshots import published_workspace, recall, remember
from apps.content.storage.upgrades import applied_upgrades
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare
from apps.documents.merge.content import merge
from apps.documents.refusals import NotFound
from apps.documents.upgrades import Texts, upgraded
from apps.releases.models import Line, Release, cache_key

_RELEASES = Release.objects.select_related("workspace").defer("declarations")  # which may be long


def get_release(number: int | None = None, line: str = MAIN) -> Release:
    """The given release, or else the line's latest."""
    wanted = Subquery(Line.objects.filter(line=line).values("base")) if number is None else number
    with suppress(Release.DoesNotExist):
        return _RELEASES.get(pk=wanted)
    if number is not None:
        raise NotFound(f"There is no release {number}.")
    published_workspace(line)  # refuses an unknown line
    raise NotFound("Nothing has been released yet. Import the game's files and publish them.")


def releases_up_to(number: int) -> QuerySet[Release]:
    """This release and its ancestors, the latest first."""
    return _RELEASES.filter(_past_of(number))


def _past_of(number: int) -> Q:
    """A line never forks, so this is its line so far, and the past of where that line began."""
    line = Subquery(Release.objects.filter(pk=number).values("workspace__line"))
    stretch = Q(workspace__line=line, pk__lte=number)
    start = Release.objects.filter(stretch).values_list("parent", flat=True).last()
    return stretch | _past_of(start) if start else stretch


def ancestry(number: int) -> list[int]:
    """This release, its parent, and so on back to the first."""
    return list(releases_up_to(number).values_list("pk", flat=True))


def declarations_at(number: int) -> str:
    """For a release's manifest, as JSON."""
    stored = releases_up_to(number).exclude(declarations="")
    return stored.values_list("declarations", flat=True).first() or "{}"


def content_at(number: int) -> Content:
    """The content of a release. Before the first, at 0, there is none."""
    if number == 0:
        return Content()
    release = get_release(number)
    key = cache_key(release.stamp)
    return recall(key) or remember(key, _rebuild(release), fresh=())


def stored_content(workspace: Workspace) -> Content:
    """What a workspace holds according to history, whether or not it has rows."""
    versions = workspace.changes.values_list("kind", "uid", "after")
    return content_after(workspace.base, versions, workspace.shape_version)


def intended_content(workspace: Workspace) -> Content:
    """What a live workspace's rows would hold if nobody had gone round the write path."""
    base, stored = content_at(workspace.base), stored_content(workspace)
    # An edit on top of an altered record has stored the alteration, before and after.
    found = replay(base, workspace.changes.values_list("kind", "uid", "before"))
    return merge(found, base, stored).content if compare(base, found) else stored


def content_after(base: int, versions: Iterable[Frozen], shape_version: int) -> Content:
    """A release's content with these versions in place, which were stored in that shape."""
    versions = list(versions)
    if _need_upgrades(versions, shape_version):
        return _build([*_layers(base), (shape_version, versions)])
    return replay(content_at(base), versions)


def changes_between(since: int, number: int) -> list[Change]:
    return compare(content_at(since), content_at(number))


def _rebuild(release: Release) -> Content:
    """From its parent if that is in memory, or else from nothing."""
    if release.previous and recall(cache_key(get_release(release.previous).stamp)):
        return stored_content(release.workspace)
    return _build(_layers(release.number))


def _need_upgrades(versions: list[Frozen], shape_version: int) -> bool:
    """An old order, or an old absence, does too: it knows of no record that was split off since."""
    outdated = {upgrade.kind for upgrade in applied_upgrades()[shape_version:]}
    return bool(outdated) and any(
        kind in outdated or uid == StoredChange.ORDER or not text for kind, uid, text in versions
    )


def _build(layers: Iterable[tuple[int, Iterable[Frozen]]]) -> Content:
    """Lay each shape version's documents over the earlier ones, once those have been upgraded."""
    upgrades, done = applied_upgrades(), 0
    texts: Texts = {}
    for shape_version, versions in layers:
        texts = with_versions(upgraded(texts, upgrades[done:shape_version]), versions)
        done = shape_version
    return thaw_content(upgraded(texts, upgrades[done:]))


def _layers(number: int) -> Iterator[tuple[int, list[Frozen]]]:
    """For each shape version in a release's past, the last that it stored of each record."""
    past = releases_up_to(number).order_by("pk")
    rows = past.values_list("workspace__shape_version", "workspace")
    for shape_version, alike in groupby(rows, itemgetter(0)):
        yield shape_version, list(_last_versions([workspace for _, workspace in alike]))


def _last_versions(workspaces: list[int]) -> Iterator[Frozen]:
    """The workspaces are given oldest first. Documents that were later replaced are never read."""
    rank = {workspace: index for index, workspace in enumerate(workspaces)}
    changes, last = StoredChange.objects.all(), {}
    for ids in sql.chunks(workspaces):
        rows = changes.filter(workspace__in=ids).values_list("workspace", "kind", "uid", "pk")
        for _, kind, uid, pk in sorted(rows, key=lambda row: rank[row[0]]):
            last[kind, uid] = pk
    for ids in sql.chunks(last.values()):
        yield from changes.filter(pk__in=ids).values_list("kind", "uid", "after")
