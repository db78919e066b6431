import json
from dataclasses import replace
from pathlib import Path

import click

from apps.documents.diff import words
from apps.documents.files.offline import diff_files
from apps.documents.refusals import Invalid
from contentdb.cli import reports
from contentdb.cli.declarations import declarations_beside
from contentdb.cli.failures import BadContent
from contentdb.cli.game_files import place_in_game
from contentdb.cli.importing import encoding_option
from contentdb.cli.inputs import GAME_FILE, read_upload
from contentdb.cli.progress import working


@click.command()
@click.argument("old", type=GAME_FILE)
@click.argument("new", type=GAME_FILE)
@click.option(
    "--format",
    "output",
    default="text",
    show_default=True,
    type=click.Choice(["text", "json", "markdown"]),
)
@click.option("--check", is_flag=True, help="Exit with 1 if there are changes.")
@encoding_option
def diff(old: Path, new: Path, output: str, check: bool, encoding: str) -> None:
    """Compare two versions of a game file. Needs no database.

    Shows the changes that review would. In a built-in format, formatting and the order of keys
    are not changes.

    \b
    contentdb diff old/attacks.json attacks.json
    git show main:attacks.json | contentdb diff - attacks.json --format markdown
    """
    # Either may be a copy from elsewhere, such as standard input, of the one in the game's folder.
    folder, path = next(filter(None, map(place_in_game, (new, old))), (new.parent, ""))
    uploads = [replace(read_upload(each), path=path, encoding=encoding) for each in (old, new)]
    try:
        with working("Comparing"):
            changes = diff_files(uploads[0], uploads[1], declarations_beside(folder))
    except Invalid as refusal:
        if output == "json":
            click.echo(reports.as_json(refusal.problems))
        else:
            click.echo(reports.as_text(refusal.problems, uploads), err=True)
        raise BadContent(
            "A file has values that cannot be taken, so nothing was compared."
        ) from refusal
    if output == "json":
        click.echo(json.dumps(words.as_json(changes), indent=2))
    elif changes:
        write = words.as_text if output == "text" else words.as_markdown
        click.echo(write(changes), nl=False)
    else:
        click.echo("No changes.", err=True)
    if check and changes:
        raise SystemExit(BadContent.exit_code)
