"""What a language file holds besides strings, such as a list of tips or a version."""

from collections.abc import Iterator
from functools import lru_cache

from apps.adopted.documents import ID, TEXT
from apps.adopted.strings.texts import first_steps, strings_in
from apps.documents.content import Content
from apps.documents.jsontext.entries import value_in
from apps.documents.phrases import printable
from apps.documents.problems import DUPLICATE_KEY, Finding
from apps.documents.records import Record
from apps.documents.values import Json


def overwriting(slug: str, file: Record, content: Content) -> Iterator[tuple[Record, Finding]]:
    """The strings that would be written over such a value. One that was imported there may."""
    for name in _names_in_text(file.doc.get(TEXT, "{}")):
        if (record := content.named(slug, name)) and ".".join(first_steps(record)) != name:
            text = f"has the key of a value in {printable(file.name)} that is no string. Rename it."
            yield record, Finding(DUPLICATE_KEY, (ID,), text)


@lru_cache(8)  # every save asks, and the text seldom changes
def _names_in_text(text: str) -> list[str]:
    return list(other_names(value_in(text)))


def other_names(group: dict[str, Json]) -> Iterator[str]:
    """Those of the values that are no strings, and hold none."""
    for key, value in group.items():
        if not strings_in({key: value}):
            yield key
        elif isinstance(value, dict):
            yield from (f"{key}.{name}" for name in other_names(value))
