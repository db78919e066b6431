"""One run with one large file of weapons."""

import json
from pathlib import Path

import httpx

from benchmarks.content import weapons
from benchmarks.installation import Installation
from benchmarks.processes import peak_megabytes
from benchmarks.scenario import FIRST_PAGE, MEMORY, Run, Subject, Work, first_page, seconds

_SUBJECT = Subject("weapons", "weapons/weapon", "Weapon 0", b'"damage":', "attacks.json")


def measure_weapons(size: int, folder: Path, database_url: str) -> Run:
    data = json.dumps(weapons(size), indent=2).encode()
    installation = Installation(folder, database_url)
    with installation.served() as (server, client):
        run = {"import and publish": seconds(lambda: _import_and_publish(client, data))}
        run |= Work(client, _SUBJECT).every_day() | {MEMORY: peak_megabytes(server)}
    return run | {FIRST_PAGE: first_page(installation, _SUBJECT)}


def _import_and_publish(client: httpx.Client, data: bytes) -> None:
    draft = client.post("/api/v1/drafts/import/", content=data).raise_for_status().json()["draft"]
    reason = {"reason": "Benchmark"}
    client.post(f"/api/v1/drafts/{draft['id']}/publish/", json=reason).raise_for_status()
