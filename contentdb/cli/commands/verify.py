import click

from apps.documents.phrases import counted
from apps.releases.models import Release
from apps.releases.rewrite import repair_rows
from apps.releases.verify import altered_rows, damaged_releases
from contentdb.cli.database import uses_database
from contentdb.cli.failures import BadContent
from contentdb.cli.progress import working
from contentdb.db.setup import consistent_reads

_ALTERED = (
    "These rows were changed outside contentdb, by a script or a migration. The releases are "
    "sound. Undo the changes with --repair, or open a draft, which shows them for review."
)
_CANNOT_HOLD = (
    "Writing these rows again does not undo this, so a migration has changed what they give. "
    "Make its new keys optional, or open a draft, which shows them for review."
)


@click.command()
@click.option(
    "--repair", is_flag=True, help="Rewrite rows that differ from history, and say which."
)
@uses_database
def verify(repair: bool) -> None:
    """Check every release against its hashes, and all rows against history.

    It is safe while the service is in use. Exits with 1 if something is damaged.
    """
    with working("Verifying"), consistent_reads():
        damage, altered = list(damaged_releases()), list(altered_rows())
    if repair and not damage:
        for line in repair_rows():
            click.echo(f"Undid in {line}")
        with working("Verifying"), consistent_reads():
            altered = list(altered_rows())
    for line in [*damage, *altered]:
        click.echo(line)
    if damage:
        raise BadContent(
            "Releases are damaged, which --repair cannot mend. See the manual's Backup page."
        )
    if altered:
        raise BadContent(_CANNOT_HOLD if repair else _ALTERED)
    click.echo(f"Verified {counted(Release.objects.count(), 'release')}.")
