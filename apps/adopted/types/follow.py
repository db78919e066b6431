"""How a record's values follow a change of its type."""

import json
from collections.abc import Callable, Iterator, Sequence

from apps.adopted.documents import VALUE
from apps.adopted.types.keys import KeySettings, key_places
from apps.adopted.types.shapes import compiled
from apps.documents.shapes.scalars import parse_number
from apps.documents.values import (
    ABSENT,
    Doc,
    Json,
    NumberRef,
    Path,
    Ref,
    is_private,
    like,
    value_at,
    with_value,
    without_uids,
)


class NameTaken(Exception):
    """A record has a key of the new name already."""


def with_value_changed(doc: Doc, change: Callable[[Json], Json]) -> Doc:
    result: Doc = with_value(doc, (VALUE,), change(doc[VALUE])) if VALUE in doc else change(doc)
    return result


def renames(old: Json, new: Json) -> Iterator[tuple[Path, str]]:
    """The places in the old schema where a key gave way to a new one of its type, and that name."""
    for place in (place for place in key_places(old) if place.is_key):
        before, after = value_at(old, place.at[:-1]), value_at(new, place.at[:-1])
        if isinstance(after, dict) and place.name not in after:
            index = list(before).index(place.name)
            for name in list(after)[index : index + 1]:
                is_alike = value_at(before, (place.name, "type")) == value_at(after, (name, "type"))
                if name not in before and is_alike:
                    yield place.at, name


def with_renames(value: Json, old: Json, names: Sequence[tuple[Path, str]]) -> Json:
    """`names` are the `renames` of the old schema. Raises NameTaken."""
    for at, name in names:
        value = followed(value, old, at, KeySettings(name, type=""))
    return value


def followed(value: Json, schema: Json, at: Path, new: KeySettings | None) -> Json:
    """The value after the change of what its schema has at this place."""
    if not at:
        return _converted(value, new.type) if new else value
    if at[0] in ("anyOf", "oneOf", "allOf"):
        part = schema[at[0]][at[1]]
        is_meant = at[0] == "allOf" or not compiled(part).check(without_uids(value))
        return followed(value, part, at[2:], new) if is_meant else value
    if at[0] == "items" and isinstance(value, list):
        return [followed(item, schema["items"], at[1:], new) for item in value]
    if not isinstance(value, dict) or at[0] == "items":
        return value
    if at[0] == "additionalProperties":
        own = schema.get("properties", {})
        names = [name for name in value if name not in own and not is_private(name)]
        edited = {name: followed(value[name], schema[at[0]], at[1:], new) for name in names}
        return like(value, (value | edited).items())
    name = str(at[1])
    if len(at) == 2:
        return _followed_key(value, name, new)
    if name not in value:
        return value
    return with_value(
        value, (name,), followed(value[name], schema["properties"][name], at[2:], new)
    )


def _followed_key(holder: dict[str, Json], name: str, new: KeySettings | None) -> Json:
    if new is None:
        return with_value(holder, (name,), ABSENT)
    if name not in holder:
        lacks_it = new.required and new.name not in holder
        return with_value(holder, (new.name,), new.default) if lacks_it else holder
    if new.name != name and new.name in holder:
        raise NameTaken(new.name)
    value = _converted(holder[name], new.type)
    return like(holder, ((new.name, value) if k == name else (k, v) for k, v in holder.items()))


def _converted(value: Json, json_type: str) -> Json:
    """The value as that type, where nothing is lost by it; otherwise as it is."""
    if isinstance(value, Ref) and json_type == (
        "string" if type(value) is NumberRef else "integer"
    ):
        value = without_uids(value)
    number: Json = parse_number(value) if type(value) is str else value
    is_number = type(number) in (int, float)
    match json_type:
        case "string" if type(value) in (int, float, bool):
            return json.dumps(value)
        case "number" if is_number:
            return number
        case "integer" if is_number and type(value) is not float and number % 1 == 0:
            return int(number)
        case "boolean" if value in ("true", "false") or (is_number and number in (0, 1)):
            return value == "true" or number == 1
        case "array" if value is not None and not isinstance(value, list):
            return [value]
    return value
