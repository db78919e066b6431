"""Finding damage in what has been released, and rows that were changed round the write path.

Call these where several queries see one state of the database.
"""

import gzip
import zlib
from collections.abc import Iterator
from hashlib import sha256

from django.db.models import QuerySet

from apps.content.models import Workspace
from apps.content.storage.load import load_content
from apps.documents.catalogue import render_files
from apps.documents.content import Content
from apps.documents.diff.changes import compare
from apps.documents.diff.words import lines
from apps.releases.history import content_at, intended_content
from apps.releases.models import Blob, Line, Release, ReleaseFile, hashes_at


def damaged_releases() -> Iterator[str]:
    latest = {line.base for line in Line.objects.all()}
    numbers = set(Release.objects.values_list("pk", flat=True))
    for number in sorted(set(range(1, max(latest) + 1)) - numbers):
        yield f"Release {number} is missing."
    sizes = {key: _size_if_sound(key) for key in Blob.objects.values_list("pk", flat=True)}
    for file in ReleaseFile.objects.exclude(blob=None).order_by("release_id", "name"):
        if sizes.get(file.blob_id or "") != file.size:
            yield f"Release {file.release_id}: {file.name} does not match its hash."
    for number in sorted(latest & numbers):
        for name in files_unlike(number, content_at(number)):
            yield f"Release {number}: its history does not add up to its {name}."


def altered_rows() -> Iterator[str]:
    for workspace in live_workspaces():
        for line in alterations(workspace):
            yield f"{workspace}: {line}"


def live_workspaces() -> QuerySet[Workspace]:
    return Workspace.objects.exclude(stamp="").order_by("pk")


def alterations(workspace: Workspace) -> list[str]:
    """How the workspace's rows differ from its history, in words."""
    try:
        held = load_content(workspace.pk)
    except (KeyError, ValueError) as error:  # a lost row, or a JSON column that is not JSON
        return [f"its rows cannot be read ({error!r})"]
    return [line for change in compare(intended_content(workspace), held) for line in lines(change)]


def files_unlike(number: int, content: Content) -> list[str]:
    """The files that this content does not give exactly as the release has them."""
    released = hashes_at(number)
    rendered = {name: sha256(data).hexdigest() for name, data in render_files(content).items()}
    return [
        name for name in sorted(released | rendered) if released.get(name) != rendered.get(name)
    ]


def _size_if_sound(key: str) -> int | None:
    try:
        data = gzip.decompress(Blob.objects.get(pk=key).gzipped)
    except (OSError, EOFError, zlib.error):
        return None
    return len(data) if sha256(data).hexdigest() == key else None
