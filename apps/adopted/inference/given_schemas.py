"""A team's own JSON Schema describes a whole file. A file type needs that of each record."""

from collections.abc import Sequence

from apps.adopted.inference.collections import Collection
from apps.documents.files.uploads import Upload
from apps.documents.jsontext.source import Source
from apps.documents.problems import BAD_SCHEMA, Problem
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.convert import alternatives_of, flattened
from apps.documents.schemas.inline import BadSchema
from apps.documents.schemas.walk import types_of
from apps.documents.values import BAD, Json


def read_schema(upload: Upload) -> tuple[dict[str, Json] | None, list[Problem]]:
    """The schema with its `$ref`s written out, unless a problem is an error."""
    source = Source(upload.name, upload.data, "The schema")
    try:
        return None if source.value is BAD else compiled(source.value).json, source.problems
    except BadSchema as fault:
        source.report(BAD_SCHEMA, str(fault))
        return None, source.problems


def schema_of_records(
    schema: dict[str, Json], collection: Collection, beside: Sequence[Collection]
) -> dict[str, Json] | None:
    """None if the schema does not say what these records hold."""
    held = flattened(schema)
    record: Json
    if collection.section is not None:
        held = flattened(held.get("properties", {}).get(collection.section))
    if collection.layout == "single":
        record = _without(schema, {each.section for each in beside})
    elif collection.layout == "keyed":
        record = next(iter(held.get("patternProperties", {}).values()), None)
        record = record or held.get("additionalProperties")
    else:
        record = held.get("items")
    if not isinstance(record, dict) or not record:
        return None
    objects = [each for each in alternatives_of(record) if types_of(each) != {"null"}]
    if collection.layout == "positions" and len(objects) == 1:
        record = objects[0]
    return {**({"$schema": schema["$schema"]} if "$schema" in schema else {}), **record}


def _without(schema: dict[str, Json], sections: set[str | None]) -> dict[str, Json]:
    if "properties" not in schema or not sections - {None}:
        return schema
    rest = {"properties": {k: v for k, v in schema["properties"].items() if k not in sections}}
    required = [name for name in schema.get("required", ()) if name not in sections]
    kept = {keyword: value for keyword, value in schema.items() if keyword != "required"}
    return kept | rest | ({"required": required} if required else {})
