"""The exact difference between two exports of a file."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

Mark = Literal["same", "removed", "added", "gap"]

_RECORD = re.compile(r'^(?=  [{"]|    \{)', re.MULTILINE)
_CONTEXT = 3
_LONGEST = 2000  # lines that are matched one by one, which takes quadratic time


class PatchLine(NamedTuple):
    mark: Mark
    old: int | None
    new: int | None
    text: str


def patch(old: str, new: str) -> Iterator[PatchLine]:
    """The changed lines with their numbers and some context, and a gap for what is left out."""
    numbers, has_changed = [1, 1], False
    for mark, lines, is_last in _merged(_runs(old, new)):
        head = _CONTEXT if has_changed else 0
        tail = 0 if is_last else _CONTEXT
        for index, text in enumerate(lines):
            if mark != "same" or index < head or index >= len(lines) - tail:
                before = None if mark == "added" else numbers[0] + index
                yield PatchLine(
                    mark, before, None if mark == "removed" else numbers[1] + index, text
                )
            elif index == head and not is_last:
                yield PatchLine("gap", None, None, "")
        numbers[0] += 0 if mark == "added" else len(lines)
        numbers[1] += 0 if mark == "removed" else len(lines)
        has_changed = True


def _runs(old: str, new: str) -> Iterator[tuple[Mark, list[str]]]:
    """Whole records are matched first, since a file may have a million lines, mostly alike."""
    before, after = _RECORD.split(old), _RECORD.split(new)
    for tag, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag == "equal":
            yield "same", "".join(before[i:j]).splitlines()
        elif j - i == m - k:
            for pair in zip(before[i:j], after[k:m], strict=True):
                yield from _line_runs(*pair)
        else:
            yield from _line_runs("".join(before[i:j]), "".join(after[k:m]))


def _line_runs(old: str, new: str) -> Iterator[tuple[Mark, list[str]]]:
    before, after = old.splitlines(), new.splitlines()
    is_long = min(len(before), len(after)) > _LONGEST
    for tag, i, j, k, m in SequenceMatcher(None, before, after, autojunk=is_long).get_opcodes():
        yield ("same" if tag == "equal" else "removed"), before[i:j]
        if tag != "equal":
            yield "added", after[k:m]


def _merged(runs: Iterator[tuple[Mark, list[str]]]) -> Iterator[tuple[Mark, list[str], bool]]:
    current: Mark = "same"
    held: list[str] = []
    for mark, lines in runs:
        if lines and mark != current:
            yield current, held, False
            current, held = mark, []
        held += lines
    yield current, held, True
