"""A message about a file, put into the words that a form shows."""

from collections.abc import Iterable

from django.utils.text import capfirst

from apps.documents.sentences import Part, Term, parts_of
from apps.documents.shapes.base import Key
from apps.documents.shapes.containers import Sized
from apps.documents.shapes.scalars import Choice


def labelled(text: str, keys: Iterable[Key]) -> str:
    """The text with labels for its keys and choices. Of two keys with one name, the last counts."""
    by_name = {key.name: key for key in keys}

    def label(part: Part) -> str:
        if not isinstance(part, Term) or not (key := by_name.get(part.key)):
            return str(part)
        shape = key.shape.item if isinstance(key.shape, Sized) else key.shape
        choices = shape.labels if isinstance(shape, Choice) else {}
        words = choices.get(part.choice) if part.choice else capfirst(key.label)
        return f"“{words}”" if words else str(part)

    return "".join(map(label, parts_of(text)))
