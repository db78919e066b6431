"""Which item of a list is which, in two versions of it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from apps.documents.diff.sequences import runs
from apps.documents.matching import Matching, occurrences
from apps.documents.shapes.places import ID_KEY
from apps.documents.values import ABSENT, Doc, Json, Ref, by_value, fingerprint, leaves, like

_REACH = 10  # among the edited items, how far apart two are still compared


class Items(dict[str, Json]):
    """One version of a list, by identity."""

    doubtful: frozenset[str] = frozenset()  # perhaps edited, and perhaps replaced by another


def keyed(*values: Json) -> list[Items] | None:
    """Versions of a list of objects, of which the first is the base. None for any other value.

    Rows have uids. Other objects are known by their names, or else traced.
    """
    lists: list[Json] = [[] if value is ABSENT else value for value in values]
    if not all(isinstance(version, list) for version in lists):
        return None
    items = [item for version in lists for item in version]
    if not items or not all(isinstance(item, dict) for item in items):
        return None
    if all(isinstance(item, Doc) for item in items):
        return [Items((item.uid, item) for item in version) for version in lists]
    if ABSENT in values:  # only a list of rows is left out when it is empty
        return None
    if all(isinstance(item.get("name"), str) for item in items):
        named = [Items((item["name"], item) for item in version) for version in lists]
        if list(map(len, named)) == list(map(len, lists)):
            return named
    return [Trace(lists[0], version).items() for version in lists]


def numbered(names: Iterable[str]) -> list[str]:
    """A name may stand in a list twice, and the second is then another item."""
    return [f"{name} {count}" for name, count in occurrences(names)]


class Trace(Matching):
    """Items that have no uid, matched by what they hold, in time that grows with their number.

    An item that only stands where another stood is matched too, but is `doubtful`. So an edit
    can be kept off what may be a replacement, and two replacements of one item do not add up.
    """

    def __init__(self, old: Sequence[Json], new: Sequence[Json]) -> None:
        super().__init__(len(old), len(new))
        self.old, self.new = old, new
        self.doubtful: set[int] = set()  # of the old
        self._match_equal()
        if all(self.left_over()):
            self.match(_unique_labels(old).get, _unique_labels(new).get)
            self._match_similar()
            self._match_doubtfully()

    def items(self) -> Items:
        """An old item is known by its old index, and an added one by its value."""
        added = (item for index, item in enumerate(self.new) if index not in self.was)
        names = iter(numbered(fingerprint(by_value(item))[:16] for item in added))
        items = Items(
            (str(self.was[index]) if index in self.was else next(names), item)
            for index, item in enumerate(self.new)
        )
        items.doubtful = frozenset(map(str, self.doubtful))
        return items

    def _match_equal(self) -> None:
        old, new = list(map(by_value, self.old)), list(map(by_value, self.new))
        in_order = {
            j: i
            for is_equal, *spans in runs(old, new)
            if is_equal
            for i, j in zip(*spans, strict=True)
        }
        in_place = {i: i for i in range(len(new)) if len(old) == len(new) and old[i] == new[i]}
        self.was = max(in_place, in_order, key=len)
        self.match(old.__getitem__, new.__getitem__)  # those that moved

    def _match_similar(self) -> None:
        """Two that share at least half their values, if each is more like no other."""
        left, right = self.left_over()
        old = {i: set(leaves(self.old[i])) for i in left}
        scores: dict[tuple[int, int], tuple[int, bool]] = {}
        for rank, j in enumerate(right):
            values, label = set(leaves(self.new[j])), _label(self.new[j])
            for i in left[max(0, rank - _REACH) : rank + _REACH]:
                shared = len(old[i] & values)
                if shared and 2 * shared >= len(old[i]) and _label(self.old[i]) == label:
                    scores[i, j] = shared, i == j and len(self.old) == len(self.new)
        for pair in _best(scores, 0) & _best(scores, 1):
            self.was[pair[1]] = pair[0]

    def _match_doubtfully(self) -> None:
        _, right = self.left_over()
        self.match_in_place()
        if len(self.old) == len(self.new):
            self.match(lambda index: index, lambda index: index)
        self.doubtful = {self.was[index] for index in right if index in self.was}


def _label(item: Json) -> tuple[Hashable, ...]:
    """What says which thing an item is: its ids and its first text. Rows are told by their uid."""
    if isinstance(item, Doc) or not isinstance(item, (dict, list)):
        return ()
    values = item.items() if isinstance(item, dict) else enumerate(item)
    plain = [
        (step, value) for step, value in values if type(value) is int or isinstance(value, str)
    ]
    texts = [pair for pair in plain if isinstance(pair[1], str)]
    return (*texts[:1], *(pair for pair in plain if ID_KEY.search(str(pair[0]))))


def _unique_labels(items: Sequence[Json]) -> dict[int, Hashable]:
    labels = list(map(_label, items))
    counts = Counter(labels)
    return {index: label for index, label in enumerate(labels) if label and counts[label] == 1}


def _best(scores: dict[tuple[int, int], tuple[int, bool]], side: int) -> set[tuple[int, int]]:
    """For each item of the old side (0) or the new (1), its pair that beats all its others."""
    rivals = defaultdict(list)
    for pair in sorted(scores, key=scores.__getitem__, reverse=True):
        rivals[pair[side]].append(pair)
    return {best for best, *rest in rivals.values() if not rest or scores[best] > scores[rest[0]]}


def keys_as_in(value: dict[str, Json], other: dict[str, Json]) -> dict[str, Json]:
    """With the keys that are references under the names that the other version has for them."""
    names = {key.identity: key for key in other if isinstance(key, Ref)}
    keys = [names.get(key.identity, key) if isinstance(key, Ref) else key for key in value]
    are_distinct = names and len(set(keys)) == len(keys)
    return like(value, zip(keys, value.values(), strict=True)) if are_distinct else value
