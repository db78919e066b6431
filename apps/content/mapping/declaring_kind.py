"""A kind whose records declare fields, and what their changes do to the values of those fields."""

from collections.abc import Iterable, Iterator, Mapping

from apps.content.mapping.declared_fields import as_declared
from apps.content.mapping.kinds import StoredKind
from apps.documents.phrases import listed, quoted
from apps.documents.problems import UNKNOWN_REFERENCE, Finding
from apps.documents.records import Content, Record
from apps.documents.refusals import InUse
from apps.documents.shapes.scalars import fold
from apps.documents.values import Doc, Json, Path, like, same, value_at, with_value

Renames = Mapping[str, str | None]  # the new key of each old one, or None to remove it


class DeclaringKind(StoredKind):
    declares = True
    ordered = False

    def fields(self, doc: Doc) -> Mapping[str, tuple[Path, Doc]]:
        """The record's fields with their paths, by something that a rename leaves alone."""
        raise NotImplementedError

    def holders(self, doc: Doc, record: Record) -> Iterable[Path]:
        """The objects within another record that take the fields which `doc` declares."""
        raise NotImplementedError

    def follow(self, old: Record, new: Record | None, others: list[Record]) -> Iterable[Record]:
        before, after = self._keys(old), self._keys(new)
        renames = {key: after[n] for n, key in before.items() if after.get(n, key) != key}
        retyped = self._retyped(old, new, others) if new else {}
        rekeyed = self._rekeyed(old, [retyped.get(r, r) for r in others], renames)
        return [*retyped.values(), *rekeyed]  # of two versions of a record, the later counts

    def clear(self, old: Record, new: Record | None, others: list[Record]) -> Iterable[Record]:
        after = self._keys(new)
        gone = [key for identity, key in self._keys(old).items() if identity not in after]
        return self._rekeyed(old, others, dict.fromkeys(gone))

    def check_together(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        known = content.kinds.keys() | content.declared.shapes.keys()
        for record in content.declaring:
            for at, field in self.fields(record.doc).values() if record.kind is self else ():
                if "refers_to" in field and field["refers_to"] not in known:
                    text = f"refers to {quoted(field['refers_to'])}, which is no kind of record."
                    yield record, Finding(UNKNOWN_REFERENCE, (*at, "refers_to"), text)

    def _keys(self, record: Record | None) -> dict[str, str]:
        fields = self.fields(record.doc) if record else {}
        return {identity: field["key"] for identity, (_, field) in fields.items()}

    def _retyped(self, old: Record, new: Record, others: list[Record]) -> dict[Record, Record]:
        """The records with values that convert to their field's new type, and what each becomes."""
        after = self.fields(new.doc)
        fields = {
            was["key"]: after[identity][1]
            for identity, (_, was) in self.fields(old.doc).items()
            if identity in after and _type_of(was) != _type_of(after[identity][1])
        }
        changed = {}
        for record in others if fields else ():
            doc = record.doc
            for path in self.holders(old.doc, record):
                holder = value_at(doc, path)
                for key in fields.keys() & holder.keys():
                    doc = with_value(doc, (*path, key), as_declared(holder[key], fields[key]))
            if not same(doc, record.doc):
                changed[record] = Record(record.kind, doc)
        return changed

    def _rekeyed(self, declaration: Record, others: list[Record], renames: Renames) -> list[Record]:
        changed, blocked = [], []
        for record in others if renames else ():
            doc = record.doc
            for path in self.holders(declaration.doc, record):
                holder = value_at(doc, path)
                if renames.keys() & holder.keys():
                    blocked += [record.name] if _would_lose_a_value(holder, renames) else []
                    doc = with_value(doc, path, _renamed(holder, renames))
            changed += [Record(record.kind, doc)] if doc is not record.doc else []
        if blocked:
            raise InUse(
                f"The new key has a value of its own in {listed(dict.fromkeys(blocked))}, which "
                "the rename would overwrite. Remove one of the two values there first."
            )
        return changed


def _type_of(field: Doc) -> tuple[str, bool]:
    return field["type"], bool(field.get("list"))


def _renamed(holder: dict[str, Json], renames: Renames) -> dict[str, Json]:
    pairs = ((renames.get(key, key), value) for key, value in holder.items())
    return like(holder, ((key, value) for key, value in pairs if key is not None))


def _would_lose_a_value(holder: dict[str, Json], renames: Renames) -> bool:
    """A declared key is read in any letter case, so one that differs only so is in the way too."""
    staying = {fold(key): value for key, value in holder.items() if key not in renames}
    moving = ((new, holder[old]) for old, new in renames.items() if new and old in holder)
    return any(staying.get(fold(new), value) != value for new, value in moving)
