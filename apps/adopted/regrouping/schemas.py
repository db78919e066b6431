"""The schemas of regrouped kinds, and of the kinds that refer to them."""

from collections.abc import Sequence

from apps.adopted.documents import value_of
from apps.adopted.inference.new_types import tag_schema
from apps.adopted.types.kind import RECORD_TYPES, edited_type
from apps.adopted.types.shapes import RecordShape, record_shapes
from apps.documents.content import Content
from apps.documents.guess_marks import guessed, guesses_of
from apps.documents.records import Record
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.inline import standing_alone
from apps.documents.schemas.references import REFERENCE, Target, kind_setting, references_in
from apps.documents.schemas.walk import Keywords
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Json, refs_in, with_value


def joined_schema(shapes: Sequence[RecordShape], content: Content) -> Keywords:
    """A key stays as one of the kinds describes it if all the values fit. Others are inferred.

    What a person has set goes before a guess.
    """
    values = [value_of(r.doc) for shape in shapes for r in content.of(shape.slug).values()]
    schemas = [shape.guesses.schema for shape in shapes]
    inferred = guessed(infer_schema(values))
    if not all("properties" in each for each in (*schemas, inferred)):
        return next((each for each in schemas if _fits(each, values, content)), inferred)
    properties = {}
    for key in dict.fromkeys(k for each in (*schemas, inferred) for k in each["properties"]):
        own = [value[key] for value in values if key in value]
        known = [(each["properties"][key], each) for each in schemas if key in each["properties"]]
        known.sort(key=lambda pair: bool(guesses_of(pair[0])))
        fitting = (p for p, whole in known if _fits(standing_alone(p, whole), own, content))
        properties[key] = next(fitting, inferred["properties"].get(key, {}))
    if tag := shapes[0].tag:
        properties[tag] = tag_schema(each for shape in shapes for each in shape.tags)
    required = [key for key in properties if all(key in s.get("required", ()) for s in schemas)]
    schema = schemas[0] | {"properties": properties, "required": required}
    recursive = {name: p for each in schemas[::-1] for name, p in each.get("$defs", {}).items()}
    return schema | {"$defs": recursive} if recursive else schema


def narrowed_schema(shape: RecordShape, records: Sequence[Record], tag: str) -> Keywords:
    """Without the keys that none of these records has."""
    schema: Keywords = shape.json_schema.json
    if "properties" not in schema:
        return schema
    used = {*schema.get("required", ()), *(key for record in records for key in record.doc)}
    properties = {key: part for key, part in schema["properties"].items() if key in used}
    if not tag:
        return schema | {"properties": properties}
    properties[tag] = tag_schema(record.doc[tag] for record in records)
    required = list(dict.fromkeys([*schema.get("required", ()), tag]))
    return schema | {"properties": properties, "required": required}


def with_references_following(before: Content, after: Content) -> Content:
    """Each goes to the kinds that have the names of the one that it named."""
    heirs = [
        slug
        for slug in after.declared.shapes
        if before.of(slug).keys() != after.of(slug).keys() or slug not in before.declared.shapes
    ]
    changed = {*heirs, *(before.declared.shapes.keys() - after.declared.shapes.keys())}
    successors = {old: [s for s in heirs if _inherited(old, s, before, after)] for old in changed}
    types = []
    for shape in record_shapes(after.declared):
        schema = old_schema = shape.guesses.schema
        for at, reference in references_in(old_schema):
            targets = [
                Target(slug, noun)
                for kind, noun in reference.targets
                for slug in successors.get(kind) or [kind]
            ]
            if tuple(targets) != reference.targets:
                schema = with_value(schema, (*at, REFERENCE, "kind"), kind_setting(targets))
        if schema is not old_schema and (record := after.named(RECORD_TYPES.slug, shape.slug)):
            doc = edited_type(record.doc, {"schema": schema})
            types.append(Record.read(RECORD_TYPES, doc, NOTHING_DECLARED)[0])
    return after.with_records(types)


def _inherited(old: str, heir: str, before: Content, after: Content) -> int:
    """How many of the old kind's names the heir has."""
    return sum(before.named(old, record.name) is not None for record in after.of(heir).values())


def _fits(schema: Keywords, values: Sequence[Json], content: Content) -> bool:
    checker = compiled(schema)
    for value in values:
        marked, findings = checker.read(value)
        # Only a plain name says by itself what it must be. The checks judge the others later.
        strict = {
            path for (path, _), each in checker.names.places(value).items() if not each.outside
        }
        refs = (ref for path, ref in refs_in([marked]) if ref.kind and path[1:] in strict)
        if findings or not all(map(content.target, refs)):
            return False
    return True
