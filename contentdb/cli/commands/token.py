import click

from apps.accounts.models import Scope, Token
from apps.accounts.tokens import PREFIX_LENGTH, create_token, revoke_token
from apps.accounts.users import command_line_user
from apps.channels.models import Channel
from contentdb.cli.commands.user import find_user
from contentdb.cli.database import uses_database
from contentdb.cli.failures import WrongUsage


@click.group()
def token() -> None:
    """Create, list and revoke API tokens."""


@token.command()
@click.option("--user", required=True, metavar="NAME", help="Whose token it is.")
@click.option(
    "--scope",
    default=Scope.EXPORT.value,
    show_default=True,
    type=click.Choice(Scope.values),
    help="export: releases. read: also records and drafts. write: all that the user may do.",
)
@click.option("--days", type=int, metavar="N", help="Expire after N days.  [default: never]")
@click.option("--name", default="", help="What the token is for.")
@click.option("--channel", metavar="NAME", help="Reach only what this channel has served.")
@uses_database
def create(user: str, scope: str, days: int | None, name: str, channel: str | None) -> None:
    """Print a new token. It cannot be shown again.

    \b
    export CONTENTDB_TOKEN=$(contentdb token create --user build)
    """
    if channel == "":  # an unset variable must not give a token that reaches everything
        raise click.UsageError("--channel needs a name.")
    _, secret = create_token(
        actor=command_line_user(),
        user=find_user(user),
        scope=scope,
        days=days,
        name=name,
        channel=channel or "",
    )
    if channel and not Channel.objects.filter(name=channel).exists():
        click.echo(f"There is no channel {channel} yet, so this reaches nothing so far.", err=True)
    click.echo(secret)


@token.command("list")
@uses_database
def list_tokens() -> None:
    """List the tokens by their first characters."""
    for each in Token.objects.select_related("user"):
        used = f"used {each.last_used_at:%Y-%m-%d}" if each.last_used_at else "never used"
        click.echo(f"{each.prefix}\t{each.user}\t{each.reach}\t{each.state}\t{used}\t{each.name}")


@token.command()
@click.argument("start", metavar="TOKEN")
@uses_database
def revoke(start: str) -> None:
    """Stop a token for good. TOKEN is the token, or its start as `token list` shows it."""
    found = Token.objects.filter(prefix=start[:PREFIX_LENGTH])
    if not found:
        raise WrongUsage("No token starts like that. See: contentdb token list")
    for each in found:
        revoke_token(actor=command_line_user(), token=each)
        click.echo(f"Revoked {each.prefix} of {each.user}.")
