"""Problems as this team sees them: without the warnings that it has silenced."""

from collections.abc import Iterable

from django.conf import settings

from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.problems import Problem, without


def unsilenced(problems: Iterable[Problem]) -> list[Problem]:
    return without(problems, settings.CONTENTDB_IGNORE, settings.CONTENTDB_DENY)


def problems_of(content: Content) -> list[Problem]:
    return unsilenced(find_problems(content))
