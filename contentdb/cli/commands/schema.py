import json
from pathlib import Path

import click

from apps.documents.catalogue import catalogue_of
from apps.documents.formats import FORMATS
from apps.documents.phrases import listed
from contentdb.cli.declarations import declarations_beside
from contentdb.cli.game_files import game_folder


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def schema(file: Path) -> None:
    """Print the JSON Schema of a game file, for completion in editors. Needs no database.

    Adopted files, custom fields and mechanics are known from the contentdb.lock that pull wrote.

    \b
    contentdb schema content/attacks.json > attacks.schema.json
    """
    folder = game_folder(file.parent)
    content = declarations_beside(folder)
    formats = catalogue_of(content).formats
    path = file.parent.resolve().relative_to(folder) / file.name
    if not (found := formats.get(path.as_posix()) or FORMATS.get(file.name)):
        raise click.UsageError(f"FILE must be one of: {listed(formats, 'or')}.")
    click.echo(json.dumps(found.json_schema(content.declared), indent=2))
