"""Bringing a release or a draft into a folder."""

import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from apps.documents.paths import clashing_paths
from apps.documents.phrases import listed
from apps.documents.refusals import Refusal
from apps.documents.values import Json
from contentdb.atomic_files import remove, remove_leftovers, replace_files
from contentdb.client.locks import LOCK, Lock, hash_of, matches
from contentdb.client.server import NOT_OURS, Server, Unreachable

# Exists only while files are being replaced. It holds each lock that they may match meanwhile,
# so that the next pull can tell what a killed one left from a person's edits.
JOURNAL = ".contentdb.pulling"


class LocalEdits(Refusal):
    pass


@dataclass(frozen=True)
class Download:
    lock: Lock
    files: dict[str, bytes]


def download(
    server: Server,
    folder: Path,
    release: int | None,
    draft: int | None,
    only: Collection[str] = (),
    line: str | None = None,
    channel: str | None = None,
) -> Download:
    """The files of one release, or of one state of a draft, with their hashes verified."""
    query = {"draft": draft} if draft else {"release": release} if release else {}
    on_line = {"line": line} if line else {}
    try:
        lock = Lock.from_manifest(_manifest(server, {**query, **on_line}, channel), draft)
        # Until a line has a release of its own, its latest is one of the line that it came from.
        lock = replace(
            lock.limited_to(only), line=lock.line if line is None or line == "main" else line
        )
        present = {name: data for name in lock.hashes if (data := read(folder / name))}
        if {name: hash_of(data) for name, data in present.items()} == lock.hashes:
            return Download(lock, present)
        query = query or {"release": lock.release or 0}
        bundle = server.request("GET", "export/bundle.zip", params=query).content
        with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
            if draft:  # it may have been saved again since
                manifest = json.loads(archive.read("manifest.json"))
                lock = Lock.from_manifest(manifest, draft).limited_to(only)
            files = {name: archive.read(name) for name in lock.hashes}
    except (ValueError, KeyError, zipfile.BadZipFile) as error:
        raise Unreachable(NOT_OURS) from error
    if bad := [name for name, data in files.items() if hash_of(data) != lock.hashes[name]]:
        raise Unreachable(f"The download of {listed(bad)} does not match its hash.")
    return Download(lock, files)


def _manifest(server: Server, query: dict[str, Json], channel: str | None) -> Json:
    if channel is None:
        return server.json("GET", "export/", params=query)
    response = server.request("GET", "export/", params={"channel": channel})
    if "Contentdb-Channel" not in response.headers:  # it has answered with the latest release
        raise Refusal("The server does not know of channels. Upgrade it first.")
    return response.json()


def install(
    new: Download,
    folder: Path,
    old: Lock | None,
    *,
    force: bool,
    may_go: Callable[[str, bytes], bool] = lambda name, data: False,
) -> list[str]:
    """Returns the names that were written or removed.

    `may_go` says whether nothing is lost with a local file, though its bytes match no lock.
    """
    locks = [*([old] if old else []), new.lock]
    known = [item for lock in (*_read_journal(folder), *locks) for item in lock.hashes.items()]
    pulled, hashes = dict(known).keys(), defaultdict(set)
    for name, value in known:
        hashes[name.casefold()].add(value)  # on Windows and macOS, Items.json is items.json
    wanted = [name for name in pulled if not new.lock.only or name in new.lock.only]
    local = {name: data for name in wanted if (data := read(folder / name))}
    edited = [
        name
        for name, data in local.items()
        if not force
        and not any(matches(data, each) for each in hashes[name.casefold()])
        and not may_go(name, data)
    ]
    if edited and old is None:
        raise LocalEdits(
            f"Local edits would be lost in {listed(edited)}, unless they are only older, which "
            f"it takes a {LOCK} to tell. If they came from release N, pull with --release N "
            "first, or send your edits with contentdb push --base N. See the differences with "
            "--check, or drop them with --force."
        )
    if edited:
        raise LocalEdits(
            f"Local edits would be lost in {listed(edited)}. Send them for review with contentdb "
            "push, which also keeps comments, see them with --check, or drop them with --force."
        )
    if (folder / JOURNAL).exists():
        for name in (*pulled, LOCK):
            remove_leftovers(folder / name)
    if (old, local) != (new.lock, new.files):
        _add_to_journal(folder, locks)
    gone = [name for name in local if name not in new.files]
    in_the_way = {name for name, _ in clashing_paths([*new.files, *gone])}
    for name in in_the_way:
        remove(folder / name)
    files = {**new.files, LOCK: new.lock.as_bytes()}
    written = replace_files({folder / name: data for name, data in files.items()})
    for name in {*gone} - in_the_way:
        remove(folder / name)
    remove(folder / JOURNAL)
    return [name for name in new.files if folder / name in written] + gone


def _add_to_journal(folder: Path, locks: list[Lock]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / JOURNAL).open("ab") as journal:
        journal.writelines(b"\0" + lock.as_bytes() for lock in locks)


def _read_journal(folder: Path) -> Iterator[Lock]:
    for entry in (read(folder / JOURNAL) or b"").split(b"\0"):
        with suppress(ValueError):  # an entry that was cut short, before any file was replaced
            yield Lock.from_manifest(json.loads(entry))


def read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
