"""Which records two contents do not share. Nothing here looks inside a document."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from apps.documents.records import Content, Record, kinds_of

Pair = tuple[Record | None, Record | None]  # one record, before and after


@dataclass(frozen=True)
class Difference:
    replaced: dict[str, list[Pair]]  # by kind: in the new order, and then those that are gone
    rearranged: set[str]  # the kinds in which a record came, went or moved
    content: Content  # the new one

    @property
    def pairs(self) -> list[Pair]:
        return [pair for pairs in self.replaced.values() for pair in pairs]

    @property
    def records(self) -> list[Record]:
        """Those that only the new content has."""
        return [new for _, new in self.pairs if new]

    @property
    def keeps_names(self) -> bool:
        """Then it concerns no other record: no reference breaks, and no name is taken twice."""
        declared = self.content.declared
        return all(a and b and a.quotable(declared) == b.quotable(declared) for a, b in self.pairs)


def difference(old: Content, new: Content) -> Difference:
    """If `new` was made from `old` by `with_records`, only those records are looked at."""
    found, put = Difference({}, set(), new), new.put_since(old)
    for kind in kinds_of(old, new):
        before, after = old.of(kind.slug), new.of(kind.slug)
        if before is after or not (before or after):
            continue
        if put is None:
            uids: Iterable[str] = {**after, **before}
            is_rearranged = list(before) != list(after)
        else:
            uids, is_rearranged = _in_order(put[kind.slug], after), len(before) != len(after)
        pairs = [(before.get(u), after.get(u)) for u in uids if before.get(u) is not after.get(u)]
        if pairs or is_rearranged:
            found.replaced[kind.slug] = pairs
        if is_rearranged:
            found.rearranged.add(kind.slug)
    return found


def _in_order(uids: frozenset[str], records: Mapping[str, Record]) -> Iterable[str]:
    return uids if len(uids) == 1 else filter(uids.__contains__, records)
