"""A kind whose records declare fields, and what their changes do to the values of those fields."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from apps.content.mapping.declared_fields import as_declared, reference_in
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.reference_settings import adopted_targets
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.declarations import DeclaresKeys, KeyChange, KeyChanges
from apps.documents.content import Content
from apps.documents.phrases import quoted
from apps.documents.problems import UNKNOWN_REFERENCE, Finding
from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference
from apps.documents.values import Doc, Path


class DeclaringKind(StoredKind, DeclaresKeys):
    def fields(self, doc: Doc) -> Mapping[str, tuple[Path, Doc]]:
        """The record's fields with their paths, by something that a rename leaves alone."""
        raise NotImplementedError

    def holders(self, doc: Doc, record: Record) -> Iterable[Path]:
        """The objects within another record that take the fields which `doc` declares."""
        raise NotImplementedError

    def references_of(self, doc: Doc) -> list[DeclaredReference]:
        return [each for _, field in self.fields(doc).values() if (each := reference_in(field))]

    def key_moves(
        self, old: Record, new: Record | None, among: Content
    ) -> Iterator[tuple[Record, Path, KeyChanges]]:
        after = self.fields(new.doc) if new else {}
        changes = {
            field["key"]: change
            for identity, (_, field) in self.fields(old.doc).items()
            if (change := _change(field, after[identity][1] if identity in after else None))
        }
        for record in among if changes else ():
            yield from ((record, path, changes) for path in self.holders(old.doc, record))

    def check_together(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        known = catalogue_of(content).kinds
        for record in content.declaring:
            for at, field in self.fields(record.doc).values() if record.kind is self else ():
                reference = reference_in(field)
                for target in reference.targets if reference else ():
                    if target.noun and target in adopted_targets(content.declared):
                        continue
                    if str(target) not in known:
                        text = f"refers to {quoted(str(target))}, which is no kind of record."
                        yield record, Finding(UNKNOWN_REFERENCE, (*at, "refers_to"), text)


def _change(old: Doc, new: Doc | None) -> KeyChange | None:
    if new is None:
        return KeyChange(None)
    if (old["type"], old.get("list")) != (new["type"], new.get("list")):
        return KeyChange(new["key"], partial(as_declared, doc=new))
    return KeyChange(new["key"]) if old["key"] != new["key"] else None
