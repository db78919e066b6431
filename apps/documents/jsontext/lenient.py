"""Reads JSON with every liberty. It is slow, so it gets only what the standard library refuses.

A number that JSON's readers cannot hold, such as Infinity, NaN or 1e99999, is read as text.
"""

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from json import JSONDecodeError
from typing import NoReturn

from apps.documents.jsontext.liberties import Liberty
from apps.documents.limits import MAX_DEPTH, MAX_RECORDS, MAX_VALUES
from apps.documents.values import Json

SPACE = r"[\s\ufeff]"
COMMENT = r"(?>(?://|#)[^\r\n]*+|/\*(?s:.*?)\*/)"
GAP = rf"(?>{SPACE}++|{COMMENT})*+"
STRING = r"""(?>"(?>[^"\\\0]++|\\[^\0])*+"|'(?>[^'\\\0]++|\\[^\0])*+')"""
BARE_KEY = r"(?>[\w$.-]++|[^\0-\x7f\s“”„‘’\u200b\ufeff]|\\u[0-9a-fA-F]{4})++"
ENDLESS = re.compile(r"[-+]?(?:Infinity|NaN|(?<![0-9])[1-9][0-9]*+(?:\.[0-9]++)?[eE]\+?[0-9]{3,}+)")

_USUAL_SPACE = re.compile(r"[ \t\r\n]*+")
_REST_OF_A_GAP = re.compile(rf"({COMMENT}|{SPACE})([ \t\r\n]*+)")
_STRING, _BARE_KEY = re.compile(STRING), re.compile(BARE_KEY)
_USUAL_STRING = re.compile(r'"([^"\\\0-\x1f]*+)"')
_ESCAPE = re.compile(r'\\(?:x[0-9a-fA-F]{2}|0(?![0-9])|\r\n|[^0-9x])|"')
_MORE_ESCAPES = {"v": "\\u000b", "0": "\\u0000"} | dict.fromkeys(["\r\n", *"\r\n\u2028\u2029"], "")
_CONTROL = re.compile(r"(?<!\\)(?<!\\\r)[\x01-\x1f]")
_AFTER_A_STRING = re.compile(r"[ \t]*+(?:[,:\]}\r\n/#]|\Z)")
_WORD = re.compile(
    r"(?:true|false|null|[-+]?(?:Infinity|NaN|0[xX][0-9a-fA-F]{1,64}+"
    r"|(?:(?:0|[1-9][0-9]*+)(?>\.[0-9]*+)?+|\.[0-9]++)(?>[eE][-+]?[0-9]++)?+))"
    r"(?![^\s\ufeff,\]}/#])"
)
_LITERALS = {"true": True, "false": False, "null": None}
_UNUSUAL_NUMBER = re.compile(r"\A\+|[xX]|(?<![0-9])\.|\.(?![0-9])")
_BARE_TEXT = re.compile(
    r"(?!(?:True|False|None|TRUE|FALSE|NULL)\b)"
    r"\w(?>[ \t]*+(?:[^\s\ufeff\0,\[\]{}\"'#/]|/(?![/*])))*+"
)


def number(text: str) -> float | str:
    return text if math.isinf(value := float(text)) else value


class Scanner:
    """Reads keys and values at offsets in one text, as quickly as the text allows."""

    _STRICT = json.JSONDecoder(parse_float=number, parse_constant=str)

    def __init__(self, text: str) -> None:
        self.text, self._lenient, self._may_be_strict = text, LenientReader(text), True

    def key(self, start: int) -> tuple[str, int]:
        return self._lenient.key(start)

    def value(self, start: int) -> tuple[Json, int]:
        if self._may_be_strict and self.text.startswith(("[", "{"), start):
            with suppress(JSONDecodeError):
                return self._STRICT.raw_decode(self.text, start)
            self._may_be_strict = False  # each failure counts the lines from the very start
        return self._lenient.value(start)


class LenientReader:
    """Each method takes an offset, and gives the one after what it read.

    Raises JSONDecodeError in the standard library's words, and OverflowError past the limits.
    """

    def __init__(self, text: str, make_object: Callable[[list[Json]], Json] = dict) -> None:
        self.text, self._make_object, self._values = text, make_object, 0
        self.liberties: dict[Liberty, int] = {}  # where each is first taken

    def whole(self) -> Json:
        start, _ = self._gap(0)
        if start == len(self.text):
            self._take(Liberty.EMPTY, 0)
            return {}
        value, end = self.value(start)
        if (end := self._gap(end)[0]) < len(self.text):
            self._fail("Extra data", end)
        # Only an engine that reads keys without quotes reads text so. Elsewhere it is a slip.
        if Liberty.BARE_TEXT in self.liberties and Liberty.BARE_KEYS not in self.liberties:
            self._fail("Expecting value", self.liberties[Liberty.BARE_TEXT])
        return value

    def key(self, start: int) -> tuple[str, int]:
        if self.text.startswith(('"', "'"), start):
            return self._string(start)
        if not (bare := _BARE_KEY.match(self.text, start)):
            self._fail("Expecting property name", start)
        self._take(Liberty.BARE_KEYS, start)
        return json.loads(f'"{bare[0]}"') if "\\" in bare[0] else bare[0], bare.end()

    def value(self, start: int, depth: int = 0, in_list: bool = False) -> tuple[Json, int]:
        first = self.text[start : start + 1]
        if first in ('"', "'"):
            return self._string(start)
        if first in ("[", "{"):
            return self._container(start, depth + 1)
        if word := _WORD.match(self.text, start):
            return self._word(word[0], start), word.end()
        bare = _BARE_TEXT.match(self.text, start)
        if not bare or (in_list and ":" in bare[0]):  # which is a key whose brace is missing
            self._fail("Expecting value", start)
        self._take(Liberty.BARE_TEXT, start)
        return bare[0], bare.end()

    def _container(self, start: int, depth: int) -> tuple[Json, int]:
        text, is_list = self.text, self.text[start] == "["
        closing = "]" if is_list else "}"
        entries: list[Json] = []
        if depth > MAX_DEPTH:
            raise OverflowError(f"is nested more than {MAX_DEPTH} levels deep")
        at, _ = self._gap(start + 1)
        while not text.startswith(closing, at):
            is_lone_comma = not entries and text.startswith(",", at)
            if not (is_lone_comma and text.startswith(closing, self._gap(at + 1)[0])):
                entry, at = self.value(at, depth, True) if is_list else self._pair(at, depth)
                entries.append(entry)
                self._count(len(entries))
            at = self._separator(at, closing)
        return entries if is_list else self._make_object(entries), at + 1

    def _pair(self, start: int, depth: int) -> tuple[tuple[str, Json], int]:
        key, end = self.key(start)
        colon, _ = self._gap(end)
        if not self.text.startswith(":", colon):
            self._fail("Expecting ':' delimiter", colon)
        at, is_next_line = self._gap(colon + 1)
        if is_next_line and _BARE_TEXT.match(self.text, at) and not _WORD.match(self.text, at):
            self._fail("Expecting value", at)  # or the next key would pass for this one's text
        value, end = self.value(at, depth)
        return (key, value), end

    def _separator(self, start: int, closing: str) -> int:
        at, is_next_line = self._gap(start)
        if self.text.startswith(",", at):
            after, _ = self._gap(at + 1)
            if self.text.startswith(closing, after):
                self._take(Liberty.TRAILING_COMMAS, at)
            return after
        if not self.text.startswith(closing, at):
            if not is_next_line or self.text[at : at + 1] in "]}":
                self._fail("Expecting ',' delimiter", at)
            self._take(Liberty.MISSING_COMMAS, at)
        return at

    def _gap(self, start: int) -> tuple[int, bool]:
        """Also says whether a line ends in it, outside of its comments."""
        usual = _USUAL_SPACE.match(self.text, start)
        assert usual
        end, spacing = usual.end(), usual[0]
        while more := _REST_OF_A_GAP.match(self.text, end):
            by_start = {"/": Liberty.COMMENTS, "#": Liberty.HASH_COMMENTS}
            self._take(by_start.get(more[1][0], Liberty.SPACES), end)
            end, spacing = more.end(), spacing.strip(" \t")[:1] + more[2]
        return end, "\n" in spacing or "\r" in spacing

    def _string(self, start: int) -> tuple[str, int]:
        if usual := _USUAL_STRING.match(self.text, start):
            return usual[1], usual.end()
        if not (found := _STRING.match(self.text, start)):
            self._fail("Unterminated string", start)
        if control := _CONTROL.search(self.text, *found.span()):
            if not _AFTER_A_STRING.match(self.text, found.end()):  # its quote was left open
                self._fail("Invalid control character", control.start())
            self._take(Liberty.LINE_BREAKS, control.start())
        if found[0][0] == "'":
            self._take(Liberty.SINGLE_QUOTES, start)
        inner = _ESCAPE.sub(lambda escape: self._as_json(escape, start + 1), found[0][1:-1])
        try:
            return json.loads(f'"{inner}"', strict=False), found.end()
        except JSONDecodeError:
            self._fail("Invalid \\escape", self.text.index("\\", start))

    def _as_json(self, escape: re.Match[str], offset: int) -> str:
        letter = escape[0].removeprefix("\\")
        if letter in '"\\/bfnrtu':
            return f"\\{letter}"
        if letter != self.text[offset - 1]:
            self._take(Liberty.ESCAPES, offset + escape.start())
        return f"\\u00{letter[1:]}" if letter[0] == "x" else _MORE_ESCAPES.get(letter, letter)

    def _word(self, word: str, start: int) -> Json:
        if word in _LITERALS:
            return _LITERALS[word]
        if word.endswith(("Infinity", "NaN")):
            self._take(Liberty.ENDLESS, start)
            return word
        if _UNUSUAL_NUMBER.search(word):
            self._take(Liberty.NUMBERS, start)
        return int(word, 0) if word.lstrip("+-").isdigit() or "x" in word.lower() else number(word)

    def _count(self, siblings: int) -> None:
        self._values += 1
        if siblings > MAX_RECORDS:
            raise OverflowError(f"has more than {MAX_RECORDS:,} records in one list")
        if self._values > MAX_VALUES:
            raise OverflowError(f"holds more than {MAX_VALUES:,} values")

    def _take(self, liberty: Liberty, offset: int) -> None:
        self.liberties.setdefault(liberty, offset)

    def _fail(self, message: str, offset: int) -> NoReturn:
        raise JSONDecodeError(message, self.text, offset)
