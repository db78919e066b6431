"""Counting something over all the records of a kind, at the price of those that were edited.

An answer is kept under its `name`, and content that is made from this one corrects it rather than
counting again. So what is counted may depend only on the record and on its declarations.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from apps.documents.content import Content
    from apps.documents.records import Record

T = TypeVar("T", bound=Hashable)
V = TypeVar("V")
Records = Iterable["Record"]
Uids = tuple[str, ...]


def tally(
    content: Content, kind: str, name: Hashable, values: Callable[[Record], Iterable[T]]
) -> Mapping[T, int]:
    """How often each value comes up among the records of a kind, in no particular order.

    While the counts stay as they are, the answer is the very same object.
    """

    def correct(known: dict[T, int], gone: Records, came: Records) -> dict[T, int]:
        changes = Counter(chain.from_iterable(map(values, came)))
        changes.subtract(chain.from_iterable(map(values, gone)))
        return {value: known.get(value, 0) + n for value, n in changes.items() if n}

    return _kept(content, kind, name, correct)


def index(
    content: Content, kind: str, name: Hashable, values: Callable[[Record], Iterable[T]]
) -> Mapping[T, Uids]:
    """For each value, the uids of the records that have it, in no particular order."""

    def correct(known: dict[T, Uids], gone: Records, came: Records) -> dict[T, Uids]:
        groups: dict[T, set[str]] = {}
        for records, change in (gone, set.discard), (came, set.add):
            for record in records:
                for value in values(record):
                    if value not in groups:
                        groups[value] = set(known.get(value, ()))
                    change(groups[value], record.uid)
        return {value: tuple(uids) for value, uids in groups.items()}

    return _kept(content, kind, (index, name), correct)  # a tally may have the same name


def select(content: Content, kind: str, test: Callable[[Record], object]) -> list[Record]:
    """The records that pass a test, in order. Quick if few do, and if `test` is no new function."""
    passing = tally(content, kind, test, lambda record: [record] if test(record) else [])
    return list(filter(passing.__contains__, content.of(kind).values())) if passing else []


def _kept(
    content: Content, kind: str, name: Hashable, correct: Callable[..., dict[T, V]]
) -> dict[T, V]:
    """`correct` gives the entries of an answer that change as these records go and those come."""
    key, records = (kind, name, content.declared.version_for(kind)), content.of(kind)

    def correct_or_count() -> dict[T, V]:
        for earlier, put in content.origins():
            if (known := earlier.tallies.get(key)) is None:
                continue
            then = earlier.of(kind)  # a record may have been put in its own place
            uids = [uid for uid in put.get(kind, ()) if then.get(uid) is not records.get(uid)]
            if 2 * len(uids) <= len(records):
                sides = (filter(None, map(side.get, uids)) for side in (then, records))
                changes = correct(known, *sides)
                result = known | changes if changes else known
                for emptied in (each for each in changes if not changes[each]):
                    del result[emptied]
                return result
        return correct({}, (), records.values())

    with content.lock:
        if records and key not in content.tallies:
            content.tallies[key] = correct_or_count()
    return content.tallies.get(key, {})
