"""The text of an expression as a tree. The grammar is Python's, but any key can be a name."""

import ast
import re

from apps.documents.phrases import printable, shortened

CONSTANTS = {"true": True, "false": False, "null": None}
_MOST_PARTS = 150  # which also limits how deep evaluating it can go
_WORDS = {"and", "or", "not", "if", "else", "for", "in"}
_TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|'[^']*'|“[^”]*”)|(?P<name>`[^`]+`|[^\W\d]\w*)"""
    r"|[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9])?|(?P<space>\s)|(?P<stray>[#\\]|[^ -~])"
)
_HABITS = {
    r"&": "Write “and”.",
    r"\|": "Write “or”.",
    r"\^": "Write ** for a power.",
    r"<>": "Write != for “is not”.",
    r"=[<>]": "Write <= or >=.",
    r"!(?!=)": "Write “not”.",
    r"(?<![<>=!])=(?!=)": "Write == to compare.",
    r"^if\b": "Write: this if condition else that.",
}


class BadExpression(Exception):
    """Its text continues a sentence about the rule or figure. The place is in the expression."""

    def __init__(self, text: str, start: int = 0, end: int = 0) -> None:
        super().__init__(text, start, end)
        self.text, self.start, self.end = text, start, end


def fault(text: str, start: int, end: int, why: str) -> BadExpression:
    part = printable(shortened(text[start:end]))
    return BadExpression(f"has “{part}” at character {start + 1}{why}", start, end)


def parse(text: str) -> ast.expr:
    """Names and texts are blanks in the tree, so read them at their `span`."""
    masked = _TOKEN.sub(_masked, text)
    for pattern, hint in _HABITS.items():
        if found := re.search(pattern, masked):
            raise fault(text, *found.span(), f". {hint}")
    try:
        tree = ast.parse(masked, mode="eval").body
    except SyntaxError as error:
        start = (error.offset or 0) - 1
        if not 0 <= start < len(text):
            why = ", where it ends too early. Something is missing."
            raise fault(text, len(text) - 1, len(text), why) from None
        end = max((error.end_offset or 0) - 1, start + 1)
        why = "is never closed" if "never closed" in error.msg else "cannot be read"
        raise fault(text, start, end, f", which {why}.") from None
    if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > _MOST_PARTS:
        raise BadExpression(f"has more than {_MOST_PARTS} parts. Split it up.")
    return tree


def _masked(token: re.Match[str]) -> str:
    """As long as the token, and ASCII, so that places in the tree are places in the text."""
    blank = "_" * len(token[0])
    name = token[0].lower() if token[0].lower() in _WORDS else blank
    masks = {"text": f'"{blank[2:]}"', "name": name, "space": " ", "stray": "?"}
    return masks.get(token.lastgroup or "", token[0])


def span(node: ast.expr) -> tuple[int, int]:
    """Of `tech.cost`, only the last name."""
    end = node.end_col_offset or 0
    return end - len(node.attr) if isinstance(node, ast.Attribute) else node.col_offset, end


def written(key: str) -> str:
    """The key as an expression has it."""
    is_plain = re.fullmatch(r"[^\W\d]\w*", key) and key.lower() not in {*_WORDS, *CONSTANTS}
    return key if is_plain else f"`{key}`"
