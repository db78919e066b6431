"""Prints the tables of docs/performance.md."""

import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import click
import psycopg

from benchmarks.adoption import measure_adoption
from benchmarks.content import GENERATORS
from benchmarks.scenario import GRID_SIZE, MEMORY, measure, seconds
from benchmarks.targets import LARGE, USUAL, Result, Run, judge_adoption, judge_growth

FOLDER = "folder"  # of 200 files to adopt, which has one size


@click.command()
@click.option("--file", "files", multiple=True, type=click.Choice([*GENERATORS, FOLDER]))
@click.option("--size", "sizes", multiple=True, type=int, help="In records.")
@click.option("--runs", default=3, help=f"Of {USUAL:,} records. Any other size is run once.")
def main(files: tuple[str, ...], sizes: tuple[int, ...], runs: int) -> None:
    """Measure on SQLite, and on the PostgreSQL that DATABASE_URL names."""
    servers = {"SQLite": ""}
    if url := os.environ.get("DATABASE_URL"):
        servers["PostgreSQL"] = url
    targets = list(_starts())
    for file in files or [*GENERATORS, FOLDER]:
        columns = {}
        for name, server in servers.items():
            if file == FOLDER:
                columns[name] = _median_of(1, measure_adoption, server)
                targets += judge_adoption(name, columns[name])
                continue
            by_size = {
                size: _median_of(runs if size == USUAL else 1, partial(measure, file, size), server)
                for size in sizes or ((USUAL, LARGE) if file == "attacks.json" else (USUAL,))
            }
            columns |= {f"{name}, {size:,}": run for size, run in by_size.items()}
            if USUAL in by_size and LARGE in by_size:
                targets += judge_growth(name, by_size[USUAL], by_size[LARGE])
        click.echo(f"\n### {file}")
        _print_figures(columns)
    _print_targets(targets)


def _starts() -> Iterator[Result]:
    for arguments in ("--help", "pull --help", "push --help"):
        command = [sys.executable, "-m", "contentdb", *arguments.split()]
        taken = median(seconds(partial(subprocess.check_output, command)) for _ in range(5))
        yield Result(f"Start `contentdb {arguments}`, in ms", taken * 1000, 300)


def _median_of(times: int, run: Callable[[Path, str], Run], server: str) -> Run:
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


def _print_figures(runs: dict[str, Run]) -> None:
    click.echo(f"\n| Milliseconds | {' | '.join(runs)} |\n|---|{'--:|' * len(runs)}")
    for work in next(iter(runs.values())):
        scale = 1 if work in (GRID_SIZE, MEMORY) else 1000
        figures = (f"{run[work] * scale:,.0f}" for run in runs.values())
        click.echo(f"| {work[0].upper()}{work[1:]} | {' | '.join(figures)} |")


def _print_targets(results: Iterable[Result]) -> None:
    click.echo("\n| Target | At most | Measured |\n|---|--:|--:|")
    for what, measured, most in results:
        click.echo(
            f"| {what} | {most:,} | {measured:,.1f}{', missed' if measured > most else ''} |"
        )


main()
