"""One run with a whole game's folder: adopting it, and then the work of every day."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

from apps.documents.jsontext.entries import plain_json
from benchmarks.floors import seconds
from benchmarks.game_folder import game_folder
from benchmarks.installation import Installation
from benchmarks.processes import peak_megabytes, processor_seconds
from benchmarks.scenario import COLD, GRID_SIZE, Subject, Work

MEGABYTES = 10
MOST_J, MOST_MEMORY = 30, 600

_ADOPT, _J_WORK, _ADOPT_WORK = "adopt and publish", "J, processor", "adopt and publish, processor"
_SUBJECT = Subject("area-0-table-0", "records/area-0-table-0", "thing_0_0", b'"cost":')


def measure_adoption(folder: Path, database_url: str) -> dict[str, float]:
    files = game_folder(MEGABYTES)
    results = _floors([plain_json(data.decode()) for data in files.values()])
    installation, first = Installation(folder, database_url), next(iter(files))
    form = [("files", each) for each in files.items()]
    with installation.served() as (server, client):
        work, before = Work(client, first, _SUBJECT), processor_seconds(server)
        results[_ADOPT] = seconds(lambda: work.import_and_publish(params="adopt=true", files=form))
        results[_ADOPT_WORK] = processor_seconds(server) - before
        results["memory"] = peak_megabytes(server)
        if any(client.get(f"/api/v1/export/{p}").content != data for p, data in files.items()):
            raise RuntimeError("A file did not come back with the same bytes.")
        results |= work.every_day()
    with installation.served() as (_, client):
        results[COLD] = seconds(lambda: client.get(f"/admin/{_SUBJECT.admin}/").raise_for_status())
    return results


def adoption_table(run: dict[str, float]) -> Iterator[str]:
    yield "| Work | Milliseconds | In J | Target |"
    yield "|---|--:|--:|---|"
    for work, taken in run.items():
        if work not in ("memory", GRID_SIZE):
            ratio = taken / run[_J_WORK if work in (_J_WORK, _ADOPT_WORK) else "J"]
            target = _target(ratio, MOST_J, "J") if work in (_ADOPT, _ADOPT_WORK) else ""
            yield f"| {work} | {taken * 1000:,.0f} | {ratio:.1f} | {target} |"
    memory = run["memory"]
    yield f"| peak memory of adopting, MB | {memory:.0f} | | {_target(memory, MOST_MEMORY, 'MB')} |"


def _floors(texts: list[str]) -> dict[str, float]:
    """J by the clock, and as processor time, which other work on the machine disturbs less."""
    tries = []
    for _ in range(5):
        before = time.process_time()
        taken = seconds(lambda: [json.dumps(json.loads(text), indent=2) for text in texts])
        tries.append((taken, time.process_time() - before))
    return {"J": min(taken for taken, _ in tries), _J_WORK: min(work for _, work in tries)}


def _target(result: float, most: int, unit: str) -> str:
    return f"{most} {unit}" if result <= most else f"**{most} {unit}, missed**"
