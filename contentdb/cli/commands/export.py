from pathlib import Path

import click

from apps.channels.queries import current_release
from apps.content.models import MAIN
from apps.releases.exports import export_release
from apps.review.queries import export_draft
from contentdb.atomic_files import replace_files
from contentdb.cli.database import uses_database
from contentdb.cli.inputs import (
    OUT_FOLDER,
    at_most_one,
    which_channel,
    which_draft,
    which_line,
    which_release,
)
from contentdb.cli.progress import working


@click.command()
@click.option("--out", required=True, type=OUT_FOLDER, metavar="DIR", help="Where to write them.")
@which_release
@which_draft
@which_line
@which_channel
@uses_database
def export(
    out: Path, release: int | None, draft: int | None, line: str | None, channel: str | None
) -> None:
    """Write the game's files, from the latest release unless told otherwise.

    \b
    contentdb export --out game/content
    contentdb export --out /tmp/march --release 12
    contentdb export --out /tmp/hotfix --line 1.0
    """
    at_most_one(release=release, draft=draft, line=line, channel=channel)
    if channel is not None:
        release = current_release(channel)
    with working("Exporting"):
        files = (export_draft(draft) if draft else export_release(release, line or MAIN)).files
        replace_files({out / name: file.data for name, file in files.items()})
    for name in files:
        click.echo(out / name)
