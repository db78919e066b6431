import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import click

from apps.documents.phrases import counted
from apps.releases.models import Release
from contentdb.cli.database import uses_database
from contentdb.cli.failures import BadContent, WrongUsage
from contentdb.cli.progress import working
from contentdb.db.backups import BadArchive, restore_backup


@click.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, readable=False, allow_dash=True)
)
@uses_database
def restore(file: str) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL.

    \b
    DATABASE_URL=postgres://contentdb@localhost/contentdb contentdb restore contentdb-monday.zip
    docker compose run --rm -T app contentdb restore - < contentdb-monday.zip
    """
    try:
        with _standard_input() if file == "-" else _open(file) as archive, working("Restoring"):
            restore_backup(archive)
    except BadArchive as refusal:
        raise BadContent(str(refusal)) from refusal
    click.echo(f"Restored {counted(Release.objects.count(), 'release')}, with drafts and users.")


def _open(file: str) -> IO[bytes]:
    try:
        return Path(file).open("rb")
    except PermissionError as error:
        raise WrongUsage(
            f"This user may not read {file}: a backup is private to its owner. "
            f"Send it on standard input instead: contentdb restore - < {Path(file).name}"
        ) from error


@contextmanager
def _standard_input() -> Iterator[IO[bytes]]:
    """As a file, because a zip is read from its end."""
    with TemporaryFile() as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        yield copy
