"""The last check before content is stored, whatever produced it."""

from collections.abc import Iterator

from apps.documents.checks.content import unknown_references
from apps.documents.checks.declarations import OnDeclaring, follow_declarations
from apps.documents.checks.references import dangling, link
from apps.documents.diff.changes import differs
from apps.documents.phrases import listed
from apps.documents.problems import DUPLICATE_NAME, Finding
from apps.documents.records import Content, Record
from apps.documents.refusals import InUse, Invalid


def settle(old: Content, new: Content, values: OnDeclaring = "follow") -> Content:
    """The new content in its written form, with references resolved. Raises Invalid or InUse.

    Only the records that were touched can refuse it: other errors block publishing instead.
    """
    new = link(new)
    touched = {(r.kind, r.uid) for r in new if differs(old.get(r.kind.slug, r.uid), r)}
    new = follow_declarations(old, new, values)
    unread = (r for r in new if (r.kind, r.uid) in touched and not r.is_checked(new.declared))
    new = new.with_records([Record.read(r.kind, r.doc, new.declared)[0] for r in unread])
    new = link(new if new.declared.version == old.declared.version else conform(new, old))
    _refuse_removing_what_is_used(old, new)
    declared = new.declared
    found = [(r, f) for r in new if (r.kind, r.uid) in touched for f in r.findings(declared)]
    found += [(record, f) for record, f in unknown_references(new) if not record.kind.carried]
    found += _duplicate_names(old, new)
    if any(finding.is_error for _, finding in found):
        raise Invalid([record.problem(finding, declared) for record, finding in found])
    return new


def conform(content: Content, earlier: Content | None = None) -> Content:
    """Apply the declarations to every record: they may fill in a default or correct a type.

    The kinds whose declarations are the same as in the `earlier` content are passed over.
    """
    declared = content.declared
    records = (
        record
        for slug in content.kinds
        if not earlier or earlier.declared.version_for(slug) != declared.version_for(slug)
        for record in content.of(slug).values()
    )
    pairs = ((r, Record.read(r.kind, r.doc, declared)[0]) for r in records if not r.was_refused)
    return content.with_records(f for r, f in pairs if not f.was_refused and differs(r, f))


def _refuse_removing_what_is_used(old: Content, new: Content) -> None:
    users: dict[Record, dict[str, None]] = {}
    for record, _, ref in dangling(new):
        if target := old.get(ref.kind, ref.uid):
            users.setdefault(target, {})[f"the {record.kind.noun} {record.name}"] = None
    if users:
        uses = (f"The {t.kind.noun} {t.name} is used by {listed(u)}." for t, u in users.items())
        raise InUse(f"{' '.join(uses)} Remove those uses first.")


def _duplicate_names(old: Content, new: Content) -> Iterator[tuple[Record, Finding]]:
    for kind in new.kinds.values():
        seen: dict[str, Record] = {}
        for record in new.of(kind.slug).values():
            first = seen.setdefault(record.name, record)
            if first is not record and record.name:
                owner = old.named(kind.slug, record.name)
                newcomer = first if owner and owner.uid == record.uid else record
                text = f"is the name of another {kind.noun} already. Choose a different one."
                yield newcomer, Finding(DUPLICATE_NAME, (kind.name_key_of(newcomer.doc),), text)
