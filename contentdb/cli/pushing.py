"""What a push takes from one folder, and what becomes of that folder afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

import click

from apps.assets.files import is_image, require_few
from apps.documents.files.excluding import in_force, is_excluded
from apps.documents.files.uploads import Upload
from apps.documents.paths import path_fault
from apps.documents.phrases import counted, listed, printable
from contentdb.atomic_files import replace_files
from contentdb.cli.failures import BadContent, WrongUsage
from contentdb.cli.game_files import by_game_folder, game_folder
from contentdb.cli.progress import working
from contentdb.cli.pulling import take, take_merged
from contentdb.client.assets import asset_hash, assets_in, lacks_its_images
from contentdb.client.locks import LOCK, Lock, hash_of, matches, read_lock
from contentdb.client.pull import download, lock_on_server
from contentdb.client.server import Server


@dataclass
class Folder:
    root: Path
    lock: Lock | None
    uploads: list[Upload]
    is_whole: bool  # it was named itself, and not by some of its files or subfolders
    line: str = ""  # that of its lock
    deleted: list[str] = field(default_factory=list)
    assets: list[str] = field(default_factory=list)  # those to send
    deleted_assets: list[str] = field(default_factory=list)

    @cached_property
    def files(self) -> dict[str, bytes]:
        """Those that have a place in the game."""
        return {each.path: each.data for each in self.uploads if not path_fault(each.path)}

    def as_pulled(self) -> dict[str, str]:
        """The hashes of the adopted files that are as their release has them."""
        if not ((lock := self.lock) and lock.release):
            return {}
        same = (u.path for u in self.uploads if matches(u.data, lock.hashes.get(u.path)))
        return {path: lock.hashes[path] for path in same if path in lock.adopted}


def read_folders(
    server: Server,
    paths: Sequence[Path],
    exclude: Sequence[str],
    line: str | None,
    base: int | None,
    *,
    overwrite: bool,
) -> list[Folder]:
    """With a `base`, their locks do not count. To `overwrite`, every asset is sent."""

    @cache
    def known() -> list[str]:
        lock = lock_on_server(server, release=base, line=line)
        return list(lock.hashes) if lock else []

    given = [path.resolve() for path in paths if path.is_dir()]
    images = {p: _root_of_image(p) for p in paths if is_image(p.name) and p.is_file()}
    found = by_game_folder([path for path in paths if path not in images], exclude, known)
    folders = []
    for root in sorted({*found, *images.values()}):
        uploads = found.get(root, [])
        lock = None if base else read_lock(root)
        folder = Folder(root, lock, uploads, root in given, lock.line if lock else "")
        within = [each for each in given if each.is_relative_to(root)]
        if lock and lock.only:
            folder = _without_unpulled(server, folder, lock, are_named=not within)
        if folder.lock and within:
            folder.deleted = _gone(folder, folder.lock, within, exclude)
        _find_assets(folder, within, exclude, overwrite=overwrite)
        named = (path.parent.resolve() / path.name for path in images if images[path] == root)
        folder.assets += [path.relative_to(root).as_posix() for path in named]
        folders.append(folder)
    if len({(f.lock and f.lock.source, f.line) for f in folders}) > 1:
        raise WrongUsage("The files come from different releases. Push each folder by itself.")
    if not any(f.uploads or f.deleted or f.assets or f.deleted_assets for f in folders):
        where = listed(map(str, paths))
        raise WrongUsage(f"There is no .json file to push in {where}, and no changed asset.")
    return folders


def _root_of_image(image: Path) -> Path:
    root = game_folder(image.parent)
    if not read_lock(root):
        raise WrongUsage(f"No {LOCK} says where {image} lies in the game. Push the whole folder.")
    return root


def _find_assets(
    folder: Folder, within: list[Path], exclude: Sequence[str], *, overwrite: bool
) -> None:
    """What was added, changed and deleted in these of its folders since the lock."""
    root, lock = folder.root, folder.lock
    if not (within and (lock or folder.uploads)):  # then nothing says that it is a game's folder
        return
    patterns = in_force([*(lock.exclude if lock else ()), *exclude])
    noted = lock.assets if lock else {}
    paths = assets_in(root, patterns)
    require_few(len(paths))
    present = {path: asset_hash(root, path) for path in paths}

    def is_pushed(path: str) -> bool:
        return any(map((root / path).is_relative_to, within)) and not is_excluded(path, patterns)

    takes_all = overwrite or not (lock and lock.release)
    changed = (path for path in present if takes_all or present[path] != noted.get(path))
    folder.assets = list(filter(is_pushed, changed))
    if lacks_its_images(noted, present):
        click.echo("The folder has none of its images, so they stay in the game.", err=True)
    else:
        folder.deleted_assets = [path for path in noted if path not in present and is_pushed(path)]


def _without_unpulled(server: Server, folder: Folder, lock: Lock, *, are_named: bool) -> Folder:
    """The files that `pull --only` passes over may be older than the lock. So they are left out,
    or if only they are named, sent without it."""
    whole = lock_on_server(server, release=lock.release, draft=lock.draft)
    unpulled = whole.hashes.keys() - {*lock.only} if whole else set()
    left = folder.files.keys() & unpulled
    if are_named and left and left == folder.files.keys():
        return replace(folder, lock=None)
    if left:
        click.echo(f"Left out {listed(sorted(left))}, which this folder does not pull.", err=True)
    return replace(folder, uploads=[each for each in folder.uploads if each.path not in left])


def _gone(folder: Folder, lock: Lock, within: list[Path], exclude: Sequence[str]) -> list[str]:
    patterns, files = in_force([*lock.exclude, *exclude]), folder.files
    recased = {name.casefold() for name in files}  # Windows and macOS still find the old name
    return [
        name
        for name in lock.known
        if name not in files
        and (name.casefold() in recased or not (folder.root / name).exists())
        and any((folder.root / name).is_relative_to(each) for each in within)
        and not is_excluded(name, patterns)
    ]


def to_send(folder: Folder, *, overwrite: bool) -> list[Upload]:
    """Two built-in files can hold the same records. Once an edit of one has been pushed, the
    untouched other would pass for its revert."""
    lock = folder.lock
    if overwrite or not (lock and lock.sent and folder.is_whole):
        return folder.uploads
    untouched = lock.hashes.keys() - lock.sent.keys() - lock.adopted
    return [
        upload
        for upload in folder.uploads
        if upload.path not in untouched or not matches(upload.data, lock.hashes[upload.path])
    ]


def great_loss(folder: Folder) -> str:
    """In words, if the push would delete most of the folder's files. A moved file is not lost."""
    before = folder.lock.as_pushed().hashes if folder.lock else {}
    moved = {hash_of(data) for name, data in folder.files.items() if name not in before}
    lost = [name for name in folder.deleted if name in before and before[name] not in moved]
    if 2 * len(lost) <= len(before):
        return ""
    return printable(f"This deletes {len(lost)} of {counted(len(before), 'file')}: {listed(lost)}.")


def standing(server: Server, folder: Folder) -> list[str]:
    """Where the folder stands against its lock, and the lock against the server."""
    if not (lock := folder.lock):
        return [f"The files have no {LOCK}, so they count as edits of their last import."]
    files, latest = folder.files, lock_on_server(server, draft=lock.draft, line=lock.line) or lock
    theirs = latest.limited_to(lock.only).hashes
    lists = {
        "Changed in contentdb since": sorted({n for n, _ in theirs.items() ^ lock.hashes.items()}),
        "Edited here": [
            n for n in files if n in lock.hashes and not matches(files[n], lock.hashes[n])
        ],
        "Added here": [name for name in files if name not in lock.hashes],
        "Deleted here": [name for name in folder.deleted if name in lock.hashes],
        "Assets added, changed or deleted here": [*folder.assets, *folder.deleted_assets],
    }
    age = "is the latest" if latest.source == lock.source else f"is behind {latest.source}"
    return [
        f"The folder has {lock.source}{'' if lock.draft else f', which {age}'}.",
        *(printable(f"{label}: {listed(names)}.") for label, names in lists.items() if names),
    ]


def note_push(folder: Folder, pushed: int, exclude: Sequence[str]) -> None:
    """So that the next push and the next pull can tell a revert from an untouched file."""
    if folder.lock:
        noted = {p: value for p, value in folder.lock.assets.items() if not is_excluded(p, exclude)}
        folder.lock = replace(folder.lock, exclude=tuple(exclude), assets=noted)
        if folder.lock.release:
            assets = [*folder.assets, *folder.deleted_assets]
            folder.lock = folder.lock.after_push(pushed, folder.files, folder.deleted, assets)
        if folder.lock != read_lock(folder.root):
            replace_files({folder.root / LOCK: folder.lock.as_bytes()})


@working("Pulling")
def catch_up(server: Server, folder: Folder, line: str, exclude: Sequence[str]) -> str:
    """Bring a folder whose push is published to the latest release. Returns what it did."""
    old, root = folder.lock, folder.root
    if old and (old.line or "main") != line:
        return ""
    if not old and ((root / LOCK).exists() or not folder.is_whole):
        return ""
    only = old.only if old else ()
    new = server.retrying(lambda: download(server, root, None, None, only, line, exclude=exclude))
    if old and old.release:
        return take_merged(server, new, root, old)
    sent = {name: hash_of(data) for name, data in folder.files.items()}
    sent = {name: value for name, value in sent.items() if not is_excluded(name, exclude)}
    if not sent.keys() <= new.files.keys():  # built-in files under other names
        return ""
    try:
        return take(server, new, root, replace(old or new.lock, hashes=sent), force=False)
    except BadContent as refusal:
        return f"The folder was left as it is. {refusal.message}"
