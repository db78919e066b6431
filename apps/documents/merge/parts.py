"""Which parts of several versions of one value are versions of each other."""

from collections import Counter
from collections.abc import Iterable, Sequence

from apps.documents.diff.order import keyed
from apps.documents.diff.sequences import runs
from apps.documents.schemas.shapes import OneKey, TupleOf, fits
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import ListOf
from apps.documents.shapes.objects import Variant
from apps.documents.shapes.scalars import Name
from apps.documents.values import ABSENT, Json, Ref, Step, by_value, is_other_row, like

Parts = dict[str, Json]  # an object's values by key, or a list's items by identity


def parts_of(values: Sequence[Json], shape: Shape | None) -> list[Parts] | None:
    """The parts of each version, or None for a value that can only be taken or left whole."""
    first = values[0]
    if all(isinstance(value, dict) for value in values):
        is_other_type = isinstance(shape, (Variant, OneKey)) and any(
            v.keys() != first.keys() for v in values
        )
        is_replaced = is_other_type or any(is_other_row(first, value) for value in values)
        return None if is_replaced else list(values)
    if isinstance(shape, TupleOf):
        by_index = all(fits(shape, value) for value in values)
        return [dict(zip(shape.by_name, v, strict=True)) for v in values] if by_index else None
    if rows := keyed(*values):
        return rows
    lists: list[Json] = [[] if value is ABSENT else value for value in values]
    if not all(isinstance(version, list) for version in lists):
        return None
    items = [item for version in lists for item in version]
    holds_names = isinstance(shape, ListOf) and isinstance(shape.item, Name)
    if items and all(isinstance(item, str if holds_names else Ref) for item in items):
        return [_numbered((getattr(name, "uid", "") or name for name in v), v) for v in lists]
    if items and ABSENT not in values and all(isinstance(item, dict) for item in items):
        traced = [_traced(first, version) for version in lists]
        found = [parts for parts in traced if parts is not None]
        return found if len(found) == len(lists) else None
    return None


def steps_of(value: Json, parts: Parts) -> dict[str, Step]:
    """The step of a path that leads from the value to each of its parts."""
    return {name: name if isinstance(value, dict) else i for i, name in enumerate(parts)}


def assembled(versions: Sequence[Json], parts: Parts, order: Iterable[str]) -> Json:
    """A value like these versions that has these parts. A list that one left out may stay so."""
    if isinstance(versions[0], dict):
        return like(versions[0], ((name, parts[name]) for name in order))
    return [parts[name] for name in order] or (ABSENT if ABSENT in versions else [])


def _numbered(names: Iterable[str], items: Iterable[Json]) -> Parts:
    """A name may stand in a list twice, and the second is then another item."""
    counts: Counter[str] = Counter()
    parts = {}
    for name, item in zip(names, items, strict=True):
        counts[name] += 1
        parts[f"{name} {counts[name]}"] = item
    return parts


def _traced(base: list[Json], version: list[Json]) -> Parts | None:
    """Objects that have neither uid nor name, by their index in the base.

    None where that would be a guess: an item has moved, or was edited beside one that came or went.
    """
    before, after = list(map(by_value, base)), list(map(by_value, version))
    known = set(before)
    names: list[str] = []
    for is_equal, left, right in runs(before, after):
        has_moved = not is_equal and any(after[index] in known for index in right)
        if has_moved or (left and right and len(left) != len(right)):
            return None
        names += map(str, left) if left and right else (after[index] for index in right)
    return _numbered(names, version)
