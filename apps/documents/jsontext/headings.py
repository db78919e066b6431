"""Which comments above an entry are its own. The others are its heading, and outlive it.

A heading is a section's title, an entry that is commented out, or whatever a blank line sets
apart. In doubt a comment is a heading, because one too many is seen and one too few is not.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from apps.documents.jsontext.entries import (
    BLANK_LINE,
    Container,
    Separator,
    TextEntry,
    breaks_line,
)
from apps.documents.jsontext.lenient import COMMENT, SPACE

_LONGEST_TITLE = 6  # words
_COMMENT_AND_GAP = re.compile(rf"({COMMENT})({SPACE}*+)")
_AFTER_THE_SPACING = re.compile(rf"(?!{SPACE})(?s:.+)")
_BLANK_LINE = re.compile(BLANK_LINE)
_RULED = re.compile(r"[-=~_#─═━]{3}|[-=]{2} .* [-=]{2}|\*{4}|/{4}|\*{3} .* \*{3}|#(?:end)?region")
_COMMENTED_OUT = re.compile(
    r"""^[/#*\s]*+(?:[\[\]{}]|(["']).*?\1\s*+(?:[:,]|$)|\w++\s*+:.*[,\[{]\s*+$)""", re.MULTILINE
)
_SENTENCE = re.compile(r"[.!?][\s*/]*+\Z|\b(?:TODO|FIXME|NOTE)\b")
_WORD = re.compile(r"[^\W_]+")


def headings_of(entries: Sequence[TextEntry]) -> list[str]:
    """For each entry, the start of what stands above it; mostly nothing."""
    commented = sum(bool(entry.above) for entry in entries)
    is_usual = commented > 1 and 4 * commented >= 3 * len(entries)
    is_airy = commented and 2 * sum(map(_is_set_off, entries)) > len(entries)
    return [
        entry.above and _heading(entry, is_usual, _is_set_off(entry) and not is_airy)
        for entry in entries
    ]


def with_spacing(heading: str, entry: TextEntry) -> str:
    """The heading after the spacing that it has above this entry, which moves with it."""
    return heading and (entry.separator.right if entry.separator else "") + heading


def stacked(upper: str, lower: str) -> str:
    if not (upper and lower):
        return upper or lower
    return upper.rstrip() + lower if breaks_line(_spacing(lower)) else upper + _unspaced(lower)


def under(heading: str, entry: TextEntry, usual: Separator) -> TextEntry:
    separator = entry.separator or usual
    separator = separator._replace(right=_spacing(heading) or separator.right)
    return replace(entry, separator=separator, above=_unspaced(heading) + entry.above)


def ending_on(heading: str, container: Container) -> Container:
    """With a heading that no entry follows."""
    spacing = "" if _spacing(heading) else container.head[len(container.head.rstrip()) :]
    right = stacked(spacing + heading, container.tail.right)
    return replace(container, tail=container.tail._replace(right=right))


def _unspaced(text: str) -> str:
    return text.removeprefix(_spacing(text))


def _spacing(text: str) -> str:
    return _AFTER_THE_SPACING.sub("", text, count=1)


def _heading(entry: TextEntry, is_usual: bool, is_set_off: bool) -> str:
    """`is_usual` says that nearly every entry has a comment, so that a short one is no title."""
    block: list[re.Match[str]] = []  # the comments that touch the entry, and may be about it
    for comment in _COMMENT_AND_GAP.finditer(entry.above):
        words, gap = comment.groups()
        is_apart = _BLANK_LINE.match(gap) or _RULED.search(words) or _COMMENTED_OUT.search(words)
        block = [] if is_apart else [*block[:100], comment]
    is_plain_key = entry.key is not None and not isinstance(entry.value, dict)
    is_set_off = is_set_off and bool(block) and block[0].start() == 0
    if block and not is_plain_key and (is_set_off or _is_title(block[0][1])):
        naming = next((i for i, each in enumerate(block) if _names(each[1], entry)), None)
        without_title = block[1:] or block if is_usual else []
        block = without_title if naming is None else block[naming:]
    return entry.above[: block[0].start()] if block else entry.above


def _is_set_off(entry: TextEntry) -> bool:
    return bool(entry.separator and _BLANK_LINE.match(entry.separator.right))


def _is_title(comment: str) -> bool:
    return len(_WORD.findall(comment)) <= _LONGEST_TITLE and not _SENTENCE.search(comment)


def _names(comment: str, entry: TextEntry) -> bool:
    """Whether it has all the words of the entry's key, its id, its name or its first value."""
    value = entry.value if isinstance(entry.value, dict) else {"": entry.value}
    names = [entry.key, value.get("id"), value.get("name")]
    names += [first for key, first in islice(value.items(), 1) if key != "type"]
    said = set(_WORD.findall(comment.casefold()))
    words = (set(_WORD.findall(name.casefold())) for name in names if isinstance(name, str))
    return any(each and each <= said for each in words)
