"""Finding records by the words that their pages show."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from apps.documents.records import Record
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Declarations, Key, Shape
from apps.documents.shapes.containers import Sized
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Choice
from apps.documents.values import Json, is_private

RecordKey = tuple[str, str]  # a kind's slug and a uid


class _Indexed(NamedTuple):
    declared_version: str
    text: str
    wholes: str  # each word between spaces


# A record never changes, so a save leaves all the other entries good.
_index: WeakKeyDictionary[Record, _Indexed] = WeakKeyDictionary()


def key_of(record: Record) -> RecordKey:
    return record.kind.slug, record.uid


def search(
    records: Iterable[Record],
    query: str,
    declared: Declarations = NOTHING_DECLARED,
    more: Mapping[RecordKey, str] | None = None,
) -> list[Record]:
    """The records that have every word of the query, in order. `more` adds text, such as notes."""
    words = _words(query)

    def matches(record: Record) -> bool:
        _, text, wholes = _indexed(record, declared)
        if more and (extra := more.get(key_of(record))):
            text += f"\n{extra.casefold()}"
        return all(word in text or f" {word} " in wholes for word in words)

    return [record for record in records if not words or matches(record)]


def best_first(records: Iterable[Record], query: str) -> list[Record]:
    """The record of that very name, then those whose names have the words, then the rest.

    Among equals, content comes before the records that only declare its keys.
    """
    words = _words(query)

    def rank(record: Record) -> tuple[bool, int, bool]:
        name = record.title.casefold()
        lacking = sum(word not in name for word in words)
        is_setup = record.kind.declares or record.kind.in_lock
        return name != query.strip().casefold(), lacking, is_setup

    return sorted(records, key=rank)


def excerpts(record: Record, query: str, declared: Declarations, noted: str = "") -> list[str]:
    """Why the record was found, for each word that its name lacks."""
    texts = [text for terms in _terms(record, declared) for text in terms]
    sources = [("", text) for text in texts] + [("Note: ", line) for line in noted.splitlines()]
    found = []
    for word in _words(query):
        if word not in record.title.casefold():
            hits = (label + _around(word, t) for label, t in sources if word in t.casefold())
            found.append(next(hits, word))
    return list(dict.fromkeys(found))


def _words(query: str) -> list[str]:
    return list(dict.fromkeys(query.casefold().split()))


def _around(word: str, text: str, most: int = 120) -> str:
    if len(text) <= most:
        return text
    start = max(0, text.casefold().find(word) - most // 3)
    return f"{'…' * (start > 0)}{text[start : start + most]}{'…' * (start + most < len(text))}"


def _indexed(record: Record, declared: Declarations) -> _Indexed:
    entry = _index.get(record)
    if entry is None or entry.declared_version != declared.version:
        texts, wholes = (set(terms) for terms in _terms(record, declared))
        joined = "\n".join(texts).casefold(), f" {' '.join(wholes)} ".casefold()
        entry = _index[record] = _Indexed(declared.version, *joined)
    return entry


def _terms(record: Record, declared: Declarations) -> tuple[list[str], list[str]]:
    """The texts that match in any part, and those that match only as whole words.

    The latter are numbers, and the keys that cannot be left out: "star" should not find every
    weapon by its startingPoint.
    """
    texts: list[str] = [record.name, record.title]
    wholes: list[str] = []

    def add(value: Json, shape: Shape | None) -> None:
        if isinstance(value, str):
            texts.append(shape.labels.get(value, value) if type(shape) is Choice else value)
            texts.append(value)
        elif isinstance(value, (int, float)) and not isinstance(value, bool):
            wholes.append(str(value).removesuffix(".0"))
        elif isinstance(value, list):
            for item in value:
                add(item, shape.item if isinstance(shape, Sized) else None)
        elif isinstance(value, dict):
            keys = shape.all_keys(declared) if isinstance(shape, Object) else {}
            for name, item in value.items():
                if not is_private(name):
                    add_key(name, item, keys.get(name))

    def add_key(name: str, value: Json, key: Key | None) -> None:
        if key is None:
            texts.append(name)
        else:
            (texts if key.absent is Absent.LEFT_OUT else wholes).extend((key.label, name))
        add(value, key.shape if key else None)

    add(record.doc, record.kind.shape)
    return texts, wholes
