"""What has moved in a list, and the merging of two orders."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain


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


def with_groups(
    order: Iterable[str], groups: Sequence[tuple[Collection[str], Sequence[str]]]
) -> list[str]:
    """Give some groups of the keys a new order, and leave all other keys where they are.

    Each group is its former keys and its new ones. These fill the places of those that stay.
    """
    order, filling = list(order), {}
    last: list[str] = []
    rank = {key: index for index, key in enumerate(order)}
    for former, new in groups:
        staying = set(former).intersection(new)
        places, waiting = iter(sorted(staying, key=rank.__getitem__)), []
        place = None
        for key in new:
            waiting.append(key)
            if key in staying:
                place = next(places)
                filling[place], waiting = waiting, []
        (last if place is None else filling[place]).extend(waiting)
    grouped = {key for _, new in groups for key in new}
    kept = (filling.get(key, () if key in grouped else [key]) for key in order)
    return [*chain.from_iterable(kept), *last]


def _shared(*orders: Sequence[str]) -> list[list[str]]:
    everywhere = set(orders[0]).intersection(*orders[1:])
    return [[key for key in order if key in everywhere] for order in orders]
