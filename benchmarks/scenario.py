"""One run: a fresh installation, a real server, and one client that does each kind of work."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

import httpx

from benchmarks.content import GENERATORS
from benchmarks.floors import client_of, json_floor, nginx_floor, seconds
from benchmarks.processes import free_port, peak_megabytes, running

ROUNDS = 5
COLD = "first list page after a start"
GRID = [
    "open the grid",
    "count the grid's rows",
    "draw the grid's charts",
    "filter the grid",
    "sort the grid",
]
GRID_SIZE = "the grid's page, kB"
PASSWORD = "only for this benchmark"
# For each file: its kind, its admin, the first record, and a number in that.
_SUBJECTS = {
    "attacks.json": ("weapons", "weapons/weapon", "Weapon 0", b'"damage":'),
    "skills.json": ("skills", "skills/skill", "skill_0", b'"cooldown_ms":'),
    "mutations.json": ("mutations", "mutations/mutation", "family_0.part_0", b'"biomass_cost":'),
}


def measure(file: str, size: int, folder: Path, database_url: str) -> dict[str, float]:
    """Median seconds for each kind of work, and the server's peak memory in megabytes."""
    data = json.dumps(GENERATORS[file](size), indent=2).encode()
    results = {"J": json_floor(data), "N": nginx_floor(data, folder)}
    env = os.environ | {"CONTENTDB_HOME": str(folder), "DATABASE_URL": database_url}
    program, port = [sys.executable, "-m", "contentdb"], free_port()

    def run(command: str) -> str:
        arguments = [*program, *command.split()]
        return subprocess.check_output(
            arguments, env=env, input=PASSWORD, text=True, stderr=subprocess.DEVNULL
        ).strip()

    run("user add bench --role admin --password-stdin")
    token = run("token create --user bench --scope write")

    def serve() -> subprocess.Popen[bytes]:
        command, quiet = [*program, "serve", "--port", str(port)], subprocess.DEVNULL
        return subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet)

    with client_of(port) as client:
        with running(server := serve(), port):
            client.get("/admin/login/")
            login = {"username": "bench", "password": PASSWORD}
            client.post(
                "/admin/login/", data=login | {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
            )
            client.headers["Authorization"] = f"Bearer {token}"
            results |= _Work(client, file).all(data) | {"memory": peak_megabytes(server)}
        with running(serve(), port):
            client.get("/admin/releases/").raise_for_status()
            first = f"/admin/{_SUBJECTS[file][1]}/"
            results[COLD] = seconds(lambda: client.get(first).raise_for_status())
    return results


class _Work:
    def __init__(self, client: httpx.Client, file: str) -> None:
        self.client = client
        self.file = file
        self.times: dict[str, list[float]] = defaultdict(list)

    def all(self, data: bytes) -> dict[str, float]:
        def import_and_publish() -> None:
            draft = self._send("POST", "/api/v1/drafts/import/", content=data).json()["draft"]["id"]
            self._send("POST", f"/api/v1/drafts/{draft}/publish/", json={"reason": "Benchmark"})

        self.times["import and publish"].append(seconds(import_and_publish))
        for _ in range(21):
            self._timed("export a release", "GET", f"/api/v1/export/{self.file}")
        for number in range(ROUNDS):
            self._change_one_record(100 + number)
        return {name: median(times) for name, times in self.times.items()}

    def _change_one_record(self, value: int) -> None:
        kind, admin, name, key = _SUBJECTS[self.file]
        draft = self._timed("open a draft", "POST", "/api/v1/drafts/").json()["id"]
        api, pages = f"/api/v1/drafts/{draft}", f"/draft/{draft}/admin"
        record = self._send("GET", f"{api}/{kind}/{name}/")
        body = re.sub(key + rb"[\d.]+", key + b"%d" % value, record.content, count=1)
        headers = {"If-Match": record.headers["ETag"]}
        self._timed("save a record", "PUT", f"{api}/{kind}/{name}/", content=body, headers=headers)
        listing = self._timed("list page", "GET", f"{pages}/{admin}/").text
        self._timed("edit page", "GET", re.findall(r'href="([^"]*/change/)"', listing)[0])
        self._use_the_grid(f"{pages}/balance/{kind}/")
        self._timed("review page", "GET", f"{pages}/drafts/{draft}/")
        for work in ("export a draft", "export it again"):
            self._timed(work, "GET", f"/api/v1/export/{self.file}?draft={draft}")
        self._timed("publish one change", "POST", f"{api}/publish/", json={"reason": "Benchmark"})

    def _use_the_grid(self, address: str) -> None:
        """The page can be worked in at once. It then asks for the count of rows, and the charts."""
        page = self._timed("open the grid", "GET", address)
        self.times[GRID_SIZE].append(len(page.content) / 1000)
        self._timed("count the grid's rows", "GET", f"{address}rows/?start=150")
        self._timed("draw the grid's charts", "GET", f"{address}charts/")
        self._timed("filter the grid", "GET", f"{address}rows/?q=19")
        column = self._send("GET", f"{address}rows/").json()["columns"][0]
        self._timed("sort the grid", "GET", f"{address}rows/", params={"sort": column})

    def _timed(self, work: str, method: str, address: str, **options: object) -> httpx.Response:
        answers = []
        self.times[work].append(
            seconds(lambda: answers.append(self._send(method, address, **options)))
        )
        return answers[0]

    def _send(self, method: str, address: str, **options: object) -> httpx.Response:
        request: Callable[..., httpx.Response] = self.client.request
        return request(method, address, **options).raise_for_status()
