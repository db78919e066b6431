"""A JSON Schema with each `$ref` replaced by what it names. Nothing is ever fetched."""

from urllib.parse import unquote

from apps.documents.limits import MAX_DEPTH
from apps.documents.phrases import quoted
from apps.documents.refusals import Refusal
from apps.documents.values import ABSENT, Json, value_at

MAX_PARTS = 50_000

_HOLD_NAMED_SCHEMAS = {"properties", "patternProperties", "dependentSchemas", "dependencies"}
_HOLD_VALUES = {"const", "enum", "default", "examples", "x-reference"}
_DROPPED = {"$ref", "$id", "$defs", "definitions"}


class BadSchema(Refusal):
    """Its text continues a sentence about the schema."""


def inlined(schema: Json) -> Json:
    """Raises BadSchema for a `$ref` that is remote, leads nowhere or leads back to itself."""
    return _Inliner(schema).copy(schema, (), 0)


class _Inliner:
    def __init__(self, root: Json) -> None:
        self.root = root
        self.parts = 0

    def copy(self, schema: Json, within: tuple[str, ...], depth: int) -> Json:
        self.parts += 1
        if self.parts > MAX_PARTS or depth > MAX_DEPTH:
            raise BadSchema("is too large, or too deeply nested, once its $refs are written out.")
        if isinstance(schema, list):
            return [self.copy(each, within, depth + 1) for each in schema]
        if not isinstance(schema, dict):
            return schema
        if dynamic := {"$dynamicRef", "$recursiveRef"} & schema.keys():
            raise BadSchema(f"is recursive: it has {min(dynamic)}. Write {{}} in that place.")
        copy = {}
        for keyword, value in schema.items():
            if keyword in _HOLD_NAMED_SCHEMAS and isinstance(value, dict):
                copy[keyword] = {k: self.copy(v, within, depth + 1) for k, v in value.items()}
            elif keyword in _HOLD_VALUES:
                copy[keyword] = value
            elif keyword not in _DROPPED:
                copy[keyword] = self.copy(value, within, depth + 1)
        if "$ref" not in schema:
            return copy
        target = self.copy(self._find(schema["$ref"], within), (*within, schema["$ref"]), depth + 1)
        if isinstance(target, dict) and target.keys() & copy.keys() <= {"title", "description"}:
            return target | copy
        return {**copy, "allOf": [target, *copy.get("allOf", ())]}

    def _find(self, ref: Json, within: tuple[str, ...]) -> Json:
        if not isinstance(ref, str) or not ref.startswith("#"):
            raise BadSchema(
                f"has a $ref to another file, {quoted(ref)}, which is never fetched. Copy that "
                "schema into this one."
            )
        if ref in within or ref == "#":
            raise BadSchema(
                f"is recursive: {quoted(ref)} contains itself. Write {{}} in that place, and the "
                "value there is edited as JSON."
            )
        found = self.root if ref.startswith("#/") else ABSENT
        for written in unquote(ref).split("/")[1:]:
            step = written.replace("~1", "/").replace("~0", "~")
            is_index = isinstance(found, list) and step.isdecimal()
            found = value_at(found, (int(step) if is_index else step,))
        if found is ABSENT:
            raise BadSchema(f"has a $ref that leads nowhere: {quoted(ref)}.")
        return found
