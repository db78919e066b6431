"""Letting the guesses that files contradict give way. Each format says which of its own do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from apps.documents.checks.before_save import conform
from apps.documents.checks.references import link
from apps.documents.files.laying import Overlay
from apps.documents.problems import Problem, errors
from apps.documents.records import Content
from apps.documents.refusals import Invalid


class Contradicted(Invalid):
    """Some of the errors come from guesses. `lessons` say in words what learning would change."""

    def __init__(self, problems: Sequence[Problem], lessons: Sequence[str]) -> None:
        super().__init__(problems)
        self.lessons = list(lessons)


def learning(judge: Callable[[Content], Overlay], content: Content, *, learn: bool) -> Overlay:
    """Judge the content that files have given, with its guesses fitted to it if `learn` is set.

    If it is not, and that would end an error, the result has `lessons` to offer.
    """
    result = judge(content)
    if not (learn or errors(result.problems)):
        return result
    formats = dict.fromkeys(file.format for file in result.files)
    fitted = dict(pair for each in formats if each for pair in each.learn(content))
    if not fitted:
        return result
    learnt = judge(link(conform(content.with_records(fitted), content)))
    if learn:
        return replace(learnt, notes=[*learnt.notes, *(f"Fitted {t}" for t in fitted.values())])
    staying = set(map(_place, learnt.problems))
    marked = [replace(p, is_guess=_place(p) not in staying) for p in result.problems]
    if any(problem.is_guess for problem in errors(marked)):
        return replace(result, problems=marked, lessons=list(fitted.values()))
    return result


def _place(problem: Problem) -> object:
    return problem.code, problem.kind, problem.uid, problem.path
