"""Keeping references true: a uid finds its record after a rename, and a bare name finds its uid."""

from collections.abc import Iterable, Iterator

from apps.documents.records import Content, Record
from apps.documents.values import Path, Ref, with_value


def link(content: Content, among: Iterable[Record] | None = None) -> Content:
    """Give every reference its target's uid and current name. One without a target stays.

    `among` spares the other records, for a caller who knows that they are linked.
    """
    records = content.referring() if among is None else among
    return content.with_records(filter(None, (_relinked(record, content) for record in records)))


def _relinked(record: Record, content: Content) -> Record | None:
    """None if its references are true already."""
    doc = record.doc
    for path, ref in record.refs:
        target = content.target(ref)
        if target and (target.uid, target.name) != (ref.uid, ref):
            doc = with_value(doc, path, type(ref)(target.name, ref.kind, target.uid))
    if doc is record.doc:
        return None
    is_alike = record.was_refused or doc == record.doc
    return record.with_uids(doc) if is_alike else Record(record.kind, doc)


def link_as_seen(record: Record, seen: Record) -> Record:
    """A name that was typed again means the record that it named in the version that was seen,
    although that record may have been renamed since."""
    known = {(ref.kind, str(ref)): ref for _, ref in seen.refs}
    doc = record.doc
    for path, ref in record.refs:
        if not ref.uid and (ref.kind, ref) in known:
            doc = with_value(doc, path, known[ref.kind, ref])
    return record.with_uids(doc)


def dangling(
    content: Content, among: Iterable[Record] | None = None
) -> Iterator[tuple[Record, Path, Ref]]:
    for record in content.referring() if among is None else among:
        for path, ref in record.refs:
            if content.target(ref) is None:
                yield record, path, ref
