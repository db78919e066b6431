"""Problems, for people and for machines."""

import json
from collections.abc import Sequence
from functools import cache

import click
from rich.cells import cell_len

from apps.documents.files.read import Upload
from apps.documents.jsontext.encodings import decode
from apps.documents.jsontext.positions import Locator
from apps.documents.phrases import counted, printable
from apps.documents.problems import Problem, errors

EXCERPT_WIDTH = 100


def as_text(problems: Sequence[Problem], uploads: Sequence[Upload] = ()) -> str:
    """Each problem with its line from `uploads` and a caret, then the count."""
    data = {upload.name: upload.data for upload in uploads}

    @cache
    def locator(file: str) -> Locator | None:
        try:
            return Locator(decode(data[file])[0])
        except (KeyError, UnicodeDecodeError):
            return None

    @cache  # a minified file is one long line, which every problem would copy
    def source_line(file: str, number: int) -> str:
        return found.line(number) if (found := locator(file)) else ""

    lines = []
    for problem in problems:
        label = f"{problem.code.severity} {problem.code.name}:"
        coloured = click.style(label, fg="red" if problem.is_error else "yellow", bold=True)
        lines.append(str(problem).replace(label, coloured, 1))
        if problem.file and problem.line and (line := source_line(problem.file, problem.line)):
            lines += _excerpt(line, problem.line, problem.column or 1)
    return "\n".join([*lines, count(problems)])


def _excerpt(line: str, number: int, column: int) -> list[str]:
    start = max(0, column - 1 - EXCERPT_WIDTH * 2 // 3)
    before, after = (
        printable(part.replace("\t", "    "))
        for part in (line[start : column - 1], line[column - 1 : start + EXCERPT_WIDTH])
    )
    margin = f"{number:>6}"
    return [
        f"{margin} | {before}{after}",
        f"{'':{len(margin)}} | {'':{cell_len(before)}}{click.style('^', bold=True)}",
    ]


def count(problems: Sequence[Problem]) -> str:
    if not problems:
        return "No problems."
    serious = len(errors(problems))
    return f"{counted(serious, 'error')}, {counted(len(problems) - serious, 'warning')}."


def echo_remarks(notes: Sequence[str], undone: Sequence[str]) -> None:
    for note in notes:
        click.echo(printable(note), err=True)
    if undone:
        click.echo("This takes back earlier changes:", err=True)
        click.echo("".join(f"  {printable(line)}\n" for line in undone), err=True, nl=False)
        click.echo("If that is not meant, name the files' release with --base.", err=True)


def as_json(problems: Sequence[Problem]) -> str:
    return json.dumps({"problems": [problem.as_json() for problem in problems]}, indent=2)


def as_github(problems: Sequence[Problem]) -> str:
    """GitHub Actions' workflow commands, which it shows beside the lines of a pull request."""
    return "\n".join([*map(_annotation, problems), count(problems)])


_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def _annotation(problem: Problem) -> str:
    place = {"file": problem.file, "line": problem.line, "col": problem.column}
    properties = ",".join(
        f"{name}={str(value).translate(_PROPERTY_ESCAPES)}"
        for name, value in (place | {"title": problem.code.name}).items()
        if value
    )
    return f"::{problem.code.severity} {properties}::{problem.message.translate(_MESSAGE_ESCAPES)}"
