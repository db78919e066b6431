"""Prints a Markdown table for each file and database. docs/performance.md explains them."""

import os
import secrets
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import click
import psycopg

from benchmarks.adoption import adoption_table, measure_adoption
from benchmarks.content import GENERATORS
from benchmarks.scenario import COLD, GRID, GRID_SIZE, measure

FOLDER = "folder"  # of 200 files to adopt, which has one size
JUDGED = 2100  # the size at which the targets apply
IN_J = {
    "export a draft": 3,
    "import and publish": 20,
    "open a draft": 1.5,
    "publish one change": 5,
    "save a record": 2,
    "list page": 2,
    "edit page": 2,
    "review page": 2,
}
LIKE_NGINX = ["export a release", "export it again"]


@click.command()
@click.option("--file", "files", multiple=True, type=click.Choice([*GENERATORS, FOLDER]))
@click.option("--size", "sizes", multiple=True, type=int, default=[21, JUDGED, 21_000])
def main(files: tuple[str, ...], sizes: tuple[int, ...]) -> None:
    """Measure on SQLite, and on the PostgreSQL that DATABASE_URL names."""
    for file in files or [*GENERATORS, FOLDER]:
        for server in dict.fromkeys(["", os.environ.get("DATABASE_URL", "")]):
            if file == FOLDER:
                table = adoption_table(_median_of(3, measure_adoption, server))
            else:
                runs = {
                    size: _median_of(
                        3 if size == JUDGED else 1, partial(measure, file, size), server
                    )
                    for size in sizes
                }
                table = _table(runs, is_postgres=bool(server))
            click.echo(f"\n### {file} on {'PostgreSQL' if server else 'SQLite'}\n")
            click.echo("\n".join(table))


def _median_of(
    times: int, run: Callable[[Path, str], dict[str, float]], server: str
) -> dict[str, float]:
    tries = []
    for _ in range(times):
        with tempfile.TemporaryDirectory() as folder, _database(server) as url:
            tries.append(run(Path(folder), url))
    return {work: median(each[work] for each in tries) for work in tries[0]}


@contextmanager
def _database(server: str) -> Iterator[str]:
    if not server:
        yield ""
        return
    name = f"bench_{secrets.token_hex(4)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _table(runs: dict[int, dict[str, float]], *, is_postgres: bool) -> Iterator[str]:
    yield f"| Milliseconds | {' | '.join(f'{size:,}' for size in runs)} | At {JUDGED:,} | Target |"
    yield f"|---|{'--:|' * len(runs)}---|---|"
    factors = IN_J | ({"open a draft": 3} if is_postgres else {})
    for work in ["J", "N", *LIKE_NGINX, *IN_J, *GRID, COLD]:
        times = " | ".join(
            f"{run[work] * 1000:,.{1 if run[work] < 0.1 else 0}f}" for run in runs.values()
        )
        result = target = ""
        if (run := runs.get(JUDGED)) and work in factors:
            ratio = run[work] / run["J"]
            result, target = _judged(f"{ratio:.1f} J", ratio <= factors[work]), f"{factors[work]} J"
        elif run and work in LIKE_NGINX:
            extra = (run[work] - run["N"]) * 1000
            result, target = _judged(f"N + {extra:.1f} ms", extra <= 10), "N + 10 ms"
        yield f"| {work} | {times} | {result} | {target} |"
    for label, key in [(GRID_SIZE, GRID_SIZE), ("peak memory, MB", "memory")]:
        sizes = " | ".join(f"{run[key]:.0f}" for run in runs.values())
        yield f"| {label} | {sizes} | | |"


def _judged(result: str, is_met: bool) -> str:
    return result if is_met else f"**{result}, missed**"


main()
