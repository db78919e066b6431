"""How version 2 read `$ref` and `x-reference`. Its stored types keep that meaning for good."""

from urllib.parse import unquote

from apps.documents.values import Json

_HOLD_NAMED_SCHEMAS = {"properties", "patternProperties", "dependentSchemas", "dependencies"}
_HOLD_VALUES = {"const", "enum", "default", "examples"}
_DROPPED = {"$ref", "$id", "$defs", "definitions"}


def written_out(root: Json) -> Json:
    """Version 2 stored only schemas whose `$ref`s are pointers that lead somewhere, and end."""

    def copy(schema: Json) -> Json:
        if isinstance(schema, list):
            return list(map(copy, schema))
        if not isinstance(schema, dict):
            return schema
        own = {}
        for keyword, value in schema.items():
            if keyword in _HOLD_NAMED_SCHEMAS and isinstance(value, dict):
                own[keyword] = {name: copy(each) for name, each in value.items()}
            elif keyword == "x-reference":
                own |= _reference(schema)
            elif keyword not in _DROPPED:
                own[keyword] = value if keyword in _HOLD_VALUES else copy(value)
        if "$ref" not in schema:
            return own
        target = copy(_find(root, schema["$ref"]))
        if isinstance(target, dict) and target.keys() & own.keys() <= {"title", "description"}:
            return target | own
        return {**own, "allOf": [target, *own.get("allOf", ())]}

    return copy(root)


def _reference(schema: Json) -> Json:
    """What version 2 read of it. The rest checked nothing, and would be refused today."""
    said, types = schema["x-reference"], schema.get("type", [])
    types = {types} if isinstance(types, str) else set(types) - {"null"}
    is_kind = isinstance(said, dict) and isinstance(said.get("kind"), str)
    if not is_kind or types not in ({"string"}, {"integer"}, set()):
        return {}
    return {"x-reference": {name: said[name] for name in said if name in ("kind", "none")}}


def _find(found: Json, ref: str) -> Json:
    for written in unquote(ref).split("/")[1:]:
        step = written.replace("~1", "/").replace("~0", "~")
        found = found[int(step) if isinstance(found, list) else step]
    return found
