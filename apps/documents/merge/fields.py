"""The three-way merge of one record, field by field."""

from dataclasses import dataclass

from apps.documents.diff.order import keyed, merge_order, orders_conflict
from apps.documents.merge.conflicts import Referee
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.places import place
from apps.documents.values import ABSENT, Json, Path, like, same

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

    def _merge(self, values: Three, key: Path, paths: Three) -> Json:
        base, theirs, mine = values
        if same(base, theirs):
            return mine
        if same(base, mine) or same(theirs, mine):
            return theirs
        if all(isinstance(value, dict) for value in values):
            merged = self._merge_items(values, key, paths, indexed=False)
            order = merge_order(list(base), list(theirs), list(mine), merged)
            return like(mine, ((name, merged[name]) for name in order))
        if versions := keyed(*values):
            return self._merge_list((versions[0], versions[1], versions[2]), key, paths)
        removed = theirs is ABSENT or mine is ABSENT
        reason = (
            "One side removed it, the other changed it." if removed else "Both sides changed it."
        )
        return mine if self._mine_wins(values, key, paths, reason) else theirs

    def _merge_items(self, sides: Three, key: Path, paths: Three, *, indexed: bool) -> Json:
        steps = [{name: i if indexed else name for i, name in enumerate(side)} for side in sides]
        merged = {}
        for name in {**sides[1], **sides[2]}:
            values: Json = tuple(side.get(name, ABSENT) for side in sides)
            inner: Json = tuple((*p, s.get(name, name)) for p, s in zip(paths, steps, strict=True))
            if (value := self._merge(values, (*key, name), inner)) is not ABSENT:
                merged[name] = value
        return merged

    def _merge_list(self, sides: Three, key: Path, paths: Three) -> list[Json]:
        merged = self._merge_items(sides, key, paths, indexed=True)
        base, theirs, mine = map(list, sides)
        prefer_mine = True
        if orders_conflict(base, theirs, mine):
            lists: Json = tuple(list(side.values()) for side in sides)
            prefer_mine = self._mine_wins(lists, key, paths, "Both sides reordered it.")
        order = merge_order(base, theirs, mine, merged, prefer_mine=prefer_mine)
        return [merged[uid] for uid in order]

    def _mine_wins(self, values: Three, key: Path, paths: Three, reason: str) -> bool:
        record, path = (self.theirs, paths[1]) if values[2] is ABSENT else (self.mine, paths[2])
        where = place(record.kind.shape, record.doc, path, self.declared)
        return self.referee.mine_wins(
            kind=record.kind.slug,
            record=self.mine.name,
            label=where.label,
            reason=reason,
            values=values,
            shape=where.shape,
            identity=[record.uid, *key],
        )
