from pathlib import Path

import click

from apps.documents.phrases import counted
from apps.releases.models import Release
from contentdb.cli.database import uses_database
from contentdb.cli.failures import BadContent
from contentdb.cli.progress import working
from contentdb.db.backups import BadArchive, restore_backup


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@uses_database
def restore(file: Path) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL.

    \b
    DATABASE_URL=postgres://contentdb@localhost/contentdb contentdb restore contentdb-monday.zip
    """
    try:
        with working("Restoring"):
            restore_backup(file)
    except BadArchive as refusal:
        raise BadContent(str(refusal)) from refusal
    click.echo(f"Restored {counted(Release.objects.count(), 'release')}, with drafts and users.")
