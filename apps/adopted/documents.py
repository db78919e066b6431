"""What the document of an adopted record holds besides the game's own keys."""

from apps.documents.values import Json, Path, private, public, without_uids

NAMING = private("naming")  # the key that names the record, and the key shown beside a number
TEXT = private("text")  # as it was imported, with its comments; writing edits this text
ID = private("id")  # its name, where that is not one of its own values
APART = private("apart")  # a name that another record has too, or none, and its number
VALUE = private("value")  # the whole record, where that is not an object with known keys

ORDER = private("order")  # of a file whose list mixes kinds: the uids of its records
FRAME, GAPS = private("frame"), private("gaps")  # of a file, and of its collections


def value_of(doc: dict[str, Json]) -> Json:
    """The record as its file has it."""
    return without_uids(doc[VALUE] if VALUE in doc else public(doc))


def root_of(doc: dict[str, Json]) -> Path:
    """Where in its document that value stands."""
    return (VALUE,) if VALUE in doc else ()


def holding(value: Json) -> dict[str, Json]:
    """The reverse of `value_of`."""
    return value if isinstance(value, dict) else {VALUE: value}
