"""Walking a value beside its JSON Schema, from object to object."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.convert import key_of
from contentdb.plugin import ABSENT, Json, Path


class Instance(NamedTuple):
    """An object of the file, with the part of the schema that describes it."""

    path: Path
    value: dict[str, Json]
    node: dict[str, Json]

    @property
    def sort(self) -> str | int:
        """Equal for the objects that the engine reads alike, such as all the changes of effects."""
        return self.node.get("title") or id(self.node)


def instances_in(node: Json, value: Json, path: Path = ()) -> Iterator[Instance]:
    """Outermost first. The schema has no `$ref`s."""
    if not isinstance(node, dict):
        return
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from instances_in(node.get("items"), item, (*path, index))
    elif isinstance(value, dict):
        node = _alternative_for(node, value)
        if "properties" in node:
            yield Instance(path, value, node)
        for key, item in value.items():
            inner = node.get("properties", {}).get(key, node.get("additionalProperties"))
            yield from instances_in(inner, item, (*path, key))


def _alternative_for(node: dict[str, Json], value: dict[str, Json]) -> dict[str, Json]:
    alternatives = (a for a in node.get("oneOf") or node.get("anyOf", ()) if isinstance(a, dict))
    meant = (a for a in alternatives if value and value.keys() <= a.get("properties", {}).keys())
    return next(meant, node)


def completed(schema: Schema, value: Json) -> Json:
    """A copy that has each required key, where the schema says what it starts with."""
    value = deepcopy(value)
    for _, holder, node in instances_in(schema.json, value):
        for name in node.get("required", ()):
            if name not in holder:
                start = key_of(name, node["properties"].get(name)).initial
                holder |= {} if start is ABSENT else {name: deepcopy(start)}
    return value
