"""Of the kinds that a reference names, the first that has the name counts. It hides the others."""

from collections.abc import Iterable, Iterator

from apps.documents.checks.targets import Referent, bound_to, called
from apps.documents.content import Content
from apps.documents.phrases import printable
from apps.documents.problems import DUPLICATE_NAME, Finding
from apps.documents.records import Record
from apps.documents.schemas.references import Mention
from apps.documents.values import Ref, digits, map_refs


def hidden_names(content: Content, among: Iterable[Record]) -> Iterator[tuple[Record, Finding]]:
    """The references that mean one record here, and that the game would take for another."""
    for record in among:
        for mention, meant, first in _hidden(record, content):
            text = (
                f"names the {printable(meant.noun)} {printable(meant.name)}, and would get the "
                f"{printable(first.noun)} of that name instead. Give the two different names."
            )
            yield record, Finding(DUPLICATE_NAME, mention.path, text)


def with_first_namesakes(content: Content, among: Iterable[Record]) -> Content:
    """Those references mean what the game takes them for, where files or types have the say."""
    return content.with_records(filter(None, (_rebound(record, content) for record in among)))


def _rebound(record: Record, content: Content) -> Record | None:
    firsts = {id(mention.ref): first for mention, _, first in _hidden(record, content)}

    def bound(ref: Ref) -> Ref:
        if id(ref) not in firsts:
            return ref
        holder, item = firsts[id(ref)]
        return type(ref)(ref, holder.kind.slug, holder.uid, item.uid if item else "", ref.spelling)

    return record.with_uids(map_refs(record.doc, bound)) if firsts else None


def _hidden(record: Record, content: Content) -> Iterator[tuple[Mention, Referent, Referent]]:
    """Each with what it means, and what hides that. Copied values tell namesakes apart."""
    for mention in record.mentions(content.declared):
        ref, reference = mention.ref, mention.reference
        if len(reference.targets) < 2 or reference.copies or not (meant := bound_to(ref, content)):
            continue
        if not any(text == digits(ref) for text, _ in reference.texts_for(meant.name)):
            continue  # it has yet to follow a rename
        for target in reference.targets:
            if target == meant.target:
                break
            if first := called(meant.name, target, content):
                yield mention, meant, first
                break
