"""Keeping records in step with the declarations of their keys."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from apps.documents.diff.changes import differs
from apps.documents.records import Content, Record
from apps.documents.refusals import InUse

# What becomes of the values of a declaration that changes. They "follow" a rename, and stay as
# extra keys if it is deleted; with "remove" they follow, or go with it; with "stay" nothing moves.
OnDeclaring = Literal["follow", "remove", "stay"]


def follow_declarations(old: Content, new: Content, values: OnDeclaring) -> Content:
    """Change the records that `new` has left alone as its declarations ask. Raises InUse."""
    changed = [] if values == "stay" else list(_changed(old, new))
    if not changed:
        return new
    others = Content().with_records(r for r in new if not differs(old.get(r.kind.slug, r.uid), r))
    for before, after in changed:
        if values == "remove":
            others = others.with_records(before.kind.clear(before, after, list(others)))
        others = others.with_records(before.kind.follow(before, after, list(others)))
    return new.with_records(others)


def follow_renames(side: Content, merged: Content) -> Content:
    """One side of a merge, with its values under the names that the merged declarations have.

    Values that cannot follow stay, and so show as conflicts or as unknown keys.
    """
    for before, after in list(_changed(side, merged)):
        if after:
            with suppress(InUse):
                side = side.with_records(before.kind.follow(before, after, list(side)))
    return side


def _changed(old: Content, new: Content) -> Iterator[tuple[Record, Record | None]]:
    for before in old.declaring:
        after = new.get(before.kind.slug, before.uid)
        if after is None or (differs(before, after) and after in new.declaring):
            yield before, after
