import platform
from itertools import chain
from pathlib import Path

import click

from apps.documents.files.uploads import Upload
from apps.documents.phrases import counted, one_line
from apps.documents.problems import Problem, error, warning
from apps.documents.values import Json, fingerprint
from contentdb.cli import reports
from contentdb.cli.failures import BadContent, WrongUsage
from contentdb.cli.game_files import GAME_PATH, adopting, by_game_folder
from contentdb.cli.importing import learn_option, with_offer
from contentdb.cli.inputs import ID
from contentdb.cli.progress import working
from contentdb.cli.schema_option import read_schema
from contentdb.cli.server import uses_server
from contentdb.client.locks import LOCK, Lock, read_lock
from contentdb.client.server import Refused, Server


@click.command()
@click.argument("files", metavar="PATH...", nargs=-1, required=True, type=GAME_PATH)
@adopting
@learn_option
@click.option("--draft", type=ID, metavar="ID", help="Into this draft.")
@click.option("--title", default="", help="The title of the draft, if one is opened.")
@click.option("--prune", is_flag=True, help="Also remove what the file lacks, and take its order.")
@click.option("--base", type=ID, metavar="N", help=f"The files' release, if not the one in {LOCK}.")
@click.option("--line", metavar="NAME", help=f"For this line, if not the one in {LOCK}.")
@uses_server
def push(
    server: Server,
    files: tuple[Path, ...],
    adopt: bool,
    as_is: bool,
    schema: Path | None,
    learn: bool,
    draft: int | None,
    title: str,
    prune: bool,
    base: int | None,
    line: str | None = None,
) -> None:
    """Send files that were edited by hand to a draft on a server, and print its address.

    With a contentdb.lock beside them, only your own changes go in. Pushing again from the same
    folder updates the same draft. Needs CONTENTDB_URL, and a CONTENTDB_TOKEN that may write.

    \b
    contentdb push content/attacks.json --title "Hand-tuned rifles"
    contentdb push game/data --adopt
    """
    by_folder = by_game_folder(files)
    folders = sorted(by_folder)
    sent = [("files", (_name_of(each), each.data)) for held in by_folder.values() for each in held]
    if schema:
        sent += [("schema", (schema.name, read_schema(schema, chain(*by_folder.values())).data))]
    lock = None if base else _lock_of(folders)
    if lock and lock.draft:
        _require_unmoved(server, lock)
        draft = draft or lock.draft
    query: dict[str, Json] = {"prune": prune, "base": lock.release if lock else base}
    query["line"] = line or (lock and lock.line)
    query |= {"adopt": adopt or as_is or bool(schema), "as_is": as_is, "learn": learn}
    if not draft:
        query |= {
            "title": one_line(title)[:200],
            "origin": fingerprint(ascii([platform.node(), folders])),
        }
    options = {
        "params": {name: value for name, value in query.items() if value},
        "files": sent,
    }
    route = f"drafts/{draft}/import/" if draft else "drafts/import/"
    try:
        with working("Pushing"):  # sending it twice changes nothing, so it can be retried
            result = server.retrying(lambda: server.json("POST", route, **options))
    except Refused as refusal:
        if conflicts := refusal.body.get("conflicts"):
            from apps.documents.merge.conflicts import Conflict, Conflicting  # slow to import

            raise Conflicting([Conflict(**each) for each in conflicts]) from refusal
        if problems := refusal.body.get("problems"):
            click.echo(reports.as_text([*map(_problem, problems)]), err=True)
            lessons = refusal.body.get("learn", [])
            raise BadContent(with_offer("Nothing was pushed.", lessons)) from refusal
        raise
    if result["problems"]:
        click.echo(reports.as_text([*map(_problem, result["problems"])]), err=True)
    reports.echo_remarks(result["notes"], result["kept"], result["undone"])
    click.echo(f"Pushed {counted(len(result['changes']), 'changed record')}.", err=True)
    if result["draft"]:
        click.echo(result["draft"]["url"])


def _name_of(upload: Upload) -> str:
    """A bare name would let the server take it for an adopted file of that name in any folder."""
    return f"./{upload.path}" if upload.path else upload.path_in_game


def _lock_of(folders: list[Path]) -> Lock | None:
    locks = [read_lock(folder) for folder in folders]
    if len({lock and (lock.source, lock.line) for lock in locks}) > 1:
        raise WrongUsage("The files come from different releases. Push each folder by itself.")
    return locks[0]


def _require_unmoved(server: Server, lock: Lock) -> None:
    """A draft keeps no earlier states, so only a fresh copy of it can be told from its edits."""
    manifest = server.retrying(lambda: server.json("GET", "export/", params={"draft": lock.draft}))
    if Lock.from_manifest(manifest, lock.draft).limited_to(lock.only).hashes != lock.hashes:
        raise BadContent(
            f"Draft {lock.draft} has been saved since you pulled it, and your files would take "
            "that back. Note your edits, pull with --force, and make them again."
        )


def _problem(found: dict[str, Json]) -> Problem:
    """The client loads no game's codes, so it takes the server's word for what crashes."""
    name, is_error = found["code"], found["severity"] == "error"
    code = error(name) if is_error else warning(name, crash=found.get("crash", False))
    return Problem(code, found["message"], **{k: found[k] for k in ("file", "line", "column")})
