"""A release's content, built forwards from the stored changes of it and its ancestors.

No row of a workspace is read, so nothing that happens to the rows can rewrite the past.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from django.db.models import Q, QuerySet, Subquery

from apps.content.models import MAIN, StoredChange, Workspace
from apps.content.storage import sql
from apps.content.storage.changes import Frozen, replay, thaw_content, with_versions
from apps.content.storage.snapshots import published_workspace, recall, remember
from apps.content.storage.upgrades import applied_upgrades
from apps.documents.diff.changes import Change, compare
from apps.documents.merge.content import merge
from apps.documents.records import Content
from apps.documents.refusals import NotFound
from apps.documents.upgrades import Texts, upgraded
from apps.releases.models import Line, Release


def get_release(number: int | None = None, line: str = MAIN) -> Release:
    """The given release, or else the line's latest."""
    wanted = Subquery(Line.objects.filter(line=line).values("base")) if number is None else number
    # Every export and most pages come here, so it reads no more than they need.
    if release := Release.objects.defer("added_crashes").filter(pk=wanted).first():
        return release
    if number is not None:
        raise NotFound(f"There is no release {number}.")
    published_workspace(line)  # refuses an unknown line
    raise NotFound("Nothing has been released yet. Import the game's files and publish them.")


def releases_up_to(number: int) -> QuerySet[Release]:
    """This release and its ancestors, the latest first."""
    return Release.objects.filter(_past_of(number)).select_related("workspace")


def _past_of(number: int) -> Q:
    """A line never forks, so this is its line so far, and the past of where that line began."""
    line = Subquery(Release.objects.filter(pk=number).values("workspace__line"))
    stretch = Q(workspace__line=line, pk__lte=number)
    start = Release.objects.filter(stretch).values_list("parent", flat=True).last()
    return stretch | _past_of(start) if start else stretch


def ancestry(number: int) -> list[int]:
    """This release, its parent, and so on back to the first."""
    return list(releases_up_to(number).values_list("pk", flat=True))


def content_at(number: int) -> Content:
    """The content of a release. Before the first, at 0, there is none."""
    if number == 0:
        return Content()
    release = get_release(number)
    if content := recall(release.cache_key):
        return content
    if release.parent and recall(release.parent.cache_key):
        return remember(release.cache_key, stored_content(release.workspace))
    return remember(release.cache_key, _build(_layers(number)))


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
    versions, outdated = list(versions), {u.kind for u in applied_upgrades()[shape_version:]}
    # An old order would leave out the records that an upgrade has split off into its kind.
    if outdated and any(kind in outdated or uid == StoredChange.ORDER for kind, uid, _ in versions):
        return _build([*_layers(base), (shape_version, versions)])
    return replay(content_at(base), versions)


def changes_between(since: int, number: int) -> list[Change]:
    return compare(content_at(since), content_at(number))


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
    found = releases_up_to(number).reverse().values_list("workspace__shape_version", "workspace")
    for shape_version, group in groupby(found, itemgetter(0)):
        yield shape_version, list(_last_versions([workspace for _, workspace in group]))


def _last_versions(workspaces: list[int]) -> Iterator[Frozen]:
    """The workspaces come oldest first. Documents that were later replaced are never read."""
    last = {}
    for chunk in sql.chunks(workspaces):
        rank = {workspace: index for index, workspace in enumerate(chunk)}
        rows = StoredChange.objects.filter(workspace__in=chunk)
        index = rows.values_list("workspace", "kind", "uid", "pk")
        for _, kind, uid, pk in sorted(index, key=lambda row: rank[row[0]]):
            last[kind, uid] = pk
    for ids in sql.chunks(last.values()):
        yield from StoredChange.objects.filter(pk__in=ids).values_list("kind", "uid", "after")
