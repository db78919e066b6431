"""One run: a fresh installation, a real server, and one client that does each kind of work."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx

from benchmarks.content import GENERATORS
from benchmarks.floors import json_floor, nginx_floor, seconds
from benchmarks.installation import Installation
from benchmarks.processes import peak_megabytes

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


class Subject(NamedTuple):
    """What is edited: a kind, its admin, its first record, and a number in that."""

    kind: str
    admin: str
    name: str
    key: bytes


_SUBJECTS = {
    "attacks.json": Subject("weapons", "weapons/weapon", "Weapon 0", b'"damage":'),
    "skills.json": Subject("skills", "skills/skill", "skill_0", b'"cooldown_ms":'),
    "mutations.json": Subject(
        "mutations", "mutations/mutation", "family_0.part_0", b'"biomass_cost":'
    ),
}


def measure(file: str, size: int, folder: Path, database_url: str) -> dict[str, float]:
    """Median seconds for each kind of work, and the server's peak memory in megabytes."""
    data = json.dumps(GENERATORS[file](size), indent=2).encode()
    results = {"J": json_floor(data), "N": nginx_floor(data, folder)}
    installation, subject = Installation(folder, database_url), _SUBJECTS[file]
    with installation.served() as (server, client):
        work = Work(client, file, subject)
        results["import and publish"] = seconds(lambda: work.import_and_publish(content=data))
        results |= work.every_day() | {"memory": peak_megabytes(server)}
    with installation.served() as (_, client):
        client.get("/admin/releases/").raise_for_status()
        results[COLD] = seconds(lambda: client.get(f"/admin/{subject.admin}/").raise_for_status())
    return results


class Work:
    def __init__(self, client: httpx.Client, file: str, subject: Subject) -> None:
        self.client = client
        self.file = file
        self.subject = subject
        self.times: dict[str, list[float]] = defaultdict(list)

    def import_and_publish(self, **options: object) -> None:
        draft = self._send("POST", "/api/v1/drafts/import/", **options).json()["draft"]["id"]
        self._send("POST", f"/api/v1/drafts/{draft}/publish/", json={"reason": "Benchmark"})

    def every_day(self) -> dict[str, float]:
        for _ in range(21):
            self._timed("export a release", "GET", f"/api/v1/export/{self.file}")
        for number in range(ROUNDS):
            self._change_one_record(100 + number)
        return {name: median(times) for name, times in self.times.items()}

    def _change_one_record(self, value: int) -> None:
        kind, admin, name, key = self.subject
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
