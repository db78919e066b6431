"""The records that follow a rename. They name the same record as before, in other words."""

from collections.abc import Sequence

from apps.documents.diff.changes import Change
from apps.documents.records import Content, Record
from apps.documents.values import Json


class Followers:
    """Of the renames between two contents."""

    def __init__(self, old: Content, new: Content) -> None:
        self._old, self._new = old, new

    def of(self, change: Change) -> list[Record] | None:
        """The other records whose text changes with this one's name. None if it keeps its name."""
        if not (change.old and change.new and change.old.name != change.new.name):
            return None
        renamed = change.new
        return [
            user
            for user in self._new.users(renamed)
            if (was := self._old.get(user.kind.slug, user.uid))
            and (before := _name_in(was, renamed))
            and _name_in(user, renamed) not in ("", before)
        ]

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


def _name_in(user: Record, target: Record) -> str:
    wanted = target.kind.slug, target.uid
    return next((str(ref) for _, ref in user.refs if (ref.kind, ref.uid) == wanted), "")
