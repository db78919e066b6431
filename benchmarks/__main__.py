"""Prints the tables of docs/performance.md."""

import os
import secrets
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import click
import psycopg

from benchmarks.files import measure_files, measure_validate
from benchmarks.scenario import MEMORY, Run
from benchmarks.targets import FILES, WEAPONS, Result, judge_files, judge_validate, judge_weapons
from benchmarks.weapons import measure_weapons

PARTS = {
    "files": (measure_files, FILES, judge_files),
    "validate": (measure_validate, FILES, judge_validate),
    "weapons": (measure_weapons, WEAPONS, judge_weapons),
}


@click.command()
@click.option("--part", "parts", multiple=True, type=click.Choice(list(PARTS)))
@click.option("--size", "sizes", multiple=True, type=int, help="In files, or in weapons.")
def main(parts: tuple[str, ...], sizes: tuple[int, ...]) -> None:
    """Measure on the PostgreSQL that DATABASE_URL names, or else on SQLite."""
    for part in parts or PARTS:
        measure, usual_sizes, judge = PARTS[part]
        runs = {}
        for size in sizes or usual_sizes:
            with tempfile.TemporaryDirectory() as folder, _database() as url:
                runs[size] = measure(size, Path(folder), url)
        click.echo(f"\n## {part.capitalize()}")
        _print_figures(runs)
        if tuple(runs) == usual_sizes:
            _print_targets(judge(*runs.values()))


@contextmanager
def _database() -> Iterator[str]:
    if not (server := os.environ.get("DATABASE_URL")):
        yield ""
        return
    name = f"bench_{secrets.token_hex(4)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _print_figures(runs: dict[int, Run]) -> None:
    sizes = " | ".join(f"{size:,}" for size in runs)
    click.echo(f"\n| Milliseconds | {sizes} |\n|---|{'--:|' * len(runs)}")
    for work in next(iter(runs.values())):
        scale = 1 if work == MEMORY else 1000
        figures = (f"{run[work] * scale:,.0f}" for run in runs.values())
        click.echo(f"| {work[0].upper()}{work[1:]} | {' | '.join(figures)} |")


def _print_targets(results: Iterable[Result]) -> None:
    click.echo("\n| Target | At most | Measured |\n|---|--:|--:|")
    for what, measured, most in results:
        verdict = ", missed" if measured > most else ""
        click.echo(f"| {what[0].upper()}{what[1:]} | {most:,} | {measured:,.1f}{verdict} |")


main()
