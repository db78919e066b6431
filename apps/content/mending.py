"""Putting what probably belongs there in the place of each problem of one cause."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from apps.content.actions import editing
from apps.content.causes import causes_in
from apps.content.storage.snapshots import published_content
from apps.documents.content import Content
from apps.documents.phrases import counted
from apps.documents.problems import Mend, Problem
from apps.documents.records import Record
from apps.documents.refusals import Stale
from apps.documents.values import ABSENT, Doc, Json, Path, Phrase, value_at, with_key, with_value


def mend_problems(*, workspace_id: int, actor: User, version: str) -> list[Problem]:
    """Those of the cause whose `version` the actor saw. Returns the ones that had a mend."""
    with editing(workspace_id, actor) as writer:
        causes = causes_in(writer.content, published_content(writer.workspace.line))
        problems = (p for cause in causes if cause.version == version for p in cause.problems)
        records, done = mended(writer.content, problems)
        if not done:
            raise Stale(
                "Nothing was mended, since these problems have changed. Look at them again."
            )
        writer.store(
            writer.content.with_records(records), f"mended {counted(len(done), 'problem')}"
        )
        return done


def mended(content: Content, problems: Iterable[Problem]) -> tuple[list[Record], list[Problem]]:
    """The records as they would be, and the problems that this ends."""
    docs: dict[Record, Doc] = {}
    done = []
    for problem in sorted(problems, key=_innermost_and_last, reverse=True):
        record = content.get(problem.kind or "", problem.uid or "")
        if record and can_mend(problem, doc := docs.get(record, record.doc)) and problem.mend:
            docs[record] = _with_mend(doc, problem.path, problem.mend)
            done.append(problem)
    return [Record(record.kind, doc) for record, doc in docs.items()], done


def can_mend(problem: Problem, doc: Doc) -> bool:
    """A key never takes the name of another, whose value would be lost."""
    mend = problem.mend
    return mend is not None and not (mend.is_key and mend.new in value_at(doc, problem.path[:-1]))


def _innermost_and_last(problem: Problem) -> tuple[int, int, bool]:
    """In the reverse of this order, no mend moves the place of another."""
    last = problem.path[-1] if problem.path else 0
    is_value = not (problem.mend and problem.mend.is_key)
    return len(problem.path), last if isinstance(last, int) else 0, is_value


def _with_mend(doc: Doc, path: Path, mend: Mend) -> Json:
    if mend.is_key:
        return with_key(doc, path, str(mend.new))
    if mend.new is None:
        return with_value(doc, path, ABSENT)
    if isinstance(text := value_at(doc, path), Phrase) and text != mend.old:  # a name within it
        parts = (str(mend.new) if part == mend.old else part for part in text.parts)
        return with_value(doc, path, Phrase(parts))
    return with_value(doc, path, mend.new)
