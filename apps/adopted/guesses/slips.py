"""Telling a slip of the keyboard from another word."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W\d_]+|[-+]?\d[\d.]*")

_ENDS_A_CLAUSE = re.compile(r"[.,;!?…]+(?=\s|$)|['’]")


class CommonValues:
    def __init__(self, values: Iterable[str]) -> None:
        """The likeliest first."""
        self._folded = {value: _folded(value) for value in values}

    def meant_by(self, text: str) -> str | None:
        """The one that the text is a slip of. None if it is one of them, or like none."""
        if text in self._folded:
            return None
        near = process.extract(_folded(text), self._folded, scorer=OSA.distance, score_cutoff=1)
        return next((value for _, _, value in near if is_slip(text, value)), None)


def is_slip(text: str, common: str) -> bool:
    """It differs in case or punctuation, or by one letter that is added, dropped or misplaced.

    Another number is meant, and so is another letter in a short word, as in `wall_n`.
    """
    if _folded(text) == _folded(common):
        is_style = " " in text and _ENDS_A_CLAUSE.sub("", text) == _ENDS_A_CLAUSE.sub("", common)
        return is_wordy(text) and not is_style
    words, others = _words(text), _words(common)
    pairs = [pair for pair in zip(words, others, strict=False) if pair[0] != pair[1]]
    if len(words) != len(others) or len(pairs) != 1:
        return False
    word, other = pairs[0]
    is_replaced = len(word) == len(other) and sorted(word) != sorted(other)
    is_long = max(len(word), len(other)) >= (6 if is_replaced else 4)
    return is_long and (word + other).isalpha() and OSA.distance(word, other) == 1


def is_wordy(text: str) -> bool:
    """As opposed to a symbol, whose case counts, or a number, or the row of a map."""
    letters = sum(map(str.isalpha, text))
    return letters > 2 and 2 * letters >= len(text)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _folded(text: str) -> str:
    return "".join(_words(text))
