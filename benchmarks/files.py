"""One run with a game of many files: adopting it, working on it, and checking its folder."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.installation import Installation
from benchmarks.large_game import FOLDERS, RULES, large_game
from benchmarks.processes import peak_megabytes
from benchmarks.scenario import FIRST_PAGE, MEMORY, Run, Subject, Work, first_page, seconds
from tests.editor_form import form_of

SUBJECT = Subject("items", "records/items", "item_0", b'"cost":', "items/item_0.json")
_TRIES = 3


def measure_files(size: int, folder: Path, database_url: str) -> Run:
    installation, game = Installation(folder / "home", database_url), folder / "game"
    with _adopted(size, game, installation) as (work, run):
        run |= work.every_day()
        installation.run("pull --out", game)
        pushes = (_push_one_file(installation, game, work, cost) for cost in range(_TRIES))
        run["push one changed file"] = median(pushes)
        run["rename a key"] = median(rename_key(work) for _ in range(_TRIES))
    return run | {FIRST_PAGE: first_page(installation, SUBJECT)}


def measure_validate(size: int, folder: Path, database_url: str) -> Run:
    """The other tool takes one schema at a time, so it is started once for each folder."""
    installation, game = Installation(folder / "home", database_url), folder / "game"
    with _adopted(size, game, installation) as (work, _):
        installation.run("pull --out", game)
        commands = []
        for name in [*FOLDERS, "lang"]:
            paths = [path.relative_to(game).as_posix() for path in (game / name).iterdir()]
            schema = folder / f"{name}.schema.json"
            schema.write_bytes(work.send("GET", f"/api/v1/schemas/{paths[0]}").content)
            commands.append(["check-jsonschema", "--schemafile", str(schema), *paths])

    def ours() -> None:
        installation.run("validate --strict", game)

    def theirs() -> None:
        for command in commands:
            subprocess.run(command, cwd=game, check=True, capture_output=True)

    tries = [
        {"validate": seconds(ours), "check-jsonschema": seconds(theirs)} for _ in range(_TRIES)
    ]
    return {tool: median(each[tool] for each in tries) for tool in tries[0]}


@contextmanager
def _adopted(size: int, game: Path, installation: Installation) -> Iterator[tuple[Work, Run]]:
    """The game, published with its rules. The run gets the server's peak memory at the end."""
    for path, data in large_game(size).items():
        (game / path).parent.mkdir(parents=True, exist_ok=True)
        (game / path).write_bytes(data)
    with installation.served() as (server, client):
        run = {"adopt": seconds(lambda: installation.run("push --adopt --publish", game))}
        add_rules(work := Work(client, SUBJECT))
        yield work, run
        run[MEMORY] = peak_megabytes(server)


def add_rules(work: Work) -> None:
    draft = f"/api/v1/drafts/{work.send('POST', '/api/v1/drafts/').json()['id']}"
    for rule in RULES:
        work.send("PUT", f"{draft}/rules/{rule['name']}/", json=rule)
    work.send("POST", f"{draft}/publish/", json={"reason": "Benchmark"})


def _push_one_file(installation: Installation, game: Path, work: Work, cost: int) -> float:
    """The whole folder is named, and gets a new draft."""
    file = game / SUBJECT.file
    file.write_bytes(re.sub(rb'"cost": \d+', b'"cost": %d' % cost, file.read_bytes()))
    addresses = []
    taken = seconds(lambda: addresses.append(installation.run("push", game)))
    work.send("POST", f"/api/v1/drafts/{addresses[0].split('/')[-2]}/close/")
    return taken


def rename_key(work: Work) -> float:
    """In every item, and in the rule about them. It takes a forecast and a confirmation."""
    draft = work.send("POST", "/api/v1/drafts/").json()["id"]
    address = f'/draft/{draft}/admin/{SUBJECT.admin}/keys/edit/?at=["properties","cost"]'
    shown = form_of(work.send("GET", address))
    form = {name: ["price"] if texts == ["cost"] else texts for name, texts in shown.items()}

    def rename() -> None:
        forecast = work.send("POST", address, data=form).text
        confirm = {"confirm": re.findall(r'name="confirm" value="(\w+)"', forecast)}
        if (
            "followed"
            not in work.send("POST", address, data=form | confirm, follow_redirects=True).text
        ):
            raise RuntimeError("The key was not renamed.")

    return seconds(rename)
