"""What contentdb aims for, and how a run's figures compare."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.scenario import IMPORT, MEMORY

USUAL, LARGE = 2100, 21_000

Run = dict[str, float]

_FLAT = ["save by the API", "save by the form", "list page", "edit page", "open the grid"]
_IN_STEP = [IMPORT, "open a draft", "review page", "export a draft", "publish one change"]


class Result(NamedTuple):
    what: str
    measured: float
    most: float


def judge_growth(database: str, usual: Run, large: Run) -> Iterator[Result]:
    for what, works, most in ("saves, lists and grid", _FLAT, 2), ("other work", _IN_STEP, 12):
        worst = max(large[work] / usual[work] for work in works)
        yield Result(f"{database}: {what} with ten times the records, times as long", worst, most)
    yield Result(f"{database}: peak memory at {LARGE:,} records, in MB", large[MEMORY], 500)


def judge_adoption(database: str, run: Run) -> Iterator[Result]:
    yield Result(f"{database}: peak memory with adopted files, in MB", run[MEMORY], 600)
