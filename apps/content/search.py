"""Finding records by the words that their pages show."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from apps.documents.records import Record
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Declarations, Key, Shape
from apps.documents.shapes.containers import Kept, Sized
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Choice
from apps.documents.values import Json, is_private

RecordKey = tuple[str, str]  # a kind's slug and a uid


class _Indexed(NamedTuple):
    declared_version: str
    text: str
    numbers: str  # each between spaces, because only a whole one matches


# A record never changes, so a save leaves all the other entries good.
_index: WeakKeyDictionary[Record, _Indexed] = WeakKeyDictionary()


def key_of(record: Record) -> RecordKey:
    return record.kind.slug, record.uid


def search(
    records: Iterable[Record],
    query: str,
    declared: Declarations = NOTHING_DECLARED,
    notes: Mapping[RecordKey, str] | None = None,
) -> list[Record]:
    """The records that have every word of the query, in themselves or their notes, in order."""
    words = _words(query)

    def matches(record: Record) -> bool:
        _, text, numbers = _indexed(record, declared)
        if notes and (noted := notes.get(key_of(record))):
            text += noted.casefold()
        return all(word in text or f" {word} " in numbers for word in words)

    return [record for record in records if not words or matches(record)]


def best_first(records: Iterable[Record], query: str) -> list[Record]:
    """The record of that very name, then those whose names have the words, then the rest."""
    words = _words(query)

    def rank(record: Record) -> tuple[bool, int]:
        name = record.title.casefold()
        return name != query.strip().casefold(), sum(word not in name for word in words)

    return sorted(records, key=rank)


def excerpts(record: Record, query: str, declared: Declarations, noted: str = "") -> list[str]:
    """Why the record was found, for each word that its name lacks."""
    texts = [str(term) for term in _terms(record, declared)]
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
        terms = set(_terms(record, declared))
        text = "".join(f"{term}\n" for term in terms if isinstance(term, str)).casefold()
        numbers = "".join(f" {_spelt(term)} " for term in terms if not isinstance(term, str))
        entry = _index[record] = _Indexed(declared.version, text, numbers)
    return entry


def _spelt(number: float) -> str:
    return str(number).removesuffix(".0")


def _terms(record: Record, declared: Declarations) -> list[str | float]:
    """Values, and the names and labels of keys, except of those keys that every record has."""
    terms: list[str | float] = [record.name, record.title]

    def add(value: Json, shape: Shape | None) -> None:
        if isinstance(value, str):
            terms.append(shape.labels.get(value, value) if type(shape) is Choice else value)
            terms.append(value)
        elif type(value) in (int, float):
            terms.append(value)
        elif isinstance(value, list):
            for item in value:
                add(item, shape.item if isinstance(shape, Sized) else None)
        elif isinstance(value, dict):
            keys = shape.all_keys(declared) if isinstance(shape, Object) else {}
            for name, item in value.items():
                if not is_private(name):
                    add_key(name, item, keys.get(name))
                elif name in keys and not isinstance(keys[name].shape, (Kept, Boolean)):
                    add(item, keys[name].shape)

    def add_key(name: str, value: Json, key: Key | None) -> None:
        if key is None or key.absent is Absent.LEFT_OUT:
            terms.extend((key.label, name) if key else (name,))
        add(value, key.shape if key else None)

    add(record.doc, record.kind.shape)
    return terms
