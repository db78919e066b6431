"""One run with a whole game's folder: adopting it, and then the work of every day."""

from pathlib import Path

from benchmarks.game_folder import game_folder
from benchmarks.installation import Installation
from benchmarks.processes import peak_megabytes
from benchmarks.scenario import IMPORT, MEMORY, Subject, Work, first_visits, seconds

MEGABYTES = 10

_SUBJECT = Subject("area-0-table-0", "records/area-0-table-0", "thing_0_0", b'"cost":')


def measure_adoption(folder: Path, database_url: str) -> dict[str, float]:
    files = game_folder(MEGABYTES)
    installation, first = Installation(folder, database_url), next(iter(files))
    form = [("files", each) for each in files.items()]
    with installation.served() as (server, client):
        work = Work(client, first, _SUBJECT)
        taken = seconds(lambda: work.import_and_publish(params="adopt=true", files=form))
        if any(client.get(f"/api/v1/export/{p}").content != data for p, data in files.items()):
            raise RuntimeError("A file did not come back with the same bytes.")
        results = {IMPORT: taken, **work.every_day(), MEMORY: peak_megabytes(server)}
    return results | first_visits(installation, _SUBJECT)
