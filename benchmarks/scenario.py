"""The work of every day, which one client does on a real server."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import httpx

from benchmarks.installation import Installation
from benchmarks.processes import clock
from tests.editor_form import form_of

ROUNDS = 5
FIRST_PAGE, MEMORY = "start, and serve a first page", "peak memory, in MB"

Run = dict[str, float]  # seconds for each kind of work, and megabytes under MEMORY


class Subject(NamedTuple):
    """What is edited: a kind, its admin, its first record, a number in that, and its file."""

    kind: str
    admin: str
    name: str
    key: bytes
    file: str


def seconds(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return clock() - start


def first_page(installation: Installation, subject: Subject) -> float:
    """From starting the server, through logging in, until the list page has come."""

    def visit() -> None:
        with installation.served() as (_, client):
            client.get(f"/admin/{subject.admin}/").raise_for_status()

    return seconds(visit)


class Work:
    def __init__(self, client: httpx.Client, subject: Subject) -> None:
        self.client = client
        self.subject = subject
        self.times: dict[str, list[float]] = defaultdict(list)

    def every_day(self) -> Run:
        for number in range(ROUNDS):
            self._change_one_record(100 + number)
        self._sort_the_grid(f"/admin/balance/{self.subject.kind}/rows/")
        return {name: median(times) for name, times in self.times.items()}

    def timed(self, work: str, method: str, address: str, **options: object) -> httpx.Response:
        start = clock()
        answer = self.send(method, address, **options)
        self.times[work].append(clock() - start)
        return answer

    def send(self, method: str, address: str, **options: object) -> httpx.Response:
        request: Callable[..., httpx.Response] = self.client.request
        return request(method, address, **options).raise_for_status()

    def _change_one_record(self, value: int) -> None:
        kind, admin, name, key, file = self.subject
        draft = self.timed("open a draft", "POST", "/api/v1/drafts/").json()["id"]
        api, pages = f"/api/v1/drafts/{draft}", f"/draft/{draft}/admin"
        record = self.send("GET", f"{api}/{kind}/{name}/")
        body = re.sub(key + rb"[\d.]+", key + b"%d" % value, record.content, count=1)
        headers = {"If-Match": record.headers["ETag"]}
        self.timed("save by the API", "PUT", f"{api}/{kind}/{name}/", content=body, headers=headers)
        listing = self.timed("list page", "GET", f"{pages}/{admin}/").text
        self._use_the_form(re.findall(r'href="([^"]*/change/)"', listing)[0], value)
        self._add_and_delete(f"{api}/{kind}/", f"{pages}/{admin}/", body)
        self.timed("home page", "GET", f"{pages}/")
        self.timed("search", "GET", f"{pages}/find/suggestions/?q=19")
        self.timed("open the grid", "GET", f"{pages}/balance/{kind}/")
        self.timed("filter the grid", "GET", f"{pages}/balance/{kind}/rows/?q=19")
        self.timed("review page", "GET", f"{pages}/drafts/{draft}/")
        self.timed("export a draft", "GET", f"/api/v1/export/{file}?draft={draft}")
        self.timed("publish one change", "POST", f"{api}/publish/", json={"reason": "Benchmark"})
        self.timed("export a new release", "GET", f"/api/v1/export/{file}")
        self.timed("export it again", "GET", f"/api/v1/export/{file}")

    def _use_the_form(self, address: str, value: int) -> None:
        """Change the number that has just been saved. The time includes the page that follows."""
        form = form_of(self.timed("edit page", "GET", address))
        name = next(name for name, texts in form.items() if texts in ([f"{value}"], [f"{value}.0"]))
        form[name] = [f"{value + ROUNDS}"]
        page = self.timed("save by the form", "POST", address, data=form, follow_redirects=True)
        if "Saved " not in page.text:
            raise RuntimeError("The form did not save.")

    def _add_and_delete(self, records: str, listing: str, model: bytes) -> None:
        """Each with the list page that follows, for which the problems are found again."""
        name = self.subject.name
        body = {
            k: "added" if v == name else v for k, v in json.loads(model).items() if k != "_file"
        }
        added = self.timed("add a record", "PUT", f"{records}added/", json=body)
        self.timed("list page after adding", "GET", listing)
        headers = {"If-Match": added.headers["ETag"]}
        self.timed("delete a record", "DELETE", f"{records}added/", headers=headers)
        self.timed("list page after deleting", "GET", listing)

    def _sort_the_grid(self, rows: str) -> None:
        column = self.send("GET", rows).json()["columns"][0]
        self.timed("sort the grid", "GET", rows, params={"sort": column})
