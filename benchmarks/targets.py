"""What contentdb aims for, and how the figures of two sizes compare."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.scenario import FIRST_PAGE, MEMORY, Run

FILES, WEAPONS = (1000, 10_000), (2100, 21_000)

_SAVES = ["save by the API", "save by the form", "add a record", "delete a record"]
_LISTS = ["list page", "list page after adding", "list page after deleting"]
_TIMES_AS_LONG = {
    2: [*_SAVES, *_LISTS, "edit page", "open the grid", "home page", "review page"],
    4: ["publish one change", "push one changed file"],
    12: ["adopt", "rename a key", "open a draft", FIRST_PAGE],
}
# Version 2's milliseconds at the two sizes: on SQLite, and then on PostgreSQL.
_WEAPONS_BEFORE = {
    "save by the API": (24, 36, 34, 48),
    "save by the form": (117, 132, 132, 187),
    "list page": (69, 83, 68, 96),
    "edit page": (86, 127, 107, 136),
    "review page": (78, 86, 74, 112),
    "search": (23, 92, 17, 97),
    "open the grid": (58, 59, 47, 70),
    "filter the grid": (114, 654, 99, 796),
    "sort the grid": (76, 508, 76, 536),
    "open a draft": (161, 1327, 265, 2597),
    "publish one change": (107, 737, 219, 1904),
    "import and publish": (2092, 23_337, 2594, 26_364),
    "export it again": (13, 59, 17, 62),
    "export a draft": (28, 235, 24, 267),
    FIRST_PAGE: (2867, 10_464, 2805, 11_146),
    MEMORY: (188, 543, 168, 530),
}


class Result(NamedTuple):
    what: str
    measured: float
    most: float


def judge_files(small: Run, large: Run) -> Iterator[Result]:
    for most, works in _TIMES_AS_LONG.items():
        yield from (Result(f"{w}, times as long", large[w] / small[w], most) for w in works)
    yield Result(MEMORY, large[MEMORY], 1000)


def judge_validate(small: Run, large: Run) -> Iterator[Result]:
    yield Result("validate, times as long", large["validate"] / small["validate"], 12)
    for size, run in zip(FILES, (small, large), strict=True):
        share = run["validate"] / run["check-jsonschema"]
        yield Result(f"validate against check-jsonschema, at {size:,} files", share, 1)


def judge_weapons(small: Run, large: Run) -> Iterator[Result]:
    for work, figures in _WEAPONS_BEFORE.items():
        before = figures[2:] if os.environ.get("DATABASE_URL") else figures[:2]
        scale = 1 if work == MEMORY else 1000
        worst = max(
            scale * run[work] / was for run, was in zip((small, large), before, strict=True)
        )
        yield Result(f"{work}, against version 2", worst, 2)
