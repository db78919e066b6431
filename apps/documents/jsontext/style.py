"""How a text is formatted, for a new value that has no neighbour to copy."""

import json
import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from apps.documents.jsontext.entries import Container, Separator, breaks_line
from apps.documents.jsontext.lenient import ENDLESS, STRING, number
from apps.documents.values import Json

_SAMPLE = 1 << 16
_TEXT = re.compile(rf"{STRING}|[\"'](?s:.*)|(?<![\w$])[A-Za-z_$][\w$]*+(?=\s*+:)")
_KEY = re.compile(rf"({STRING}|[\"'](?s:.*)|(?<![\w$])[A-Za-z_$][\w$]*+)(\s*+:)?")
_IDENTIFIER = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")
_HEXADECIMAL = re.compile(r"[-+]?(0[xX])(\w+)")
_QUOTE_OR_ESCAPE = re.compile(r"\\.|'")
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7])")
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNESCAPED = json.JSONEncoder(ensure_ascii=False).encode


class Style:
    """`get_text` gives the text without comments. It is called only once something is new."""

    def __init__(self, get_text: Callable[[], str]) -> None:
        self._get_text = get_text

    @cached_property
    def _text(self) -> str:
        return self._get_text()

    @cached_property
    def _outline(self) -> str:
        """The start of the text, with empty strings for all its keys and texts."""
        return _TEXT.sub('""', self._text[:_SAMPLE])

    @cached_property
    def _quotes(self) -> tuple[str, str]:
        """What most keys start with, which may be nothing, and what most texts do."""
        found = _KEY.findall(self._text[:_SAMPLE])
        keys = Counter(text[0] if text[0] in "\"'" else "" for text, colon in found if colon)
        texts = Counter(text[0] for text, colon in found if text[0] in "\"'" and not colon)
        of_keys = max(('"', "'", ""), key=keys.__getitem__)
        return of_keys, max((of_keys or '"', '"', "'"), key=texts.__getitem__)

    @cached_property
    def _has_endless_numbers(self) -> bool:
        return "Infinity" in self._outline or "NaN" in self._outline

    def _usual(self, pattern: str, default: str) -> str:
        counts = Counter(re.findall(pattern, self._outline))
        return counts.most_common(1)[0][0] if counts else default

    @cached_property
    def line_end(self) -> str:
        return self._usual(r"\r\n?|\n", "\n")

    @cached_property
    def indent(self) -> str:
        """One level of indentation, or nothing where values are not spread over lines."""
        if found := re.search(r"[\[{][ \t]*+[\r\n]++([ \t]+)", self._outline):
            return found[1]
        return "  " if self._outline.strip("\ufeff \t\r\n") in ("[]", "{}") else ""

    @cached_property
    def colon(self) -> str:
        return self._usual(r'"( ?: ?)(?=\S)', ": " if self.indent else ":" + self.after_comma)

    @cached_property
    def after_comma(self) -> str:
        spaced = self._usual(r":( ?)(?=\S)", " " if self.indent else "")
        return self._usual(r",( ?)(?=[^\s\]}])", spaced)

    @cached_property
    def _colon_before_a_bracket(self) -> str:
        return self._usual(r'"( ?:)[ \t]*[\r\n]\s*[\[{]|" ?: *[\[{][ \t]*[\r\n]', "")

    @cached_property
    def _inline_lists(self) -> bool:
        """Whether lists of plain values stand on one line."""
        return self._usual(r"\[[ \t]*+(?:([\r\n])\s*+)?[^\s\[\]{]", "") == ""

    @cached_property
    def _padding(self) -> dict[str, str]:
        return {
            "[]": self._usual(r"\[( ?)[^\s\[\]{]", ""),
            "{}": self._usual(r'\{( ?)"', ""),
        }

    @cached_property
    def _escapes(self) -> bool:
        return _escapes_letters(self._text) and self._text.lstrip("\ufeff").isascii()

    def colon_before(self, text: str, indent: str) -> str:
        """The colon for a value, which may put the value's bracket on a line of its own."""
        if breaks_line(text) and self._colon_before_a_bracket:
            return self._colon_before_a_bracket + self.line_end + indent
        return self.colon

    def container(self, brackets: str, flat: bool, indent: str, inline: bool) -> Container:
        """A container without entries yet. `flat` says that it is to hold only plain values."""
        if inline or not self.indent or (brackets == "[]" and flat and self._inline_lists):
            padding = self._padding[brackets] if flat or brackets == "{}" else ""
            return Container(brackets, padding, Separator("", "", padding))
        new_line = self.line_end + indent
        return Container(brackets, new_line + self.indent, Separator("", "", new_line))

    def spell(self, value: Json, before: str = "") -> str:
        """The text of a plain value, which takes the place of the text `before`."""
        if type(value) is int and (hexadecimal := _HEXADECIMAL.fullmatch(before)):
            prefix, digits = hexadecimal.groups()
            letters = "x" if digits.islower() else "X"
            return f"{'-' * (value < 0)}{prefix}{abs(value):0{len(digits)}{letters}}"
        if not isinstance(value, str):
            return json.dumps(value, allow_nan=False)
        if before.startswith(('"', "'")):
            return self._quoted(value, before[0], before)
        is_number = _is_endless(value) and (_is_endless(before) or self._has_endless_numbers)
        return value if is_number else self._quoted(value, self._quotes[1], before)

    def spell_key(self, key: str, before: str = "") -> str:
        quote = (before[0] if before[0] in "\"'" else "") if before else self._quotes[0]
        if not quote and _IDENTIFIER.fullmatch(key):
            return key
        return self._quoted(key, quote or self._quotes[1], before)

    def _quoted(self, value: str, quote: str, before: str) -> str:
        if value.isascii() or (before.isascii() and (_escapes_letters(before) or self._escapes)):
            text = json.dumps(value)
        else:
            text = _SURROGATE.sub(lambda half: f"\\u{ord(half[0]):04x}", _UNESCAPED(value))
        if quote == '"':
            return text
        swapped = {'\\"': '"', "'": "\\'"}
        return f"'{_QUOTE_OR_ESCAPE.sub(lambda m: swapped.get(m[0], m[0]), text[1:-1])}'"


def _is_endless(text: str) -> bool:
    """Whether this, written without quotes, is a number that is read as this text."""
    return bool(ENDLESS.fullmatch(text)) and (not text[-1].isdigit() or number(text) == text)


def _escapes_letters(text: str) -> bool:
    return "\\u" in text and bool(_ESCAPED_LETTER.search(text.replace("\\\\", "")))
