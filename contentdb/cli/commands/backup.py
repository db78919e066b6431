import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from contentdb.cli.database import uses_database
from contentdb.cli.progress import working
from contentdb.db.backups import write_backup


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@uses_database
def backup(file: str) -> None:
    """Write the whole installation to one archive. It is safe while the service is in use.

    \b
    contentdb backup contentdb-monday.zip
    contentdb backup - > contentdb-monday.zip
    """
    if file == "-":
        _write_to_standard_output()
        return
    with working("Backing up"):
        write_backup(Path(file))
    click.echo(f"Wrote {file}")


def _write_to_standard_output() -> None:
    if sys.stdout.isatty():
        raise click.UsageError("A terminal would damage the archive. Under Compose, use exec -T.")
    with TemporaryDirectory() as folder, working("Backing up"):
        write_backup(path := Path(folder, "backup.zip"))
        with path.open("rb") as archive:
            shutil.copyfileobj(archive, sys.stdout.buffer)
