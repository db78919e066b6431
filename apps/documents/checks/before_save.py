"""The last check before content is stored, whatever produced it."""

from collections.abc import Callable, Container, Iterable, Iterator

from apps.documents.catalogue import file_kinds
from apps.documents.checks.declarations import OnDeclaring, follow_declarations
from apps.documents.checks.inherited import excused
from apps.documents.checks.linking import affected, dangling, link
from apps.documents.checks.targets import Referent, bound_to
from apps.documents.checks.unknown_names import unknown_references
from apps.documents.content import Content, Declaring
from apps.documents.diff.changes import differs
from apps.documents.diff.difference import difference
from apps.documents.diff.rows import align
from apps.documents.phrases import listed
from apps.documents.problems import DUPLICATE_NAME, Finding
from apps.documents.records import Record
from apps.documents.refusals import InUse, Invalid
from apps.documents.relations import checking_kinds
from apps.documents.shapes.base import Declarations

Released = Callable[[], Iterable[Content]]


def settle(
    old: Content, new: Content, values: OnDeclaring = "follow", released: Released = tuple
) -> Content:
    """The new content in its written form, with references resolved. Raises Invalid or InUse.

    Only the records that were touched can refuse it: other errors block publishing instead. Nor
    can an error that the record has in `released` content, which is fetched only if there is one.
    """
    for kind in file_kinds():
        new = kind.in_step(old, new, follow=values != "stay")
    new = link(new)
    pairs = [(was, now, differs(was, now)) for was, now in difference(old, new).pairs if now]
    # A record that was only read again gives way, so that no later step compares it once more.
    new = new.with_records(was for was, _, is_touched in pairs if was and not is_touched)
    new = follow_declarations(old, new, values)
    touched = [_written(now, new.declared, released) for _, now, is_touched in pairs if is_touched]
    new = new.with_records(record for record, _ in touched)
    if new.declared.version != old.declared.version:
        new = conform(new, old, {record for record, _ in touched})
    new = link(new)
    concerned, declared = affected(old, new), new.declared
    _refuse_removing_what_is_used(old, new, concerned)
    answerable = (new.of(r.kind.slug)[r.uid] for r, is_excused in touched if not is_excused)
    found = [(record, finding) for record in answerable for finding in record.findings(declared)]
    found += [(r, f) for r, f in unknown_references(new, concerned) if not r.kind.free_form]
    found += [(r, f) for kind in file_kinds() for r, _ in touched for f in kind.obstacles(r, new)]
    found += _refused_edits([new.of(r.kind.slug)[r.uid] for r, _ in touched], old, new, released)
    found += _duplicate_names(old, new)
    if any(finding.is_error for _, finding in found):
        raise Invalid([record.problem(finding, declared) for record, finding in found])
    return new


def _refused_edits(
    edited: list[Record], old: Content, new: Content, released: Released
) -> list[tuple[Record, Finding]]:
    """A record can always be put back as it was released."""
    found = [each for kind in checking_kinds(new) for each in kind.check_edits(edited, old, new)]
    for content in released() if found else ():
        found = [(r, f) for r, f in found if differs(r, content.get(r.kind.slug, r.uid))]
    return found


def _written(record: Record, declared: Declarations, released: Released) -> tuple[Record, bool]:
    """The record in its written form, and whether it has errors that are all inherited."""
    read = record
    if not record.is_checked(declared):
        read, _ = Record.read(record.kind, record.doc, declared)
    whole = excused(record, released(), declared) if read.has_errors(declared) else None
    return whole or read, bool(whole)


def conform(
    content: Content, earlier: Content | None = None, done: Container[Record] = ()
) -> Content:
    """Apply the declarations to every record: they may fill in a default or correct a type.

    The kinds whose declarations are the same as in the `earlier` content are passed over, and so
    are the records that are `done`.
    """
    declared = content.declared
    records = (
        record
        for slug in content.kinds
        if not earlier or earlier.declared.version_for(slug) != declared.version_for(slug)
        for record in content.of(slug).values()
        if record not in done
    )
    pairs = ((r, Record.read(r.kind, r.doc, declared)[0]) for r in records if not r.was_refused)
    return content.with_records(f for r, f in pairs if not f.was_refused and _is_news(r, f))


def _is_news(record: Record, read: Record) -> bool:
    """Nobody sees that a key has become a reference or an object a row, but it must be stored."""
    if not record.kind.as_written:
        return differs(record, read)
    align(read.doc, None)
    return read.version != record.version


def _refuse_removing_what_is_used(old: Content, new: Content, among: list[Record]) -> None:
    users: dict[Referent, dict[str, None]] = {}
    for record, mention in dangling(new, among):
        if mention.role != "copy" and (target := bound_to(mention.ref, old)):
            users.setdefault(target, {})[f"the {record.kind.noun} {record.name}"] = None
    for declaration in old.declaring:
        kind = declaration.kind
        if isinstance(kind, Declaring) and not new.named(kind.slug, declaration.name):
            for record in kind.users(declaration, new):
                user = f"the {record.kind.noun} {record.name}"
                users.setdefault(Referent(declaration), {})[user] = None
    if users:
        uses = (_use_in_words(target, names, new) for target, names in users.items())
        raise InUse(f"{' '.join(uses)} Remove those uses first.")


def _use_in_words(target: Referent, users: Iterable[str], new: Content) -> str:
    now = new.get(target.record.kind.slug, target.record.uid)
    is_renamed = now and (not target.item or target.item.uid in now.named_items(new.declared))
    why = ", where its new name cannot stand" if is_renamed else ""
    return f"The {target.noun} {target.name} is used by {listed(users)}{why}."


def _duplicate_names(old: Content, new: Content) -> Iterator[tuple[Record, Finding]]:
    renamed = difference(old, new).renamed
    for kind in dict.fromkeys(now.kind for _, now in renamed if now):
        seen: dict[str, Record] = {}
        for record in new.of(kind.slug).values():
            first = seen.setdefault(record.name, record)
            if first is not record and record.name:
                owner = old.named(kind.slug, record.name)
                newcomer = first if owner and owner.uid == record.uid else record
                text = f"is the name of another {kind.noun} already. Choose a different one."
                yield newcomer, Finding(DUPLICATE_NAME, (kind.name_key_of(newcomer.doc),), text)
