from pathlib import Path

import click

from apps.accounts.users import command_line_user
from apps.balance.grid.actions import BadCells
from apps.balance.grid.lookup import get_grid
from apps.balance.sheets.actions import import_sheet
from apps.balance.sheets.workbooks import BadSheet
from apps.balance.sheets.write import SUFFIXES, write_sheet
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_content
from apps.documents.diff.words import as_text
from apps.documents.phrases import printable
from apps.documents.refusals import NotFound
from apps.review.proposals import draft_content
from apps.review.queries import get_draft
from contentdb.atomic_files import replace_files
from contentdb.cli import reports
from contentdb.cli.commands.import_ import PUBLISH_REASON, echo_outcome, into_draft
from contentdb.cli.database import uses_database
from contentdb.cli.failures import BadContent
from contentdb.cli.importing import accepting_crashes, publish_at_once
from contentdb.cli.inputs import GAME_FILE, at_most_one, read_upload, which_draft, which_line
from contentdb.cli.progress import working


@click.group()
def sheet() -> None:
    """Take the balance grid to a spreadsheet, and back."""


@sheet.command()
@click.argument("kind")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@which_draft
@which_line
@uses_database
def export(kind: str, file: Path, draft: int | None, line: str | None) -> None:
    """Write a kind's grid as .xlsx or .csv.

    KIND is weapons, skills, mutations, or that of an adopted file, as in the address of its list.

    \b
    contentdb sheet export skills skills.xlsx
    contentdb sheet export market-stalls stalls.csv
    """
    at_most_one(draft=draft, line=line)
    if file.suffix.lower() not in SUFFIXES:
        raise click.UsageError("FILE must end in .xlsx or .csv.")
    with working("Exporting"):
        content = draft_content(get_draft(draft)) if draft else published_content(line or MAIN)
        try:
            grid = get_grid(kind, content)
        except NotFound as refusal:
            raise click.BadParameter(str(refusal), param_hint="KIND") from refusal
        replace_files({file: write_sheet(grid, content, file.suffix.lower())})
    click.echo(file)


@sheet.command("import")
@click.argument("file", type=GAME_FILE)
@into_draft
@which_line
@publish_at_once
@accepting_crashes
@uses_database
def import_(
    file: Path, draft: int | None, publish: bool, accept_crashes: bool, line: str | None
) -> None:
    """Apply the cells that were changed in a sheet, all or nothing.

    \b
    contentdb sheet import skills.xlsx
    """
    try:
        with working("Importing"):
            imported = import_sheet(
                actor=command_line_user(),
                upload=read_upload(file),
                draft_id=draft,
                line=line or "",
                publish_reason=PUBLISH_REASON if publish else "",
                accept_crashes=accept_crashes,
            )
    except BadCells as refusal:
        for fault in refusal.faults:
            click.echo(printable(f"{file} {fault.edit.address}: {fault.message}"), err=True)
        raise BadContent(str(refusal)) from refusal
    except BadSheet as refusal:
        raise BadContent(str(refusal)) from refusal
    reports.echo_remarks(imported.notes, imported.kept, [])
    click.echo(as_text(imported.changes), nl=False)
    echo_outcome(imported)
