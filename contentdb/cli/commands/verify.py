import click

from apps.documents.phrases import counted
from apps.releases.models import Release
from apps.releases.verify import find_damage
from contentdb.cli.database import uses_database
from contentdb.cli.failures import BadContent
from contentdb.cli.progress import working
from contentdb.db.setup import consistent_reads


@click.command()
@uses_database
def verify() -> None:
    """Check every release against its hashes, and the published content against the latest.

    It is safe while the service is in use. Exits with 1 if something is damaged.
    """
    with working("Verifying"), consistent_reads():
        damage, releases = list(find_damage()), Release.objects.count()
    for line in damage:
        click.echo(line)
    if damage:
        raise BadContent("The database is damaged. Restore a backup.")
    click.echo(f"Verified {counted(releases, 'release')}.")
