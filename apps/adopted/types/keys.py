"""The keys of a record type as a designer sees them, read from and written to its JSON Schema."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.mapping.declared_fields import json_type_of
from apps.content.mapping.reference_settings import as_keyword, as_settings
from apps.content.models import DeclaredField
from apps.documents.conversions import converted
from apps.documents.schemas.check_keywords import COMMON, EXCEPT_SELF, NO_CYCLES, NO_REPEATS, UNIQUE
from apps.documents.schemas.convert import examples_of, flattened
from apps.documents.schemas.references import ITEM_NAME, KEYS_OF_A_MAP, REFERENCE
from apps.documents.schemas.walk import Keywords, types_of, walk
from apps.documents.stored_schema import EACH, RENAMED_FROM, TYPES
from apps.documents.values import ABSENT, Json, Path, by_value, value_at, with_value

KeySettings = dict[str, Json]  # as the document of a custom field has them, and some more
KEY_TYPES = dict(DeclaredField.Type.choices) | {
    "array": "List",
    "object": "Object",
    "map": "Map whose keys are references",
    "any": "Any JSON",
    "mixed": TYPES["mixed"],
}
_UNIONS = ("anyOf", "oneOf", "allOf")
_OF_ANY_TYPE = ("$schema", "title", "description", "default")
_KEYWORDS = {
    "label": "title",
    "help": "description",
    "default": "default",
    "min": "minimum",
    "max": "maximum",
    "noun": ITEM_NAME,
    "unique": UNIQUE,
    "no_repeats": NO_REPEATS,
}


@dataclass(frozen=True)
class KeyPlace:
    """A key, or the items of a list or a map."""

    at: Path  # within the schema
    words: tuple[str, ...]  # the way to it for people
    is_key: bool = False
    when: str = ""  # for a key of one alternative: what tells that apart

    @property
    def name(self) -> str:
        return self.words[-1]


def key_places(schema: Json, at: Path = (), words: tuple[str, ...] = ()) -> Iterator[KeyPlace]:
    """Each before those inside it."""
    if not isinstance(schema, dict):
        return
    is_alternative = at[-2:-1] in (("anyOf",), ("oneOf",))
    if is_alternative and types_of(schema) in ({"string"}, {"integer"}) and "const" not in schema:
        yield KeyPlace(at, (*words, f"as {TYPES[min(types_of(schema))].lower()}"))
    elif not at and types_of(schema) and "properties" not in schema:
        yield KeyPlace(at, words := ("the value",))
    when = _tag(schema) if is_alternative else ""
    inner: list[tuple[Path, str]] = [
        (("properties", name), name) for name in schema.get("properties", ())
    ]
    inner += [((keyword,), EACH) for keyword in ("items", "additionalProperties")]
    for steps, name in inner:
        if isinstance(part := value_at(schema, steps), dict):
            yield KeyPlace((*at, *steps), (*words, name), len(steps) == 2, when)
            yield from key_places(part, (*at, *steps), (*words, name))
    for keyword in _UNIONS:
        for index, part in enumerate(schema.get(keyword, ())):
            yield from key_places(part, (*at, keyword, index), words)


def _tag(schema: dict[str, Json]) -> str:
    for name, part in schema.get("properties", {}).items():
        if isinstance(part, dict) and "const" in part:
            return f"{name} is {part['const']}"
    return ""


def settings_at(schema: Keywords, place: KeyPlace) -> KeySettings:
    part = value_at(schema, place.at)
    names = value_at(part, _names_at(types_of(part))) or {}
    settings = {name: part[keyword] for name, keyword in _KEYWORDS.items() if keyword in part}
    holder = value_at(schema, place.at[:-2]) if place.is_key else {}
    suggested = examples_of(part) if _type_of(part, names) == "text" else []
    unless_empty = {
        "required": place.name in holder.get("required", ()),
        "nullable": "null" in types_of(part),
        "choices": [each for each in part.get("enum", suggested) if each is not None],
        "common": names.get(COMMON),
        "circles": "any" if names.get(NO_CYCLES) is True else names.get(NO_CYCLES),
    }
    settings |= {name: value for name, value in unless_empty.items() if value}
    settings |= {"key": place.name} if place.is_key else {}
    return settings | as_settings(names) | {"type": _type_of(part, names)}


def _names_at(types: set[str]) -> Path:
    """Where a part describes names: a map has them for keys."""
    return (KEYS_OF_A_MAP,) if types - {"null"} == {"object"} else ()


def _type_of(part: Keywords, names: Keywords) -> str:
    types = types_of(part) - {"null"}
    if len(types) > 1 or any(keyword in part for keyword in (*_UNIONS, "const")):
        return "mixed"
    json_type = next(iter(types), "any")
    if REFERENCE in names:
        return {"object": "map", "integer": "id", "number": "id"}.get(json_type, "reference")
    return json_type if json_type != "string" else "choice" if "enum" in part else "text"


def with_settings(schema: Json, place: KeyPlace, new: KeySettings | None) -> Json:
    """The schema with the key changed, added if it is not there, or with None removed."""
    exists = value_at(schema, place.at) is not ABSENT
    old = settings_at(schema, place) if exists else {}
    part: Json = new and _keywords(value_at(schema, place.at) or {}, old, new)
    if not place.is_key:
        return with_value(schema, place.at, part)
    holder = dict(value_at(schema, place.at[:-2]))
    properties = {**holder.get("properties", {}), place.name: part}
    name, is_required = (new["key"], new.get("required")) if new else (None, False)
    if old and new and name != place.name:
        properties[place.name] = part | {RENAMED_FROM: place.name}
    renamed = {name if key == place.name else key: each for key, each in properties.items()}
    holder["properties"] = {key: each for key, each in renamed.items() if key is not None}
    required = [name if key == place.name else key for key in holder.pop("required", ())]
    required = [key for key in required if key != name or is_required]
    if required := list(dict.fromkeys(required + ([name] if is_required else []))):
        holder["required"] = required
    return with_value(schema, place.at[:-2], holder)


def followed(value: Json, schema: Json, place: KeyPlace, new: KeySettings | None) -> Json:
    """A record's value with the key filled in, or with None removed; or its items converted."""
    wanted, name = place.at[:-2] if place.is_key else place.at, place.name
    for _, _, found, path in [visit for visit in walk(schema, value) if visit.at == wanted]:
        if not place.is_key:
            item = converted(found, json_type_of(new["type"])) if new else found
            value = with_value(value, path, item)
        elif isinstance(found, dict) and name in found:
            value = value if new else with_value(value, (*path, name), ABSENT)
        elif isinstance(found, dict) and new and new.get("required") and new["key"] not in found:
            value = with_value(value, (*path, name), new.get("default", ABSENT))
    return value


def _keywords(part: Keywords, old: KeySettings, new: KeySettings) -> Keywords:
    """Only what has changed is written. The other keywords stay, unless the JSON type changes."""
    before = _said(old) if old else {}
    if not old or json_type_of(old["type"]) != json_type_of(new["type"]):
        kept = {keyword: part[keyword] for keyword in _OF_ANY_TYPE if keyword in part}
        part, before = kept | ({"items": part} if new["type"] == "array" else {}), {}
    elif (old["type"], new["type"]) == ("object", "map") and part.get("properties"):
        part = _as_a_map(part)
    after = _said(new)
    for path in after | before:
        value = after.get(path, ABSENT)
        if path not in before or by_value(value) != by_value(before[path]):
            part = with_value(part, path, value)
    return with_value(part, (KEYS_OF_A_MAP,), ABSENT) if part.get(KEYS_OF_A_MAP) == {} else part


def _said(settings: KeySettings) -> dict[Path, Json]:
    """Each keyword by its place within the key's part of the schema."""
    said = {keyword: settings.get(name, ABSENT) for name, keyword in _KEYWORDS.items()}
    json_type, nulls = json_type_of(settings["type"]), [None] * settings.get("nullable", False)
    if json_type not in ("any", "mixed"):
        said = {"type": [json_type, "null"] if nulls else json_type} | said
    if choices := settings.get("choices"):
        said |= {"examples": choices} if settings["type"] == "text" else {"enum": choices + nulls}
    of_names = {
        REFERENCE: as_keyword(settings),
        COMMON: settings.get("common", ABSENT),
        NO_CYCLES: {"any": True, EXCEPT_SELF: EXCEPT_SELF}.get(settings.get("circles", ""), ABSENT),
    }
    places: dict[Path, Json] = {(keyword,): value for keyword, value in said.items()}
    return places | {(*_names_at({json_type}), name): each for name, each in of_names.items()}


def _as_a_map(part: Keywords) -> Keywords:
    """Any key may then hold what one of the fixed keys did."""
    own = (*_OF_ANY_TYPE, "examples", UNIQUE)
    parts = map(flattened, part["properties"].values())
    values = [{keyword: each[keyword] for keyword in each if keyword not in own} for each in parts]
    sorts = list({by_value(each): each for each in values}.values())
    if {"type": "number"} in sorts:
        sorts = [each for each in sorts if each != {"type": "integer"}]
    rest = {keyword: part[keyword] for keyword in part if keyword not in ("properties", "required")}
    item = sorts[0] if len(sorts) == 1 else {"anyOf": sorts}
    return {"type": "object"} | rest | {"additionalProperties": item}
