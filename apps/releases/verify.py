"""Finding damage in what has been released."""

import gzip
import zlib
from collections.abc import Iterator
from hashlib import sha256

from apps.content.models import PUBLISHED
from apps.content.storage.load import load_content
from apps.content.storage.snapshots import get_workspace
from apps.documents.formats import render_files
from apps.releases.models import Blob, Release, ReleaseFile


def find_damage() -> Iterator[str]:
    """Call it where several queries see one state of the database."""
    latest = get_workspace(PUBLISHED).base
    for number in sorted(set(range(1, latest + 1)) - {r.number for r in Release.objects.all()}):
        yield f"Release {number} is missing."
    sizes = {key: _size_if_sound(key) for key in Blob.objects.values_list("pk", flat=True)}
    for file in ReleaseFile.objects.order_by("release_id", "name"):
        if sizes.get(file.blob_id) != file.size:
            yield f"Release {file.release_id}: {file.name} does not match its hash."
    released = dict(ReleaseFile.objects.filter(release_id=latest).values_list("name", "blob_id"))
    files = render_files(load_content(PUBLISHED))
    rendered = {name: sha256(data).hexdigest() for name, data in files.items()}
    for name in sorted(released | rendered):
        if released.get(name) != rendered.get(name):
            yield f"The published rows do not render to the {name} of release {latest}."


def _size_if_sound(key: str) -> int | None:
    try:
        data = gzip.decompress(Blob.objects.get(pk=key).gzipped)
    except (OSError, EOFError, zlib.error):
        return None
    return len(data) if sha256(data).hexdigest() == key else None
