"""A kind whose records declare keys by a JSON Schema, as types and config schemas do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from apps.content.mapping.columns import JsonColumn
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.renamed_keys import with_rules_following
from apps.content.mapping.tables import Columns
from apps.documents.checks.declarations import DeclaresKeys, KeyChange, KeyChanges
from apps.documents.content import Content
from apps.documents.conversions import converted
from apps.documents.frozen import freeze
from apps.documents.jsontext.repeated import repetitions
from apps.documents.problems import BAD_SCHEMA, DUPLICATE_KEY, Finding
from apps.documents.records import Record
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.inline import BadSchema, inlined
from apps.documents.schemas.references import ITEM_NAME
from apps.documents.schemas.walk import types_of, walk
from apps.documents.stored_schema import NAME, keys_in, plain, stored
from apps.documents.values import BAD, Doc, Json, Path, value_at


class SchemaColumn(JsonColumn):
    """Keeps the uids of the keys."""

    def flatten(self, value: Json, row: Columns) -> None:
        row[self.field.attname] = BAD if value is BAD else freeze(value)


def revised(schema: Json, earlier: Json) -> Json:
    """A JSON Schema that somebody wrote, as the next version of a stored one.

    A faulty one stays as it is, for the reading of its record to report.
    """
    try:
        if any(repetitions(schema)):
            return schema
        return stored(with_rules_following(inlined(schema), earlier), earlier)
    except BadSchema:
        return schema


class SchemaKind(StoredKind, DeclaresKeys):
    """Each record has a stored `schema`."""

    unusable = BAD_SCHEMA  # what it is to have one that cannot be compiled

    def described(self, declaration: Record, among: Content) -> Iterable[tuple[Record, Path]]:
        """Where the values stand that its schema describes."""
        raise NotImplementedError

    def key_moves(
        self, old: Record, new: Record | None, among: Content
    ) -> Iterator[tuple[Record, Path, KeyChanges]]:
        changes = _key_changes(old.doc["schema"], new.doc["schema"]) if new else {}
        schema = plain(old.doc["schema"])
        for record, root in self.described(old, among) if changes else ():
            for visit in walk(schema, value_at(record.doc, root)):
                if visit.at in changes:
                    yield record, (*root, *visit.path), changes[visit.at]

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        try:
            compiled(plain(doc["schema"]))
        except BadSchema as fault:
            yield Finding(self.unusable, ("schema",), f"has a schema that {fault}")
        seen, named = set(), set()
        for key in keys_in(doc["schema"]):
            if (key.holder, key.name) in seen:
                path = ("schema", *key.path, NAME)
                yield Finding(DUPLICATE_KEY, path, "is the name of two keys.")
            seen.add((key.holder, key.name))
            if value_at(doc["schema"], (*key.path, ITEM_NAME)):
                if key.holder in named:
                    text = "has two keys that name one object. Only one can be the name of it."
                    yield Finding(self.unusable, ("schema", *key.path, ITEM_NAME), text)
                named.add(key.holder)

    def to_game(self, doc: Doc) -> dict[str, Json]:
        return doc | {"schema": plain(doc["schema"])}


def _key_changes(old: Json, new: Json) -> dict[Path, KeyChanges]:
    """By the place of each object in the old schema. A key that only goes leaves its values be."""
    now = {key.uid: value_at(new, key.path) for key in keys_in(new)}
    changes: dict[Path, dict[str, KeyChange]] = defaultdict(dict)
    for key in keys_in(old):
        row, was = now.get(key.uid), types_of(value_at(old, key.path)) - {"null"}
        types = types_of(row) - {"null"} if row else was
        if row and len(types) == 1 and types != was and (was, types) != ({"integer"}, {"number"}):
            convert = partial(converted, json_type=types.pop())
            changes[key.holder][key.name] = KeyChange(row[NAME], convert)
        elif not row or row[NAME] != key.name:
            changes[key.holder][key.name] = KeyChange(row[NAME] if row else None)
    return {at: each for at, each in changes.items() if any(c.name for c in each.values())}
