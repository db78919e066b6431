"""Small pieces of the sentences that people read."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rapidfuzz import fuzz, process

from apps.documents.values import Json

if TYPE_CHECKING:
    from pluralizer import Pluralizer

_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
# The two joiners belong between the parts of an emoji, and in Persian and Indic words.
INVISIBLE = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff]"
    r"|(?<![^\0-\u036f])[\u200c\u200d]|[\u200c\u200d](?![^\0-\u036f])"
)
ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f]")
_LOOSE_ACCENT = r"[\u0300-\u036f\u3099\u309a]"
_HIDDEN = re.compile(f"{INVISIBLE.pattern}|{ODD_SPACE.pattern}|{_LOOSE_ACCENT}")


def _escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def one_line(text: str) -> str:
    """The text on one line, with nothing that a terminal obeys or that cannot be encoded."""
    return _UNPRINTABLE.sub(_escape, text)


def revealed(text: str) -> str:
    """The text with an escape for each character that nobody would see is there."""
    return text if text.isascii() else _HIDDEN.sub(_escape, text)


def printable(text: str) -> str:
    """For text within a message. A title or a file's name that is kept needs only `one_line`."""
    return one_line(revealed(text))


def shortened(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted(value: Json) -> str:
    """A value as it would be typed in a file, cut short."""
    if isinstance(value, (dict, list)):
        return "an object" if isinstance(value, dict) else "a list"
    return printable(shortened(json.dumps(value, ensure_ascii=False)))


def listed(words: Iterable[str], last: str = "and", most: int = 12) -> str:
    items = list(words)
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


@cache
def _english() -> "Pluralizer":
    from pluralizer import Pluralizer  # its patterns would slow the start of every command

    english = Pluralizer()  # type: ignore[no-untyped-call]
    english.add_uncountable_rule("species")
    return english


def plural(noun: str) -> str:
    """A noun that is plural already stays as it is."""
    return _english().plural(noun)


@lru_cache(4096)  # inference asks of the same few words again and again
def singular(noun: str) -> str:
    """A noun that is singular already stays as it is."""
    return _english().singular(noun)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def nearest(word: str, options: Iterable[str], most: int = 1) -> list[str]:
    """Those that it may be a slip of, if they are nearly as close as the closest."""
    found = process.extract(
        word[:200], sorted(options), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=75
    )
    return [option for option, score, _ in found[:most] if score > found[0][1] - 4]


def closest(word: str, options: Iterable[str]) -> str | None:
    return next(iter(nearest(word, options)), None)


def did_you_mean(word: str, options: Iterable[str], most: int = 1) -> str:
    matches = nearest(word, options, most)
    return f" Did you mean {printable(listed(matches, 'or'))}?" if matches else ""
