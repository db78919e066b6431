"""Whether changes came through a merge as they were made."""

from collections.abc import Iterable, Iterator

from apps.documents.content import Content
from apps.documents.diff.changes import Change, FieldChange, differs
from apps.documents.values import Json, by_value, is_private, same


def altered(changes: Iterable[Change], merged: Content) -> list[Change]:
    """From what the changes made to what the merged content has, wherever they set a value.

    What others changed beside those values does not count, and neither does any order.
    """
    return list(filter(None, (_alteration(change, merged) for change in changes)))


def _alteration(own: Change, merged: Content) -> Change | None:
    made, result = own.new, merged.get(own.kind.slug, own.record.uid)
    if not differs(made, result):
        return None
    if made and not result:  # of two equal new records, the merge keeps the other side's
        twin = merged.named(own.kind.slug, made.name)
        if twin and by_value(twin.doc) == by_value(made.doc):
            return None
    change = Change(own.kind, made, result, merged.declared)
    if change.action != "changed":
        return change
    change.fields = [
        field
        for field in _of_values(change)
        if own.action == "added" or any(_overlap(mine, field) for mine in _of_values(own))
    ]
    return change if change.fields else None


def _of_values(change: Change) -> Iterator[FieldChange]:
    for field in change.fields:
        if field.verb not in ("moved", "reordered") and not any(map(is_private, field.key)):
            yield field


def _overlap(mine: FieldChange, later: FieldChange) -> bool:
    if mine.key == later.key:
        return _changed_again(mine.old, mine.new, later.new)
    return all(one == other for one, other in zip(mine.key, later.key, strict=False))


def _changed_again(old: Json, new: Json, merged: Json) -> bool:
    """In a list that keeps its length, each position is a value of its own."""
    versions = old, new, merged
    if all(isinstance(each, list) for each in versions) and len(old) == len(new) == len(merged):
        return any(map(_changed_again, *versions))
    return not (same(old, new) or same(new, merged))
