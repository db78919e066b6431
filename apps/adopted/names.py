"""What an adopted record is called.

Each record of a kind needs a name of its own here, but a game may give one name twice, or none.
Such a record gets a number, which no file holds: "orc (2)", "unnamed (1)".
"""

from collections.abc import Iterable

from apps.adopted.documents import APART, ID, NAMING
from apps.documents.limits import MAX_NAME
from apps.documents.records import Record
from apps.documents.values import ABSENT, Json, with_value

UNNUMBERED = 0  # until it is known which numbers the kind's other files use


def is_name(value: Json) -> bool:
    return bool(isinstance(value, str) and value) or type(value) is int


def given_name(doc: dict[str, Json]) -> str:
    """What the game calls it; empty if nothing."""
    name = doc.get(doc[NAMING][0] if NAMING in doc else ID)
    return f"{name}{suffix_of(doc)}" if is_name(name) else ""


def suffix_of(doc: dict[str, Json]) -> str:
    keys = doc.get(NAMING, ())[2:]
    return f"_{doc[keys[0]]}" if keys and is_name(doc.get(keys[0])) else ""


def number_of(doc: dict[str, Json]) -> int | None:
    """The number that sets it apart. A rename ends that."""
    return doc[APART][1] if APART in doc and doc[APART][0] == given_name(doc) else None


def unique_name(doc: dict[str, Json]) -> str:
    number = number_of(doc)
    return given_name(doc) if number is None else numbered_name(given_name(doc), number)


def numbered_name(name: str, number: int) -> str:
    return f"{name[: MAX_NAME - 10] or 'unnamed'} ({number})"


def with_number(record: Record, number: int | None) -> Record:
    mark = ABSENT if number is None else [given_name(record.doc), number]
    return Record(record.kind, with_value(record.doc, (APART,), mark))


def next_unnamed(records: Iterable[Record]) -> int:
    return max((number_of(r.doc) or 0 for r in records if not given_name(r.doc)), default=0) + 1
