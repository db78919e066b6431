"""One run with a whole game's folder: adopting it, and then the work of every day."""

from pathlib import Path

from benchmarks.game_folder import game_folder
from benchmarks.installation import Installation
from benchmarks.processes import peak_megabytes
from benchmarks.scenario import (
    IMPORT,
    MEMORY,
    Subject,
    Work,
    first_visits,
    import_and_publish,
    seconds,
)

MEGABYTES = 10


def measure_adoption(folder: Path, database_url: str) -> dict[str, float]:
    files = game_folder(MEGABYTES)
    installation, first = Installation(folder, database_url), next(iter(files))
    form = [("files", each) for each in files.items()]
    with installation.served() as (server, client):
        taken = seconds(lambda: import_and_publish(client, params="adopt=true", files=form))
        slug = next(k["slug"] for k in client.get("/api/v1/kinds/").json() if first in k["files"])
        subject = Subject(slug, f"records/{slug}", "thing_0_0", b'"cost":')
        work = Work(client, first, subject)
        if any(client.get(f"/api/v1/export/{p}").content != data for p, data in files.items()):
            raise RuntimeError("A file did not come back with the same bytes.")
        results = {IMPORT: taken, **work.every_day(), MEMORY: peak_megabytes(server)}
    return results | first_visits(installation, subject)
