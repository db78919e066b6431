import click
from django.conf import settings
from django.core import checks

from contentdb.cli.failures import WrongUsage


def check_game_apps() -> None:
    """Run our system checks on a team's own apps, since it may never run `django-admin check`."""
    if not settings.CONTENTDB_APPS:
        return
    messages = [each for each in checks.run_checks(tags=["contentdb"]) if not each.is_silenced()]
    for message in messages:
        click.echo(message, err=True)
    if any(message.is_serious() for message in messages):
        raise WrongUsage("An app in CONTENTDB_APPS has the errors above.")
