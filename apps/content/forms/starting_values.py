"""What a new record or row starts with: for each required key, what the others usually have."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from statistics import median_low

from apps.documents.schemas.convert import empty_value
from apps.documents.schemas.shapes import Either, NumberAsText, OneKey, SuggestedText, TupleOf, fits
from apps.documents.shapes.base import Absent, Declarations, Key, Shape
from apps.documents.shapes.containers import Kept, ListOf, MapOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Bounded, Choice
from apps.documents.values import ABSENT, Json, by_value, is_private, without_uids

_SHOWS_A_RULE = 3  # fewer records have the same text or length by chance
_RARE = 0.05
_MOST_ITEMS = 20  # that are looked at in one list or map


class Examples:
    """What some records hold, for each shape within theirs."""

    def __init__(self, shape: Shape, docs: Iterable[Json], declared: Declarations) -> None:
        self._declared = declared
        self._values: dict[int, list[Json]] = defaultdict(list)
        for doc in docs:
            self._add(shape, doc)

    def of(self, shape: Shape) -> list[Json]:
        return self._values.get(id(shape), [])

    def rare_keys(self, shape: Shape, value: dict[str, Json], names: set[str]) -> set[str]:
        """Those that it lacks, like nearly all with its `type`. A few examples show nothing."""
        others = [other for other in self.of(shape) if isinstance(other, dict)]
        peers = [other for other in others if other.get("type") == value.get("type")] or others
        counts = Counter(name for peer in peers for name in peer)
        lacking = (name for name in names if name not in value and not is_private(name))
        rare = {name for name in lacking if counts[name] < _RARE * len(peers)}
        return rare if len(rare) > 1 and len(others) * _RARE >= 1 else set()

    def _add(self, shape: Shape | None, value: Json) -> None:
        if shape is None or not fits(shape, value):
            return
        if isinstance(shape, TupleOf):
            value = {str(index): item for index, item in enumerate(value)}
        self._values[id(shape)].append(value)
        if isinstance(shape, Either):
            self._add(shape.fitting(value), value)
        elif isinstance(shape, Object) and isinstance(value, dict):
            keys = shape.all_keys(self._declared)
            for name in value.keys() & keys.keys():
                self._add(keys[name].shape, value[name])
        elif isinstance(shape, (ListOf, MapOf)):
            for item in islice(value.values() if isinstance(value, dict) else value, _MOST_ITEMS):
                self._add(shape.item, item)


def starting_values(keys: Iterable[Key], docs: Sequence[dict[str, Json]]) -> dict[str, Json]:
    required = (k for k in keys if k.absent is Absent.REFUSED and not isinstance(k.shape, Kept))
    values = {k.name: _of_key(k, [d[k.name] for d in docs if k.name in d]) for k in required}
    return {name: value for name, value in values.items() if value is not ABSENT}


def _of_key(key: Key, values: list[Json]) -> Json:
    """A schema's own default comes first, and so does null where that is allowed."""
    is_given = key.initial != empty_value(key.shape)
    return key.initial if is_given else _usual(key.shape, values)


def _usual(shape: Shape, values: list[Json]) -> Json:
    values = [value for value in values if fits(shape, value)]
    if not values or isinstance(shape, OneKey):
        return empty_value(shape)
    if isinstance(shape, TupleOf):
        return _by_position([key.shape for key in shape.keys], values, ABSENT)
    if isinstance(shape, Object):
        return starting_values(shape.keys, values)
    if isinstance(shape, ListOf):
        is_fixed = len(values) >= _SHOWS_A_RULE and len(set(map(len, values))) == 1
        return _by_position([shape.item] * len(values[0]), values, []) if is_fixed else []
    if isinstance(values[0], (dict, list)):
        return empty_value(shape)
    spelt = {by_value(value): value for value in values}
    [(commonest, times)] = Counter(map(by_value, values)).most_common(1)
    is_rule = times >= _SHOWS_A_RULE and 2 * times > len(values)
    if isinstance(shape, Bounded) and not is_rule:
        return median_low(without_uids(values))
    is_category = isinstance(shape, SuggestedText) and shape.suggestions
    if is_rule or is_category or isinstance(shape, (Boolean, Choice, NumberAsText)):
        return spelt[commonest]
    return empty_value(shape)


def _by_position(shapes: list[Shape], lists: list[Json], otherwise: Json) -> Json:
    items = [_usual(shape, [each[i] for each in lists]) for i, shape in enumerate(shapes)]
    return otherwise if any(item is ABSENT for item in items) else items
