"""The switches that `import` and `push` share, and the refusals that offer them."""

from collections.abc import Sequence

import click

from apps.documents.jsontext.encodings import encoding_named
from apps.documents.phrases import counted, printable
from contentdb.cli.failures import BadContent

encoding_option = click.option(
    "--encoding",
    type=encoding_named,
    default="",
    metavar="NAME",
    help="Of the files that are not Unicode, such as Windows-1251. By default it is guessed.",
)
learn_option = click.option(
    "--learn", is_flag=True, help="Relax the guesses that the files break, in the same draft."
)
overwrite_option = click.option(
    "--overwrite",
    is_flag=True,
    help="Take the files as they are, even where that undoes what was changed since.",
)
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Say what would happen, and store nothing."
)
exclude_option = click.option(
    "--exclude",
    multiple=True,
    metavar="GLOB",
    help="Leave these files or folders out, from now on. '!GLOB' takes that back. Repeatable.",
)
publish_at_once = click.option(
    "--publish", is_flag=True, help="Release at once. The release is marked as unreviewed."
)
accepting_crashes = click.option(
    "--accept-crashes",
    is_flag=True,
    help="With --publish, accept the crash warnings that this adds.",
)


def conflicts_in_files(conflicts: Sequence[object], refusal: str) -> BadContent:
    for conflict in conflicts:
        click.echo(printable(str(conflict)), err=True)
    return BadContent(
        f"{refusal} The files (mine) change what was also changed in contentdb (theirs): "
        f"{counted(len(conflicts), 'conflict')}. Make them agree, or let the files win with "
        "--overwrite."
    )


def with_offer(refusal: str, lessons: Sequence[str]) -> str:
    offer = " If the game loads the files as they are, run this again with --learn, which fits:"
    lines = "".join(f"\n  {printable(lesson)}" for lesson in lessons)
    return f"{refusal}{offer}{lines}" if lessons else refusal
