"""Letting the guesses that files contradict give way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from apps.documents.content import Content
from apps.documents.files.laying import Overlay
from apps.documents.lessons import lessons_for, redeclared, taught
from apps.documents.problems import Problem, errors
from apps.documents.refusals import Invalid

_ROUNDS = 5  # one problem can hide another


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
    learnt = judge(redeclared(content, fitted)) if fitted else result
    relaxed: list[str] = []
    for _ in range(_ROUNDS):
        if not (lessons := lessons_for(learnt.content, learnt.problems)):
            break
        learnt = judge(taught(learnt.content, lessons))
        relaxed += [lesson.words for lesson in lessons]
    if learn:
        notes = [*learnt.notes, *(f"Fitted {text}" for text in fitted.values()), *relaxed]
        return replace(learnt, notes=notes)
    staying = set(map(_place, learnt.problems))
    marked = [replace(p, is_guess=_place(p) not in staying) for p in result.problems]
    is_helped = any(problem.is_guess for problem in errors(marked))
    offers = [*fitted.values(), *relaxed] if is_helped else []
    return replace(result, problems=marked, lessons=offers)


def _place(problem: Problem) -> object:
    return problem.code, problem.kind, problem.uid, problem.path
