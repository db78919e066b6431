"""The three-way merge of whole content, by uid."""

from collections.abc import Mapping
from dataclasses import dataclass

from apps.documents.checks.before_save import conform
from apps.documents.checks.declarations import follow_renames
from apps.documents.checks.linking import link
from apps.documents.content import Content, kinds_of
from apps.documents.diff.changes import differs, uids_by_file
from apps.documents.diff.order import merge_order, orders_conflict, with_groups
from apps.documents.formats import FORMATS
from apps.documents.kinds import Kind
from apps.documents.merge.conflicts import AS_IT_WAS, Conflict, Referee, Side
from apps.documents.merge.numbers import free_name, renumbered
from apps.documents.merge.record import edits_in_words, merge_edits
from apps.documents.merge.references import mend_references
from apps.documents.merge.removed_files import agreeing_on_files
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.values import ABSENT, Doc, Json, by_value, with_value


@dataclass(frozen=True)
class Merged:
    content: Content  # with my side of each open conflict
    conflicts: list[Conflict]


def merge(
    base: Content, theirs: Content, mine: Content, choices: Mapping[str, Side] | None = None
) -> Merged:
    """Choices are by conflict id. Deciding one conflict can bring another to light."""
    referee, content = Referee(choices or {}), Content()
    theirs, mine = agreeing_on_files(base, theirs, mine, referee)
    mine = renumbered(base, theirs, mine, referee)
    kinds = kinds_of(base, theirs, mine)
    merger = _Merger(base, theirs, mine, referee)
    for kind in (kind for kind in kinds if kind.declares):
        content = content.with_kind(kind.slug, merger.merge_kind(kind, content.declared))
    base, theirs, mine = (_in_step(side, content) for side in (base, theirs, mine))
    merger = _Merger(base, theirs, mine, referee)
    first, content = content, theirs  # so that later steps can pass over what stays as they have it
    for kind in kinds:
        done = first.of(kind.slug).values()
        records = done if kind.declares else merger.merge_kind(kind, first.declared)
        content = content.with_kind(kind.slug, records)
    content = mend_references(content, theirs, mine, referee)
    for file_format in FORMATS.values():
        if file_format.is_used(theirs):
            content = file_format.still_written(mine, content)
    return Merged(link(content), list(referee.open.values()))


def _in_step(side: Content, merged: Content) -> Content:
    """The side under the merged declarations, so that what they do to records counts as no edit."""
    if side.declared.version == merged.declared.version:
        return side
    result = follow_renames(side, merged)
    for kind in merged.kinds.values():
        if kind.declares:
            result = result.with_kind(kind.slug, merged.of(kind.slug).values())
    return link(conform(result, side))


def _blank(record: Record, declared: Declarations) -> Record | None:
    doc = record.kind.blank(record.doc, declared)
    return Record(record.kind, doc) if doc else None


@dataclass
class _Merger:
    base: Content
    theirs: Content
    mine: Content
    referee: Referee

    def merge_kind(self, kind: Kind, declared: Declarations) -> list[Record]:
        base, theirs, mine = (side.of(kind.slug) for side in (self.base, self.theirs, self.mine))
        if list(mine.values()) == list(base.values()):
            return list(theirs.values())
        merged = {}
        for uid in {**theirs, **mine}:
            if record := self._merge_record(
                base.get(uid), theirs.get(uid), mine.get(uid), declared
            ):
                merged[uid] = record
        self._settle_names(merged)
        order = merge_order(list(base), list(theirs), list(mine), merged)
        sides, groups = [uids_by_file(side) for side in (base, theirs, mine)], []
        for file, uids in uids_by_file(merged).items():
            orders = [side.get(file, []) for side in sides]
            in_order = self._merge_order(kind, file, orders, set(uids))
            groups.append((in_order, in_order))
        return [merged[uid] for uid in with_groups(order, groups)]

    def _merge_order(
        self, kind: Kind, file: str, orders: list[list[str]], keep: set[str]
    ) -> list[str]:
        base, theirs, mine = orders
        sides = zip((self.base, self.theirs, self.mine), orders, strict=True)
        is_conflict = kind.ordered and orders_conflict(base, theirs, mine)
        prefer_mine = not is_conflict or self.referee.mine_wins(
            kind,
            reason="Both sides reordered them.",
            values=[[side.of(kind.slug)[uid].title for uid in order] for side, order in sides],
            identity=["order", file],
        )
        return merge_order(base, theirs, mine, keep, prefer_mine=prefer_mine)

    def _merge_record(
        self,
        base: Record | None,
        theirs: Record | None,
        mine: Record | None,
        declared: Declarations,
    ) -> Record | None:
        if not differs(base, mine):
            return theirs
        if not differs(base, theirs):
            return mine
        if not differs(theirs, mine):
            return theirs
        if theirs and mine and (start := base or _blank(theirs, declared)):
            return merge_edits(start, theirs, mine, declared, self.referee)
        reason = "One side removed it, the other changed it." if base else "Both sides added it."
        return mine if self._mine_wins(reason, base, theirs, mine) else theirs

    def _settle_names(self, merged: dict[str, Record]) -> None:
        owners: dict[str, Record] = {}
        for record in list(merged.values()):
            other = owners.setdefault(record.name, record)
            if other is not record:
                known = self.theirs.get(other.kind.slug, other.uid)
                is_theirs = known is not None and known.name == other.name
                theirs, mine = (other, record) if is_theirs else (record, other)
                is_other = by_value(theirs.doc) != by_value(mine.doc)
                if is_other and mine.kind.is_numbered(mine.doc):
                    merged[mine.uid] = free_name(mine, {each.name for each in merged.values()})
                else:
                    self._settle_name(merged, theirs, mine)

    def _settle_name(self, merged: dict[str, Record], theirs: Record, mine: Record) -> None:
        kind = mine.kind
        earlier = {r.uid: self.base.get(kind.slug, r.uid) for r in (theirs, mine)}
        both_new = not any(earlier.values())
        if both_new and _blank(theirs, self.mine.declared):
            twin = Record(kind, Doc(merged.pop(mine.uid).doc, theirs.uid))
            merged[theirs.uid] = self._merge_record(None, theirs, twin, self.mine.declared) or twin
            return
        is_same = both_new and by_value(theirs.doc) == by_value(mine.doc)
        reason = f"Both sides gave a {kind.noun} this name."
        mine_wins = not is_same and self._mine_wins(reason, None, theirs, mine)
        winner, loser = (mine, theirs) if mine_wins else (theirs, mine)
        if both_new:  # references to the uid that goes find the other by its name
            del merged[mine.uid]
            merged[theirs.uid] = Record(kind, Doc(winner.doc, theirs.uid))
            return
        if before := earlier[loser.uid]:
            name = before.doc[kind.name_key_of(before.doc)]
            loser = Record(kind, with_value(loser.doc, (kind.name_key_of(loser.doc),), name))
        merged[loser.uid] = free_name(loser, {record.name for record in merged.values()})

    def _mine_wins(self, reason: str, *versions: Record | None) -> bool:
        record = next(version for version in reversed(versions) if version)
        values: list[Json] = [version.doc if version else ABSENT for version in versions]
        if record.kind.as_written:  # its private keys hold its whole text once more
            values = [doc and record.kind.to_game(doc) for doc in values]
        base, *sides = versions
        edits = (edits_in_words(base, s, self.mine.declared) if s else "deleted" for s in sides)
        return self.referee.mine_wins(
            record,
            reason=reason,
            values=values,
            shape=record.kind.shape,
            identity=record.name,
            words=[AS_IT_WAS, *edits] if base else (),
        )
