"""How a text is formatted, for a new value that has no neighbour to copy."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from apps.documents.jsontext.entries import Container, Separator, breaks_line
from apps.documents.values import Json

_SAMPLE = 1 << 16
_STRING = re.compile(r'"(?>[^"\\]++|\\.)*+"?')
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
        """The start of the text, with empty strings."""
        return _STRING.sub('""', self._text[:_SAMPLE])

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
        if isinstance(value, float) and math.isinf(value):
            return "1e999" if value > 0 else "-1e999"  # what was read as infinite
        if not isinstance(value, str) or value.isascii():
            return json.dumps(value, allow_nan=False)
        if before.isascii() and (_escapes_letters(before) or self._escapes):
            return json.dumps(value)
        return _SURROGATE.sub(lambda half: f"\\u{ord(half[0]):04x}", _UNESCAPED(value))


def _escapes_letters(text: str) -> bool:
    return "\\u" in text and bool(_ESCAPED_LETTER.search(text.replace("\\\\", "")))
