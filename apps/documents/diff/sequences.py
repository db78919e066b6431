"""What two sequences have in common, found in time that grows only with their length.

difflib alone takes quadratic time or worse. So items that each side has exactly once are matched
first, as in a "patience diff", and difflib sees only short stretches between them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from apps.documents.diff.order import moved

Run = tuple[bool, range, range]  # whether it is equal on both sides, and its indexes on each
Match = tuple[int, int]

_STRETCH = 40  # items that difflib gets at a time
_WIDTHS = (1, 1, 1, 8)  # for each round of anchoring, how many items in a row must be unique


def runs(old: Sequence[str], new: Sequence[str]) -> Iterator[Run]:
    """Both sequences from start to end, in runs that are equal and unequal by turns."""
    start = end = (0, 0)
    for i, j in _matches(old, new, range(len(old)), range(len(new)), _WIDTHS):
        if (i, j) != end:
            yield from _run(True, start, end)
            yield from _run(False, end, (i, j))
            start = i, j
        end = i + 1, j + 1
    yield from _run(True, start, end)
    yield from _run(False, end, (len(old), len(new)))


def _run(is_equal: bool, start: Match, end: Match) -> Iterator[Run]:
    if start != end:
        yield is_equal, range(start[0], end[0]), range(start[1], end[1])


def _matches(
    old: Sequence[str], new: Sequence[str], left: range, right: range, widths: Sequence[int]
) -> Iterator[Match]:
    head = _equal_start(old, new, left, right)
    yield from zip(left[:head], right[:head], strict=True)
    left, right = left[head:], right[head:]
    tail = _equal_start(old, new, left[::-1], right[::-1])
    i, j, i_end, j_end = left.start, right.start, left.stop - tail, right.stop - tail
    if widths and min(i_end - i, j_end - j) and max(i_end - i, j_end - j) > _STRETCH:
        unique = _unique(old, range(i, i_end), widths[0]), _unique(new, range(j, j_end), widths[0])
        for x, y in _anchors(*unique):
            yield from _matches(old, new, range(i, x), range(j, y), widths[1:])
            yield x, y
            i, j = x + 1, y + 1
        yield from _matches(old, new, range(i, i_end), range(j, j_end), widths[1:])
    else:
        yield from _stretch_by_stretch(old, new, range(i, i_end), range(j, j_end))
    yield from zip(range(i_end, left.stop), range(j_end, right.stop), strict=True)


def _equal_start(old: Sequence[str], new: Sequence[str], left: range, right: range) -> int:
    pairs = enumerate(zip(left, right, strict=False))
    return next((n for n, (i, j) in pairs if old[i] != new[j]), min(len(left), len(right)))


def _unique(items: Sequence[str], span: range, width: int) -> dict[str, int]:
    """Each text of `width` items that stands only once in the span, with where it starts."""
    texts = ["\0".join(items[i : i + width]) for i in span]
    counts = Counter(texts)
    return {text: i for i, text in zip(span, texts, strict=True) if counts[text] == 1}


def _anchors(old: dict[str, int], new: dict[str, int]) -> list[Match]:
    movers = set(moved(old, new))
    return [(old[text], j) for text, j in new.items() if text in old and text not in movers]


def _stretch_by_stretch(
    old: Sequence[str], new: Sequence[str], left: range, right: range
) -> Iterator[Match]:
    while left and right:
        ahead = [old[i] for i in left[:_STRETCH]], [new[j] for j in right[:_STRETCH]]
        blocks = SequenceMatcher(None, *ahead, autojunk=False).get_matching_blocks()
        found = [(i + n, j + n) for i, j, size in blocks for n in range(size)]
        if max(len(left), len(right)) > _STRETCH:  # the far half may match better with what follows
            found = [match for match in found if min(match) < _STRETCH // 2]
        yield from ((left[i], right[j]) for i, j in found)
        i, j = found[-1] if found else (_STRETCH // 2, _STRETCH // 2)
        if max(len(left), len(right)) <= _STRETCH:
            return
        left, right = left[i + 1 :], right[j + 1 :]
