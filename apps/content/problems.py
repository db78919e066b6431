"""Problems as this team sees them: without the warnings that it has silenced."""

from collections.abc import Iterable

from django.conf import settings

from apps.documents.checks.content import find_problems
from apps.documents.kinds import Kind
from apps.documents.problems import Problem, without
from apps.documents.records import Content


def unsilenced(problems: Iterable[Problem]) -> list[Problem]:
    return without(problems, settings.CONTENTDB_IGNORE, settings.CONTENTDB_DENY)


def problems_of(content: Content) -> list[Problem]:
    return unsilenced(find_problems(content))


def problems_on(kind: Kind, content: Content) -> list[Problem]:
    """What to show on the records of a kind: their problems, and marks of those that they share."""
    own = [problem for problem in problems_of(content) if problem.kind == kind.slug]
    shown = {(problem.uid, problem.code) for problem in own}
    marks = ((r, f) for r, f in kind.marks(content) if (r.uid, f.code) not in shown)
    return own + [record.problem(finding, content.declared) for record, finding in marks]
