import json
from pathlib import Path

import click

from apps.documents.formats import FORMATS
from contentdb.cli.inputs import declarations_beside


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def schema(file: Path) -> None:
    """Print the JSON Schema of a game file, for completion in editors. Needs no database.

    Custom fields and mechanics are read from a contentdb.lock in the file's folder.

    \b
    contentdb schema content/attacks.json > attacks.schema.json
    """
    if file.name not in FORMATS:
        raise click.UsageError(f"FILE must be named one of: {', '.join(FORMATS)}.")
    declared = declarations_beside(file.parent).declared
    click.echo(json.dumps(FORMATS[file.name].json_schema(declared), indent=2))
