"""Rare keys that look like slips of common ones, as `Cost` once beside `cost` 150 times."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from apps.adopted.inference.naming import word_of
from apps.documents.values import Json, Path

_TIMES_AS_COMMON = 8
_MOST_KEYS = 200  # an object with more is a map

Found = list[tuple[Path, dict[str, Json]]]


@dataclass(frozen=True)
class Slip:
    at: Path  # the record's index, and the way to the key
    common: str
    times: int  # that the common key stands


def find_slips(values: Sequence[Json]) -> Iterator[Slip]:
    places: dict[Path, Found] = defaultdict(list)
    for index, value in enumerate(values):
        _collect(value, (index,), (), places)
    for objects in (each for each in places.values() if len(each) > _TIMES_AS_COMMON):
        counts = Counter(key for _, each in objects for key in each)
        if len(counts) > _MOST_KEYS:
            continue
        for rare in (key for key, count in counts.items() if count <= 2):
            usual = (key for key in counts if counts[key] >= _TIMES_AS_COMMON * counts[rare])
            if common := next((key for key in usual if _looks_like(rare, key)), None):
                holders = (path for path, each in objects if rare in each and common not in each)
                yield from (Slip((*path, rare), common, counts[common]) for path in holders)


def _collect(value: Json, path: Path, keys: Path, places: dict[Path, Found]) -> None:
    if isinstance(value, dict):
        places[keys].append((path, value))
    elif not isinstance(value, list):
        return
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, (dict, list)):
            _collect(item, (*path, step), (*keys, step) if isinstance(step, str) else keys, places)


def _looks_like(rare: str, common: str) -> bool:
    """It differs in case or punctuation, or by one letter that is added, dropped or misplaced."""
    one, other = word_of(rare), word_of(common)
    if one == other:
        return len(one) > 1  # a letter is a symbol, whose case counts
    if min(len(one), len(other)) < 4 or abs(len(one) - len(other)) > 1 or not one.isalpha():
        return False
    blocks = SequenceMatcher(None, one, other).get_matching_blocks()
    is_close = sum(block.size for block in blocks) >= max(len(one), len(other)) - 1
    return is_close and (len(one) != len(other) or len(one) > 6 or sorted(one) == sorted(other))
