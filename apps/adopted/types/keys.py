"""The keys of a record type as a designer sees them, read from and written to its JSON Schema."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from apps.documents.schemas.convert import examples_of
from apps.documents.schemas.references import REFERENCE
from apps.documents.schemas.walk import types_of
from apps.documents.stored_schema import EACH, RENAMED_FROM
from apps.documents.values import ABSENT, Json, Path, value_at, with_value

_UNIONS = ("anyOf", "oneOf", "allOf")
_OF_ANY_TYPE = ("$schema", "title", "description", "default")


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


@dataclass(frozen=True)
class KeySettings:
    name: str
    type: str = "string"
    label: str = ""
    help: str = ""
    required: bool = False
    nullable: bool = False
    default: Json = ABSENT
    minimum: float | None = None
    maximum: float | None = None
    choices: list[Json] = field(default_factory=list)
    only_choices: bool = False
    reference: str = ""
    none: Json = ABSENT


def key_places(schema: Json, at: Path = (), words: tuple[str, ...] = ()) -> Iterator[KeyPlace]:
    """Each before those inside it."""
    if not isinstance(schema, dict):
        return
    when = _tag(schema) if at[-2:-1] in (("anyOf",), ("oneOf",)) else ""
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


def settings_at(schema: dict[str, Json], place: KeyPlace) -> KeySettings:
    part = value_at(schema, place.at)
    types = types_of(part) - {"null"}
    is_mixed = len(types) > 1 or any(keyword in part for keyword in (*_UNIONS, "const"))
    reference = part.get(REFERENCE) if isinstance(part.get(REFERENCE), dict) else {}
    choices = [each for each in part.get("enum", examples_of(part)) if each is not None]
    return KeySettings(
        place.name,
        "mixed" if is_mixed else next(iter(types), ""),
        part.get("title", ""),
        part.get("description", ""),
        place.is_key and place.name in value_at(schema, place.at[:-2]).get("required", ()),
        "null" in types_of(part),
        part.get("default", ABSENT),
        part.get("minimum"),
        part.get("maximum"),
        choices,
        "enum" in part,
        reference.get("kind", ""),
        reference.get("none", ABSENT),
    )


def with_settings(schema: Json, place: KeyPlace, new: KeySettings | None) -> Json:
    """The schema with the key changed, added if it is not there, or with None removed."""
    exists = value_at(schema, place.at) is not ABSENT
    old = settings_at(schema, place) if exists else None
    part: Json = new and _keywords(value_at(schema, place.at) or {}, old, new)
    if not place.is_key:
        return with_value(schema, place.at, part)
    holder = dict(value_at(schema, place.at[:-2]))
    properties = {**holder.get("properties", {}), place.name: part}
    name = new.name if new else None
    if old and new and name != place.name:
        properties[place.name] = part | {RENAMED_FROM: place.name}
    renamed = {name if key == place.name else key: each for key, each in properties.items()}
    holder["properties"] = {key: each for key, each in renamed.items() if key is not None}
    required = [name if key == place.name else key for key in holder.pop("required", ())]
    required = [key for key in required if key != name or (new and new.required)]
    if required := list(dict.fromkeys(required + ([name] if new and new.required else []))):
        holder["required"] = required
    return with_value(schema, place.at[:-2], holder)


def _keywords(part: dict[str, Json], old: KeySettings | None, new: KeySettings) -> dict[str, Json]:
    """Keywords that the page does not show stay, unless the type changes."""
    if old is None or old.type != new.type:
        kept = {keyword: part[keyword] for keyword in _OF_ANY_TYPE if keyword in part}
        part = kept | ({"items": part} if new.type == "array" else {})
    said = {"title": new.label or ABSENT, "description": new.help or ABSENT, "default": new.default}
    if new.type not in ("", "mixed"):
        said["type"] = [new.type, "null"] if new.nullable else new.type
    if new.type in ("integer", "number"):
        limits = {"minimum": new.minimum, "maximum": new.maximum}
        said |= {name: ABSENT if limit is None else limit for name, limit in limits.items()}
    if new.type in ("string", "integer", "number"):
        is_closed = new.only_choices and new.choices and not new.reference
        said["enum"] = [*new.choices, *[None] * new.nullable] if is_closed else ABSENT
        said["examples"] = ABSENT if is_closed or new.reference else new.choices or ABSENT
        none = {} if new.none is ABSENT else {"none": new.none}
        said[REFERENCE] = {"kind": new.reference, **none} if new.reference else ABSENT
    return {keyword: value for keyword, value in (part | said).items() if value is not ABSENT}
