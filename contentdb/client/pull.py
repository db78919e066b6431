"""Bringing a release or a draft into a folder."""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

from apps.documents.phrases import listed
from apps.documents.refusals import Refusal
from contentdb.atomic_files import replace_files
from contentdb.client.locks import LOCK, Lock, hash_of, matches
from contentdb.client.server import NOT_OURS, Server, Unreachable


class LocalEdits(Refusal):
    pass


@dataclass(frozen=True)
class Download:
    lock: Lock
    files: dict[str, bytes]


def download(server: Server, folder: Path, release: int | None, draft: int | None) -> Download:
    """All the files of one release, or of one state of a draft, with their hashes verified."""
    query = {"draft": draft} if draft else {"release": release} if release else {}
    try:
        lock = Lock.from_manifest(server.json("GET", "export/", params=query), draft)
        present = {name: data for name in lock.hashes if (data := read(folder / name))}
        if {name: hash_of(data) for name, data in present.items()} == lock.hashes:
            return Download(lock, present)
        query = query or {"release": lock.release or 0}
        bundle = server.request("GET", "export/bundle.zip", params=query).content
        with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
            if draft:  # it may have been saved again since
                lock = Lock.from_manifest(json.loads(archive.read("manifest.json")), draft)
            files = {name: archive.read(name) for name in lock.hashes}
    except (ValueError, KeyError, zipfile.BadZipFile) as error:
        raise Unreachable(NOT_OURS) from error
    if bad := [name for name, data in files.items() if hash_of(data) != lock.hashes[name]]:
        raise Unreachable(f"The download of {listed(bad)} does not match its hash.")
    return Download(lock, files)


def install(new: Download, folder: Path, old: Lock | None, *, force: bool) -> list[str]:
    """Returns the names that were written or removed."""
    known = old.hashes if old else {}
    local = {name: data for name in known | new.lock.hashes if (data := read(folder / name))}
    edited = [
        name
        for name, data in local.items()
        if not matches(data, known.get(name)) and not matches(data, new.lock.hashes.get(name))
    ]
    if edited and not force:
        raise LocalEdits(
            f"Local edits would be lost in {listed(edited)}. Send them for review with "
            "contentdb push, see them with --check, or drop them with --force."
        )
    # The lock goes last: if this is cut short, each file matches the old lock or the new.
    files = {**new.files, LOCK: new.lock.as_bytes()}
    written = replace_files({folder / name: data for name, data in files.items()})
    gone = [name for name in local if name not in new.files]
    for name in gone:
        (folder / name).unlink()
    return [path.name for path in written if path.name != LOCK] + gone


def read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
