"""The sections of config.json as types: each has the team's schema, or else the one we ship."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace

from apps.documents.schemas.compiled import Schema, compiled
from apps.documents.schemas.convert import key_of
from apps.documents.schemas.walk import UNIONS, Keywords, Visit, walk
from apps.documents.shapes.base import Declarations, Key
from apps.documents.shapes.objects import Object
from apps.documents.values import Ref, value_at
from apps.skills.config.shipped_schemas import SHIPPED
from contentdb.plugin import ABSENT, Free, Json, Path


def _in_lists_or_maps(schema: Keywords) -> Keywords:
    """Another version of the engine may have a list of names where ours has a map of them."""
    if item := schema.get("items", schema.get("additionalProperties")):
        return dict.fromkeys(("items", "additionalProperties"), _in_lists_or_maps(item))
    keys = {name: _in_lists_or_maps(key) for name, key in schema.get("properties", {}).items()}
    return {"properties": keys} if keys else schema


_OURS = {section: compiled(schema) for section, schema in SHIPPED.items()}
_ENGINE_NAMES = {section: compiled(_in_lists_or_maps(each)) for section, each in SHIPPED.items()}


@dataclass(frozen=True)
class _TeamType(Free):
    json_schema: Schema


def _kind_of(section: str) -> str:
    return "sections" if section == "game" else section


def declaring(section: str, schema: Json) -> Declarations:
    return Declarations(shapes={_kind_of(section): _TeamType(compiled(schema))})


def schema_of(section: str, declared: Declarations) -> Schema:
    own = declared.shapes.get(_kind_of(section))
    return own.json_schema if isinstance(own, _TeamType) else _OURS[section]


def names_in(section: str, value: Json, declared: Declarations) -> dict[Path, Ref]:
    """The engine's hold whatever a team's schema says, since the rules of play rely on them."""
    schema = schema_of(section, declared)
    places = {} if schema is _OURS[section] else schema.names.places(value)
    places |= _ENGINE_NAMES[section].names.places(value)
    names = ((path, each, value_at(value, path)) for (path, _), each in places.items())
    return {path: each.ref(name, name) for path, each, name in names if not each.by_number}


def described_objects(schema: Json, value: Json) -> Iterable[Visit]:
    """Outermost first, each with the one part of the schema that lists its keys."""
    return {visit.path: visit for visit in walk(schema, value) if _lists_its_keys(visit)}.values()


def _lists_its_keys(visit: Visit) -> bool:
    schema, at, value, _ = visit
    if "properties" not in schema or not isinstance(value, dict) or "allOf" in at:
        return False
    is_alternative = len(at) > 1 and at[-2] in UNIONS
    return not is_alternative or (bool(value) and value.keys() <= schema["properties"].keys())


def completed(schema: Schema, value: Json) -> Json:
    """A copy that has each required key, where the schema says what it starts with."""
    value = deepcopy(value)
    for node, _, holder, _ in described_objects(schema.json, value):
        for name in node.get("required", ()):
            if name not in holder:
                start = key_of(name, node["properties"].get(name)).initial
                holder |= {} if start is ABSENT else {name: deepcopy(start)}
    return value


class Described(Object):
    """A record that is stored as it came, and gets its inputs and labels from its schema."""

    def all_keys(self, declared: Declarations) -> dict[str, Key]:
        shape = schema_of(f"{self.noun}s", declared).key.shape
        keys = shape.keys if type(shape) is Object else ()
        return {"name": self.by_name["name"]} | {k.name: k for k in keys if not self.knows(k.name)}

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return schema_of(f"{self.noun}s", declared).served


class GameSection(Object):
    def all_keys(self, declared: Declarations) -> dict[str, Key]:
        return {**self.by_name, "value": replace(schema_of("game", declared).key, label="")}
