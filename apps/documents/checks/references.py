"""Keeping references true: a uid finds its record after a rename, and a bare name finds its uid."""

from collections.abc import Iterator

from apps.documents.records import Content, Record
from apps.documents.values import Path, Ref, with_value


def link(content: Content) -> Content:
    """Give every reference its target's uid and current name. One without a target stays."""

    def resolve(ref: Ref) -> Ref:
        target = content.target(ref)
        if target is None or (target.uid, target.name) == (ref.uid, ref):
            return ref
        return type(ref)(target.name, ref.kind, target.uid)

    def relink(record: Record) -> Record:
        doc, refs = record.doc, [(path, resolve(ref)) for path, ref in record.refs]
        for path, ref in refs:
            doc = with_value(doc, path, ref)
        linked = Record(record.kind, doc)
        linked.refs = refs
        if record.was_refused or linked.doc == record.doc:  # what was found still holds
            linked.checked, linked.was_refused = record.checked, record.was_refused
        return linked

    return content.with_records(
        relink(record)
        for record in content.referring()
        if any(resolve(ref) is not ref for _, ref in record.refs)
    )


def link_as_seen(record: Record, seen: Record) -> Record:
    """A name that was typed again means the record that it named in the version that was seen,
    although that record may have been renamed since."""
    known = {(ref.kind, str(ref)): ref for _, ref in seen.refs}
    doc = record.doc
    for path, ref in record.refs:
        if not ref.uid and (ref.kind, ref) in known:
            doc = with_value(doc, path, known[ref.kind, ref])
    linked = Record(record.kind, doc)
    linked.checked, linked.was_refused = record.checked, record.was_refused
    return linked


def dangling(content: Content) -> Iterator[tuple[Record, Path, Ref]]:
    for record in content.referring():
        for path, ref in record.refs:
            if content.target(ref) is None:
                yield record, path, ref
