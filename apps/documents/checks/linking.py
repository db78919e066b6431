"""Keeping references true: a uid finds its record after a rename, and a bare name finds its uid."""

from collections.abc import Container, Iterable, Iterator
from itertools import chain

from apps.documents.checks.namesakes import with_first_namesakes
from apps.documents.checks.targets import Referent, bound_to, written_as
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference, Mention
from apps.documents.values import (
    ABSENT,
    Json,
    NumberRef,
    Ref,
    digits,
    is_private,
    map_refs,
    value_at,
    without_uids,
)

_LONGEST_CHAIN = 5  # of records that are called after others, as a recipe after its result
_LET_GO = "none"  # as a uid. Unlike an empty one it is a change, so no merge binds it again


def link(content: Content, among: Iterable[Record] | None = None) -> Content:
    """Give every reference its target's uid and current name. One without a target stays.

    With `among`, only in these records, and in those that name what is renamed by that.
    """
    records = _perhaps_unlinked(content) if among is None else among
    for _ in range(_LONGEST_CHAIN):
        relinked = list(filter(None, (_relinked(record, content) for record in records)))
        before, content = content, content.with_records(relinked)
        if not difference(before, content).renamed:
            break
        records = affected(before, content)
    content.is_linked |= among is None
    return content


def _perhaps_unlinked(content: Content) -> Iterable[Record]:
    known = next((each for each in (content, *dict(content.origins())) if each.is_linked), None)
    return affected(known, content) if known else content.referring()


def affected(old: Content, new: Content) -> list[Record]:
    """The records that were edited, and those that name what came, went or was renamed."""
    if old.declared.version != new.declared.version:
        return list(new.referring())
    found, wanted = difference(old, new), set[str]()
    for record in filter(None, chain.from_iterable(found.renamed)):
        items = record.named_items(new.declared).values()
        wanted |= {record.uid, record.name, *(item.name for item in items)}
    edited = (record for record in found.records if record.kind.slug in new.referring_kinds)
    others = (new.get(r.kind.slug, r.uid) for r in old.naming(wanted))
    return list(dict.fromkeys([*edited, *filter(None, others)]))


def link_imported(content: Content, written: Container[Record]) -> Content:
    """Files say what there is, so a reference lets go of what has gone, for the checks to judge.

    In the records that must stay as they are `written`, it also lets go of what has been renamed.
    """
    records = list(_perhaps_unlinked(content))
    content = with_first_namesakes(content, records)
    relinked = (
        _relinked(content.of(r.kind.slug)[r.uid], content, r not in written, r.kind.as_written)
        for r in records
    )
    return content.with_records(filter(None, relinked))


def _relinked(
    record: Record, content: Content, follow: bool = True, let_go: bool = False
) -> Record | None:
    """None if its references are true already."""
    refs, is_changed = [ref for _, ref in record.refs], False
    for mention in record.mentions(content.declared):
        is_ours = mention.path[1:] == () and is_private(mention.path[0])  # such as its file
        ref = resolved(mention, record, content, follow or is_ours)
        if ref is None and let_go and not is_ours and mention.ref.uid not in ("", _LET_GO):
            ref = type(mention.ref)(mention.ref, mention.ref.kind, _LET_GO)
        if ref is not None and ref is not mention.ref:
            refs[mention.number], is_changed = ref, True
    if not is_changed:
        return None
    doc = _with_refs(record.doc, refs)
    is_alike = record.was_refused or doc == record.doc
    return record.with_uids(doc) if is_alike else Record(record.kind, doc)


def resolved(mention: Mention, record: Record, content: Content, follow: bool = True) -> Ref | None:
    """As it should stand, which is the very same Ref if it does. None if it names nothing."""
    if mention.role == "copy":
        return _copy(mention, record, content, follow)
    ref, reference = mention.ref, mention.reference
    if (found := bound_to(ref, content)) and (not found.item or found.target in reference.targets):
        if not ref.spelling and found.name == ref:
            return ref
        if (new := _as_called_now(ref, reference, found)) is not None:
            if new == digits(ref) and new.spelling == ref.spelling:
                return ref
            if follow and reference.can_hold(new) and not _keys_collide(mention, record, content):
                return new
    options = list(written_as(ref, reference, content))
    if reference.copies:  # they tell apart namesakes of several kinds
        holder = value_at(record.doc, mention.path[:-1])
        options.sort(key=lambda each: _differences(holder, each[0].value, reference.copies))
    return _bound(ref, ref, options[0][0], options[0][1].id) if options else None


def _bound(text: str, like: Ref, found: Referent, spelling: str = "") -> Ref:
    record, item = found
    return type(like)(text, record.kind.slug, record.uid, item.uid if item else "", spelling)


def _as_called_now(ref: Ref, reference: DeclaredReference, found: Referent) -> Ref | None:
    """In the spelling that it has, or else in the first that fits the name."""
    texts = sorted(reference.texts_for(found.name), key=lambda each: each[1].id != ref.spelling)
    return next((_bound(text, ref, found, spelling.id) for text, spelling in texts), None)


def _keys_collide(mention: Mention, record: Record, content: Content) -> bool:
    """Whether two keys of its map would follow to one name, so that a value would be lost."""

    def followed(key: str) -> str:
        if isinstance(key, Ref) and (found := bound_to(key, content)):
            return _as_called_now(key, mention.reference, found) or key
        return key

    keys = value_at(record.doc, mention.path[:-1]) if mention.role == "key" else ()
    return len(set(map(followed, keys))) < len(keys)


def _differences(holder: Json, target: Json, keys: Iterable[str]) -> int:
    return sum(value_at(holder, (key,)) != value_at(target, (key,)) for key in keys)


def copied_from(copy: Mention, record: Record, content: Content) -> Referent | None:
    """What the name beside the copy names."""
    for each in record.mentions(content.declared):
        if each.role == "value" and each.path[:-1] == copy.path[:-1]:
            is_its_name = each.reference is copy.reference
            if is_its_name and (ref := resolved(each, record, content)):
                return bound_to(ref, content)
    return None


def _copy(mention: Mention, record: Record, content: Content, follow: bool) -> Ref | None:
    """One that has agreed with a target follows it, also to another. None if it is stale."""
    ref, found = mention.ref, copied_from(mention, record, content)
    wanted = without_uids(value_at(found.value, mention.path[-1:])) if found else None
    if not found or type(wanted) not in (str, int):
        return ref if not found or wanted in (ABSENT, without_uids(ref)) else None
    is_following = follow and ref.uid not in ("", _LET_GO)
    if wanted != without_uids(ref) and not is_following:
        return None
    copy = _bound(str(wanted), NumberRef("") if type(wanted) is int else Ref(""), found)
    return ref if (copy, copy.uid, copy.item) == (ref, ref.uid, ref.item) else copy


def link_as_seen(record: Record, seen: Record) -> Record:
    """A name that was typed again means the record that it named in the version that was seen,
    although that record may have been renamed since."""
    known = {_place_and_text(path, ref): ref for path, ref in seen.refs}
    refs = [r if r.uid else known.get(_place_and_text(path, r), r) for path, r in record.refs]
    return record.with_uids(_with_refs(record.doc, refs))


def _place_and_text(path: Iterable[Json], ref: Ref) -> tuple[object, ...]:
    """Without indexes, which change when a row is added."""
    return type(ref), *(step for step in path if isinstance(step, str)), str(ref)


def dangling(
    content: Content, among: Iterable[Record] | None = None
) -> Iterator[tuple[Record, Mention]]:
    """The names that no record has, those from outside too, and the copies that are stale."""
    for record in content.referring() if among is None else among:
        for mention in record.mentions(content.declared):
            if resolved(mention, record, content) is None:
                yield record, mention


def _with_refs(value: Json, refs: Iterable[Ref]) -> Json:
    """A copy that has these in place of those that `refs_in` lists."""
    waiting = iter(refs)
    return map_refs(value, lambda _: next(waiting))
