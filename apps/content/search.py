from collections.abc import Iterable

from apps.documents.records import Record
from apps.documents.values import leaves


def search(records: Iterable[Record], query: str) -> list[Record]:
    """Each word must be in some text of the record: its name, an attack's, a description."""
    words = query.casefold().split()

    def matches(record: Record) -> bool:
        text = " ".join(value for _, value in leaves(record.doc) if isinstance(value, str))
        return all(map(text.casefold().__contains__, words))

    return [record for record in records if not words or matches(record)]
