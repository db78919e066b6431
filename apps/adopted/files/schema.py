"""The JSON Schema of a whole file, put together from the types of its kinds."""

from apps.adopted.files.parts import FilePart
from apps.adopted.files.rules import rules_of
from apps.adopted.files.stored import StoredFile
from apps.adopted.types.shapes import record_shape
from apps.documents.shapes.base import Declarations
from apps.documents.values import Json


def file_schema(file: StoredFile, declared: Declarations) -> dict[str, Json]:
    whole: dict[str, Json] = {"type": "object"}
    dialect = {}
    for part in sorted(file.outline, key=lambda part: len(part.path)):
        shapes = filter(None, (record_shape(p.slug, declared) for p in file.places[part.slug]))
        records = [shape.schema(declared) | {"title": shape.noun} for shape in shapes] or [{}]
        for record in (record for record in records if "$schema" in record):
            dialect["$schema"] = record.pop("$schema")
        schema = _of_part(part, {"anyOf": records} if records[1:] else records[0])
        if part.path:
            whole["properties"] = {**whole.get("properties", {}), part.path[0]: schema}
        else:
            whole = schema
    if rules := [each.served for each in rules_of(file.slugs, declared)]:
        whole["allOf"] = [*whole.get("allOf", ()), *rules]
    return whole | dialect


def _of_part(part: FilePart, record: dict[str, Json]) -> dict[str, Json]:
    title = {"title": record["title"]} if "title" in record else {}
    match part.layout:
        case "single":
            return record
        case "keyed":
            remarks = {remark.key: {"type": "string"} for remark in part.remarks}
            beside = {"properties": remarks} if remarks else title
            return {"type": "object", **beside, "additionalProperties": record}
        case "positions":
            return {**title, "type": "array", "items": {"anyOf": [record, {"type": "null"}]}}
    return {**title, "type": "array", "items": record}
