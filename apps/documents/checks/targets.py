"""What references name: records, and the items that are nested in them."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.documents.caching import once_per_content
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference, NamedItem, Target
from apps.documents.schemas.spellings import Spelling
from apps.documents.values import Json, Ref, digits, value_at


class Referent(NamedTuple):
    record: Record
    item: NamedItem | None = None

    @property
    def name(self) -> str:
        return self.item.name if self.item else self.record.name

    @property
    def noun(self) -> str:
        return self.item.noun if self.item else self.record.kind.noun

    @property
    def target(self) -> Target:
        return Target(self.record.kind.slug, self.item.noun if self.item else "")

    @property
    def value(self) -> Json:
        return value_at(self.record.doc, self.item.path[:-1] if self.item else ())


def all_of(target: Target, content: Content) -> Iterator[Referent]:
    for record in content.of(target.kind).values():
        if not target.noun:
            yield Referent(record)
            continue
        items = record.named_items(content.declared).values()
        yield from (Referent(record, item) for item in items if item.noun == target.noun)


def called(name: str, target: Target, content: Content) -> Referent | None:
    if not target.noun:
        record = content.named(target.kind, name)
        return Referent(record) if record else None
    return _items_by_name(content, target).get(name)


@once_per_content
def _items_by_name(content: Content, target: Target) -> dict[str, Referent]:
    """Of two with one name, the first counts."""
    return {each.name: each for each in reversed(list(all_of(target, content)))}


def bound_to(ref: Ref, content: Content) -> Referent | None:
    """What the reference has the uid of, whatever that is called by now."""
    record = content.get(ref.kind, ref.uid)
    if not (record and ref.item):
        return Referent(record) if record else None
    item = record.named_items(content.declared).get(ref.item)
    return Referent(record, item) if item else None


def written_as(
    ref: Ref, reference: DeclaredReference, content: Content
) -> Iterator[tuple[Referent, Spelling]]:
    """All that this text may name, the likeliest first."""
    for spelling in reference.spellings:
        name = spelling.name_in(digits(ref))
        for target in reference.targets if name else ():
            if found := called(name or "", target, content):
                yield found, spelling


def choices(reference: DeclaredReference, content: Content) -> Iterator[tuple[str, Referent]]:
    """All that it can name, each as it would be written."""
    for target in reference.targets:
        for each in all_of(target, content):
            for text, _ in reference.texts_for(each.name):
                yield text, each
                break
