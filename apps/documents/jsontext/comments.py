"""The comments of a JSON text, each with the place that it is about."""

import re
from collections.abc import Iterator
from itertools import groupby
from textwrap import dedent

from apps.documents.jsontext import syntax
from apps.documents.jsontext.entries import STRING_OR_COMMENT
from apps.documents.jsontext.positions import Locator
from apps.documents.phrases import one_line
from apps.documents.values import Path

_GAP = re.compile(r"[\s,]*")
_LINE_END = re.compile(r"[\r\n]")
_LEADING_STARS = re.compile(r"^[ \t]*\*+(?!\S)", re.MULTILINE)


def placed_comments(text: str, locator: Locator) -> Iterator[tuple[Path, str]]:
    """A comment is about what it stands beside, or else above. Neighbouring ones count as one.

    The `locator` has the same text, with spaces for its comments.
    """
    for subject, comments in groupby(_with_subjects(text, locator.text), lambda each: each[0]):
        if words := "\n".join(_words_of(comment) for _, comment in comments).strip():
            yield locator.path_at(subject), words


def words_in(text: str) -> list[str]:
    """What each comment of this text, or of this part of one, says."""
    found = (_words_of(match[2]) for match in STRING_OR_COMMENT.finditer(text) if match[2])
    return list(filter(None, found))


def _with_subjects(text: str, plain: str) -> Iterator[tuple[int, str]]:
    """Each comment, after the offset of the character on either side that it goes with."""
    before = divide = after = -1
    for start, end in syntax.comment_spans(text):
        if start > after:
            before, divide, after = _gap_around(plain, start)
        yield before if start < divide else after, text[start:end]


def _gap_around(plain: str, offset: int) -> tuple[int, int, int]:
    """The character before the gap, where its side of the gap ends, and the character after."""
    before = offset
    while before >= 0 and (plain[before].isspace() or plain[before] == ","):
        before -= 1
    gap = _GAP.match(plain, before + 1)
    assert gap
    if before < 0:
        divide = 0
    elif line_end := _LINE_END.search(plain, *gap.span()):
        divide = line_end.start()
    elif "," in gap[0]:
        divide = plain.index(",", gap.start())
    else:
        divide = gap.start() if plain[before] in "[{" else gap.end()
    return before, divide, gap.end()


def _words_of(comment: str) -> str:
    inner = _LEADING_STARS.sub("", comment[2:-2]) if comment[:2] == "/*" else comment.lstrip("/#")
    lines = dedent("\n".join(inner.expandtabs(4).splitlines())).strip().splitlines()
    return "\n".join(one_line(line.rstrip()) for line in lines)
