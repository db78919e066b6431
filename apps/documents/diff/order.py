"""The identity of a list's items, and the merging of two orders."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence

from apps.documents.values import ABSENT, Doc, Json, by_value


def keyed(*values: Json) -> list[dict[str, Json]] | None:
    """Versions of one list with their items by identity, or None if it is one plain value.

    Rows have uids. Objects in carried JSON have a name, or else a position if none has moved.
    """
    lists: list[Json] = [[] if value is ABSENT else value for value in values]
    if not all(isinstance(version, list) for version in lists):
        return None
    items = [item for version in lists for item in version]
    if not items or not all(isinstance(item, dict) for item in items):
        return None
    if all(isinstance(item, Doc) for item in items):
        return [{item.uid: item for item in version} for version in lists]
    if ABSENT in values:  # only a list of rows is left out when it is empty
        return None
    if all(isinstance(item.get("name"), str) for item in items):
        named = [{item["name"]: item for item in version} for version in lists]
        if list(map(len, named)) == list(map(len, lists)):
            return named
    if all(_stayed_in_place(lists[0], version) for version in lists[1:]):
        return [{str(index): item for index, item in enumerate(version)} for version in lists]
    return None


def _stayed_in_place(base: list[Json], other: list[Json]) -> bool:
    before, after = list(map(by_value, base)), list(map(by_value, other))
    known = set(before)
    return len(before) == len(after) and all(
        old == new or new not in known for old, new in zip(before, after, strict=True)
    )


def moved(old: Collection[str], new: Collection[str]) -> list[str]:
    """The fewest items that have to move to turn one order into the other."""
    rank = {key: index for index, key in enumerate(old)}
    common = [key for key in new if key in rank]
    tails: list[str] = []  # the last item of the best increasing run of each length
    previous: dict[str, str | None] = {}
    for key in common:
        length = bisect_left(tails, rank[key], key=rank.__getitem__)
        previous[key] = tails[length - 1] if length else None
        tails[length : length + 1] = [key]
    stayed, last = set(), tails[-1] if tails else None
    while last is not None:
        stayed.add(last)
        last = previous[last]
    return [key for key in common if key not in stayed]


def orders_conflict(base: Sequence[str], theirs: Sequence[str], mine: Sequence[str]) -> bool:
    before, one, other = _shared(base, theirs, mine)
    return one != other and before not in (one, other)


def merge_order(
    base: Sequence[str],
    theirs: Sequence[str],
    mine: Sequence[str],
    keep: Collection[str],
    *,
    prefer_mine: bool = True,
) -> list[str]:
    """The kept items in the order of the side that reordered, with the other side's put in."""
    before, their_order, my_order = _shared(base, theirs, mine)
    mine_leads = my_order not in (before, their_order) and (prefer_mine or their_order == before)
    leading, following = (mine, theirs) if mine_leads else (theirs, mine)
    placed = set(leading)
    in_front_of: dict[str, list[str]] = defaultdict(list)
    waiting: list[str] = []
    for key in following:
        if key in placed:
            in_front_of[key], waiting = waiting, []
        else:
            waiting.append(key)
    order = [item for key in leading for item in (*in_front_of[key], key)] + waiting
    return [key for key in order if key in keep]


def _shared(*orders: Sequence[str]) -> list[list[str]]:
    everywhere = set(orders[0]).intersection(*orders[1:])
    return [[key for key in order if key in everywhere] for order in orders]
