"""How a record's values follow a change of one key's settings."""

from apps.adopted.types.keys import KeyPlace, KeySettings
from apps.content.mapping.declared_fields import json_type_of
from apps.documents.conversions import converted
from apps.documents.schemas.walk import walk
from apps.documents.values import ABSENT, Json, with_value


def followed(value: Json, schema: Json, place: KeyPlace, new: KeySettings | None) -> Json:
    """With the key filled in, or with None removed; or with the items of a list converted."""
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
