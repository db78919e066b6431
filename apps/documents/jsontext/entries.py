"""The text of a list or an object, taken apart into entries and put together again.

Comments belong to the entry that they stand above or beside. The spacing after the opening
bracket and before the closing one belongs to the container, so that any entry can be first or last.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from apps.documents.jsontext import syntax
from apps.documents.jsontext.lenient import COMMENT, GAP, SPACE, STRING, Scanner
from apps.documents.values import Json

_COMMENTS = rf"(?>{SPACE}*+{COMMENT})*+"
_ON_THIS_LINE = rf"(?>[ \t]*+{COMMENT})*+"
_BESIDE = rf"(?>{_ON_THIS_LINE}(?=[ \t]*+[\r\n]))?+"
_ABOVE = rf"(?>{COMMENT}{SPACE}*+)*+"
BLANK_LINE = r"(?:[ \t]*+(?>\r\n?|\n)){2}"

# A comment with a blank line under it is about the whole container, not about its first entry.
_HEAD = re.compile(rf"({_BESIDE}(?:(?:{SPACE}*+{COMMENT})+(?={BLANK_LINE}))?{SPACE}*+)({_ABOVE})")
_BETWEEN = re.compile(rf"({_COMMENTS})({SPACE}*+),({_BESIDE})({SPACE}*+)({_ABOVE})")
_WITHOUT_A_COMMA = re.compile(
    rf"()()((?>(?>(?![\r\n]){SPACE})*+{COMMENT})*+)({SPACE}*+)({_ABOVE})(?![\]}}])"
)
_AFTER_THE_LAST = re.compile(rf"({_BESIDE})({_ON_THIS_LINE})({GAP})")
_COLON = re.compile(rf"{GAP}:{GAP}")
_GAP = re.compile(GAP)
_LEADING_COMMENTS = re.compile(_COMMENTS)
_COMMENT = re.compile(COMMENT)
STRING_OR_COMMENT = re.compile(rf"({STRING})|(?:(?<![ \t])[ \t]++)?({COMMENT})")
_LINE_BREAK = re.compile(r"[ \t]*+[\r\n]")
_MAYBE_TRAILING_COMMA = re.compile(r",\s*+[\]}]")

NewLine = Callable[[], str]  # a line end and indentation, which are seldom needed


class Separator(NamedTuple):
    """The spacing on both sides of a comma. A bracket or a line break may make do without one."""

    left: str
    comma: str
    right: str


@dataclass(slots=True)
class TextEntry:
    """An item of a list, or a key with its value."""

    key: str | None
    value: Json
    key_text: str
    colon: str
    text: str  # of the value
    separator: Separator | None = None  # before it; None for the first, and for a new one
    above: str = ""
    before_comma: str = ""
    beside: str = ""


@dataclass(slots=True)
class Container:
    brackets: str
    head: str
    tail: Separator
    entries: list[TextEntry] = field(default_factory=list)


def plain_json(text: str) -> str:
    """With spaces for comments and trailing commas, up to the first other liberty."""
    plain, _ = syntax.blank_comments(text)
    return syntax.blank_trailing_commas(plain)[0] if _MAYBE_TRAILING_COMMA.search(plain) else plain


def without_comments(text: str) -> str:
    return STRING_OR_COMMENT.sub(r"\1", text) if "/" in text or "#" in text else text


def root_start(text: str) -> int:
    return _match(_GAP, text, 0).end()


def value_in(text: str) -> Json:
    """Of a text that is known to be readable."""
    return Scanner(plain_json(text)).value(root_start(text))[0]


def read_entry(text: str, plain: Scanner, start: int, keyed: bool) -> tuple[TextEntry, int]:
    """The entry whose key or value starts here, and where its value ends."""
    key, key_end, value_start = None, start, start
    if keyed:
        key, key_end = plain.key(start)
        value_start = _match(_COLON, text, key_end).end()
    value, end = plain.value(value_start)
    texts = text[start:key_end], text[key_end:value_start], text[value_start:end]
    return TextEntry(key, value, *texts), end


def read_container(text: str, start: int = 0) -> tuple[Container, int]:
    """The list or object whose bracket is at `start`, and where it ends."""
    if text[start] not in "[{":
        raise ValueError("The text is neither a list nor an object.")
    plain, keyed = Scanner(plain_json(text)), text[start] == "{"
    brackets = "{}" if keyed else "[]"
    gap = _match(_HEAD, text, start + 1)
    head, above = gap.groups()
    if text[gap.end()] in (brackets[1], ","):  # the last entry may have left its comma behind
        end = _match(_GAP, text, gap.end() + (text[gap.end()] == ",")).end()
        inside = head + above + text[gap.end() : end].removeprefix(",")
        comments = leading_comments(inside)
        return Container(brackets, comments, Separator("", "", inside[len(comments) :])), end + 1
    entries, separator = [], None
    while True:
        entry, end = read_entry(text, plain, gap.end(), keyed)
        entry.separator, entry.above = separator, above
        entries.append(entry)
        between = _BETWEEN.match(text, end) or _WITHOUT_A_COMMA.match(text, end)
        if between is None:
            gap = _match(_AFTER_THE_LAST, text, end)
            entry.beside, entry.before_comma, rest = gap.groups()
            return Container(brackets, head, Separator("", "", rest), entries), gap.end() + 1
        gap = between
        entry.before_comma, left, entry.beside, right, above = gap.groups()
        if left and breaks_line(left):  # the comma begins the next line
            if entry.beside:
                above = entry.beside + right + above
                right, above = above[: len(above) - len(above.lstrip())], above.lstrip()
            entry.beside, entry.before_comma = entry.before_comma, ""
        if text[gap.end()] == brackets[1]:
            tail = Separator(left, ",", right + above)
            return Container(brackets, head, tail, entries), gap.end() + 1
        separator = Separator(left, "," if gap.re is _BETWEEN else "", right)


def join(
    container: Container, entries: Iterable[TextEntry], usual: Separator, new_line: NewLine
) -> str:
    """The container's text with these entries, of which there is at least one.

    `usual` goes before an entry that has no separator. `new_line` ends a comment that was
    beside the end of a line, and no longer is.
    """
    parts, last = [container.brackets[0], container.head], None
    for entry in entries:
        if last:
            separator = entry.separator or usual
            if not (separator.comma or breaks_line(separator.right)):
                separator = separator._replace(comma=",")
            parts.append(_after(last, separator, new_line))
        parts.append(f"{entry.above}{entry.key_text}{entry.colon}{entry.text}")
        last = entry
    if last:
        parts.append(_after(last, container.tail, new_line))
    return "".join([*parts, container.brackets[1]])


def emptied(container: Container, new_line: NewLine) -> str:
    """The container's text without entries. Comments of its own stay."""
    head, tail = leading_comments(container.head), container.tail.right
    inside = _followed_by(head, tail, new_line) if head or tail.strip() else ""
    return inside.join(container.brackets)


def leading_comments(gap: str) -> str:
    """The gap up to the end of its last comment."""
    return _match(_LEADING_COMMENTS, gap, 0)[0]


def breaks_line(text: str) -> bool:
    return "\n" in text or "\r" in text


def _after(entry: TextEntry, separator: Separator, new_line: NewLine) -> str:
    left, comma, right = separator
    if not entry.beside:
        return f"{entry.before_comma}{left}{comma}{right}"
    if breaks_line(left):
        return f"{entry.before_comma}{entry.beside}{left}{comma}{right}"
    return entry.before_comma + left + comma + _followed_by(entry.beside, right, new_line)


def _followed_by(comments: str, gap: str, new_line: NewLine) -> str:
    if comments and not _LINE_BREAK.match(gap) and _COMMENT.findall(comments)[-1][:2] != "/*":
        return comments + new_line() + gap.lstrip()
    return comments + gap


def _match(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str]:
    match = pattern.match(text, start)
    if match is None:
        raise ValueError(f"The text is not JSON at offset {start}.")
    return match
