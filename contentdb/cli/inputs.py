"""The game files named on a command line."""

from functools import partial
from itertools import islice
from pathlib import Path

import click

from apps.documents.files.uploads import Upload
from apps.documents.limits import MAX_BYTES, MAX_INTEGER
from apps.documents.phrases import listed, one_line

GAME_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
OUT_FOLDER = click.Path(file_okay=False, path_type=Path)
ID = click.IntRange(1, MAX_INTEGER)

_PIECE = 2**16  # bytes. Asking for the limit at once would allocate that much for each file


def _named(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name == "":  # a script's variable that is not set must not pass for main
        raise click.BadParameter("The name is empty.")
    return name


which_release = click.option(
    "--release", type=ID, metavar="N", help="This release, not the latest."
)
which_line = click.option(
    "--line", metavar="NAME", callback=_named, help="This line, and not main."
)
which_draft = click.option("--draft", type=ID, metavar="ID", help="This draft, as it is now.")
which_channel = click.option("--channel", metavar="NAME", help="The release that it serves now.")


def at_most_one(**options: object) -> None:
    given = [f"--{name}" for name, value in options.items() if value not in (None, False, ())]
    if len(given) > 1:
        raise click.UsageError(f"Give only one of {listed(given)}.")


def read_upload(path: Path, place: str = "") -> Upload:
    """`place` is its path in the game. A little past the limit is enough to have it refused."""
    with click.open_file(path, "rb") as file:
        pieces = islice(iter(partial(file.read, _PIECE), b""), MAX_BYTES // _PIECE + 1)
        return Upload(one_line(path.as_posix()), b"".join(pieces), place)
