"""What can be wrong with content."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from apps.documents.matching import occurrences
from apps.documents.values import Json, Path, by_value, fingerprint

Severity = Literal["error", "warning"]


class Code(NamedTuple):
    name: str
    severity: Severity

    @property
    def crash(self) -> bool:
        """Whether running the game has shown that it can crash on this."""
        return self.name in _CRASHES

    @property
    def level(self) -> str:
        """What people are told that it is. The words double as CSS classes."""
        return "crash warning" if self.crash else self.severity

    def is_among(self, names: Collection[str]) -> bool:
        """The names are codes, or `crash` for every code that has that mark."""
        return self.name in names or (self.crash and CRASH in names)


CODES: dict[str, Code] = {}
CRASH = "crash"
_CRASHES: set[str] = set()


def error(name: str) -> Code:
    """Declare a code that is never published."""
    return CODES.setdefault(name, Code(name, "error"))


def warning(name: str, *, crash: bool = False) -> Code:
    """Declare a code that blocks nothing, unless the team denies it."""
    if crash:
        _CRASHES.add(name)
    return CODES.setdefault(name, Code(name, "warning"))


SYNTAX = error("syntax")
TOO_LARGE = error("too-large")
DUPLICATE_KEY = error("duplicate-key")
WRONG_TYPE = error("wrong-type")
MISSING_KEY = error("missing-key")
BAD_CHOICE = error("bad-choice")
OUT_OF_RANGE = error("out-of-range")
ONE_EFFECT = error("one-effect")
DUPLICATE_NAME = error("duplicate-name")
UNKNOWN_REFERENCE = error("unknown-reference")
MISSING_ASSET = error("missing-asset")
UNKNOWN_NAME = warning("unknown-name")
STALE_COPY = warning("stale-copy")
REPEATED_VALUE = warning("repeated-value")
REFERENCE_CYCLE = warning("reference-cycle")
UNKNOWN_FORMAT = error("unknown-format")
BAD_PATH = error("bad-path")
BAD_SCHEMA = error("bad-schema")
CONVERTED = warning("converted")
LENIENT_JSON = warning("lenient-json")
LOOKALIKE_NAME = warning("lookalike-name")
UNKNOWN_KEY = warning("unknown-key")
DOCUMENT_SPELLING = warning("document-spelling", crash=True)
HUGE_NUMBER = warning("huge-number", crash=True)
NO_EFFECT = warning("no-effect")
# Their texts name or count other records, so a rename rewords them.
_KNOWN_BY_PLACE = {STALE_COPY, REPEATED_VALUE, REFERENCE_CYCLE, LOOKALIKE_NAME}


class Mend(NamedTuple):
    """What probably belongs in the place of a value or a key. With None, the item should go."""

    old: str
    new: str | int | None
    is_key: bool = False


class Finding(NamedTuple):
    """What a rule reports. The text continues a sentence whose subject is the row at the path.

    If it names keys or choices, make it with `sentence`, so that a form can show their labels.
    """

    code: Code
    path: Path
    text: str
    mend: Mend | None = None

    @property
    def is_error(self) -> bool:
        return self.code.severity == "error"


@dataclass(frozen=True, slots=True)
class Problem:
    """A finding with its whereabouts: `path` is within the record, `pointer` within the input."""

    code: Code
    message: str
    text: str = ""
    kind: str | None = None
    uid: str | None = None
    record: str | None = None
    path: Path = ()
    pointer: str = ""
    file: str | None = None
    line: int | None = None
    column: int | None = None
    subject: str = ""  # what the text is about: the innermost row, or else the record
    is_inherited: bool = False  # an error that the release underneath has too
    is_guess: bool = False  # it comes from what inference decided, which can give way
    mend: Mend | None = None

    @property
    def is_error(self) -> bool:
        """Whether it blocks. An inherited error does not."""
        return self.code.severity == "error" and not self.is_inherited

    def inherited(self) -> "Problem":
        message = f"{self.message} It has been released like this, so it blocks nothing."
        return replace(self, message=message, is_inherited=True)

    def as_json(self) -> dict[str, Json]:
        return {
            "severity": self.code.severity,
            "code": self.code.name,
            "message": self.message,
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "pointer": self.pointer,
            "record": self.record,
            **({"crash": True} if self.code.crash else {}),
            **({"inherited": True} if self.is_inherited else {}),
            **({"guess": True} if self.is_guess else {}),
        }

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{where} {self.code.severity} {self.code.name}: {self.message}".lstrip()


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.is_error]


def crashes(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.code.crash]


def new_and_known(
    problems: list[Problem], others: list[Problem]
) -> tuple[list[Problem], list[Problem]]:
    """Those without a counterpart among the others, and those with one, even renamed or moved."""
    counterparts = Counter(map(_identity, others))
    alone: list[Problem] = []
    matched: list[Problem] = []
    for problem in problems:
        counterparts[_identity(problem)] -= 1
        (matched if counterparts[_identity(problem)] >= 0 else alone).append(problem)
    return alone, matched


def by_key(problems: Iterable[Problem]) -> dict[str, Problem]:
    """Each under a key that can be stored, and that it keeps when it is renamed or moved."""
    problems = list(problems)
    identities = occurrences(map(_identity, problems))
    return dict(zip((fingerprint(by_value(each)) for each in identities), problems, strict=True))


def likeness(problem: Finding | Problem) -> tuple[object, ...]:
    """Within one record. It has no indexes, which change when a row is added."""
    keys = (step for step in problem.path if isinstance(step, str))
    has_own_text = not (problem.code.crash or problem.code in _KNOWN_BY_PLACE)
    return problem.code, problem.text.partition(" Did you mean ")[0] if has_own_text else "", *keys


def _identity(problem: Problem) -> tuple[object, ...]:
    return problem.uid, *likeness(problem)


def worst_first(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (not problem.is_error, not problem.code.crash))


def without(
    problems: Iterable[Problem], ignored: Collection[str], denied: Collection[str] = ()
) -> list[Problem]:
    """Drop the warnings with these codes. Neither an error nor a denied one can be silenced."""
    return [
        p for p in problems if p.is_error or p.code.name not in ignored or p.code.is_among(denied)
    ]
