"""A folder's edits, carried over to another release. The server merges, and stores nothing."""

import os
from base64 import b64decode
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from apps.documents.files.archives import is_game_file
from apps.documents.files.excluding import is_excluded
from apps.documents.paths import path_fault
from apps.documents.phrases import listed
from apps.documents.values import Json
from contentdb.client.locks import Lock, matches
from contentdb.client.pull import Download, LocalEdits
from contentdb.client.server import NOT_OURS, Server, Unreachable


def merged(server: Server, folder: Path, old: Lock, new: Download) -> Download:
    """The download with what was edited, added and deleted in the folder since its `old` lock.

    Raises LocalEdits where the limit of `pull --only` would lose an edit of either side.
    """
    _require_known_ages(folder, old, new)
    local = {name: (folder / name).read_bytes() for name in old.known if (folder / name).is_file()}
    edited = {
        name: data
        for name, data in local.items()
        if name in old.sent or not matches(data, old.hashes[name])
    }
    deleted = [name for name in old.known if name not in local] if local else []
    found = [name for name in files_in(folder) if name not in local]
    # A new file matters if records may have moved into it, or if the release has one there.
    added = [name for name in found if name in new.files and old.takes(name)]
    if (edited or deleted) and not old.only:
        added += [name for name in found if not is_excluded(name, old.exclude)]
    edited |= {name: (folder / name).read_bytes() for name in added}
    if not (edited or deleted):
        return new
    query = {"base": old.release, "pushed": old.pushed, "release": new.lock.release}
    options = {
        "params": {name: value for name, value in query.items() if value},
        "files": as_form(((f"./{name}", data) for name, data in edited.items()), deleted),
    }
    return _with_answer(
        server.retrying(lambda: server.json("POST", "export/merged/", **options)), old, new
    )


def _require_known_ages(folder: Path, old: Lock, new: Download) -> None:
    """What is only older in a file that was not pulled would pass for an edit."""
    joining = (name for name in new.files if not old.takes(name) and (folder / name).is_file())
    if names := [n for n in joining if not matches((folder / n).read_bytes(), new.lock.hashes[n])]:
        raise LocalEdits(
            f"No file was changed. The folder has not been pulling {listed(names)}, so what is "
            "edited there cannot be told from what is older. Push any edits by naming the files "
            "alone, then delete the files and pull again."
        )


def _with_answer(answer: Json, old: Lock, new: Download) -> Download:
    try:
        files = new.files | {name: b64decode(data) for name, data in answer["files"].items()}
        deleted, is_pending = set(answer["deleted"]), answer["is_pending"]
        if any(map(path_fault, [*answer["files"], *deleted])):
            raise ValueError("not the game's")
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise Unreachable(NOT_OURS) from error
    if beyond := [n for n in answer["files"] if n in new.lock.adopted and not new.lock.takes(n)]:
        raise LocalEdits(
            f"No file was changed. Local edits would be lost in {listed(beyond)}, which this "
            "folder does not pull. Push them first, or merge with --all."
        )
    files = {n: data for n, data in files.items() if n not in deleted and new.lock.takes(n)}
    lock = replace(new.lock, pushed=old.pushed, sent=old.sent) if is_pending else new.lock
    return Download(lock, files, sorted(filter(new.lock.takes, deleted)))


def as_form(files: Iterable[tuple[str, bytes]], deleted: Iterable[str]) -> list[Json]:
    """As httpx takes a multipart form, which it would not send for `data` without a file."""
    return [*(("files", each) for each in files), *(("deleted", (None, n)) for n in deleted)]


def files_in(folder: Path, is_wanted: Callable[[str], bool] = is_game_file) -> list[str]:
    """The paths, from there, of the files below it: by default, of the JSON files."""
    found = []
    for where, _, names in os.walk(folder):
        here = Path(where)
        within = "".join(f"{step}/" for step in here.relative_to(folder).parts)
        found += [within + n for n in names if is_wanted(within + n) and (here / n).is_file()]
    return sorted(found, key=lambda path: path.split("/"))
