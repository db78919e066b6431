import platform
from functools import partial
from pathlib import Path
from typing import NoReturn

import click

from apps.assets.files import NOT_FETCHED, asset_file
from apps.documents.files.uploads import Upload
from apps.documents.phrases import counted, one_line
from apps.documents.values import Json, fingerprint
from contentdb.cli import reports
from contentdb.cli.failures import BadContent, Unavailable
from contentdb.cli.game_files import GAME_PATH, adopting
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
from contentdb.cli.inputs import ID
from contentdb.cli.progress import working
from contentdb.cli.pushing import catch_up, great_loss, note_push, read_folders, standing, to_send
from contentdb.cli.schema_option import read_schema
from contentdb.cli.server import uses_server
from contentdb.client.assets import read_image
from contentdb.client.locks import LOCK, Lock
from contentdb.client.merge import as_form
from contentdb.client.pull import lock_on_server
from contentdb.client.server import Refused, Server


@click.command()
@click.argument("files", metavar="PATH...", nargs=-1, required=True, type=GAME_PATH)
@adopting
@exclude_option
@encoding_option
@learn_option
@overwrite_option
@dry_run_option
@click.option("--draft", type=ID, metavar="ID", help="Into this draft.")
@click.option("--title", default="", help="The title of the new draft, and so of its release.")
@click.option("--prune", is_flag=True, help="Also remove what the file lacks, and take its order.")
@click.option("--base", type=ID, metavar="N", help=f"The files' release, if not the one in {LOCK}.")
@click.option("--line", metavar="NAME", help=f"For this line, if not the one in {LOCK}.")
@publish_at_once
@accepting_crashes
@click.option("--yes", is_flag=True, help="Do not ask before deleting most of the files.")
@click.option(
    "--format",
    "output",
    default="text",
    show_default=True,
    type=click.Choice(["text", *reports.ANNOTATIONS]),
    help="Also print the problems so that they annotate a pull request.",
)
@uses_server
def push(
    server: Server,
    files: tuple[Path, ...],
    adopt: bool,
    as_is: bool,
    schema: Path | None,
    exclude: tuple[str, ...],
    encoding: str,
    draft: int | None,
    title: str,
    base: int | None,
    line: str | None,
    yes: bool,
    output: str,
    **switches: bool,
) -> None:
    """Send files that were edited by hand to a draft on a server, and print its address.

    With a contentdb.lock, only your own changes go in, and a folder's deleted and moved files are
    deleted and moved. Pushing again from the same folder updates the same draft. Needs
    CONTENTDB_URL, and a CONTENTDB_TOKEN that may write.

    \b
    contentdb push content/attacks.json --title "Hand-tuned rifles"
    contentdb push game/data --adopt
    contentdb push content --dry-run
    contentdb push content --learn --publish
    """
    with working("Reading"):
        folders = read_folders(server, files, exclude, line, base, overwrite=switches["overwrite"])
    lock, dry_run = folders[0].lock, switches["dry_run"]
    say = partial(click.echo, err=output != "text")  # or it would spoil the annotations
    for folder in folders:
        if dry_run:
            say("\n".join(filter(None, [*standing(server, folder), great_loss(folder)])))
        elif not yes and (loss := great_loss(folder)):
            _confirm(loss)
    uploads = [u for folder in folders for u in to_send(folder, overwrite=switches["overwrite"])]
    unchanged = folders[0].as_pulled() if len(folders) == 1 else {}
    form = as_form(
        ((_name_of(upload), upload.data) for upload in uploads if upload.path not in unchanged),
        (name for folder in folders for name in (*folder.deleted, *folder.deleted_assets)),
    )
    listing = "".join(f"{sha256}  {path}\n" for path, sha256 in unchanged.items())
    form += [("unchanged", (None, listing))] if listing else []
    with working("Making pictures"):
        form += [_asset_part(folder.root, path) for folder in folders for path in folder.assets]
    form += [("schema", (schema.name, read_schema(schema, uploads).data))] if schema else []
    line = line or folders[0].line
    query: dict[str, Json] = switches | {
        "adopt": adopt or as_is or bool(schema),
        "as_is": as_is,
        "encoding": encoding,
        "base": lock.release if lock else base,
        "pushed": max((folder.lock and folder.lock.pushed) or 0 for folder in folders),
        "line": line,
        "origin": fingerprint(ascii([platform.node(), [folder.root for folder in folders]])),
    }
    form += [("exclude", (None, pattern)) for pattern in exclude]
    if lock and lock.draft:
        _require_unmoved(server, lock)
        query["overwrite"] = draft in (None, lock.draft) or switches["overwrite"]
        draft = draft or lock.draft
    if not draft:
        query["title"] = one_line(title)[:200]
    route = f"drafts/{draft}/import/" if draft else "drafts/import/"
    options = {"params": {name: value for name, value in query.items() if value}, "files": form}
    try:
        with working("Pushing"):  # sending it twice changes nothing, so it can be retried
            answer = server.retrying(lambda: server.json("POST", route, **options))
    except Refused as refusal:
        _echo_problems(refusal.body, uploads, output)
        _explain(refusal)
    if "summary" not in answer:
        raise Unavailable(
            "The server is older than this command, and took a plain push. Upgrade it."
        )
    _echo_problems(answer, uploads, output)
    reports.echo_remarks(answer["notes"], answer["kept"], answer["undone"])
    if lock and answer["kept"] and not answer["changes"]:
        click.echo(f"If you meant to revert those, keep the {LOCK} that came with them.", err=True)
    changed = counted(answer["released"] or len(answer["changes"]), "changed record")
    if dry_run:
        reports.echo_lines("The files change:", answer["summary"])
        say(f"Would {'publish' if answer['release'] else 'push'} {changed}. Nothing was stored.")
        return
    for folder in folders:
        note_push(folder, answer["id"], answer["exclude"])
    if answer["release"]:
        say(f"Published release {answer['release']}, with {changed}.")
    else:
        click.echo(f"Pushed {changed}.", err=True)
        if answer["draft"]:
            say(answer["draft"]["url"])
    line = answer["draft"]["line"] if answer["draft"] else line or "main"
    for folder in folders if switches["publish"] else ():
        if outcome := catch_up(server, folder, line, answer["exclude"]):
            say(outcome)


def _name_of(upload: Upload) -> str:
    """A bare name would let the server take it for an adopted file of that name in any folder."""
    return f"./{upload.path}" if upload.path else upload.path_in_game


def _asset_part(root: Path, path: str) -> Json:
    """Only an image's small picture is sent, and of any other file only the path."""
    file = asset_file(path, read_image(root, path))
    return "assets", (f"./{one_line(path)}", file.png if file.is_fetched else NOT_FETCHED)


def _confirm(loss: str) -> None:
    try:
        click.confirm(f"{loss} Go on?", abort=True, err=True)
    except click.Abort:
        raise BadContent("Nothing was pushed. To delete these files, add --yes.") from None


def _require_unmoved(server: Server, lock: Lock) -> None:
    """A draft keeps no earlier states, so only a fresh copy of it can be told from its edits."""
    now = lock_on_server(server, draft=lock.draft)
    if now and now.limited_to(lock.only).hashes != lock.hashes:
        raise BadContent(
            f"Draft {lock.draft} has been saved since you pulled it, and your files would take "
            "that back. Note your edits, pull with --force, and make them again."
        )


def _echo_problems(answer: Json, uploads: list[Upload], output: str) -> None:
    """Each with its file's name on this machine, which an editor or a pull request can find."""
    problems = reports.problems_in(answer, {u.path_in_game: u.name for u in uploads})
    if problems:
        click.echo(reports.as_text(problems, uploads, most_alike=reports.FEW), err=True)
    if output != "text":
        click.echo(reports.ANNOTATIONS[output](problems))


def _explain(refusal: Refused) -> NoReturn:
    if conflicts := reports.conflicts_in(refusal.body):
        raise conflicts_in_files(conflicts, "Nothing was pushed.") from refusal
    if not refusal.body.get("problems"):
        raise refusal
    text = with_offer("Nothing was pushed.", refusal.body.get("learn", []))
    if refusal.status == 409:
        text += " Mend what can crash the game, or add --accept-crashes."
    raise BadContent(text) from refusal
