import json
from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db.models import Max

from apps.content.models import MAIN, Workspace
from apps.content.storage.snapshots import published_workspace, remember
from apps.content.storage.write import write_content
from apps.documents.problems import Problem
from apps.documents.records import Content
from apps.releases.exports import export_content
from apps.releases.models import Blob, Release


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
        declarations=json.dumps(export.declarations),
        stamp=published.stamp,
    )
    remember(release.cache_key, content)
    release.authors.set(authors)
    release.approvers.set(approvers)
    for file in export.files.values():
        if not Blob.objects.filter(pk=file.sha256).exists():
            Blob.objects.create(pk=file.sha256, gzipped=file.gzipped)
        release.files.create(name=file.name, size=len(file.data), blob_id=file.sha256)
    return release
