"""Which records two contents do not share. Nothing here looks inside a document."""

from dataclasses import dataclass
from operator import eq, methodcaller

from apps.documents.content import ORDER, Content, kinds_of
from apps.documents.records import Record

Pair = tuple[Record | None, Record | None]  # one record, before and after


@dataclass(frozen=True)
class Difference:
    replaced: dict[str, list[Pair]]  # by kind: in the new order, and then those that are gone
    rearranged: set[str]  # the kinds in which a record came, went or moved
    reordered: set[str]  # those of them in which one moved, or came other than at the end
    content: Content  # the new one

    @property
    def pairs(self) -> list[Pair]:
        return [pair for pairs in self.replaced.values() for pair in pairs]

    @property
    def records(self) -> list[Record]:
        """Those that only the new content has."""
        return [new for _, new in self.pairs if new]

    @property
    def renamed(self) -> list[Pair]:
        """The pairs that concern other records: a name or a copied value came, went or changed."""
        quotable = methodcaller("quotable", self.content.declared)
        return [(a, b) for a, b in self.pairs if not (a and b and quotable(a) == quotable(b))]


def difference(old: Content, new: Content) -> Difference:
    """If `new` was made from `old`, only what was put in or taken out is looked at."""
    found, put = Difference({}, set(), set(), new), dict(new.origins()).get(old)
    for kind in kinds_of(old, new):
        before, after = old.of(kind.slug), new.of(kind.slug)
        if before is after or not (before or after):
            continue
        uids = {ORDER, *dict(before.items() ^ after.items())} if put is None else put[kind.slug]
        gone = old.some(kind.slug, {uid for uid in uids if uid not in after})
        sides = ((before.get(now.uid), now) for now in new.some(kind.slug, uids))
        pairs: list[Pair] = [(was, now) for was, now in sides if was is not now]
        pairs += [(was, None) for was in gone]
        if ORDER in uids and not all(map(eq, filter(after.__contains__, before), after)):
            found.reordered.add(kind.slug)
        if kind.slug in found.reordered or not all(map(all, pairs)):
            found.rearranged.add(kind.slug)
        if pairs or kind.slug in found.rearranged:
            found.replaced[kind.slug] = pairs
    return found
