"""Letting the guesses that records contradict give way. Each kind says how its own do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from apps.documents.checks.before_save import conform
from apps.documents.checks.linking import link
from apps.documents.checks.unknown_names import unknown_references
from apps.documents.content import Content
from apps.documents.kinds import KINDS
from apps.documents.problems import Code, Problem, errors
from apps.documents.records import Guessed, Record
from apps.documents.relations import placed
from apps.documents.values import Json


@dataclass(frozen=True)
class Lesson:
    """One way in which one guess can give way."""

    kind: Learns
    key: str  # the same whenever it is offered, so that a button can name it
    words: str  # "Monsters › chance is now optional: 1 of 84 lacks it."
    evidence: Json  # for its kind


class Learns(Guessed):
    """Its guesses can give way."""

    answers_for: tuple[Code, ...] = ()  # besides its own records' problems

    def lessons(self, content: Content, problems: Sequence[Problem]) -> list[Lesson]:
        """The least that would end these problems of its records."""
        raise NotImplementedError

    def taught(self, content: Content, lessons: Sequence[Lesson]) -> list[Record]:
        """The declarations that change."""
        raise NotImplementedError


def lessons_for(content: Content, problems: Iterable[Problem]) -> list[Lesson]:
    by_kind: dict[Learns, list[Problem]] = defaultdict(list)
    by_code = {c: k for k in KINDS.values() if isinstance(k, Learns) for c in k.answers_for}
    for problem in problems:
        concerned = by_code.get(problem.code), content.kinds.get(problem.kind or "")
        for kind in dict.fromkeys(concerned):
            if isinstance(kind, Learns):
                by_kind[kind].append(problem)
    return [lesson for kind, own in by_kind.items() for lesson in kind.lessons(content, own)]


def taught(content: Content, lessons: Iterable[Lesson]) -> Content:
    by_kind: dict[Learns, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        by_kind[lesson.kind].append(lesson)
    result = content
    for kind, own in by_kind.items():
        result = result.with_records(kind.taught(result, own))
    return link(conform(result, content))


def redeclared(content: Content, declarations: Iterable[Record]) -> Content:
    return link(conform(content.with_records(declarations), content))


def taught_by(record: Record, content: Content) -> tuple[Content, list[Lesson]]:
    """The content with a record that is being saved, and without the guesses that refuse it."""
    if isinstance(record.kind, Learns):
        record = Record(record.kind, record.doc)  # which is whole, even if it was refused
    content, declared = placed(record, content), content.declared
    record = content.of(record.kind.slug)[record.uid]
    found = [*record.findings(declared), *(f for _, f in unknown_references(content, [record]))]
    lessons = lessons_for(content, errors(record.problem(f, declared) for f in found))
    return taught(content, lessons), lessons
