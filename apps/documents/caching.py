"""Keeping an answer for as long as the content lives that it is about."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

C = TypeVar("C")
T = TypeVar("T")
Args = TypeVarTuple("Args")


def once_per_content(work_out: Callable[[C, *Args], T]) -> Callable[[C, *Args], T]:
    """The answer must not hold the content. Unlike a `tally`, it is made anew after any edit."""
    known: WeakKeyDictionary[C, dict[Hashable, T]] = WeakKeyDictionary()

    @wraps(work_out)
    def recall(content: C, /, *args: *Args) -> T:
        answers = known.setdefault(content, {})
        if args not in answers:
            answers[args] = work_out(content, *args)
        return answers[args]

    return recall
