from collections import defaultdict
from functools import cache
from pathlib import Path

import click
from django.conf import settings

from apps.assets.files import AssetFile, is_image
from apps.documents.content import Content
from apps.documents.files.offline import validate_files
from apps.documents.files.uploads import Upload, in_encoding
from apps.documents.problems import MISSING_ASSET, Problem, errors, without
from contentdb.cli import reports
from contentdb.cli.codes import check_denied, check_settings, check_silenced
from contentdb.cli.commit_hook import check_staged
from contentdb.cli.declarations import declarations_beside
from contentdb.cli.failures import BadContent
from contentdb.cli.game_files import GAME_PATH, files_beside, game_folder, read_game_files
from contentdb.cli.importing import encoding_option
from contentdb.cli.progress import working
from contentdb.client.assets import assets_after_push
from contentdb.client.locks import matches, read_lock


@click.command()
@click.argument("files", metavar="PATH...", nargs=-1, required=True, type=GAME_PATH)
@click.option(
    "--format",
    "output",
    default="text",
    show_default=True,
    type=click.Choice(["text", "json", "github"]),
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--ignore", multiple=True, metavar="CODE", help="Silence a warning. Repeatable.")
@click.option(
    "--deny",
    multiple=True,
    metavar="CODE",
    help="Fail on this warning, or with `crash` on any that can crash the game. Repeatable.",
)
@click.option(
    "--hook",
    is_flag=True,
    help="Pass over another tool's config.json, and follow references into the files beside these.",
)
@encoding_option
def validate(
    files: tuple[Path, ...],
    output: str,
    strict: bool,
    ignore: tuple[str, ...],
    deny: tuple[str, ...],
    hook: bool,
    encoding: str,
) -> None:
    """Check game files. Needs no database.

    Exits with 1 if there is an error. A folder means every .json file in it. Adopted files,
    custom fields and mechanics are known from the contentdb.lock that pull wrote.

    \b
    contentdb validate attacks.json mutations.json
    contentdb validate --deny crash config.json
    contentdb validate --strict --ignore unknown-key --format github content/*.json
    """
    ignored, denied = _codes(ignore), _codes(deny)
    check_denied(denied, "--deny")
    denied |= settings.CONTENTDB_DENY
    check_silenced(ignored, "--ignore")
    check_settings()
    with working("Checking"):
        uploads = in_encoding(read_game_files(files), encoding)
        found = check_staged(uploads, _check_by_folder) if hook else _check_by_folder(uploads)
    problems = without(found, ignored | settings.CONTENTDB_IGNORE, denied)
    if output == "text":
        click.echo(reports.as_text(problems, uploads, reports.conversions(problems)))
    else:
        click.echo(reports.as_json(problems) if output == "json" else reports.as_github(problems))
    if refused := sorted({p.code.name for p in problems if p.code.is_among(denied)}):
        click.echo(f"Denied: {', '.join(refused)}.", err=True)
    if errors(problems) or refused or (strict and problems):
        raise SystemExit(BadContent.exit_code)


def _codes(options: tuple[str, ...]) -> set[str]:
    return {code for codes in options for code in codes.replace(",", " ").split()}


def _check_by_folder(uploads: list[Upload]) -> list[Problem]:
    folders, root_of = defaultdict(list), cache(game_folder)
    for upload in uploads:
        folders[root_of(Path(upload.name).parent)].append(upload)
    return [problem for each in folders.items() for problem in _check_folder(*each)]


def _check_folder(folder: Path, uploads: list[Upload]) -> list[Problem]:
    from apps.assets.importing import lay_assets  # it needs Django to be set up

    if not (lock := read_lock(folder)):
        return validate_files(uploads, Content())
    paths = assets_after_push(folder, lock) if lock.declarations else []
    content = lay_assets(declarations_beside(folder), [*map(AssetFile, paths)], (), ()).content
    # The edited files come last, so a clash is theirs and the others' warnings do not bury it.
    uploads = sorted(uploads, key=lambda each: not matches(each.data, lock.hashes.get(each.path)))
    beside = files_beside(folder, uploads)
    problems = validate_files(uploads, content, beside, is_whole=not lock.only)
    has_assets = lock.assets or any(map(is_image, paths))  # the pull of a draft names none
    return [problem for problem in problems if has_assets or problem.code != MISSING_ASSET]
