import json
from pathlib import Path

import click

from apps.documents.catalogue import catalogue_of
from apps.documents.files.laying import lay_files
from apps.documents.formats import FORMATS, game_schema
from apps.documents.phrases import listed
from contentdb.cli.declarations import declarations_beside
from contentdb.cli.game_files import files_beside, game_folder


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def schema(file: Path) -> None:
    """Print the JSON Schema of a game file, for completion in editors. Needs no database.

    For the game's folder, print one with all its kinds, from which quicktype generates classes.
    Adopted files, custom fields and mechanics are known from the contentdb.lock that pull wrote.

    \b
    contentdb schema content/attacks.json > attacks.schema.json
    """
    folder = game_folder(file if file.is_dir() else file.parent)
    # A lock has no remarks, such as "$schema" among the records, so the files say which there are.
    read = [u for u in files_beside(folder, []) if Path(u.name).is_relative_to(file.resolve())]
    content = lay_files(declarations_beside(folder), read).content
    formats = catalogue_of(content).formats
    if file.is_dir():
        if not (held := [each for path, each in formats.items() if (folder / path).is_file()]):
            raise click.UsageError(f"{file} has none of a game's files. Pull into it first.")
        result = game_schema(held, content.declared)
    else:
        path = file.parent.resolve().relative_to(folder) / file.name
        if not (found := formats.get(path.as_posix()) or FORMATS.get(file.name)):
            raise click.UsageError(f"FILE must be one of: {listed(formats, 'or')}.")
        result = found.json_schema(content.declared)
    click.echo(json.dumps(result, indent=2))
