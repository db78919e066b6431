"""The three-way merge of whole content, by uid."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from apps.documents.checks.before_save import conform
from apps.documents.checks.declarations import follow_renames
from apps.documents.checks.linking import affected, dangling, link
from apps.documents.content import Content, kinds_of
from apps.documents.diff.changes import differs, uids_by_file
from apps.documents.diff.order import merge_order, orders_conflict, with_groups
from apps.documents.formats import FORMATS
from apps.documents.kinds import Kind
from apps.documents.merge.clashes import Retreat
from apps.documents.merge.conflicts import Conflict, Referee, Side
from apps.documents.merge.numbers import has_number, number_after, renumbered
from apps.documents.merge.record import AS_IT_WAS, edits_in_words, merge_edits, written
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
    content = merger.mend_references(content)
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


def free_name(record: Record, taken: set[str], word: str = "") -> Record:
    """The record under the first name like "Rifle_2" that is not taken, or the next number."""
    if has_number(record.kind, record.doc):
        number = str(number_after(record.kind.slug, [], taken)) if record.name in taken else None
        return Record(record.kind, record.kind.with_name(record.doc, number)) if number else record
    candidates = (Record(record.kind, doc) for doc in record.kind.other_names(record.doc, word))
    return next(candidate for candidate in candidates if candidate.name not in taken)


def in_its_place(content: Content, source: Content, record: Record) -> Content:
    """A record that is gone returns behind the nearest one that precedes it in the source."""
    slug = record.kind.slug
    records = content.of(slug)
    if record.uid in records:
        return content.with_records([record])
    earlier = takewhile(lambda uid: uid != record.uid, source.of(slug))
    survivors = [uid for uid in earlier if uid in records]
    index = list(records).index(survivors[-1]) + 1 if survivors else 0
    ordered = list(records.values())
    return content.with_kind(slug, [*ordered[:index], record, *ordered[index:]])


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

    def mend_references(self, content: Content) -> Content:
        """Decide each reference to a record that the other side removed."""
        dropped: set[tuple[str, str]] = set()
        while broken := self._first_broken(content):
            user, target, i_removed = broken
            remover = (self.mine if i_removed else self.theirs).get(user.kind.slug, user.uid)
            without = Retreat(user, remover, content.declared).without_use_of(target)
            was_asked = (user.uid, target.uid) in dropped
            if was_asked or self._use_wins(user, without, target, content.declared, i_removed):
                content = in_its_place(content, self.theirs if i_removed else self.mine, target)
                continue
            dropped.add((user.uid, target.uid))
            if without:
                content = content.with_records([written(without, content.declared)])
            else:
                content = content.without([user])
        return content

    def _use_wins(
        self,
        user: Record,
        without: Record | None,
        target: Record,
        declared: Declarations,
        i_removed: bool,
    ) -> bool:
        using = edits_in_words(without, user, declared)
        removing = f"{target.title} deleted, and {'this use' if without else user.title} with it"
        words = [AS_IT_WAS, *((using, removing) if i_removed else (removing, using))]
        return i_removed != self.referee.mine_wins(
            user,
            reason=(
                f"One side uses the {target.kind.noun} “{target.title}” here, which the other "
                "removed. Choosing the side that uses it brings it back."
            ),
            values=words,
            words=words,
            identity=[user.uid, target.uid],
        )

    def _first_broken(self, content: Content) -> tuple[Record, Record, bool] | None:
        for user, (_, _, ref, *_) in dangling(content, affected(self.theirs, content)):
            if content.get(ref.kind, ref.uid):
                continue  # a row that has gone, or a stale copy, is for the checks to judge
            theirs = self.theirs.get(ref.kind, ref.uid)
            kept = (self.mine if theirs else self.theirs).get(user.kind.slug, user.uid)
            if kept and (ref.kind, ref) in ((each.kind, each) for _, each in kept.refs):
                continue  # the side that removed it left this use, which is for the checks to judge
            if target := theirs or self.mine.get(ref.kind, ref.uid):
                taken = {record.name for record in content.of(ref.kind).values()}
                return user, free_name(target, taken), theirs is not None
        return None

    def _mine_wins(self, reason: str, *versions: Record | None) -> bool:
        record = next(version for version in reversed(versions) if version)
        values: list[Json] = [version.doc if version else ABSENT for version in versions]
        if record.kind.as_written:  # its private keys hold its whole text once more
            values = [doc and record.kind.to_game(doc) for doc in values]
        return self.referee.mine_wins(
            record,
            reason=reason,
            values=values,
            shape=record.kind.shape,
            identity=record.name,
            words=self._differences(*versions) if versions[0] else (),
        )

    def _differences(self, base: Record | None, *sides: Record | None) -> list[str]:
        declared = self.mine.declared
        return [
            AS_IT_WAS,
            *(edits_in_words(base, side, declared) if side else "deleted" for side in sides),
        ]
