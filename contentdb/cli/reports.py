"""Problems, for people and for machines."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from math import inf

import click
from rich.cells import cell_len

from apps.documents.files.uploads import Upload
from apps.documents.jsontext.encodings import MARK, decode
from apps.documents.jsontext.positions import Locator
from apps.documents.phrases import counted, printable
from apps.documents.problems import CONVERTED, Code, Problem, crashes, errors, warning
from apps.documents.values import Json, fingerprint

EXCERPT_WIDTH = 100
CRASH_MARK = "[crash]"
FEW = 5  # warnings about one key or name, where hundreds would bury the others

_MOST_LINES = 40


def as_text(
    problems: Sequence[Problem],
    uploads: Sequence[Upload] = (),
    remarks: Sequence[str] = (),
    most_alike: float = inf,
) -> str:
    """Each problem with its line from `uploads` and a caret, then the remarks and the count."""
    data = {upload.name: upload.data for upload in uploads}

    @cache
    def locator(file: str) -> Locator | None:
        try:
            return Locator(decode(data[file]).text.removeprefix(MARK))
        except (KeyError, UnicodeDecodeError):
            return None

    @cache  # a minified file is one long line, which every problem would copy
    def source_line(file: str, number: int) -> str:
        return found.line(number) if (found := locator(file)) else ""

    lines, alike = [], Counter[str]()
    for problem in problems:
        if problem.code.level == "warning" and (name := re.search('"[^"]+"', problem.message)):
            alike[cause := f"{problem.code.name} about {name[0]}"] += 1
            if alike[cause] > most_alike:
                continue
        label = f"{problem.code.severity} {problem.code.name}:"
        coloured = click.style(label, fg="red" if problem.is_error else "yellow", bold=True)
        if problem.code.crash:
            coloured += " " + click.style(CRASH_MARK, fg="bright_white", bg="red", bold=True)
        lines.append(str(problem).replace(label, coloured, 1))
        if problem.file and problem.line and (line := source_line(problem.file, problem.line)):
            lines += _excerpt(line, problem.line, problem.column or 1)
    lines += [f"And {n - most_alike:,} more {c}." for c, n in alike.items() if n > most_alike]
    if found := crashes(problems):
        lines.append(f"{counted(len(found), 'warning')} can crash the game.")
    return "\n".join([*lines, *remarks, count(problems)])


def conversions(problems: Sequence[Problem]) -> list[str]:
    """The game gets the file as it is written, unless it goes through an import and an export."""
    refused = {problem.file for problem in errors(problems)}
    converted = (p.file for p in problems if p.code == CONVERTED and p.file not in refused)
    return [
        f"{printable(str(file))} is fine only after conversion: the game may not load it as it is "
        "written. Mend what is marked converted, or give the game the exported file."
        for file in dict.fromkeys(converted)
    ]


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


def echo_remarks(notes: Sequence[str], kept: Sequence[str], undone: Sequence[str]) -> None:
    for note in notes:
        click.echo(printable(note), err=True)
    echo_lines("Changed in contentdb, and kept although the files do not have it:", kept)
    echo_lines("This takes back earlier changes:", undone)


def echo_lines(heading: str, lines: Sequence[str]) -> None:
    if lines:
        rest = [f"And {len(lines) - _MOST_LINES:,} more."] if lines[_MOST_LINES:] else []
        shown = (f"  {printable(line)}" for line in [*lines[:_MOST_LINES], *rest])
        click.echo("\n".join([heading, *shown]), err=True)


def problems_in(answer: Json, names: Mapping[str, str] | None = None) -> list[Problem]:
    """Those in a server's answer, with its paths replaced by their `names`."""

    def problem(found: Json) -> Problem:
        # The client loads no game's codes, so it takes the server's word for what crashes.
        if found.get("crash"):
            warning(found["code"], crash=True)
        return Problem(
            Code(found["code"], found["severity"]),  # a team's rules have either
            found["message"],
            file=(names or {}).get(found["file"], found["file"]),
            line=found["line"],
            column=found["column"],
            is_inherited=found.get("inherited", False),
        )

    return [problem(each) for each in answer.get("problems", ())]


def conflicts_in(answer: Json) -> list[str]:
    if not answer.get("conflicts"):
        return []
    from apps.documents.merge.conflicts import Conflict  # slow to import

    return [str(Conflict(**each)) for each in answer["conflicts"]]


def as_json(problems: Sequence[Problem]) -> str:
    return json.dumps({"problems": [problem.as_json() for problem in problems]}, indent=2)


def as_github(problems: Sequence[Problem]) -> str:
    """GitHub Actions' workflow commands, which it shows beside the lines of a pull request."""
    return "\n".join([*map(_annotation, problems), count(problems)])


def as_gitlab(problems: Sequence[Problem]) -> str:
    """A code quality report, which GitLab shows in a merge request."""
    report = [
        {
            "check_name": problem.code.name,
            "description": problem.message,
            "fingerprint": fingerprint(str(problem)),
            "severity": "critical" if problem.is_error or problem.code.crash else "minor",
            "location": {"path": problem.file or "", "lines": {"begin": problem.line or 1}},
        }
        for problem in problems
    ]
    return json.dumps(report, indent=2)


ANNOTATIONS = {"github": as_github, "gitlab": as_gitlab}

_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def _annotation(problem: Problem) -> str:
    place = {"file": problem.file, "line": problem.line, "col": problem.column}
    properties = ",".join(
        f"{name}={str(value).translate(_PROPERTY_ESCAPES)}"
        for name, value in (place | {"title": problem.code.name}).items()
        if value
    )
    message = f"{CRASH_MARK} {problem.message}" if problem.code.crash else problem.message
    return f"::{problem.code.severity} {properties}::{message.translate(_MESSAGE_ESCAPES)}"
