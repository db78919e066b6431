"""Messages that know which of their words are keys and choices.

A file's problem says `targetAmount` and `ONE`. A form shows labels in their place, and it can
because the message keeps its parts.
"""

from string import Formatter
from typing import NamedTuple

from apps.documents.phrases import printable, shortened


class Term(NamedTuple):
    """A key, or with `choice`, one of its values."""

    key: str
    choice: str = ""

    def __str__(self) -> str:
        return self.choice or printable(shortened(self.key.removeprefix("\0")))


Part = str | Term


class Sentence(str):
    """The text as it reads for a file. Adding to it, or an f-string, gives plain text."""

    parts: tuple[Part, ...]


def parts_of(text: Part) -> tuple[Part, ...]:
    return text.parts if isinstance(text, Sentence) else (text,)


def sentence(template: str, *values: Part) -> Sentence:
    """`{targets}` is a key, `{targets:FIND}` is a choice, and each `{}` takes the next value.

    Text from the content belongs in `values`, where its braces mean nothing.
    """
    parts: list[Part] = []
    remaining = iter(values)
    for literal, key, choice, _ in Formatter().parse(template):
        parts.append(literal)
        if key is not None:
            parts += parts_of(Term(key, choice or "") if key else next(remaining))
    result = Sentence("".join(map(str, parts)))
    result.parts = tuple(parts)
    return result
