"""Which parts of several versions of one value are versions of each other."""

from collections.abc import Iterable, Sequence

from apps.documents.diff.items import Items, Trace, keyed, numbered
from apps.documents.diff.order import moved
from apps.documents.schemas.shapes import OneKey
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import Kept, ListOf
from apps.documents.shapes.objects import Variant
from apps.documents.shapes.scalars import Name
from apps.documents.shapes.typed_lists import NameSet
from apps.documents.values import ABSENT, Json, Ref, Step, is_other_row, like

Parts = dict[str, Json]  # an object's values by key, or a list's items by identity


def parts_of(values: Sequence[Json], shape: Shape | None) -> Sequence[Parts] | None:
    """The parts of each version, or None for a value that can only be taken or left whole."""
    first = values[0]
    if all(isinstance(value, dict) for value in values):
        is_other_type = isinstance(shape, (Variant, OneKey)) and any(
            v.keys() != first.keys() for v in values
        )
        is_replaced = is_other_type or any(is_other_row(first, value) for value in values)
        return None if is_replaced else list(values)
    lists: list[Json] = [[] if value is ABSENT else value for value in values]
    is_whole = isinstance(shape, Kept) and not shape.merges_by_item
    if is_whole or not all(isinstance(version, list) for version in lists):
        return None
    return keyed(*lists) or _items_of(lists, shape)


def _items_of(lists: list[list[Json]], shape: Shape | None) -> list[Items] | None:
    items = [item for version in lists for item in version]
    holds_names = isinstance(shape, ListOf) and isinstance(shape.item, Name)
    holds_names |= isinstance(shape, NameSet)
    if all(isinstance(item, str if holds_names else Ref) for item in items):
        names = (
            numbered(name.identity if isinstance(name, Ref) else name for name in each)
            for each in lists
        )
        return [Items(zip(*pair, strict=True)) for pair in zip(names, lists, strict=True)]
    are_plain = not any(isinstance(item, (dict, list)) for item in items)
    if are_plain and len(set(map(len, lists))) == 1:
        return [Items((str(place), item) for place, item in enumerate(each)) for each in lists]
    traces = [Trace(lists[0], version) for version in lists]
    are_numbers = are_plain and not any(isinstance(item, str) for item in items)
    if are_numbers and (not lists[0] or _are_places_unclear(traces)):
        return None
    return [trace.items() for trace in traces]


def _are_places_unclear(traces: Sequence[Trace]) -> bool:
    """A number that seems to have moved may just as well be a new value for its place."""

    def may_have_moved(trace: Trace) -> bool:
        came_and_went = len(trace.was) < min(len(trace.old), len(trace.new))
        return came_and_went or bool(moved(traces[0].items(), trace.items()))

    editing = [trace for trace in traces if trace.doubtful or len(trace.was) < len(trace.old)]
    return any(may_have_moved(one) and one is not other for one in traces for other in editing)


def is_doubtful(parts: Parts, name: str) -> bool:
    return isinstance(parts, Items) and name in parts.doubtful


def steps_of(value: Json, parts: Parts) -> dict[str, Step]:
    """The step of a path that leads from the value to each of its parts."""
    return {name: name if isinstance(value, dict) else i for i, name in enumerate(parts)}


def assembled(versions: Sequence[Json], parts: Parts, order: Iterable[str]) -> Json:
    """A value like these versions that has these parts. A list that one left out may stay so."""
    if isinstance(versions[0], dict):
        return like(versions[0], ((name, parts[name]) for name in order))
    return [parts[name] for name in order] or (ABSENT if ABSENT in versions else [])
