"""Small pieces of the sentences that people read."""

import json
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from pluralizer import Pluralizer

from apps.documents.values import Json

_ENGLISH = Pluralizer()  # type: ignore[no-untyped-call]
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal obeys or that cannot be encoded."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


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


@lru_cache(1024)
def plural(noun: str) -> str:
    """A noun that is plural already stays as it is."""
    return _ENGLISH.plural(noun)


@lru_cache(1024)
def singular(noun: str) -> str:
    """A noun that is singular already stays as it is."""
    return _ENGLISH.singular(noun)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def closest(word: str, options: Iterable[str]) -> str | None:
    folded = {option.casefold(): option for option in options}
    matches = get_close_matches(word[:80].casefold(), folded, n=1, cutoff=0.75)
    return folded[matches[0]] if matches else None


def did_you_mean(word: str, options: Iterable[str]) -> str:
    match = closest(word, options)
    return f" Did you mean {match}?" if match else ""
