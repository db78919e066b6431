"""The game's files as they are sent: a release's stored bytes, or content rendered now."""

import gzip
import io
import json
import zipfile
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from apps.content.cache import Recent
from apps.content.models import MAIN
from apps.content.storage import sql
from apps.documents.catalogue import render_files
from apps.documents.content import Content
from apps.documents.files.offline import export_declarations
from apps.documents.formats import FORMATS
from apps.documents.paths import manifest_beside
from apps.documents.phrases import listed
from apps.documents.refusals import NotFound
from apps.documents.values import Json
from apps.releases.history import declarations_at, get_release
from apps.releases.models import Blob, Release

BUNDLE = "bundle.zip"
_BLOBS = Blob.objects.values_list("pk", "gzipped")


class File:
    def __init__(self, name: str, data: bytes, gzipped: bytes | None = None) -> None:
        self.name = name
        self.data = data
        self.sha256 = sha256(data).hexdigest()
        if gzipped:
            self.gzipped = gzipped

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.data, compresslevel=4, mtime=0)


@dataclass(eq=False)
class Export:
    release: int | None  # None for a draft
    files: dict[str, File]
    declarations: dict[str, Json]
    line: str = MAIN

    def file(self, name: str) -> File:
        """One of the game's files, the manifest, or the bundle of them all."""
        if name == self.manifest_name:
            return File(name, f"{json.dumps(self.manifest, indent=2)}\n".encode())
        if name == BUNDLE:
            return self._bundle
        if name not in self.files:
            where = f"Release {self.release}" if self.release else "The draft"
            why = "has no content for" if name in FORMATS else "has no file"
            raise NotFound(f"{where} {why} {name}. It has {listed(self.files) or 'no files'}.")
        return self.files[name]

    @cached_property
    def manifest_name(self) -> str:
        return manifest_beside(self.files)

    @property
    def manifest(self) -> dict[str, Json]:
        files = [
            {"name": f.name, "size": len(f.data), "sha256": f.sha256} for f in self.files.values()
        ]
        declared = {"declarations": self.declarations} if self.declarations else {}
        line = {} if self.line == MAIN else {"line": self.line}
        return {"release": self.release, **line, "files": files, **declared}

    @cached_property
    def _bundle(self) -> File:
        """Stored rather than deflated, since builds of zlib differ in the bytes that they make."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name in [*self.files, self.manifest_name]:
                info = zipfile.ZipInfo(name)
                info.create_system, info.external_attr = 3, 0o100644 << 16
                archive.writestr(info, self.file(name).data)
        return File(BUNDLE, buffer.getvalue())


_of_releases: Recent[Export] = Recent(3)  # two channels' and the latest
_of_content: Recent[Export] = Recent(1)  # for a client that keeps asking for a draft


def export_release(number: int | None = None, line: str = MAIN) -> Export:
    """The given release, or else the line's latest."""
    release = get_release(number, line)
    return _of_releases.fetch(release.stamp, lambda: _load(release))


def export_content(content: Content) -> Export:
    def render() -> Export:
        files = {name: File(name, data) for name, data in render_files(content).items()}
        return Export(None, files, export_declarations(content))

    return _of_content.fetch(content, render)


def _load(release: Release) -> Export:
    stored, packed = release.files, dict[str, bytes]()
    for hashes in sql.chunks({file.sha256 for file in stored}):
        packed |= {key: bytes(data) for key, data in _BLOBS.filter(pk__in=hashes)}
    files = {name: File(name, gzip.decompress(packed[key]), packed[key]) for name, _, key in stored}
    return Export(release.number, files, json.loads(declarations_at(release.number)), release.line)
