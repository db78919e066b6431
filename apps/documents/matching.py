"""Matching the items of two versions of a sequence, in time that grows with their number."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

H = TypeVar("H", bound=Hashable)
Label = Callable[[int], Hashable]  # of the item at an index; None for one that matches nothing


def occurrences(items: Iterable[H]) -> Iterator[tuple[H, int]]:
    """Each with how often it has come so far, from 1, which tells equal ones apart."""
    counts: Counter[H] = Counter()
    for item in items:
        counts[item] += 1
        yield item, counts[item]


def _any(index: int) -> bool:
    return True


class Matching:
    """Each way of matching pairs off what the earlier ones have left over."""

    def __init__(self, old_length: int, new_length: int) -> None:
        self.was: dict[int, int] = {}  # by the index in the new version, that in the old
        self._old, self._new = range(old_length), range(new_length)

    def left_over(self) -> tuple[list[int], list[int]]:
        """Of the old and of the new; nothing once either has run out."""
        if len(self.was) == min(len(self._old), len(self._new)):
            return [], []
        taken = set(self.was.values())
        return [i for i in self._old if i not in taken], [i for i in self._new if i not in self.was]

    def match(self, old_label: Label, new_label: Label) -> None:
        """Those that have the same label, in their order."""
        old, new = self.left_over()
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in old:
            waiting[old_label(index)].append(index)
        waiting.pop(None, None)
        for index in new:
            if candidates := waiting.get(new_label(index)):
                self.was[index] = candidates.popleft()

    def match_in_place(self, old_label: Label = _any, new_label: Label = _any) -> None:
        """Only those that follow the same matched item."""
        old, new = self.left_over()
        old_after: dict[int, int] = {}
        new_after: dict[int, int] = {}
        for index in old:
            old_after[index] = old_after.get(index - 1, index - 1)
        for index in new:
            new_after[index] = new_after.get(index - 1, self.was.get(index - 1, -1))
        self.match(lambda i: (old_after[i], old_label(i)), lambda i: (new_after[i], new_label(i)))
