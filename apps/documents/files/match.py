"""Recovering uids for what arrives without them, so that inserting one row is one change."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from apps.documents.records import Record, new_uid, uid_from
from apps.documents.values import Doc, Json, by_value, leaves, map_refs

T = TypeVar("T")


def identify_records(
    fresh: Sequence[Record],
    old: Sequence[Record],
    namesakes: Sequence[Record],
    *,
    find_renames: bool,
    keep_key_order: bool,
) -> list[Record]:
    """Records that were just read, with the uids of their earlier versions, or new ones.

    A document without a uid is nobody else's yet, and is taken over: copying them all would
    double the memory of an import.
    """
    matches: dict[int, Record] = {}
    _pair(fresh, [*old, *namesakes], matches, lambda record: record.name)
    if find_renames:
        _pair(fresh, old, matches, lambda r: by_value(r.kind.without_name(r.doc)))
    return [
        r.with_uids(_fill_uids(_copy(r.doc) if r.uid else r.doc, matches.get(i), keep_key_order))
        for i, r in enumerate(fresh)
    ]


def identified(record: Record, earlier: Record | None, *, keep_key_order: bool = False) -> Record:
    """A copy of a record that was just read, with the uids of its earlier version, or new ones."""
    return record.with_uids(_fill_uids(_copy(record.doc), earlier, keep_key_order))


def _copy(doc: Doc) -> Json:
    return map_refs(doc, lambda ref: ref)


def _fill_uids(doc: Doc, earlier: Record | None, keep_key_order: bool) -> Doc:
    doc.uid = earlier.uid if earlier else new_uid()
    align(doc, earlier.doc if earlier else None, keep_key_order=keep_key_order)
    return doc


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
    _pair(new, old, matches, lambda item: getattr(item, "uid", None))
    # One whose uid is not among the old ones is new: matching itself keeps it from the others.
    matches |= {
        i: item for i, item in enumerate(new) if getattr(item, "uid", "") and i not in matches
    }
    _pair(
        new, old, matches, lambda item: name if isinstance(name := item.get("name"), str) else None
    )
    if not all(_unmatched(new, old, matches)):
        return matches
    if isinstance(new[0], Doc):  # the lists of carried JSON can be too long for these two
        _pair_runs(new, old, matches)
        _pair(new, old, matches, by_value)
        _pair_similar(new, old, matches)
    elif len(new) == len(old) and not matches:
        matches = dict(enumerate(old))
    return matches


def _unmatched(
    new: Sequence[T], old: Sequence[T], matches: dict[int, T]
) -> tuple[list[int], list[int]]:
    taken = set(map(id, matches.values()))
    return (
        [index for index in range(len(new)) if index not in matches],
        [index for index, item in enumerate(old) if id(item) not in taken],
    )


def _pair(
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


def _pair_runs(new: list[Json], old: list[Json], matches: dict[int, Json]) -> None:
    """Match equal items in their order, which tells identical rows apart."""
    left, right = _unmatched(new, old, matches)
    ours, theirs = [by_value(new[i]) for i in left], [by_value(old[i]) for i in right]
    if len(ours) == len(theirs) and sum(map(str.__ne__, ours, theirs)) <= 1:
        matches.update({i: old[j] for i, j in zip(left, right, strict=True)})
        return
    for i, j, size in SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks():
        matches.update({left[i + step]: old[right[j + step]] for step in range(size)})


def _pair_similar(new: list[Json], old: list[Json], matches: dict[int, Json]) -> None:
    """Match what is left by the values that it shares, the most alike and nearest first."""
    left, right = _unmatched(new, old, matches)
    ours = {i: set(leaves(new[i])) for i in left}
    theirs = {j: set(leaves(old[j])) for j in right}
    ranked = sorted(
        (-len(ours[i] & theirs[j]), abs(i - j), i, j)
        for i in left
        for j in right
        if new[i].keys() & old[j].keys()
    )
    for _, _, i, j in ranked:
        if i not in matches and theirs.pop(j, None) is not None:
            matches[i] = old[j]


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
