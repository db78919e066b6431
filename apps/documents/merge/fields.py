"""The three-way merge of one record, field by field."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps.documents.diff.items import keys_as_in
from apps.documents.diff.order import merge_order, orders_conflict
from apps.documents.merge.conflicts import Referee
from apps.documents.merge.parts import Parts, assembled, is_doubtful, parts_of, steps_of
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.containers import Formatting
from apps.documents.shapes.places import Place, place
from apps.documents.values import ABSENT, Doc, Json, Path, by_value, is_other_row, same

Three = tuple[Json, Json, Json]  # base, theirs, mine


@dataclass
class Blend:
    base: Record
    theirs: Record
    mine: Record
    declared: Declarations
    referee: Referee

    def document(self) -> Json:
        return self._merge((self.base.doc, self.theirs.doc, self.mine.doc), (), ((), (), ()))

    def _merge(self, values: Three, key: Path, paths: Three, doubts: int = 0) -> Json:
        """`key` leads to the value by identities, and `paths` by its indexes on each side.

        `doubts` counts the sides on which it may be another item than the base's.
        """
        base, theirs, mine = values
        if same(base, theirs):
            return mine
        if same(base, mine) or same(theirs, mine):
            return theirs
        if isinstance(mine, Doc) and by_value(theirs) == by_value(mine):
            return theirs
        if all(isinstance(value, dict) for value in values):  # a key may have followed a rename
            values = keys_as_in(base, mine), keys_as_in(keys_as_in(theirs, base), mine), mine
        shape = self._place(values, paths).shape
        if isinstance(shape, Formatting) and (text := shape.merged(*values)) is not ABSENT:
            return text
        if not doubts and (sides := parts_of(values, shape)):
            return self._merge_parts(values, sides, key, paths)
        if theirs is ABSENT or mine is ABSENT:
            reason = "One side removed it, the other changed it."
        elif doubts == 1 or is_other_row(base, theirs) != is_other_row(base, mine):
            reason = "One side replaced it, the other changed it."
        else:
            reason = "Both sides changed it."
        return mine if self._mine_wins(values, key, paths, reason) else theirs

    def _merge_parts(self, values: Three, sides: Sequence[Parts], key: Path, paths: Three) -> Json:
        is_list = not isinstance(values[0], dict)
        traced = sides
        if is_list:
            sides = [sides[0], sides[1], _with_shared_additions(*sides)]
        steps = [steps_of(value, side) for value, side in zip(values, sides, strict=True)]
        merged = {}
        for name in {**sides[1], **sides[2]}:
            parts: Json = tuple(side.get(name, ABSENT) for side in sides)
            inner: Json = tuple((*p, s.get(name, name)) for p, s in zip(paths, steps, strict=True))
            doubts = sum(is_doubtful(side, name) for side in traced)
            if (part := self._merge(parts, (*key, name), inner, doubts)) is not ABSENT:
                merged[name] = part
        base, theirs, mine = map(list, sides)
        prefer_mine = not (is_list and orders_conflict(base, theirs, mine)) or self._mine_wins(
            values, key, paths, "Both sides reordered it."
        )
        order = merge_order(base, theirs, mine, merged, prefer_mine=prefer_mine)
        return assembled(values[:0:-1], merged, order)

    def _place(self, values: Three, paths: Three) -> Place:
        record, path = (self.theirs, paths[1]) if values[2] is ABSENT else (self.mine, paths[2])
        return place(record.shape, record.doc, path, self.declared)

    def _mine_wins(self, values: Three, key: Path, paths: Three, reason: str) -> bool:
        where = self._place(values, paths)
        return self.referee.mine_wins(
            self.mine,
            label=where.label,
            reason=reason,
            values=values,
            shape=where.shape,
            identity=[self.mine.uid, *key],
        )


def _with_shared_additions(base: Parts, theirs: Parts, mine: Parts) -> Parts:
    """My items. One that they added too, with the same values, takes the identity of theirs."""
    added = {
        by_value(v): name for name, v in theirs.items() if name not in base and name not in mine
    }
    return {
        name if name in base or name in theirs else added.pop(by_value(item), name): item
        for name, item in mine.items()
    }
