"""How a record's values follow a change of one key's settings."""

import json

from apps.adopted.types.keys import KeyPlace, KeySettings
from apps.documents.schemas.walk import walk
from apps.documents.shapes.scalars import parse_number
from apps.documents.values import ABSENT, Json, NumberRef, Ref, with_value, without_uids


def followed(value: Json, schema: Json, place: KeyPlace, new: KeySettings | None) -> Json:
    """With the key's values converted, filled in, or with None removed. It keeps its old name."""
    wanted, name = place.at[:-2] if place.is_key else place.at, place.name
    for _, _, found, path in [visit for visit in walk(schema, value) if visit.at == wanted]:
        if not place.is_key:
            value = with_value(value, path, _converted(found, new.type) if new else found)
        elif isinstance(found, dict) and name in found:
            converted = _converted(found[name], new.type) if new else ABSENT
            value = with_value(value, (*path, name), converted)
        elif isinstance(found, dict) and new and new.required and new.name not in found:
            value = with_value(value, (*path, name), new.default)
    return value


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
