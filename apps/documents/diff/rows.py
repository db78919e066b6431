"""Recovering the uids of rows that arrive without them, so that inserting one is one change."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from apps.documents.diff.items import Trace
from apps.documents.records import uid_from
from apps.documents.values import Doc, Json, by_value

T = TypeVar("T")


def align(new: Json, old: Json, *, keep_key_order: bool = False) -> None:
    """Fill in the uids that rows lack, within a value that was just read, in place.

    A row that brings its uid, as each row of a form does, is that row and no other.
    """
    if isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        if keep_key_order and old and list(new) != list(old):
            _take_key_order(new, old)
        for key, value in new.items():
            if isinstance(value, Doc):
                value.uid = value.uid or getattr(old.get(key), "uid", "") or uid_from(key)
            if isinstance(value, (dict, list)):
                align(value, old.get(key), keep_key_order=keep_key_order)
    elif isinstance(new, list):
        if not (items := [item for item in new if isinstance(item, dict)]):
            return
        earlier = [item for item in old if isinstance(item, dict)] if isinstance(old, list) else []
        matches = _match_items(items, earlier) if earlier else {}
        _assign_uids(items, matches)
        for index, item in enumerate(items):
            align(item, matches.get(index), keep_key_order=keep_key_order)


def _take_key_order(new: dict[str, Json], old: dict[str, Json]) -> None:
    common = iter([key for key in old if key in new])
    for key in [next(common) if key in old else key for key in new]:
        new[key] = new.pop(key)


def _match_items(new: list[dict[str, Json]], old: list[dict[str, Json]]) -> dict[int, Json]:
    matches: dict[int, Json] = {}
    pair_up(new, old, matches, lambda item: getattr(item, "uid", None))
    # One whose uid is not among the old ones is new: matching itself keeps it from the others.
    matches |= {
        i: item for i, item in enumerate(new) if getattr(item, "uid", "") and i not in matches
    }
    pair_up(
        new, old, matches, lambda item: name if isinstance(name := item.get("name"), str) else None
    )
    left, right = _unmatched(new, old, matches)
    trace = Trace([old[i] for i in right], [new[i] for i in left])
    for index, was in trace.was.items():
        earlier = old[right[was]]
        if isinstance(earlier, Doc) and was in trace.doubtful:
            earlier = Doc(uid=successor_of(earlier.uid))
        matches[left[index]] = earlier
    return matches


def successor_of(uid: str) -> str:
    """The uid of what takes another's place. Two drafts that both replace it then conflict."""
    return uid_from(f"in place of {uid}")


def _unmatched(
    new: Sequence[T], old: Sequence[T], matches: dict[int, T]
) -> tuple[list[int], list[int]]:
    taken = set(map(id, matches.values()))
    return (
        [index for index in range(len(new)) if index not in matches],
        [index for index, item in enumerate(old) if id(item) not in taken],
    )


def pair_up(
    new: Sequence[T], old: Sequence[T], matches: dict[int, T], key: Callable[[T], Hashable]
) -> None:
    """Match the unmatched items whose keys are equal and not empty."""
    left, right = _unmatched(new, old, matches)
    waiting = defaultdict(list)
    for index in reversed(right) if left else ():
        waiting[key(old[index])].append(old[index])
    for index in left if right else ():
        if (wanted := key(new[index])) and waiting.get(wanted):
            matches[index] = waiting[wanted].pop()


def _assign_uids(items: list[dict[str, Json]], matches: dict[int, Json]) -> None:
    taken = {getattr(match, "uid", "") for match in matches.values()}
    for index, item in enumerate(items):
        if not isinstance(item, Doc):
            continue
        if uid := getattr(matches.get(index), "uid", ""):
            item.uid = uid
            continue
        uid = item.uid or uid_from(by_value(item.get("name") or item))
        while uid in taken:
            uid = uid_from(uid)
        item.uid = uid
        taken.add(uid)
