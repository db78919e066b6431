"""One loose schema for values that several schemas share out among them."""

from collections.abc import Sequence

from apps.documents.schemas.convert import alternatives_of, flattened
from apps.documents.schemas.references import REFERENCE
from apps.documents.schemas.walk import Keywords, types_of
from apps.documents.values import Json

_FOR_FORMS = ("title", "description", "default", "examples")


def outline(schemas: Sequence[Json]) -> Keywords:
    """Their keys, types and help without their limits, so it allows whatever one of them does."""
    parts = [each for schema in schemas for each in _options(flattened(schema))]
    result = {k: part[k] for part in reversed(parts) for k in _FOR_FORMS if k in part}
    references = [part[REFERENCE] for part in parts if REFERENCE in part]
    if references and references.count(references[0]) == len(parts):
        result[REFERENCE] = references[0]
    types = sorted({name for part in parts for name in types_of(part)})
    if types and all(map(types_of, parts)):
        result["type"] = types if types[1:] else types[0]
    objects = [part for part in parts if "object" in types_of(part)]
    keys = [part.get("properties", {}) for part in objects]
    if names := dict.fromkeys(name for each in keys for name in each):
        result["properties"] = {n: outline([k[n] for k in keys if n in k]) for n in names}
        if required := [n for n in names if all(n in part.get("required", ()) for part in objects)]:
            result["required"] = required
    lists = [part for part in parts if "array" in types_of(part)]
    if lists and not any("prefixItems" in part for part in lists):
        result["items"] = outline([part.get("items") for part in lists])
    return result


def _options(part: Keywords) -> list[Keywords]:
    if "properties" not in part and (alternatives := alternatives_of(part)):
        return [option for each in alternatives for option in _options(each)]
    choices = [part["const"]] if "const" in part else part.get("enum")
    if choices and all(isinstance(choice, str) for choice in choices):
        return [part | {"type": "string", "examples": choices}]
    return [part]
