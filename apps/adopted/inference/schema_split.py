"""The schema of a whole file, split into those of its records and the rules of the file."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from apps.adopted.files.remarks import is_remark
from apps.adopted.inference.collections import Collection
from apps.documents.schemas.walk import UNIONS, Keywords, place_of, types_of
from apps.documents.values import Json, value_at


class _Way(NamedTuple):
    """How a part of the schema was reached."""

    is_sure: bool = True  # false within one of several alternatives that the file may take
    dialect: Json = None


class Split:
    """What holds for every record of a collection moves to `records`, and leaves {} in `rules`.

    What holds for only some stays in `rules`, and is noted in `hints`. So nothing is lost.
    """

    def __init__(self, schema: Keywords, collections: Sequence[Collection]) -> None:
        self.records: dict[Collection, list[Json]] = defaultdict(list)
        self.hints: dict[Collection, list[Json]] = defaultdict(list)
        self._schema = schema
        self._sections = {each.section: each for each in collections if each.section is not None}
        self._root = next((each for each in collections if each.section is None), None)
        self.rules: Json = {}
        if self._sections or not self._root:
            self.rules = self._through(schema, _Way(), "object", self._of_sections)
        elif self._root.layout == "single":
            self.records[self._root].append(schema)
        else:
            self.rules = self._of_collection(self._root, schema, _Way())

    def _through(
        self, part: Json, way: _Way, json_type: str, take: Callable[[Keywords, _Way], Keywords]
    ) -> Json:
        """What `take` leaves of each part of the schema that describes this same value."""
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            both = [value_at(self._schema, place_of(part["$ref"])), *part.get("allOf", ())]
            part = {k: v for k, v in part.items() if k != "$ref"} | {"allOf": both}
        if part is not self._schema and "$schema" in part:
            way = way._replace(dialect=part["$schema"])
        left = dict(take(part, way))
        for keyword in filter(part.__contains__, ("allOf", *UNIONS)):
            fitting = [each for each in part[keyword] if _allows(each, json_type, self._schema)]
            is_sure = way.is_sure and (keyword == "allOf" or len(fitting) == 1)
            inner = partial(self._through, way=way._replace(is_sure=is_sure), json_type=json_type)
            left[keyword] = [inner(p, take=take) if p in fitting else p for p in part[keyword]]
        return left if way.is_sure else part

    def _note(self, collection: Collection, part: Json, way: _Way) -> None:
        if isinstance(part, dict):
            part = {"$schema": way.dialect, **part} if way.dialect else part
            (self.records if way.is_sure else self.hints)[collection].append(part)

    def _of_collection(self, collection: Collection, part: Json, way: _Way) -> Json:
        if collection.layout == "keyed":
            return self._through(part, way, "object", partial(self._of_map, collection))
        return self._through(part, way, "array", partial(self._of_list, collection))

    def _of_list(self, collection: Collection, part: Keywords, way: _Way) -> Keywords:
        items = part.get("items")
        if isinstance(items, dict) and "prefixItems" not in part:
            self._note(collection, items, way)
            return part | {"items": {}}
        for each in [*part.get("prefixItems", ()), *(items if type(items) is list else [items])]:
            self._note(collection, each, way._replace(is_sure=False))
        return part

    def _of_map(self, collection: Collection, part: Keywords, way: _Way) -> Keywords:
        patterns, rest = part.get("patternProperties", {}), part.get("additionalProperties")
        named = [
            each
            for key, each in part.get("properties", {}).items()
            if not (is_remark(key, "") and _allows(each, "string", self._schema))
        ]
        if not named and not patterns and isinstance(rest, dict):
            self._note(collection, rest, way)
            return part | {"additionalProperties": {}}
        if not named and rest is False and [type(each) for each in patterns.values()] == [dict]:
            self._note(collection, next(iter(patterns.values())), way)
            return part | {"patternProperties": {pattern: {} for pattern in patterns}}
        for each in (*named, *patterns.values(), rest):
            self._note(collection, each, way._replace(is_sure=False))
        return part

    def _of_sections(self, part: Keywords, way: _Way) -> Keywords:
        keys, left = dict(part.get("properties", {})), dict(part)
        has_plain_rest = "additionalProperties" in part and "patternProperties" not in part
        for name, collection in self._sections.items():
            if name in keys or has_plain_rest:
                section = keys.get(name, part.get("additionalProperties"))
                keys[name] = self._of_collection(collection, section, way)
        if self._root and (own := {k: v for k, v in keys.items() if k not in self._sections}):
            required = part.get("required", ())
            record: Keywords = {"type": "object", "properties": own}
            if names := [name for name in required if name in own]:
                record["required"] = names
                left["required"] = [name for name in required if name not in own]
                if not left["required"]:  # which draft 4 does not allow
                    del left["required"]
            if has_plain_rest:
                record["additionalProperties"] = left.pop("additionalProperties")
            self._note(self._root, record, way)
            keys |= {name: {} for name in own}
        return left | {"properties": keys} if keys else left


def in_place(part: Json, root: Keywords) -> Iterator[Keywords]:
    """The part, and those within it that describe the same value."""
    if isinstance(part, dict):
        yield part
        inner = [each for keyword in ("allOf", *UNIONS) for each in part.get(keyword, ())]
        inner += [value_at(root, place_of(part["$ref"]))] if "$ref" in part else []
        for each in inner:
            yield from in_place(each, root)


def _allows(part: Json, json_type: str, root: Keywords) -> bool:
    """Whether the part may be meant for a value of this type."""
    types = {name for each in in_place(part, root) for name in types_of(each)}
    return part is not False and (not types or json_type in types)
