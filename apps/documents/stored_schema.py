"""A JSON Schema as a type stores it: each key is a row with a uid, in place of `properties`.

So a key is compared and merged as any row is, and its rename is a fact and no guess.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.documents.records import new_uid, uid_from
from apps.documents.schemas.convert import REFERENCE
from apps.documents.schemas.walk import UNIONS, subschemas
from apps.documents.shapes.base import Key, Reading, Shape
from apps.documents.shapes.containers import Free, ListOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Choice, Text
from apps.documents.values import BAD, Doc, Json, Path, private, public, value_at, with_value

TYPES = {
    "string": "Text",
    "integer": "Whole number",
    "number": "Number",
    "boolean": "Yes or no",
    "array": "List",
    "object": "Object",
    "": "Any JSON",
    "mixed": "Mixed, as its JSON Schema says",
}
EACH = "each item"

RENAMED_FROM = "x-renamed-from"
KEYS, NAME, REQUIRED = private("keys"), private("name"), private("required")


def stored(schema: Json, earlier: Json = None, at: Path = ()) -> Json:
    """A key continues the one of the `earlier` stored schema that has its name, or the name that
    it gives as `x-renamed-from`. Without one, uids follow from names, so that drafts agree."""
    if not isinstance(schema, dict):
        return schema
    for steps, part in list(subschemas(schema)):
        if steps[0] != "properties":
            before = earlier if earlier is None else value_at(earlier, steps)
            schema = with_value(schema, steps, stored(part, before, (*at, *steps)))
    properties, required = schema.get("properties"), schema.get("required", [])
    if not (isinstance(properties, dict) and isinstance(required, list)):
        return schema
    known = {row[NAME]: row for row in value_at(earlier, (KEYS,)) or ()}
    former = {name: value_at(part, (RENAMED_FROM,)) for name, part in properties.items()}
    taken = {name: known.pop(was) for name, was in former.items() if str(was) in known}
    keys = []
    for name, part in properties.items():
        row, here = taken.get(name) or known.get(name), (*at, "properties", name)
        uid = uid_from(ascii(here)) if earlier is None else row.uid if row else new_uid()
        part = part if isinstance(part, dict) else {} if part else {"not": {}}
        own = stored(part, earlier if earlier is None else row or {}, here).items()
        keywords = {keyword: value for keyword, value in own if keyword != RENAMED_FROM}
        keys.append(Doc({NAME: name, REQUIRED: name in required, **keywords}, uid))
    result = {KEYS if k == "properties" else k: v for k, v in schema.items() if k != "required"}
    undescribed = [name for name in required if name not in properties]
    return result | {KEYS: keys} | ({"required": undescribed} if undescribed else {})


def plain(schema: Json) -> Json:
    """The reverse of `stored`."""
    if not isinstance(schema, dict):
        return schema
    for steps, part in list(subschemas(schema)):
        schema = with_value(schema, steps, plain(part))
    if KEYS not in schema:
        return public(schema)
    keys = schema[KEYS]
    result = public({"properties" if k == KEYS else k: v for k, v in schema.items()})
    result["properties"] = {key[NAME]: plain(key) for key in keys}
    required = [key[NAME] for key in keys if key[REQUIRED]] + schema.get("required", [])
    return result | ({"required": required} if required else {})


@dataclass(frozen=True)
class StoredKey:
    uid: str
    name: str
    holder: Path  # its object's place in the plain schema
    path: Path  # its row's, in the stored one


def keys_in(schema: Json, at: Path = (), path: Path = ()) -> Iterator[StoredKey]:
    """Of a stored schema, at any depth."""
    for index, row in enumerate(value_at(schema, (KEYS,)) or ()):
        yield StoredKey(row.uid, row[NAME], at, (*path, KEYS, index))
        yield from keys_in(row, (*at, "properties", row[NAME]), (*path, KEYS, index))
    for steps, part in subschemas(schema):
        yield from keys_in(part, (*at, *steps), (*path, *steps))


class _SchemaShape(Object):
    """Gives review the words of the Keys tab. It holds itself, so it tells of no parts."""

    def parts(self) -> list[Shape]:
        return []

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        return BAD if Free().read(plain(raw), at, reading) is BAD else stored(raw)

    def schema(self, declared: object) -> dict[str, Json]:
        return {}


SCHEMA = _SchemaShape("type", [])
_KEY = _SchemaShape("key", [], is_row=True, name_key=NAME)
_REFERENCE = Object("reference", [Key("kind", Text(), ""), Key("none", Free(), "value for none")])
_KEYWORDS = [
    Key(KEYS, ListOf(_KEY), "keys"),
    Key("type", Choice({name: label.lower() for name, label in TYPES.items()}), "type"),
    Key("title", Text(), "label"),
    Key("description", Text(), "help"),
    Key("enum", Free(), "choices"),
    Key("examples", Free(), "suggestions"),
    Key(REFERENCE, _REFERENCE, "names one of"),
    *(Key(keyword, SCHEMA, EACH) for keyword in ("items", "additionalProperties")),
    *(Key(keyword, ListOf(SCHEMA), "alternative") for keyword in UNIONS),
]
SCHEMA.by_name = {key.name: key for key in _KEYWORDS}
_KEY.by_name = SCHEMA.by_name | {
    NAME: Key(NAME, Text(), "key"),
    REQUIRED: Key(REQUIRED, Boolean(), "required"),
}
