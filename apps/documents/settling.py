"""The last check before content is stored, whatever produced it."""

from collections.abc import Iterator

from apps.documents.checking import unknown_references
from apps.documents.comparing import differs
from apps.documents.kinds import KINDS, Kind
from apps.documents.links import dangling, link
from apps.documents.phrases import listed
from apps.documents.problems import DUPLICATE_NAME, Finding
from apps.documents.records import Content, Record
from apps.documents.refusals import InUse, Invalid


def settle(old: Content, new: Content) -> Content:
    """The new content in its written form, with references resolved. Raises Invalid or InUse.

    Only the records that were touched can refuse it: other errors block publishing instead.
    """
    new = link(new)
    touched = {(r.kind, r.uid) for r in new if differs(old.get(r.kind.slug, r.uid), r)}
    new = link(new.with_records(_reread(old, new, touched)))
    _refuse_removing_what_is_used(old, new)
    declared = new.declared
    found = [(r, f) for r in new if (r.kind, r.uid) in touched for f in r.findings(declared)]
    found += [(record, f) for record, f in unknown_references(new) if not record.kind.carried]
    found += _duplicate_names(old, new)
    if any(finding.is_error for _, finding in found):
        raise Invalid([record.problem(finding, declared) for record, finding in found])
    return new


def _reread(old: Content, new: Content, touched: set[tuple[Kind, str]]) -> Iterator[Record]:
    """A changed declaration applies to every record, and may fill in a default."""
    declared = new.declared
    everything = declared.version != old.declared.version
    for record in new:
        is_touched = (record.kind, record.uid) in touched
        if (is_touched or everything) and not record.is_checked(declared):
            fresh = Record.read(record.kind, record.doc, declared)[0]
            if is_touched or (differs(record, fresh) and not fresh.has_errors(declared)):
                yield fresh


def _refuse_removing_what_is_used(old: Content, new: Content) -> None:
    users: dict[Record, dict[str, None]] = {}
    for record, _, ref in dangling(new):
        if target := old.get(ref.kind, ref.uid):
            users.setdefault(target, {})[f"the {record.kind.noun} {record.name}"] = None
    if users:
        uses = (f"The {t.kind.noun} {t.name} is used by {listed(u)}." for t, u in users.items())
        raise InUse(f"{' '.join(uses)} Remove those uses first.")


def _duplicate_names(old: Content, new: Content) -> Iterator[tuple[Record, Finding]]:
    for kind in KINDS.values():
        seen: dict[str, Record] = {}
        for record in new.of(kind.slug).values():
            first = seen.setdefault(record.name, record)
            if first is not record and record.name:
                owner = old.named(kind.slug, record.name)
                newcomer = first if owner and owner.uid == record.uid else record
                text = f"is the name of another {kind.noun} already. Choose a different one."
                yield newcomer, Finding(DUPLICATE_NAME, (kind.name_key,), text)
