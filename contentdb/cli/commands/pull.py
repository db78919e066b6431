import time
from contextlib import suppress
from pathlib import Path

import click

from apps.documents.diff.words import as_text
from apps.documents.files.offline import diff_files, read_declarations
from apps.documents.files.read import Upload
from apps.documents.phrases import listed
from apps.documents.refusals import Invalid
from contentdb.cli.failures import BadContent, Unavailable, WrongUsage
from contentdb.cli.inputs import OUT_FOLDER, at_most_one, which_draft, which_release
from contentdb.cli.progress import working
from contentdb.cli.server import uses_server
from contentdb.client.locks import LOCK, matches, read_lock
from contentdb.client.pull import Download, LocalEdits, download, install, read
from contentdb.client.server import Server, Unreachable

WATCH_PAUSE = 0.5  # seconds


@click.command()
@click.option("--out", required=True, type=OUT_FOLDER, metavar="DIR", help="The files' folder.")
@which_release
@which_draft
@click.option("--locked", is_flag=True, help=f"Exactly the release that {LOCK} names.")
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if the files differ.")
@click.option("--watch", is_flag=True, help="Keep running, and pull again at every change.")
@click.option("--force", is_flag=True, help="Overwrite local edits.")
@uses_server
def pull(
    server: Server,
    out: Path,
    release: int | None,
    draft: int | None,
    locked: bool,
    check: bool,
    watch: bool,
    force: bool,
) -> None:
    """Download the game's files from a server, and note them in contentdb.lock.

    Needs CONTENTDB_URL and CONTENTDB_TOKEN.

    \b
    contentdb pull --out content
    contentdb pull --out content --locked
    contentdb pull --out content --draft 7 --watch
    """
    at_most_one(release=release, draft=draft, locked=locked)
    at_most_one(check=check, watch=watch)
    lock = read_lock(out)
    if locked and not (release := lock.release if lock else None):
        raise WrongUsage(f"{out / LOCK} names no release. Pull one without --locked first.")
    with working("Downloading"):
        new = server.retrying(lambda: download(server, out, release, draft))
    if locked and lock and new.lock.hashes != lock.hashes:
        raise Unavailable(f"The server's release {release} is not the one that {LOCK} describes.")
    if check:
        return _check(new, out)
    _install(new, out, force)
    if watch:
        click.echo("Watching for changes. Ctrl+C stops.", err=True)
        with suppress(KeyboardInterrupt):
            _watch(server, out, release, draft, new, force)
    return None


def _install(new: Download, out: Path, force: bool) -> None:
    try:
        changed = install(new, out, read_lock(out), force=force)
    except LocalEdits as refusal:
        raise BadContent(str(refusal)) from refusal
    outcome = f"updated {listed(changed)}" if changed else "the files are up to date"
    click.echo(f"{new.lock.source.capitalize()}: {outcome}.")


def _watch(
    server: Server, out: Path, release: int | None, draft: int | None, last: Download, force: bool
) -> None:
    is_away = False
    while True:
        time.sleep(WATCH_PAUSE)
        try:
            new, is_away = download(server, out, release, draft), False
        except Unreachable as failure:
            if not is_away:
                click.echo(f"{failure} Still watching.", err=True)
            is_away = True
            continue
        if new.lock != last.lock:
            _install(last := new, out, force)


def _check(new: Download, out: Path) -> None:
    differing = [n for n in new.files if not matches(read(out / n) or b"", new.lock.hashes[n])]
    for name in differing:
        click.echo(f"{name}, from {new.lock.source} to the local file:")
        click.echo(_difference(new, name, read(out / name)))
    if differing:
        raise BadContent(f"The local files differ from {new.lock.source}.")
    click.echo(f"The files match {new.lock.source}.")


def _difference(new: Download, name: str, local: bytes | None) -> str:
    if local is None:
        return "The file is missing.\n"
    sides = Upload(name, new.files[name]), Upload(name, local)
    try:
        changes = diff_files(*sides, read_declarations(new.lock.declarations))
    except Invalid as refusal:
        return f"The file cannot be read: {refusal.problems[0]}\n"
    return as_text(changes) or "Only its formatting differs.\n"
