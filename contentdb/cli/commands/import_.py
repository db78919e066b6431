from pathlib import Path

import click

from apps.accounts.users import command_line_user
from apps.adopted.inference.plan import Adoption
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_content
from apps.documents.catalogue import file_names
from apps.documents.files.learning import Contradicted
from apps.documents.files.uploads import in_encoding
from apps.documents.merge.conflicts import Conflicting
from apps.documents.phrases import counted, printable
from apps.documents.refusals import Invalid
from apps.review.actions.import_files import Imported, import_files
from contentdb.cli import reports
from contentdb.cli.database import uses_database
from contentdb.cli.failures import BadContent
from contentdb.cli.game_files import GAME_PATH, adopting, read_assets, read_game_files
from contentdb.cli.importing import (
    accepting_crashes,
    conflicts_in_files,
    dry_run_option,
    encoding_option,
    exclude_option,
    learn_option,
    overwrite_option,
    publish_at_once,
    with_offer,
)
from contentdb.cli.inputs import ID, which_line
from contentdb.cli.progress import working
from contentdb.cli.schema_option import read_schema

PUBLISH_REASON = "Published from the command line."

into_draft = click.option("--draft", type=ID, metavar="ID", help="Into this draft, not a new one.")


@click.command("import")
@click.argument("files", metavar="PATH...", nargs=-1, required=True, type=GAME_PATH)
@adopting
@exclude_option
@encoding_option
@learn_option
@overwrite_option
@dry_run_option
@into_draft
@which_line
@click.option("--title", default="", help="The title of the new draft.")
@click.option("--prune", is_flag=True, help="Also remove what the file lacks, and take its order.")
@click.option(
    "--base",
    type=ID,
    metavar="N",
    help="The files are edited copies of release N. Apply only their differences from it.",
)
@publish_at_once
@accepting_crashes
@uses_database
def import_(
    files: tuple[Path, ...],
    adopt: bool,
    as_is: bool,
    schema: Path | None,
    exclude: tuple[str, ...],
    encoding: str,
    learn: bool,
    overwrite: bool,
    dry_run: bool,
    draft: int | None,
    title: str,
    prune: bool,
    base: int | None,
    publish: bool,
    accept_crashes: bool,
    line: str | None = None,
) -> None:
    """Import game files into a draft, all or nothing.

    A folder, or a zip, means every .json file in it, named by its path from there. Its
    other files become assets.

    \b
    contentdb import attacks.json config.json mutations.json --publish
    contentdb import game/data --adopt
    contentdb import attacks.json --base 12 --title "Hand-tuned rifles"
    """

    def known() -> list[str]:
        return file_names(published_content(line or MAIN))

    with working("Reading"):
        uploads = read_game_files(files, exclude, known)
    adoption = Adoption(as_is, read_schema(schema, uploads) if schema else None)
    try:
        with working("Importing"):
            imported = import_files(
                actor=command_line_user(),
                uploads=in_encoding(uploads, encoding),
                assets=read_assets(files, exclude, known),
                draft_id=draft,
                title=title,
                prune=prune,
                adopt=adoption if adopt or as_is or schema else None,
                exclude=exclude,
                learn=learn,
                overwrite=overwrite,
                dry_run=dry_run,
                base=base,
                line=line or "",
                publish_reason=PUBLISH_REASON if publish else "",
                accept_crashes=accept_crashes,
            )
    except Conflicting as refusal:
        raise conflicts_in_files(refusal.conflicts, "Nothing was imported.") from refusal
    except Invalid as refusal:
        click.echo(reports.as_text(refusal.problems, uploads, most_alike=reports.FEW), err=True)
        lessons = refusal.lessons if isinstance(refusal, Contradicted) else []
        raise BadContent(with_offer("Nothing was imported.", lessons)) from refusal
    if imported.warnings:
        click.echo(reports.as_text(imported.warnings, uploads, most_alike=reports.FEW), err=True)
    reports.echo_remarks(imported.notes, imported.kept, imported.undone)
    if dry_run:
        reports.echo_lines("The files change:", imported.summary)
        verb = "publish" if imported.release else "import"
        click.echo(f"Would {verb} {_changed(imported)}. Nothing was stored.")
    elif imported.comments and not (imported.changes or imported.release):
        click.echo("Only notes were added. No record changed.")
    else:
        echo_outcome(imported)


def echo_outcome(imported: Imported) -> None:
    draft, changed = imported.draft, _changed(imported)
    where = f" on line {draft.line}" if draft and draft.line != MAIN else ""
    if imported.release:
        click.echo(f"Published release {imported.release.number}{where}, with {changed}.")
    elif draft and imported.changes:
        click.echo(f"Draft {draft.pk}{where}, {printable(draft.title)}: {changed}.")
    else:
        click.echo("Nothing changed.")


def _changed(imported: Imported) -> str:
    return counted(imported.released or len(imported.changes), "changed record")
