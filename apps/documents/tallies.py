"""Counting something over all the records of a kind, at the price of those that were edited."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain
from typing import TypeVar

from apps.documents.records import Content, Record

T = TypeVar("T", bound=Hashable)


def tally(
    content: Content, kind: str, name: Hashable, values: Callable[[Record], Iterable[T]]
) -> Mapping[T, int]:
    """How often each value comes up among the records of a kind, in no particular order.

    The answer is kept under `name`, and content that is made from this one corrects it rather
    than counting again. So `values` may depend only on the record and on its declarations.
    While the counts stay as they are, the answer is the very same object.
    """
    key = (kind, name, content.declared.version_for(kind))
    records = content.of(kind)

    def count(held: Mapping[str, Record], uids: Iterable[str]) -> Counter[T]:
        return Counter(chain.from_iterable(values(held[uid]) for uid in uids if uid in held))

    def correct_or_count() -> Counter[T]:
        for earlier, put in content.origins():
            uids = put.get(kind, ())
            if key in earlier.tallies and 2 * len(uids) <= len(records):
                known = earlier.tallies[key]
                before, after = count(earlier.of(kind), uids), count(records, uids)
                return known if before == after else known - before + after
        return count(records, records)

    with content.lock:
        if records and key not in content.tallies:
            content.tallies[key] = correct_or_count()
    return content.tallies.get(key, {})


def select(content: Content, kind: str, test: Callable[[Record], object]) -> list[Record]:
    """The records that pass a test, in order. Quick if few do, and if `test` is no new function."""
    passing = tally(content, kind, test, lambda record: [record] if test(record) else [])
    return list(filter(passing.__contains__, content.of(kind).values())) if passing else []
