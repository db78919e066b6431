"""Problems grouped by their cause, so that a team decides each thing once."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from apps.content.problems import problems_of
from apps.documents.content import Content
from apps.documents.problems import (
    MISSING_ASSET,
    UNKNOWN_NAME,
    UNKNOWN_REFERENCE,
    Code,
    Problem,
    new_and_known,
)
from apps.documents.values import fingerprint

AGES = {"new": "New in this draft", "inherited": "Inherited errors", "old": "Published warnings"}

_OF_A_NAME = (UNKNOWN_NAME, UNKNOWN_REFERENCE, MISSING_ASSET)
_QUOTED = r'"(?:\\.|[^"\\])*"'
_SENTENCE = re.compile(rf'(?:{_QUOTED}|[^"])*?\.(?= |$)')
_VALUE = re.compile(rf"{_QUOTED}|-?\b\d[\d.,]*\b")


@dataclass
class Cause:
    key: str  # the same while it has any problems, so that an address can name it
    age: str  # one of AGES
    problems: list[Problem]

    @property
    def code(self) -> Code:
        return self.problems[0].code

    @cached_property
    def version(self) -> str:
        """Changes with what mending it would do."""
        places = [(each.kind, each.uid, each.path, each.mend) for each in self.problems]
        return fingerprint(ascii(sorted(map(ascii, places))))


def causes_in(content: Content, published: Content) -> list[Cause]:
    """By age. Of each, the gravest come first, and then those with the most problems."""
    new, known = new_and_known(problems_of(content), problems_of(published))
    groups: dict[tuple[str, object], list[Problem]] = defaultdict(list)
    for problem in new:
        groups["new", _cause(problem)].append(problem)
    for problem in known:
        groups["inherited" if problem.is_error else "old", _cause(problem)].append(problem)
    causes = (Cause(fingerprint(ascii(key))[:12], key[0], own) for key, own in groups.items())
    return sorted(causes, key=_rank)


def _cause(problem: Problem) -> object:
    """A name is one cause wherever it stands. Otherwise it is one key, whatever its values are."""
    sentence = match[0] if (match := _SENTENCE.match(problem.text)) else problem.text
    if problem.code in _OF_A_NAME:
        return problem.code, sentence
    keys = [str(step) for step in problem.path if isinstance(step, str)]
    return problem.code, problem.kind, *keys[-1:], _VALUE.sub("", sentence)


def _rank(cause: Cause) -> tuple[int, bool, bool, int]:
    code = cause.code
    return [*AGES].index(cause.age), code.severity != "error", not code.crash, -len(cause.problems)
