from pathlib import Path

import click

from contentdb.cli.database import uses_database
from contentdb.cli.progress import working
from contentdb.db.backups import write_backup


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@uses_database
def backup(file: Path) -> None:
    """Write the whole installation to one archive. It is safe while the service is in use.

    \b
    contentdb backup contentdb-monday.zip
    """
    with working("Backing up"):
        write_backup(file)
    click.echo(f"Wrote {file}")
