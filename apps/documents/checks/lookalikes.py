"""Names that people cannot tell apart, though the game does. Pasting from a chat makes them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from apps.documents.content import Content
from apps.documents.phrases import INVISIBLE, ODD_SPACE, quoted
from apps.documents.problems import LOOKALIKE_NAME, Finding
from apps.documents.records import Record
from apps.documents.tallies import select


def as_seen(name: str) -> str:
    return unicodedata.normalize("NFC", ODD_SPACE.sub(" ", INVISIBLE.sub("", name))).strip()


def lookalike_names(content: Content) -> Iterator[tuple[Record, Finding]]:
    """Of two names that look alike, the warning goes to the one that is not written plainly."""
    for slug, kind in content.kinds.items():
        odd: dict[str, list[Record]] = defaultdict(list)
        for record in select(content, slug, _has_odd_name):
            odd[as_seen(record.name)].append(record)
        for seen, records in odd.items():
            for record in records:
                twin = content.named(slug, seen) or next(
                    (other for other in records if other is not record), None
                )
                if text := _explain(record, twin):
                    yield record, Finding(LOOKALIKE_NAME, (kind.name_key_of(record.doc),), text)


def _has_odd_name(record: Record) -> bool:
    return not record.name.isascii() and as_seen(record.name) != record.name


def _explain(record: Record, twin: Record | None) -> str:
    if twin:
        return (
            f"looks like the {twin.kind.noun} {quoted(twin.name)}, but to the game it is another "
            "name: they differ in an invisible character, a sort of space, or how an accent is "
            "stored. Rename or remove one."
        )
    if INVISIBLE.search(record.name):
        return (
            "has an invisible character in its name, so the game will not find it under "
            f"{quoted(as_seen(record.name))}. Type the name again."
        )
    return ""
