"""Letting the guesses that files contradict give way. Each format says which of its own do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from apps.documents.files.overlay import Overlay
from apps.documents.problems import Problem, errors
from apps.documents.records import Content
from apps.documents.refusals import Invalid


class Contradicted(Invalid):
    """Some of the errors come from guesses. `lessons` say in words what learning would change."""

    def __init__(self, problems: Sequence[Problem], lessons: Sequence[str]) -> None:
        super().__init__(problems)
        self.lessons = list(lessons)


def learning(lay: Callable[[Content], Overlay], content: Content, *, learn: bool) -> Overlay:
    """Lay files over the content, with its guesses fitted to them if `learn` is set.

    If it is not, and that would end an error, the result has `lessons` to offer.
    """
    result = lay(content)
    if not (learn or errors(result.problems)):
        return result
    formats = dict.fromkeys(file.format for file in result.files)
    fitted = dict(pair for each in formats if each for pair in each.learn(result.content))
    if not fitted:
        return result
    learnt = lay(content.with_records(fitted))
    if learn:
        learnt.notes += [f"Fitted {lesson}" for lesson in fitted.values()]
        return learnt
    staying = set(map(_place, learnt.problems))
    marked = [replace(p, is_guess=_place(p) not in staying) for p in result.problems]
    if any(problem.is_guess for problem in errors(marked)):
        result.problems, result.lessons = marked, list(fitted.values())
    return result


def _place(problem: Problem) -> object:
    """Without the uid, which a new record gets anew each time that it is laid."""
    return problem.code, problem.kind, problem.record, problem.path
