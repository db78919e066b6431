"""Which of a container's old entries each new one continues, and so takes the text of."""

import json
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from apps.documents.jsontext.entries import Separator, TextEntry, breaks_line
from apps.documents.jsontext.headings import headings_of, stacked, with_spacing
from apps.documents.matching import Matching
from apps.documents.values import ABSENT, Json

_spelled = json.JSONEncoder(check_circular=False).encode


def identical(one: Json, other: Json) -> bool:
    """Whether both are the same JSON. Unlike `==`, 1 is not 1.0 or true, and keys have an order."""
    # repr is the quickest, but a subclass may have one of its own.
    return one == other and (repr(one) == repr(other) or _spelled(one) == _spelled(other))


class Wanted(NamedTuple):
    """An entry to write, and the old one whose text it keeps.

    The last may be ABSENT, to hold a heading that no entry follows.
    """

    key: str | None
    value: Json
    old: TextEntry | None = None
    heading: str = ""


def wanted_items(entries: list[TextEntry], old: list[Json], new: list[Json]) -> list[Wanted]:
    return _continuing(entries, _pair_items(old, new), [(None, value) for value in new])


def wanted_keys(
    entries: list[TextEntry], old: dict[str, Json], new: dict[str, Json]
) -> list[Wanted]:
    """A key that stands twice takes its place from the first, and its value from the last."""
    was = _pair_keys(old, new)
    renamed = {old_key: key for key, old_key in was.items()}
    places = {key: place for place, key in enumerate(new)}
    last = {entry.key: index for index, entry in enumerate(entries)}
    rows = [(places[key], -1, key, new[key]) for key in new if key not in was]
    seen, place = set(), 0
    for index, entry in enumerate(entries):
        if entry.key in renamed:
            key = renamed[entry.key]
            place = places[key] = max(place, places[key]) if key in seen else places[key]
            seen.add(key)
            rows.append((place, index, key, new[key] if last[entry.key] == index else entry.value))
    keys = list(new)
    rows.sort(key=lambda row: (row[0], row[2] != keys[row[0]], row[1]))
    order = [index if index >= 0 else None for _, index, _, _ in rows]
    return _continuing(entries, order, [(key, value) for _, _, key, value in rows])


def _continuing(
    entries: list[TextEntry], order: list[int | None], pairs: Sequence[tuple[str | None, Json]]
) -> list[Wanted]:
    """The heading of an entry that goes passes to the next one that stays."""
    staying, left = set(order), ""
    passed: dict[int | None, str] = {}
    for index, heading in enumerate(headings_of(entries)):
        if index in staying:
            passed[index], left = left, ""
        else:
            left = stacked(left, with_spacing(heading, entries[index]))
    olds = zip(pairs, _respaced(entries, order), order, strict=True)
    wanted = [Wanted(*pair, old, passed.get(index, "")) for pair, old, index in olds]
    return [*wanted, Wanted(None, ABSENT, None, left)] if left else wanted


def _respaced(entries: list[TextEntry], order: list[int | None]) -> list[TextEntry | None]:
    """The entries in this order. Line breaks stay where they were when entries move or go."""
    kept = [index for index in order if index is not None]
    separators = {}
    previous = -1
    for index, place in zip(kept, sorted(kept), strict=True):
        own = entries[index].separator
        here = [entry.separator for entry in entries[previous + 1 : place + 1] if entry.separator]
        breaks = [separator for separator in here if breaks_line(separator.right)]
        separators[index] = own if entries[index].above or not here else (breaks or here)[-1]
        previous = place
    return [None if i is None else _after(separators[i], entries[i]) for i in order]


def _after(separator: Separator | None, entry: TextEntry) -> TextEntry:
    return entry if separator is entry.separator else replace(entry, separator=separator)


def _pair_items(old: Sequence[Json], new: Sequence[Json]) -> list[int | None]:
    """For each new item of a list, the index of the old item that it was."""
    pairs = Matching(len(old), len(new))
    shorter = min(len(old), len(new))
    start = next((i for i in range(shorter) if not identical(old[i], new[i])), shorter)
    pairs.was = {index: index for index in range(start)}
    for back in range(1, shorter - start + 1):
        if identical(old[-back], new[-back]):
            pairs.was[len(new) - back] = len(old) - back
        elif len(old) != len(new):
            break
    pairs.match(lambda i: _spelled(old[i]), lambda i: _spelled(new[i]))
    _match_similar(pairs, old, new)
    pairs.match_in_place()
    return [pairs.was.get(index) for index in range(len(new))]


def _pair_keys(old: dict[str, Json], new: dict[str, Json]) -> dict[str, str]:
    """For the new keys of an object, the old key that each was.

    A key counts as renamed when it stands where a key has gone that had such a value.
    """
    old_keys, old_values = list(old), list(old.values())
    new_keys, new_values = list(new), list(new.values())
    pairs = Matching(len(old), len(new))
    pairs.match(old_keys.__getitem__, new_keys.__getitem__)
    pairs.match_in_place(lambda i: _spelled(old_values[i]), lambda i: _spelled(new_values[i]))
    _match_similar(pairs, old_values, new_values)
    pairs.match_in_place(lambda i: _sort_of(old_values[i]), lambda i: _sort_of(new_values[i]))
    return {new_keys[index]: old_keys[was] for index, was in pairs.was.items()}


def _match_similar(pairs: Matching, old: Sequence[Json], new: Sequence[Json]) -> None:
    """Match the objects and lists that share the most parts which no other one has."""
    left, right = pairs.left_over()
    owners: dict[Hashable, int | None] = {}
    for index in left:
        for part in _parts(old[index]):
            owners[part] = None if part in owners else index
    votes = Counter(
        (owner, index)
        for index in right
        for part in _parts(new[index])
        if (owner := owners.get(part)) is not None
    )
    free = set(left)
    for (owner, index), count in votes.most_common():
        is_alike = 2 * count >= len(old[owner]) or _begin_alike(old[owner], new[index])
        if is_alike and owner in free and index not in pairs.was:
            pairs.was[index] = owner
            free.remove(owner)


def _parts(value: Json) -> Iterator[Hashable]:
    if isinstance(value, (dict, list)):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield step, _spelled(part)


def _begin_alike(one: Json, other: Json) -> bool:
    """An object's first key is usually what names it."""
    return next(_parts(one)) == next(_parts(other))


def _sort_of(value: Json) -> type:
    sort = next((s for s in (dict, list, str) if isinstance(value, s)), type(value))
    return float if sort is int else sort
