"""Rare keys that look like slips of common ones, as `Cost` once beside `cost` 150 times."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apps.adopted.guesses.slips import is_slip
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
            if common := next((key for key in usual if is_slip(rare, key)), None):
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
