"""Bringing a release or a draft into a folder."""

import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from apps.documents.paths import clashing_paths
from apps.documents.phrases import listed
from apps.documents.refusals import Refusal
from apps.documents.values import Json
from contentdb.atomic_files import remove, remove_leftovers, replace_files
from contentdb.client.locks import LOCK, Lock, hash_of, matches
from contentdb.client.server import NOT_OURS, Refused, Server, Unreachable

# Exists only while files are being replaced. It holds each lock that they may match meanwhile,
# so that the next pull can tell what a killed one left from a person's edits.
JOURNAL = ".contentdb.pulling"


class LocalEdits(Refusal):
    pass


@dataclass(frozen=True)
class Download:
    lock: Lock
    files: dict[str, bytes]  # after a merge, with the local edits
    deleted: Sequence[str] = ()  # those that a merge takes away, even if no lock has them

    def noting(self, pushed: int | None, sent: dict[str, str | None]) -> "Download":
        return replace(self, lock=replace(self.lock, pushed=pushed, sent=sent))


def lock_on_server(server: Server, **source: int | str | None) -> Lock | None:
    """That of a `release`, a `draft`, or the latest of a `line`. None if nothing is released."""
    query = {name: value for name, value in source.items() if value}
    try:
        manifest = server.retrying(lambda: server.json("GET", "export/", params=query))
        return Lock.from_manifest(manifest, int(query.get("draft", 0)) or None)
    except ValueError as error:
        raise Unreachable(NOT_OURS) from error
    except Refused as refusal:
        if refusal.status == 404:
            return None
        raise


def download(
    server: Server,
    folder: Path,
    release: int | None,
    draft: int | None,
    only: Collection[str] = (),
    line: str | None = None,
    channel: str | None = None,
    exclude: Sequence[str] = (),
) -> Download:
    """The files of one release, or of one state of a draft, with their hashes verified."""
    query = {"draft": draft} if draft else {"release": release} if release else {}
    on_line = {"line": line} if line else {}
    try:
        lock = Lock.from_manifest(_manifest(server, {**query, **on_line}, channel), draft)
        # Until a line has a release of its own, its latest is one of the line that it came from.
        lock = replace(
            lock.limited_to(only),
            line=lock.line if line is None or line == "main" else line,
            exclude=tuple(exclude),
        )
        present = {name: data for name in lock.hashes if (data := read(folder / name))}
        if {name: hash_of(data) for name, data in present.items()} == lock.hashes:
            return Download(lock, present)
        query = query or {"release": lock.release or 0}
        bundle = server.request("GET", "export/bundle.zip", params=query).content
        with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
            if draft:  # it may have been saved again since; its manifest comes last
                manifest = json.loads(archive.read(archive.namelist()[-1]))
                lock = Lock.from_manifest(manifest, draft).limited_to(only)
                lock = replace(lock, exclude=tuple(exclude))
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
    may_go: Callable[[str, bytes | None], bool] = lambda name, data: False,
) -> list[str]:
    """Returns the names that were written or removed.

    `may_go` says whether nothing is lost with a local file, though its bytes match no lock.
    """
    journal, locks = list(_read_journal(folder)), [*([old] if old else []), new.lock]
    pulled = dict.fromkeys(name for lock in (*journal, *locks) for name in lock.hashes)
    local = {
        name: data for name in pulled if new.lock.takes(name) and (data := read(folder / name))
    }
    suspects = [] if force else _unmatched(local, old, [*journal, new.lock])
    edited = [name for name in suspects if not may_go(name, local.get(name))]
    if edited and old is None:
        raise LocalEdits(
            f"Local edits would be lost in {listed(edited)}, unless they are only older, which "
            f"it takes a {LOCK} to tell. If they came from release N, pull with --release N "
            "first, or send your edits with contentdb push --base N. See the differences with "
            "--check, or drop them with --force."
        )
    if edited:
        raise LocalEdits(
            f"Local edits would be lost in {listed(edited)}. Keep them with --merge, send them for "
            "review with contentdb push, see them with --check, or drop them with --force."
        )
    if (folder / JOURNAL).exists():
        for name in (*pulled, LOCK):
            remove_leftovers(folder / name)
    if (old, local) != (new.lock, new.files):
        _add_to_journal(folder, [lock.as_pushed() if lock is old else lock for lock in locks])
    gone = [name for name in local if name not in new.files]
    gone += [name for name in new.deleted if name not in local and (folder / name).is_file()]
    in_the_way = {name for name, _ in clashing_paths([*new.files, *gone])}
    for name in in_the_way:
        remove(folder / name)
    files = {**new.files, LOCK: new.lock.as_bytes()}
    written = replace_files({folder / name: data for name, data in files.items()})
    for name in {*gone} - in_the_way:
        remove(folder / name)
    remove(folder / JOURNAL)
    return [name for name in new.files if folder / name in written] + gone


def _unmatched(local: dict[str, bytes], old: Lock | None, others: list[Lock]) -> list[str]:
    """The files that match no lock, and those whose deletion was pushed and would be undone.

    Once a change to a file has been pushed, to be as it was pulled is an edit too.
    """
    sent, hashes = old.sent if old else {}, defaultdict(set)
    pulled = (
        [(name, value) for name, value in old.hashes.items() if name not in sent] if old else []
    )
    for name, value in (*pulled, *(item for lock in others for item in lock.hashes.items())):
        hashes[name.casefold()].add(value)  # on Windows and macOS, Items.json is items.json
    edited = [n for n in local if not any(matches(local[n], h) for h in hashes[n.casefold()])]
    deleted = [name for name in others[-1].hashes if name not in local and not sent.get(name, True)]
    return edited + deleted if local else []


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
