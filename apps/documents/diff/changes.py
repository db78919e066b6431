"""What differs between two versions of the content, record by record and field by field."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from apps.documents.content import Content
from apps.documents.diff.difference import Difference, difference
from apps.documents.diff.items import keyed, keys_as_in
from apps.documents.diff.order import moved
from apps.documents.kinds import Kind
from apps.documents.records import Record, by_file
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.places import Place, place
from apps.documents.shapes.typed_lists import NameSet
from apps.documents.values import (
    ABSENT,
    Json,
    Path,
    by_value,
    fingerprint,
    is_other_row,
    map_refs,
    pointer,
    private,
    public,
    same,
)

Action = Literal["added", "changed", "removed"]
Verb = Literal["added", "changed", "removed", "renamed", "moved", "reordered"]


@dataclass(frozen=True)
class FieldChange:
    """For "moved", old and new are positions from 1; for "reordered", an object's keys."""

    verb: Verb
    key: Path  # by uid, so it names the same field in every version
    path: Path  # by index, in the version that has the field
    place: Place
    old: Json
    new: Json
    follows: str = ""  # the row before an added or moved one

    def as_json(self) -> dict[str, Json]:
        old, new = (
            None if value is ABSENT else _for_outsiders(value) for value in (self.old, self.new)
        )
        return {"path": pointer(self.path), "label": self.place.label, "old": old, "new": new}


@dataclass(eq=False)
class Change:
    """One record that was added, changed, moved or removed."""

    kind: Kind
    old: Record | None
    new: Record | None
    declared: Declarations
    move: tuple[int, int] | None = None
    follows: str = ""

    @property
    def record(self) -> Record:
        record = self.new or self.old
        assert record
        return record

    @property
    def action(self) -> Action:
        return "changed" if self.old and self.new else "added" if self.new else "removed"

    @cached_property
    def fields(self) -> list[FieldChange]:
        """Empty for a record that was added or removed."""
        if not (self.old and self.new):
            return []
        fields = list(self._compare(self.old.doc, self.new.doc, (), (), ()))
        if self.move:
            whole = Place((), "position", None, None)
            fields.append(FieldChange("moved", (), (), whole, *self.move, self.follows))
        return fields

    def as_json(self) -> dict[str, Json]:
        return {
            "kind": self.kind.slug,
            "record": self.record.name,
            "action": self.action,
            "fields": [field.as_json() for field in self.fields],
        }

    def _compare(
        self, old: Json, new: Json, key: Path, was: Path, now: Path, follows: str = ""
    ) -> Iterator[FieldChange]:
        if same(old, new):
            return
        if key and is_other_row(old, new):
            yield from self._compare(old, ABSENT, key, was, now)
            yield from self._compare(ABSENT, new, key, was, now)
        elif isinstance(old, dict) and isinstance(new, dict):
            old = keys_as_in(old, new)
            for name in {**new, **old}:
                sides = old.get(name, ABSENT), new.get(name, ABSENT)
                yield from self._compare(*sides, (*key, name), (*was, name), (*now, name))
            if moved(old, new):
                orders = list(public(old)), list(public(new))
                yield FieldChange("reordered", key, now, self._place(now), *orders)
        elif versions := keyed(old, new):
            yield from self._compare_items(versions[0], versions[1], key, was, now)
        elif self.kind.declares and isinstance(self._place(now).shape, NameSet):
            yield from self._compare_names(old or [], new or [], key, now)
        elif new is ABSENT:
            yield FieldChange("removed", key, was, self._place(was, self.old), old, new)
        elif old is ABSENT:
            yield FieldChange("added", key, now, self._place(now), old, new, follows)
        else:
            where = self._place(now)
            is_name = where.owner and where.owner.name_key == now[-1]
            is_name = is_name or now == (self.kind.name_key_of(self.record.doc),)
            yield FieldChange("renamed" if is_name else "changed", key, now, where, old, new)

    def _compare_items(
        self, old: dict[str, Json], new: dict[str, Json], key: Path, was: Path, now: Path
    ) -> Iterator[FieldChange]:
        before = {uid: index for index, uid in enumerate(old)}
        movers, previous = set(moved(old, new)), ""
        for index, (uid, item) in enumerate(new.items()):
            paths = (*key, uid), (*was, before.get(uid, index)), (*now, index)
            yield from self._compare(old.get(uid, ABSENT), item, *paths, previous)
            if uid in movers:
                positions = before[uid] + 1, index + 1
                where = self._place(paths[1], self.old)
                yield FieldChange("moved", paths[0], paths[2], where, *positions, previous)
            previous = uid
        for uid, item in old.items():
            if uid not in new:
                yield from self._compare(item, ABSENT, (*key, uid), (*was, before[uid]), now)

    def _compare_names(
        self, old: list[str], new: list[str], key: Path, at: Path
    ) -> Iterator[FieldChange]:
        where, shared = self._place(at), {*old} & {*new}
        for index, name in (each for each in enumerate(new) if each[1] not in shared):
            yield FieldChange("added", (*key, name), (*at, index), where, ABSENT, name)
        for index, name in (each for each in enumerate(old) if each[1] not in shared):
            yield FieldChange("removed", (*key, name), (*at, index), where, name, ABSENT)

    def _place(self, path: Path, record: Record | None = None) -> Place:
        record = record or self.record
        return place(record.shape, record.doc, path, self.declared)


def _for_outsiders(value: Json) -> Json:
    """With our private keys spelt as a pointer spells them."""
    if isinstance(value, dict):
        return {key.removeprefix(private("")): _for_outsiders(item) for key, item in value.items()}
    return list(map(_for_outsiders, value)) if isinstance(value, list) else value


def differs(old: Record | None, new: Record | None) -> bool:
    return old is not new and not (old and new and same(old.doc, new.doc))


def compare(old: Content, new: Content) -> list[Change]:
    changes: list[Change] = []
    found = difference(old, new)
    for slug, pairs in found.replaced.items():
        kind = new.kinds.get(slug) or old.kinds[slug]
        if slug in found.rearranged:
            changes += _compare_arranged(kind, old, new, found)
        else:
            changes += [Change(kind, *pair, new.declared) for pair in pairs if differs(*pair)]
    return changes


def _compare_arranged(
    kind: Kind, old: Content, new: Content, found: Difference
) -> Iterator[Change]:
    before, after, pairs = old.of(kind.slug), new.of(kind.slug), found.replaced[kind.slug]
    may_have_moved = kind.ordered and kind.slug in found.reordered
    was, now = (uids_by_file(side) if may_have_moved else {} for side in (before, after))
    movers = {uid for file in now for uid in moved(was.get(file, ()), now[file])}
    positions = [{u: n for n, u in enumerate(side, 1)} for side in (before, after) if movers]
    follows = dict(zip(after, ["", *after], strict=False))
    for record in new.some(kind.slug, movers | {each.uid for _, each in pairs if each}):
        uid = record.uid
        move = (positions[0][uid], positions[1][uid]) if uid in movers else None
        if move or differs(before.get(uid), record):
            yield Change(kind, before.get(uid), record, new.declared, move, follows[uid])
    yield from (Change(kind, gone, None, old.declared) for gone, stays in pairs if not stays)


def uids_by_file(records: Mapping[str, Record]) -> dict[str, list[str]]:
    return {file: [r.uid for r in held] for file, held in by_file(records.values()).items()}


def digest(changes: Iterable[Change]) -> str:
    """A hash of exactly what a reviewer sees changed."""
    return fingerprint("\n".join(sorted(map(_as_seen, changes))))


def _as_seen(change: Change) -> str:
    kind, record, is_added = change.kind, change.record, change.action == "added"
    if is_added and kind.as_written:  # the order of its keys counts, as it does in its version
        return f"{kind.slug} {record.version} {change.follows}"
    whole = [record.doc, change.follows] if is_added else None
    fields = [[f.verb, f.key, f.old, f.new, f.follows] for f in change.fields]
    entry = [kind.slug, record.uid, change.action, whole, fields]
    if kind.may_refer(change.declared):
        entry = map_refs(entry, lambda ref: ref.identity)
    return by_value(entry)
