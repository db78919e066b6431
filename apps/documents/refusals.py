"""Why an operation did nothing. The admin, the API and the command line each translate these."""

from collections.abc import Sequence

from apps.documents.phrases import counted, revealed
from apps.documents.problems import Problem, errors


class Refusal(Exception):
    """Its text is a sentence for the user."""

    def __str__(self) -> str:
        return revealed(super().__str__())


class Forbidden(Refusal):
    pass


class NotFound(Refusal):
    pass


class WrongState(Refusal):
    pass


class Stale(Refusal):
    """The user acted on a version that has since changed."""


class InUse(Refusal):
    pass


class Invalid(Refusal):
    """The content has errors. `problems` may hold warnings too."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(f"The content has {counted(len(errors(problems)), 'error')}.")
        self.problems = list(problems)


class UnacceptedCrashes(Refusal):
    """A release or a promotion would add these crash warnings, which nobody has accepted."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        named = " ".join(problem.message for problem in problems[:3])
        rest = f" And {len(problems) - 3:,} more." if problems[3:] else ""
        count = counted(len(problems), "crash warning")
        super().__init__(f"This adds {count} that somebody has to accept: {named}{rest}")
        self.problems = list(problems)
