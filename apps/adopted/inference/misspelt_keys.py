"""Rare keys that look like slips of common ones, as `Cost` once beside `cost` 150 times."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from apps.adopted.guesses.slips import is_slip
from apps.adopted.inference.grouping import FoundKind
from apps.documents.files.recognise import parse
from apps.documents.files.uploads import Upload
from apps.documents.phrases import quoted
from apps.documents.problems import LOOKALIKE_NAME, Problem
from apps.documents.values import Json, Path, value_at

_TIMES_AS_COMMON = 8
_MOST_KEYS = 200  # an object with more is a map
_MOST_SLIPS = 50

Found = list[tuple[Path, dict[str, Json]]]


def report_slips(kinds: Sequence[FoundKind], uploads: Sequence[Upload]) -> Iterator[Problem]:
    by_path = {upload.path: upload for upload in uploads}
    slips = ((kind, *slip) for kind in kinds for slip in _slips(kind))
    for kind, (path, index, *inner), text in islice(slips, _MOST_SLIPS):
        if upload := by_path.get(str(path)):
            source, at = parse(upload), kind.collection.path
            held, record = value_at(source.value, at), kind.files[upload.path][int(index)]
            steps = held if isinstance(held, dict) else range(len(held))
            step = [s for s in steps if held[s] == record][: kind.collection.layout != "single"]
            problem = Problem(LOOKALIKE_NAME, f"The file {text}", text)
            yield source.locate(problem, (*at, *step, *inner))


def _slips(kind: FoundKind) -> Iterator[tuple[Path, str]]:
    """Each with its file, the index of its record there, and the way to it; and in words."""
    places: dict[Path, Found] = defaultdict(list)
    for file, values in kind.files.items():
        _collect(values, (file,), (), places)
    for objects in (each for each in places.values() if len(each) > _TIMES_AS_COMMON):
        counts = Counter(key for _, each in objects for key in each)
        if len(counts) > _MOST_KEYS:
            continue
        for rare in (key for key, count in counts.items() if count <= 2):
            usual = (key for key in counts if counts[key] >= _TIMES_AS_COMMON * counts[rare])
            if common := next((key for key in usual if is_slip(rare, key)), None):
                text = (
                    f"has the key {quoted(rare)}, where {kind.words} have {quoted(common)} "
                    f"{counts[common]:,} times. If it is a slip, the game does not read it."
                )
                holders = (path for path, each in objects if rare in each and common not in each)
                yield from (((*path, rare), text) for path in holders)


def _collect(value: Json, path: Path, keys: Path, places: dict[Path, Found]) -> None:
    if isinstance(value, dict):
        places[keys].append((path, value))
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, (dict, list)):
            _collect(item, (*path, step), (*keys, step) if isinstance(step, str) else keys, places)
