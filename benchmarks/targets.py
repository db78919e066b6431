"""What contentdb aims for, and how a run's figures compare."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.floors import JSON, NGINX
from benchmarks.scenario import GRID_SIZE, IMPORT, MEMORY

USUAL, LARGE = 2100, 21_000

Run = dict[str, float]

_IMPORT = {"attacks.json": (15, 20), "skills.json": (25, 25), "mutations.json": (25, 25)}
_TIMES_JSON = {  # on SQLite, and on PostgreSQL
    "export a draft": (3, 3),
    "open a draft": (1.5, 3),
    "publish one change": (5, 5),
    "save by the API": (2, 2),
    "list page": (2, 2),
    "edit page": (2, 2),
    "review page": (2, 2),
}
_LIKE_NGINX = ["export a release", "export a channel", "export an unchanged draft"]
_LEVEL = ["save by the API", "save by the form", "list page", "open the grid"]


class Result(NamedTuple):
    what: str
    measured: float
    most: float


def judge_file(file: str, runs: dict[int, Run], *, is_postgres: bool) -> Iterator[Result]:
    usual, large = runs.get(USUAL), runs.get(LARGE)
    if usual:
        for work, most in ({IMPORT: _IMPORT[file]} | _TIMES_JSON).items():
            yield Result(f"{work}, times JSON", usual[work] / usual[JSON], most[is_postgres])
        for work in _LIKE_NGINX:
            yield Result(f"{work}, ms more than nginx", (usual[work] - usual[NGINX]) * 1000, 10)
    if usual and large:
        for work in dict.fromkeys([*_LEVEL, IMPORT, *_TIMES_JSON, *_LIKE_NGINX]):
            most_growth = 2 if work in _LEVEL else 12
            yield Result(f"{work}, growth", large[work] / usual[work], most_growth)
        yield Result(GRID_SIZE, large[GRID_SIZE], 1000)
        yield Result(MEMORY, large[MEMORY], 500)


def judge_adoption(run: Run) -> Iterator[Result]:
    yield Result(f"{IMPORT}, times JSON", run[IMPORT] / run[JSON], 30)
    yield Result(MEMORY, run[MEMORY], 600)
