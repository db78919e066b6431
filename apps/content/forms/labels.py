"""A message about a file, put into the words that a form shows."""

import re

from apps.documents.kinds import Kind
from apps.documents.shapes.scalars import Choice

# A user's own text is quoted, and passes. The rest are keyNames, key_names and CHOICES.
_TOKENS = re.compile(r'"(?:[^"\\]|\\.)*"|\b(?:[a-z]+[A-Z_]\w+|[A-Z][A-Z_]+)\b')


def in_labels(text: str, kind: Kind, key_name: str) -> str:
    """A choice is taken to be of the key that was named last, which at first is `key_name`."""
    keys = {key.name: key for shape in kind.objects for key in shape.keys}
    choices = {
        name: key.shape.labels for name, key in keys.items() if isinstance(key.shape, Choice)
    }

    def label(match: re.Match[str]) -> str:
        nonlocal key_name
        if key := keys.get(word := match[0]):
            key_name = word
            return f"“{key.label.capitalize()}”"
        candidates = [choices.get(key_name, {}), *choices.values()]
        return next((f"“{labels[word]}”" for labels in candidates if word in labels), word)

    return _TOKENS.sub(label, text)
