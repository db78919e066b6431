"""Recovering the uids of records that arrive without them."""

import re
from collections.abc import Sequence

from apps.documents.diff.rows import align, pair_up
from apps.documents.records import Record, new_uid
from apps.documents.values import Doc, Json, by_value, map_refs


def identify_records(
    fresh: Sequence[Record],
    old: Sequence[Record],
    namesakes: Sequence[Record],
    *,
    find_renames: bool,
    keep_key_order: bool,
) -> list[Record]:
    """Records that were just read, with the uids of their earlier versions, or new ones.

    A document without a uid is nobody else's yet, and is taken over: copying them all would
    double the memory of an import.
    """
    matches: dict[int, Record] = {}
    pair_up(fresh, old, matches, lambda record: record.uid)
    pair_up(fresh, [*old, *namesakes], matches, lambda record: record.name)
    if find_renames:
        pair_up(fresh, old, matches, lambda r: by_value(r.kind.without_name(r.doc)))
        pair_up(fresh, old, matches, _without_mentions_of_its_name)
    result = []
    for index, record in enumerate(fresh):
        doc, earlier = _copy(record.doc) if record.uid else record.doc, matches.get(index)
        doc.uid = earlier.uid if earlier else record.uid or new_uid()
        align(doc, earlier and earlier.doc, keep_key_order=keep_key_order)
        result.append(record.with_uids(doc))
    return result


def _without_mentions_of_its_name(record: Record) -> str:
    """Its title, its icon and its address are often renamed with it."""
    if not record.kind.as_written or record.name.isdecimal():
        return ""
    text = by_value(record.kind.without_name(record.doc)).lower()
    return re.sub(rf"(?<![a-z0-9]){re.escape(record.name.lower())}(?![a-z0-9])", "*", text)


def identified(record: Record, earlier: Record | None, *, keep_key_order: bool = False) -> Record:
    """A copy of a record that was just read, with the uids of its earlier version, or new ones."""
    doc = _copy(record.doc)
    doc.uid = earlier.uid if earlier else new_uid()
    align(doc, earlier and earlier.doc, keep_key_order=keep_key_order)
    return record.with_uids(doc)


def _copy(doc: Doc) -> Json:
    return map_refs(doc, lambda ref: ref)
