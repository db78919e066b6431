"""Keeping values under their keys, when those are renamed, retyped or removed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from apps.documents.content import Content, Declaring
from apps.documents.diff.changes import differs
from apps.documents.kinds import Kind
from apps.documents.phrases import listed
from apps.documents.records import Record
from apps.documents.refusals import InUse
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.shapes.scalars import fold
from apps.documents.values import Doc, Json, Path, like, value_at, with_value

# What becomes of the values of a declaration that changes. They "follow" a rename, and stay as
# extra keys if it is deleted; with "remove" they follow, or go with it; with "stay" nothing moves.
OnDeclaring = Literal["follow", "remove", "stay"]


class KeyChange(NamedTuple):
    name: str | None  # None for a key that is gone
    convert: Callable[[Json], Json] = lambda value: value


KeyChanges = Mapping[str, KeyChange]  # of one object, by the old name of each key
Moves = dict[Path, dict[str, KeyChange]]  # of one record, by the path of each object


class DeclaresKeys(Declaring):
    """Its records declare keys, each with an identity that a rename leaves alone."""

    def versions(self, old: Content, new: Content) -> Iterable[tuple[Record, Record | None]]:
        """Each of its declarations that is in force in the old content, and what became of it."""
        return ((each, new.get(self.slug, each.uid)) for each in old.declaring if each.kind is self)

    def key_moves(
        self, old: Record, new: Record | None, among: Content
    ) -> Iterable[tuple[Record, Path, KeyChanges]]:
        """The objects of other records whose keys this change of a declaration concerns."""
        raise NotImplementedError


class MentionsKeys(Kind):
    """Its records name the keys of other records, and follow their renames."""

    def with_renames(self, record: Record, old: Content, moves: Mapping[Record, Moves]) -> Record:
        raise NotImplementedError


def _mentions_followed(old: Content, new: Content) -> Iterator[Record]:
    """For the records of the old content, those that change."""
    kinds = [k for k in old.kinds.values() if isinstance(k, MentionsKeys) and old.of(k.slug)]
    if kinds and (moves := moves_between(old, new)):
        for kind in kinds:
            followed = (kind.with_renames(r, old, moves) for r in old.of(kind.slug).values())
            yield from (r for r in followed if r is not old.get(kind.slug, r.uid))


def follow_declarations(old: Content, new: Content, values: OnDeclaring) -> Content:
    """Change the records that `new` has left alone as its declarations ask. Raises InUse."""
    mentioning = ((r, r.kind.slug, r.uid) for r in _mentions_followed(old, new))
    new = new.with_records(r for r, *at in mentioning if not differs(old.get(*at), new.get(*at)))
    moves = {} if values == "stay" else moves_between(old, new)
    moves = {r: m for r, m in moves.items() if not differs(r, new.get(r.kind.slug, r.uid))}
    if blocked := [record.name for record, each in moves.items() if would_overwrite(record, each)]:
        raise InUse(
            f"The new key has a value of its own in {listed(blocked)}, which the rename would "
            "overwrite. Remove one of the two values there first."
        )
    return new.with_records(_followed(r, m, new, values == "remove") for r, m in moves.items())


def follow_renames(side: Content, merged: Content) -> Content:
    """One side of a merge, with its values under the names that the merged declarations have."""
    moves = moves_between(side, merged)
    followed = (_followed(record, each, merged) for record, each in moves.items())
    return side.with_records([*followed, *_mentions_followed(side, merged)])


def moves_between(old: Content, new: Content) -> dict[Record, Moves]:
    """For the records of the old content. All are gathered first, so that names can be swapped."""
    moves: dict[Record, Moves] = defaultdict(lambda: defaultdict(dict))
    for before, after in _changed(old, new):
        assert isinstance(before.kind, DeclaresKeys)
        for record, path, changes in before.kind.key_moves(before, after, old):
            moves[record][path] |= changes
    return dict(moves)


def _changed(old: Content, new: Content) -> Iterator[tuple[Record, Record | None]]:
    kinds = (kind for kind in old.kinds.values() if isinstance(kind, DeclaresKeys))
    for kind in kinds if old.declared.version != new.declared.version else ():
        for before, after in kind.versions(old, new):
            if after is None or (differs(before, after) and not after.has_errors(NOTHING_DECLARED)):
                yield before, after


def left_undeclared(old: Content, new: Content) -> list[Record]:
    """The records with a value that the old content declares, and the new one does not."""
    return [
        record
        for record, moves in moves_between(old, new).items()
        if with_keys_moved(record, moves, remove=True) != with_keys_moved(record, moves)
    ]


def would_overwrite(record: Record, moves: Moves) -> bool:
    holders = ((value_at(record.doc, path), changes) for path, changes in moves.items())
    return any(
        _in_the_way(held, changes, record.kind) - changes.keys() for held, changes in holders
    )


def with_keys_moved(record: Record, moves: Moves, remove: bool = False) -> Doc:
    """With `remove`, the value of a key that is gone goes too. Otherwise it stays, undeclared."""
    doc = record.doc
    for path in sorted(moves, key=len, reverse=True):  # the paths have the old names
        if isinstance(holder := value_at(doc, path), dict):
            doc = with_value(doc, path, _changed_keys(holder, moves[path], record.kind, remove))
    return doc


def _followed(record: Record, moves: Moves, declaring: Content, remove: bool = False) -> Record:
    moved = Record(record.kind, with_keys_moved(record, moves, remove))
    if not differs(record, moved):
        return record
    if not record.kind.as_written:
        return moved
    read = Record.read(record.kind, moved.doc, declaring.declared)[0]  # its naming key may be new
    return Record(record.kind, read.doc)


def _changed_keys(holder: Json, changes: KeyChanges, kind: Kind, remove: bool) -> Json:
    """A value whose name another key takes steps aside, rather than pass for that key's."""
    aside, items = _in_the_way(holder, changes, kind), []
    for key, value in holder.items():
        name, convert = changes.get(key, KeyChange(key))
        if name or not remove:
            items.append((f"{key} (old)" if key in aside else name or key, convert(value)))
    return like(holder, items)


def _in_the_way(holder: Json, changes: KeyChanges, kind: Kind) -> set[str]:
    """A built-in kind reads its keys in any letter case."""
    if not isinstance(holder, dict):
        return set()
    spelt = str if kind.as_written else fold
    moving = {old: change.name for old, change in changes.items() if change.name}
    source_of = {spelt(new): old for old, new in moving.items()}
    staying = {key: source_of.get(spelt(key)) for key in holder if key not in moving}
    return {
        key
        for key, source in staying.items()
        if source and (key in changes or holder.get(source, holder[key]) != holder[key])
    }
