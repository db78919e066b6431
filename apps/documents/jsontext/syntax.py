"""Forgiving comments and trailing commas, and naming the cause of a syntax error."""

import re
from collections.abc import Iterator
from json import JSONDecodeError

# A group that repeats possessively is atomic too, or Python 3.11.0 to 3.11.4 would misread it.
_STRING = r'"(?>[^"\\\n]++|\\.)*+"'
# Both searches end at any other liberty, after which they could not tell text from the rest.
_COMMENT = re.compile(rf"""(?>[^"/'#]++|{_STRING})*+(//[^\r\n]*+|/\*(?s:.*?)\*/)""")
_TRAILING_COMMA = re.compile(rf"""(?>[^",/'#]++|{_STRING}|,(?!\s*+[\]}}]))*+(,)""")
_NOT_A_NUMBER = re.compile(rf'(?>[^"NI]++|{_STRING})*+(NaN|Infinity)')
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|={7}|>{7})", re.MULTILINE)
_WITHIN_A_LINE = re.compile(r"[^\r\n]")

_BY_WHAT_STANDS_THERE = (
    ("[“”„‘’]", 'has curly quotes, as a word processor types them. Use straight ones: ".'),
    ("'", 'has single quotes. JSON needs double ones: ".'),
    (r"/\*", "has a comment that never ends. Close it with */."),
    ("```", "has a Markdown code fence. Remove the lines with ```."),
    ("#", "has a comment that starts with #. Remove it, or start it with //."),
    (r"(?:True|False|None|TRUE|FALSE|NULL)\b", "needs true, false and null in lower case."),
    ("[\xa0\u200b\u202f\ufeff]", "has an invisible character here. Retype it as a plain space."),
    (r"\s*\Z", "ends too early. Is it cut short, or is a closing bracket missing?"),
)
_BY_PARSER_MESSAGE = {
    "Expecting ',' delimiter": "lacks a comma before this point, or a bracket or brace is missing.",
    "Expecting ':' delimiter": "lacks a colon after a key.",
    "Expecting property name": "needs a key in double quotes here.",
    "Expecting value": "needs a value here. Text needs double quotes.",
    "Unterminated string": "has text whose closing quote is missing.",
    "Invalid control character": "has a line break or tab inside text. Close the quote, or "
    "write \\n or \\t.",
    "Invalid \\": "has a backslash that starts no escape. Write \\\\ for a backslash.",
    "Extra data": "goes on after its last bracket. A file holds one list or one object.",
}


def blank_comments(text: str) -> tuple[str, int | None]:
    """The text with spaces for its comments, and the offset of the first."""
    return _blank(text, _COMMENT) if "//" in text or "/*" in text else (text, None)


def comment_spans(text: str) -> Iterator[tuple[int, int]]:
    return _spans(text, _COMMENT)


def blank_trailing_commas(text: str) -> tuple[str, int | None]:
    return _blank(text, _TRAILING_COMMA)


def _blank(text: str, pattern: re.Pattern[str]) -> tuple[str, int | None]:
    # Spaces keep every line and column where it was.
    parts, first, done = [], None, 0
    for start, end in _spans(text, pattern):
        first = start if first is None else first
        parts += [text[done:start], _WITHIN_A_LINE.sub(" ", text[start:end])]
        done = end
    return "".join([*parts, text[done:]]), first


def _spans(text: str, pattern: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    done = 0
    while match := pattern.match(text, done):
        yield match.span(1)
        done = match.end()


def find_not_a_number(text: str) -> int:
    match = _NOT_A_NUMBER.match(text)
    return match.start(1) if match else 0


def explain(failure: JSONDecodeError) -> tuple[int, str]:
    """Where the mistake is, and the rest of a sentence about the file."""
    text, offset = failure.doc, failure.pos
    if not text.strip():
        return 0, "is empty. It needs a JSON list or object."
    if marker := _CONFLICT_MARKER.search(text):
        return marker.start(), "still has merge-conflict markers. Finish the merge first."
    for pattern, cause in _BY_WHAT_STANDS_THERE:
        if re.compile(pattern).match(text, offset):
            return offset, cause
    for start, cause in _BY_PARSER_MESSAGE.items():
        if failure.msg.startswith(start):
            return offset, cause
    return offset, f"is not JSON: {failure.msg}."
