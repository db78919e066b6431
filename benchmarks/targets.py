"""What contentdb aims for, and how a run's figures compare."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.scenario import GRID_SIZE, IMPORT, MEMORY

USUAL, LARGE = 2100, 21_000

Run = dict[str, float]

_FLAT = ["save by the API", "save by the form", "list page", "edit page", "open the grid"]
_IN_STEP = [IMPORT, "open a draft", "review page", "export a draft", "publish one change"]


class Result(NamedTuple):
    what: str
    measured: float
    most: float


def judge_growth(usual: Run, large: Run) -> Iterator[Result]:
    for work in [*_FLAT, *_IN_STEP]:
        yield Result(f"{work}, growth", large[work] / usual[work], 2 if work in _FLAT else 12)
    yield Result(GRID_SIZE, large[GRID_SIZE], 1000)
    yield Result(MEMORY, large[MEMORY], 500)


def judge_adoption(run: Run) -> Iterator[Result]:
    yield Result(MEMORY, run[MEMORY], 600)
