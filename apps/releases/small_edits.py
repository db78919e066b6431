"""A small edit to a long list, which says more than the two whole lists would."""

from collections.abc import Iterator
from itertools import islice

from apps.documents.values import Json, Path, leaves, same

_MOST = 200


def few_texts(old: Json, new: Json) -> list[tuple[str, str]]:
    """What came and went in a list of distinct texts, if most of them stay, and in their order."""
    if not (_is_set_of_texts(old) and _is_set_of_texts(new)):
        return []
    both = set(old) & set(new)
    found = [("removed", text) for text in old if text not in both]
    found += [("added", text) for text in new if text not in both]
    is_in_order = [text for text in old if text in both] == [text for text in new if text in both]
    return found if is_in_order and len(found) < min(len(both), _MOST) else []


def _is_set_of_texts(value: Json) -> bool:
    are_texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return are_texts and len(set(value)) == len(value)


def few_numbers(old: Json, new: Json) -> list[tuple[Path, Json, Json]]:
    """The changes in a list or a table, if they are only to a few of its numbers."""
    found = list(islice(_differences(old, new, ()), _MOST + 1))
    are_numbers = all(type(value) in (int, float) for _, *values in found for value in values)
    are_few = len(found) <= _MOST and 2 * len(found) < sum(1 for _ in leaves(old))
    return found if are_numbers and are_few else []


def _differences(old: Json, new: Json, positions: Path) -> Iterator[tuple[Path, Json, Json]]:
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for position, (was, now) in enumerate(zip(old, new, strict=True), 1):
            yield from _differences(was, now, (*positions, position))
    elif not same(old, new):
        yield positions, old, new
