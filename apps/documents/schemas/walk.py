"""Going through a JSON Schema whose `$ref`s are written out, and a value, together."""

from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from jsonschema_rs import FancyRegexOptions, Validator, validator_for

from apps.documents.values import Json, NumberRef, Path, Step, is_private, value_at

Keywords = dict[str, Json]
UNIONS = ("anyOf", "oneOf")
PATTERNS = FancyRegexOptions(backtrack_limit=100_000)  # so that none can hang a request
DEFINITIONS = ("$defs", "definitions")
BY_NAME = {"properties", "patternProperties", "dependentSchemas", "dependencies", *DEFINITIONS}

# The keywords whose schemas describe the value, or what that holds.
_OF_VALUES = {"properties", "patternProperties", "additionalProperties", "propertyNames"}
_OF_VALUES |= {"items", "prefixItems", "allOf", *UNIONS}
_COMBINING = {"$ref", "allOf", *UNIONS}
_TYPES = {dict: "object", list: "array", bool: "boolean", int: "integer", float: "number"}


class Visit(NamedTuple):
    """A part of the value, with a part of the schema that describes it."""

    schema: Keywords
    at: Path  # within the schema
    value: Json
    path: Path  # within the value


def walk(
    schema: Json, value: Json, into: Callable[[Keywords], bool] = lambda _: True
) -> Iterator[Visit]:
    """Outermost first, and only `into` those parts of the schema that matter to the caller.

    The value need not fit. Of alternatives, it is taken for the one that it is most like.
    Where the schema is recursive, one place in it describes values at several depths.
    """
    waiting = [Visit(schema, (), value, ())] if isinstance(schema, dict) else []
    while waiting:
        yield (visit := waiting.pop())
        if isinstance(visit.value, (dict, list)):
            waiting += reversed([*_inner_values(visit, into)])
        if not _COMBINING.isdisjoint(visit.schema):
            waiting += reversed([*_same_value(visit, into, schema)])


def subschemas(schema: Json, keys: Container[str] = _OF_VALUES) -> Iterator[tuple[Path, Keywords]]:
    """The schemas directly within this one, under these keywords, each with the way to it."""
    for keyword, held in schema.items() if isinstance(schema, dict) else ():
        if keyword not in keys:
            continue
        inner: list[tuple[Path, Json]] = [((keyword,), held)]
        if keyword in BY_NAME and isinstance(held, dict):
            inner = [((keyword, name), each) for name, each in held.items()]
        elif isinstance(held, list):
            inner = [((keyword, index), each) for index, each in enumerate(held)]
        yield from ((steps, each) for steps, each in inner if isinstance(each, dict))


def parts_with(schema: Keywords, test: Callable[[Keywords], object]) -> set[int]:
    """The ids of the parts that pass the test, or hold one that may: those to walk `into`."""
    found = set()

    def search(part: Keywords) -> bool:
        below = [search(inner) for _, inner in subschemas(part)]
        if test(part) or "$ref" in part or any(below):
            found.add(id(part))
        return id(part) in found

    for part in (schema, *schema.get("$defs", {}).values()):
        search(part)
    return found


def keys_on_the_way(at: Path) -> tuple[str, ...]:
    """To a place in a schema. An item of a list or of a map is an empty one."""
    keys, steps = [], iter(at)
    for step in steps:
        if step in ("properties", "prefixItems", "allOf", *UNIONS):
            name = next(steps)
            keys += [str(name)] if step == "properties" else [""] * (step == "prefixItems")
        elif isinstance(step, str):
            keys.append("")
    return tuple(keys)


def types_of(keywords: Keywords) -> set[str]:
    if "type" in keywords:
        return {keywords["type"]} if isinstance(keywords["type"], str) else set(keywords["type"])
    implied = {"properties": "object", "items": "array", "prefixItems": "array"}
    return {json_type for keyword, json_type in implied.items() if keyword in keywords}


def json_type(value: Json) -> str:
    if isinstance(value, str):
        return "integer" if isinstance(value, NumberRef) else "string"
    return _TYPES.get(dict if isinstance(value, dict) else type(value), "null")


def matching(schema: Keywords, key: str) -> list[str]:
    """Those of its `patternProperties` that describe the key."""
    return [each for each in schema.get("patternProperties", ()) if _pattern(each).is_valid(key)]


@lru_cache(1024)
def _pattern(pattern: str) -> Validator:
    return validator_for({"pattern": pattern}, pattern_options=PATTERNS)


def place_of(ref: str) -> Path:
    """Of what a `$ref` names that recursion has left in a schema."""
    return tuple(ref.split("/")[1:])


def _same_value(visit: Visit, into: Callable[[Keywords], bool], root: Json) -> Iterator[Visit]:
    schema, at, value, path = visit
    if "$ref" in schema and (target := value_at(root, place := place_of(schema["$ref"]))):
        yield Visit(target, place, value, path)
    for keyword in ("allOf", *UNIONS):
        parts = [each for each in enumerate(schema.get(keyword, ())) if isinstance(each[1], dict)]
        if parts and keyword != "allOf":
            parts = [max(parts, key=lambda each: _likeness(each[1], value, root))]
        yield from (Visit(p, (*at, keyword, index), value, path) for index, p in parts if into(p))


def _likeness(option: Keywords, value: Json, root: Json) -> tuple[bool, int, int]:
    """Whether the value has the option's type, how few of its tags are off, and its known keys."""
    if "$ref" in option:
        return _likeness(value_at(root, place_of(option["$ref"])) or {}, value, root)
    if inner := [each for steps, each in subschemas(option) if steps[0] in UNIONS]:
        return max(_likeness(each, value, root) for each in inner)
    types, own = types_of(option), json_type(value)
    has_type = not types or own in types or (own == "integer" and "number" in types)
    if not isinstance(value, dict):
        return has_type, -_is_off(option, value), bool(types)
    known = [
        (part, value[key]) for key, part in option.get("properties", {}).items() if key in value
    ]
    return has_type, -_is_off(option, value) - sum(_is_off(*each) for each in known), len(known)


def _is_off(schema: Json, value: Json) -> bool:
    """Whether the schema allows only fixed values, and this is none of them."""
    if not isinstance(schema, dict):
        return False
    return value != schema.get("const", value) or value not in schema.get("enum", [value])


def _inner_values(visit: Visit, into: Callable[[Keywords], bool]) -> Iterator[Visit]:
    schema, at, value, path = visit
    named: dict[Step, Json] = {}
    items: list[tuple[Step, Json]] = []
    if isinstance(value, dict):
        own, rest, named = "properties", "additionalProperties", schema.get("properties", {})
        items = [item for item in value.items() if not is_private(item[0])]
    elif isinstance(value, list):
        own = "items" if isinstance(schema.get("items"), list) else "prefixItems"
        rest, named = "items", dict(enumerate(schema.get(own, ())))
        if named or (isinstance(schema.get(rest), dict) and into(schema[rest])):
            items = list(enumerate(value))
    for step, item in items:
        parts: list[tuple[Path, Json]] = [((own, step), named[step])] if step in named else []
        if "patternProperties" in schema and isinstance(step, str):
            patterns = schema["patternProperties"]
            parts += [(("patternProperties", p), patterns[p]) for p in matching(schema, step)]
        for steps, part in parts or [((rest,), schema.get(rest))]:
            if isinstance(part, dict) and into(part):
                yield Visit(part, (*at, *steps), item, (*path, step))
