import json
from collections.abc import Iterable, Mapping

from django.contrib.auth.models import User
from django.db.models import Max

from apps.content.models import MAIN, Workspace
from apps.content.storage.snapshots import published_workspace, remember, snapshot
from apps.content.storage.write import write_edit
from apps.documents.content import Content
from apps.documents.problems import Problem
from apps.releases.crashes import count_crashes
from apps.releases.exports import File, export_content
from apps.releases.history import declarations_at
from apps.releases.models import Blob, Release, ReleaseFile, cache_key, hashes_at


def write_release(
    *,
    published: Workspace,
    source: Workspace,
    content: Content,
    actor: User,
    title: str,
    notes: str,
    authors: Iterable[User],
    approvers: Iterable[User],
    crashes_accepted_by: Iterable[User],
    unreviewed_reason: str,
    added_crashes: Iterable[Problem] = (),
) -> Release:
    """Make checked content the published content and the next release. Both locks are held."""
    published_workspace(MAIN, lock=True)  # all lines take their numbers from one sequence
    last = Release.objects.aggregate(last=Max("number", default=0))["last"]
    before = snapshot(published)
    parent, published.base = published.base, last + 1
    write_edit(published, before, content)
    export = export_content(content)
    declarations = json.dumps(export.declarations)
    release = Release.objects.create(
        number=published.base,
        workspace=source,
        parent_id=parent or None,
        title=title,
        notes=notes,
        published_by=actor,
        unreviewed_reason=unreviewed_reason,
        added_crashes=[problem.as_json() for problem in added_crashes],
        crash_count=count_crashes(content),
        declarations="" if declarations == declarations_at(parent) else declarations,
        stamp=published.stamp,
    )
    remember(cache_key(release.stamp), content, fresh=())
    release.authors.set(authors)
    release.approvers.set(approvers)
    release.crashes_accepted_by.set(crashes_accepted_by)
    _store_files(release, export.files)
    return release


def _store_files(release: Release, files: Mapping[str, File]) -> None:
    """Only those that differ from its parent's, and no bytes that an earlier release has."""
    before = hashes_at(release.previous)
    changed = [file for name, file in files.items() if before.get(name) != file.sha256]
    blobs = (Blob(file.sha256, file.gzipped) for file in changed)
    Blob.objects.bulk_create(blobs, ignore_conflicts=True, batch_size=100)
    rows = [
        ReleaseFile(release=release, name=f.name, size=len(f.data), blob_id=f.sha256)
        for f in changed
    ]
    rows += [
        ReleaseFile(release=release, name=name, size=0) for name in before if name not in files
    ]
    ReleaseFile.objects.bulk_create(rows)
