"""The records that follow a rename. They name the same record as before, in other words."""

from collections import defaultdict
from collections.abc import Sequence

from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.records import Record
from apps.documents.values import Json


class Followers:
    """Of the renames between two contents."""

    def __init__(self, old: Content, new: Content) -> None:
        self._old, self._new = old, new

    def of(self, change: Change) -> list[Record] | None:
        """The other records whose text changes with it. None if it keeps all its names."""
        old, new, declared = change.old, change.new, change.declared
        if not (old and new) or old.quotable(declared) == new.quotable(declared):
            return None
        followers = [
            user
            for user in self._new.users(new)
            if (was := self._old.get(user.kind.slug, user.uid)) and _follows(was, user, new)
        ]
        return followers if followers or old.name != new.name else None

    def count_with(self, changes: Sequence[Change]) -> int:
        """How many records change: these, and those that only follow them."""
        records = [r for change in changes for r in (change.record, *(self.of(change) or ()))]
        return len({(record.kind.slug, record.uid) for record in records})

    def as_json(self, changes: Sequence[Change]) -> dict[str, Json]:
        """The changes, of which a rename also has `followed`."""
        entries = [change.as_json() for change in changes]
        for entry, change in zip(entries, changes, strict=True):
            if (users := self.of(change)) is not None:
                entry["followed"] = [{"kind": r.kind.slug, "record": r.name} for r in users]
        return {"changes": entries}


def _follows(was: Record, now: Record, target: Record) -> bool:
    def texts(user: Record) -> dict[str, set[str]]:
        found = defaultdict(set)
        for _, ref in user.refs:
            if (ref.kind, ref.uid) == (target.kind.slug, target.uid):
                found[ref.identity].add(str(ref))
        return found

    before = texts(was)
    return any(before[key] and own - before[key] for key, own in texts(now).items())
