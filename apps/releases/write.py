import json
from collections.abc import Collection, Iterable

from django.contrib.auth.models import User
from django.db.models import Max

from apps.content.models import MAIN, Workspace
from apps.content.storage import sql
from apps.content.storage.snapshots import published_workspace, remember
from apps.content.storage.write import write_content
from apps.documents.content import Content
from apps.documents.problems import Problem
from apps.releases.crashes import count_crashes
from apps.releases.exports import File, export_content
from apps.releases.models import Blob, Release, ReleaseFile, cache_key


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
    parent, published.base = published.base, last + 1
    write_content(published, content)
    export = export_content(content)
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
        declarations=json.dumps(export.declarations),
        stamp=published.stamp,
    )
    remember(cache_key(release.stamp), content, fresh=())
    release.authors.set(authors)
    release.approvers.set(approvers)
    release.crashes_accepted_by.set(crashes_accepted_by)
    _store_files(release, export.files.values())
    return release


def _store_files(release: Release, files: Collection[File]) -> None:
    """Bytes that an earlier release has are not stored again."""
    known = set(ReleaseFile.objects.filter(release=release.previous).order_by().values_list("blob"))
    unknown = {file.sha256: file for file in files if (file.sha256,) not in known}
    blobs = (Blob(sha256, file.gzipped) for sha256, file in unknown.items())
    Blob.objects.bulk_create(blobs, ignore_conflicts=True, batch_size=100)
    columns = ("release_id", "name", "size", "blob_id")
    rows = ((release.pk, file.name, len(file.data), file.sha256) for file in files)
    sql.insert(ReleaseFile, [dict(zip(columns, row, strict=True)) for row in rows])
