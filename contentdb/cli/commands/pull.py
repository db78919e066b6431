import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath

import click

from apps.documents.phrases import listed
from contentdb.cli.failures import BadContent, Unavailable, WrongUsage
from contentdb.cli.inputs import (
    OUT_FOLDER,
    at_most_one,
    which_channel,
    which_draft,
    which_line,
    which_release,
)
from contentdb.cli.progress import working
from contentdb.cli.pulling import take, take_merged
from contentdb.cli.server import uses_server
from contentdb.client.locks import LOCK, Lock, matches, read_lock
from contentdb.client.pull import Download, download, read
from contentdb.client.server import Server, Unreachable

WATCH_PAUSE = 0.5  # seconds


@click.command()
@click.option("--out", required=True, type=OUT_FOLDER, metavar="DIR", help="The files' folder.")
@which_release
@which_draft
@which_line
@which_channel
@click.option("--locked", is_flag=True, help=f"Exactly the release that {LOCK} names.")
@click.option("--only", multiple=True, metavar="FILE...", help="Only these files, from now on.")
@click.argument("more", metavar="", nargs=-1)  # an option of click's cannot take several values
@click.option("--all", "everything", is_flag=True, help="Every file again, after --only.")
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if the files differ.")
@click.option("--watch", is_flag=True, help="Keep running, and pull again at every change.")
@click.option("--merge", is_flag=True, help="Keep local edits, merged by field with the release.")
@click.option("--force", is_flag=True, help="Overwrite local edits.")
@uses_server
def pull(
    server: Server,
    out: Path,
    release: int | None,
    draft: int | None,
    channel: str | None,
    locked: bool,
    only: tuple[str, ...],
    more: tuple[str, ...],
    everything: bool,
    check: bool,
    watch: bool,
    merge: bool,
    force: bool,
    line: str | None = None,
) -> None:
    """Download the game's files from a server, and note them in contentdb.lock.

    Needs CONTENTDB_URL and CONTENTDB_TOKEN.

    \b
    contentdb pull --out content
    contentdb pull --out content --locked
    contentdb pull --out content --merge
    contentdb pull --out content --line 1.0
    contentdb pull --out content --only attacks.json config.json
    contentdb pull --out content --draft 7 --watch
    contentdb pull --out content --channel production --watch
    """
    at_most_one(release=release, draft=draft, line=line, channel=channel, locked=locked)
    at_most_one(check=check, watch=watch, merge=merge)
    at_most_one(merge=merge, force=force)
    at_most_one(only=only, all=everything)
    if more and not only:
        raise click.UsageError(f"To pull only {listed(more)}, put --only first.")
    lock = read_lock(out)
    if merge and (draft or (lock and lock.draft)):
        raise WrongUsage("--merge goes from release to release. A draft keeps no earlier states.")
    if merge and lock and lock.line and not (release or channel):
        line = line or lock.line  # edits for one line must not slip onto another
    if locked and not (release := lock.release if lock else None):
        raise WrongUsage(f"{out / LOCK} names no release. Pull one without --locked first.")
    if lock and lock.line and locked:
        line = lock.line
    elif lock and lock.line and not (line or release or draft or channel):
        click.echo(f"The folder leaves line {lock.line} for main. --line keeps it there.", err=True)
    named = [PureWindowsPath(name).as_posix() for name in (*only, *more)]  # reads / and \ alike
    remembered = lock.only if lock and not everything else ()
    wanted, exclude = named or remembered, lock.exclude if lock else ()
    fetch = partial(download, server, out, release, draft, wanted, line, channel, exclude)
    with working("Downloading"):
        new = server.retrying(fetch)
    if unknown := [name for name in named if name not in new.files]:
        raise WrongUsage(
            f"{new.lock.source.capitalize()} has no {listed(unknown, 'or')}. "
            f"--only takes files, each by its whole path within {out}."
        )
    if locked and lock and _disagree(lock, new.lock):
        raise Unavailable(f"The server's release {release} is not the one that {LOCK} describes.")
    if check:
        _check(new, out)
    elif watch:
        with suppress(KeyboardInterrupt):
            _watch(server, fetch, out, force)
    elif merge and lock:
        click.echo(take_merged(server, new, out, lock))
    else:
        click.echo(take(server, new, out, lock, force=force))


def _disagree(one: Lock, other: Lock) -> bool:
    return one.limited_to(other.only).hashes != other.limited_to(one.only).hashes


def _watch(server: Server, fetch: Callable[[], Download], out: Path, force: bool) -> None:
    """Outlasts a server that is away, and on Windows a file that the game holds open."""
    click.echo("Watching for changes. Ctrl+C stops.", err=True)
    installed, trouble = None, ""
    while True:
        earlier_trouble, trouble = trouble, ""
        try:
            if (new := fetch()).lock != installed:
                click.echo(take(server, new, out, read_lock(out), force=force))
                installed = new.lock
        except Unreachable as failure:
            trouble = str(failure)
        except OSError as error:
            trouble = (
                f"Cannot replace {error.filename2 or error.filename or out}: {error.strerror}."
            )
        if trouble and not earlier_trouble:
            click.echo(f"{trouble} Still watching.", err=True)
        time.sleep(WATCH_PAUSE)


def _check(new: Download, out: Path) -> None:
    differing = [n for n in new.files if not matches(read(out / n) or b"", new.lock.hashes[n])]
    for name in differing:
        from contentdb.cli.local_files import describe_difference  # slow to import

        click.echo(f"{name}, from {new.lock.source} to the local file:")
        click.echo(describe_difference(new, name, read(out / name)))
    if differing:
        raise BadContent(f"The local files differ from {new.lock.source}.")
    click.echo(f"The files match {new.lock.source}.")
