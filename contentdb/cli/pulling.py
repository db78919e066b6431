"""Writing a download into a folder, for `pull` and for `push --publish`."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

import click

from apps.documents.phrases import counted, listed, printable
from contentdb.cli import reports
from contentdb.cli.failures import BadContent
from contentdb.cli.progress import working
from contentdb.client.assets import with_assets
from contentdb.client.locks import Lock, matches
from contentdb.client.merge import merged
from contentdb.client.pull import Download, LocalEdits, install
from contentdb.client.server import Refused, Server


@working("Writing")
def take(server: Server, new: Download, folder: Path, old: Lock | None, *, force: bool) -> str:
    """Refuses to lose local edits, unless it is forced. Returns what it did, in words."""

    @cache
    def with_edits() -> Download | None:
        try:
            return merged(server, folder, old, new) if old and old.pushed else None
        except (Refused, LocalEdits):
            return None

    def may_go(name: str, local: bytes | None) -> bool:
        from contentdb.cli.local_files import holds_nothing_new  # slow to import

        if local and holds_nothing_new(server, old, new, name, local):
            return True
        result = with_edits()  # what was pushed may be in the release, under later changes
        return result is not None and result.files.get(name) == new.files.get(name)

    if old and old.source == new.lock.source and not force:  # a push may yet be published
        new = new.noting(old.pushed, old.sent)
    new = replace(new, lock=with_assets(server, folder, old, new.lock))
    missing = {name for name in (old.hashes if old else ()) if not (folder / name).exists()}
    try:
        return _outcome(new, install(new, folder, old, force=force, may_go=may_go), missing)
    except LocalEdits as refusal:
        raise BadContent(str(refusal)) from refusal


@working("Merging")
def take_merged(server: Server, new: Download, folder: Path, old: Lock) -> str:
    """Keeps local edits. A conflict changes no file. Returns what it did, in words."""
    try:
        result = merged(server, folder, old, new)
    except LocalEdits as refusal:
        raise BadContent(str(refusal)) from refusal
    except Refused as refusal:
        if conflicts := reports.conflicts_in(refusal.body):
            for conflict in conflicts:
                click.echo(printable(conflict), err=True)
            raise BadContent(
                f"No file was changed. The files (mine) change what {new.lock.source} changes too "
                f"(theirs): {counted(len(conflicts), 'conflict')}. Make them agree, or drop all "
                "local edits with pull --force."
            ) from refusal
        if problems := reports.problems_in(refusal.body):
            click.echo(reports.as_text(problems), err=True)
            raise BadContent("No file was changed. Mend these, and pull again.") from refusal
        if refusal.status == 409:
            raise BadContent(f"No file was changed. {refusal.body.get('detail')}") from refusal
        raise
    result = replace(result, lock=with_assets(server, folder, old, result.lock))
    outcome = _outcome(result, install(result, folder, old, force=True))
    kept = [
        name
        for name in sorted({*new.files, *result.files})
        if name not in result.files or not matches(result.files[name], new.lock.hashes.get(name))
    ]
    return f"{outcome} Local changes stay in {listed(kept)}." if kept else outcome


def _outcome(new: Download, changed: list[str], missing: Collection[str] = ()) -> str:
    done = {
        "updated": [name for name in changed if name in new.files and name not in missing],
        "brought back the missing": [name for name in changed if name in missing],
        "removed": [name for name in changed if name not in new.files],
    }
    outcome = "; ".join(f"{verb} {listed(names)}" for verb, names in done.items() if names)
    return f"{new.lock.source.capitalize()}: {outcome or 'the files are up to date'}."
