"""What games' engines read beyond JSON. The values are stored, so they never change."""

from enum import StrEnum


class Liberty(StrEnum):
    COMMENTS = "comments"
    HASH_COMMENTS = "hash-comments"
    TRAILING_COMMAS = "trailing-commas"
    MISSING_COMMAS = "missing-commas"
    BARE_KEYS = "bare-keys"
    BARE_TEXT = "bare-text"
    SINGLE_QUOTES = "single-quotes"
    LINE_BREAKS = "line-breaks"
    ESCAPES = "more-escapes"
    NUMBERS = "more-numbers"
    ENDLESS = "endless-numbers"
    SPACES = "more-spaces"
    REPEATED_KEYS = "repeated-keys"
    EMPTY = "empty"


IN_WORDS: dict[str, str] = {
    Liberty.COMMENTS: "a comment",
    Liberty.HASH_COMMENTS: "a comment that starts with #",
    Liberty.TRAILING_COMMAS: "a comma before a closing bracket",
    Liberty.MISSING_COMMAS: "a comma left out",
    Liberty.BARE_KEYS: "a key without quotes",
    Liberty.BARE_TEXT: "text without quotes",
    Liberty.SINGLE_QUOTES: "single quotes",
    Liberty.LINE_BREAKS: "a line break or tab inside text",
    Liberty.ESCAPES: "a backslash that starts none of JSON's escapes",
    Liberty.NUMBERS: "a number spelt like 0x1F, .5 or +2",
    Liberty.ENDLESS: "Infinity or NaN",
    Liberty.SPACES: "an unusual space between values",
}

_JSONC = {Liberty.COMMENTS, Liberty.TRAILING_COMMAS}
_JSON5 = _JSONC | {
    Liberty.BARE_KEYS,
    Liberty.SINGLE_QUOTES,
    Liberty.LINE_BREAKS,
    Liberty.ESCAPES,
    Liberty.NUMBERS,
    Liberty.ENDLESS,
    Liberty.SPACES,
}


def implied_by(path: str) -> set[Liberty]:
    return {"jsonc": _JSONC, "json5": _JSON5}.get(path.lower().rpartition(".")[2], set())
