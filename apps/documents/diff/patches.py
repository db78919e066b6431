"""The exact difference between two exports of a file."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from apps.documents.diff.sequences import runs

Mark = Literal["same", "removed", "added", "gap"]

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_CUTS = re.compile(r"(?=\{)"), re.compile(r"(?<=,)")
_LONGEST = 400  # characters, beyond which nobody would find the change in a line
_CONTEXT = 3


class PatchLine(NamedTuple):
    mark: Mark
    old: int | None
    new: int | None
    text: str


def patch(old: str, new: str) -> Iterator[PatchLine]:
    """The changed lines with their numbers and some context, and a gap for what is left out.

    A very long line, such as a whole minified file, comes in pieces that share its number.
    """
    (before, old_numbers), (after, new_numbers) = _lines(old), _lines(new)
    carriage_return = "" if ("\r" in old) == ("\r" in new) or not (old and new) else "␍"

    def line(mark: Mark, i: int | None, j: int | None) -> PatchLine:
        text = after[j or 0] if i is None else before[i]
        return PatchLine(
            mark,
            None if i is None else old_numbers[i],
            None if j is None else new_numbers[j],
            text.removesuffix("\n").replace("\r", carriage_return),
        )

    for is_equal, left, right in runs(before, after):
        if not is_equal:
            yield from (line("removed", i, None) for i in left)
            yield from (line("added", None, j) for j in right)
            continue
        head = _CONTEXT if left.start or right.start else 0
        tail = _CONTEXT if left.stop < len(before) or right.stop < len(after) else 0
        yield from (line("same", left[n], right[n]) for n in range(len(left))[:head])
        if tail and len(left) > head + tail:
            yield PatchLine("gap", None, None, "")
        rest = range(max(head, len(left) - tail), len(left))
        yield from (line("same", left[n], right[n]) for n in rest)


def _lines(text: str) -> tuple[list[str], list[int]]:
    """The lines or their pieces, with their line ends, and the line number of each."""
    pieces: list[str] = []
    numbers: list[int] = []
    for number, line in enumerate(_LINE.findall(text), 1):
        pieces += _cut(line, _CUTS)
        numbers += [number] * (len(pieces) - len(numbers))
    return pieces, numbers


def _cut(text: str, cuts: tuple[re.Pattern[str], ...]) -> list[str]:
    """Before each object, and where that is not enough, after each comma."""
    if len(text) <= _LONGEST or not cuts:
        return [text]
    return [piece for part in cuts[0].split(text) if part for piece in _cut(part, cuts[1:])]
