"""One run: a fresh installation, a real server, and one client that does each kind of work."""

import json
import re
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import httpx

from benchmarks.content import GENERATORS
from benchmarks.installation import Installation
from benchmarks.processes import peak_megabytes
from tests.editor_form import form_of

ROUNDS = 5
IMPORT = "import and publish"
GRID_SIZE, MEMORY = "the grid's page, kB", "peak memory, MB"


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


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(file: str, size: int, folder: Path, database_url: str) -> dict[str, float]:
    """Median seconds for each kind of work, and the server's peak memory in megabytes."""
    data = json.dumps(GENERATORS[file](size), indent=2).encode()
    installation, subject = Installation(folder, database_url), _SUBJECTS[file]
    with installation.served() as (server, client):
        work = Work(client, file, subject)
        results = {IMPORT: seconds(lambda: import_and_publish(client, content=data))}
        results |= work.every_day() | {MEMORY: peak_megabytes(server)}
    return results | first_visits(installation, subject)


def first_visits(installation: Installation, subject: Subject) -> dict[str, float]:
    """From starting the server until the list page has come, for one visitor and for eight."""

    def visit(visitors: int) -> None:
        with installation.served() as (_, client), ThreadPoolExecutor(visitors) as pool:
            for answer in pool.map(client.get, [f"/admin/{subject.admin}/"] * visitors):
                answer.raise_for_status()

    return {
        "start, and serve a first list page": seconds(lambda: visit(1)),
        "the same for eight visitors at once": seconds(lambda: visit(8)),
    }


def import_and_publish(client: httpx.Client, **options: Any) -> None:
    draft = client.post("/api/v1/drafts/import/", **options).raise_for_status().json()["draft"]
    reason = {"reason": "Benchmark"}
    client.post(f"/api/v1/drafts/{draft['id']}/publish/", json=reason).raise_for_status()


class Work:
    def __init__(self, client: httpx.Client, file: str, subject: Subject) -> None:
        self.client = client
        self.file = file
        self.subject = subject
        self.times: dict[str, list[float]] = defaultdict(list)

    def every_day(self) -> dict[str, float]:
        for number in range(ROUNDS):
            self._change_one_record(100 + number)
        self._sort_the_grid(f"/admin/balance/{self.subject.kind}/rows/")
        return {name: median(times) for name, times in self.times.items()}

    def _change_one_record(self, value: int) -> None:
        kind, admin, name, key = self.subject
        draft = self._timed("open a draft", "POST", "/api/v1/drafts/").json()["id"]
        api, pages = f"/api/v1/drafts/{draft}", f"/draft/{draft}/admin"
        record = self._send("GET", f"{api}/{kind}/{name}/")
        body = re.sub(key + rb"[\d.]+", key + b"%d" % value, record.content, count=1)
        headers = {"If-Match": record.headers["ETag"]}
        self._timed(
            "save by the API", "PUT", f"{api}/{kind}/{name}/", content=body, headers=headers
        )
        listing = self._timed("list page", "GET", f"{pages}/{admin}/").text
        self._use_the_form(re.findall(r'href="([^"]*/change/)"', listing)[0], value)
        self._timed("search", "GET", f"{pages}/find/suggestions/?q=19")
        self._use_the_grid(f"{pages}/balance/{kind}/")
        self._timed("review page", "GET", f"{pages}/drafts/{draft}/")
        self._timed("export a draft", "GET", f"/api/v1/export/{self.file}?draft={draft}")
        self._timed("publish one change", "POST", f"{api}/publish/", json={"reason": "Benchmark"})
        self._timed("export a new release", "GET", f"/api/v1/export/{self.file}")
        self._timed("export it again", "GET", f"/api/v1/export/{self.file}")

    def _use_the_form(self, address: str, value: int) -> None:
        """Change the number that has just been saved. The time includes the page that follows."""
        form = form_of(self._timed("edit page", "GET", address))
        name = next(name for name, texts in form.items() if texts in ([f"{value}"], [f"{value}.0"]))
        form[name] = [f"{value + ROUNDS}"]
        page = self._timed("save by the form", "POST", address, data=form, follow_redirects=True)
        if "Saved " not in page.text:
            raise RuntimeError("The form did not save.")

    def _use_the_grid(self, address: str) -> None:
        """The page can be worked in at once. It then asks for the count of rows, and the charts."""
        page = self._timed("open the grid", "GET", address)
        self.times[GRID_SIZE].append(len(page.content) / 1000)
        self._timed("count the grid's rows", "GET", f"{address}rows/?start=150")
        self._timed("draw the grid's charts", "GET", f"{address}charts/")
        self._timed("filter the grid", "GET", f"{address}rows/?q=19")

    def _sort_the_grid(self, rows: str) -> None:
        column = self._send("GET", rows).json()["columns"][0]
        self._timed("sort the grid", "GET", rows, params={"sort": column})

    def _timed(self, work: str, method: str, address: str, **options: object) -> httpx.Response:
        answers = []
        self.times[work].append(
            seconds(lambda: answers.append(self._send(method, address, **options)))
        )
        return answers[0]

    def _send(self, method: str, address: str, **options: object) -> httpx.Response:
        request: Callable[..., httpx.Response] = self.client.request
        return request(method, address, **options).raise_for_status()
