from urllib.parse import quote

import click

from apps.documents.phrases import printable
from contentdb.cli.failures import BadContent, WrongUsage
from contentdb.cli.inputs import ID
from contentdb.cli.server import uses_server
from contentdb.client.server import Refused, Server


@click.command()
@click.argument("channel")
@click.argument("release", type=ID)
@click.option(
    "--at",
    metavar="TIME",
    help="From this time, such as 2027-03-05T18:00. Without an offset it is the team's time.",
)
@click.option("--accept-crashes", is_flag=True, help="Accept the crash warnings that this adds.")
@uses_server
def promote(
    server: Server, channel: str, release: int, at: str | None, accept_crashes: bool
) -> None:
    """Make a channel serve a release. A new name makes a new channel.

    Needs CONTENTDB_URL, and a reviewer's or an admin's CONTENTDB_TOKEN that may write.

    \b
    contentdb promote staging 12
    contentdb promote production 12 --at "2027-03-05 18:00"
    """
    if not channel.strip(".") or "/" in channel or not channel.isprintable():
        raise click.UsageError("CHANNEL must be a name, such as production.")
    route = f"channels/{quote(channel)}/"
    body = {"release": release, "at": at, "accept_crashes": accept_crashes}
    try:  # sending it twice changes nothing, so it can be retried
        state = server.retrying(lambda: server.json("PUT", route, json=body))
    except Refused as refusal:
        if refusal.status == 400:
            raise WrongUsage(refusal.body.get("detail", str(refusal))) from refusal
        if problems := refusal.body.get("problems"):
            for each in problems:
                click.echo(printable(f"warning {each['code']}: {each['message']}"), err=True)
            raise BadContent(
                f"Release {release} adds these crash warnings to {channel}, so nothing was "
                "promoted. To go ahead, add --accept-crashes."
            ) from refusal
        raise
    serves = f"release {state['release']}" if state["release"] else "nothing yet"
    click.echo(f"Channel {channel} serves {serves}.")
    for later in state["scheduled"]:
        click.echo(f"From {later['at']} it will serve release {later['release']}.")
    for warning in state["warnings"]:
        click.echo(f"Warning: {printable(warning)}", err=True)
