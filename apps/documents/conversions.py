"""A value as another type, and typed text as a value of a type.

Types have their names in JSON Schema: "string", "number", "integer", "boolean" and "array". What
cannot be converted is returned as it is, for the key's own check to say what is wrong with it.
"""

import json
import re

from apps.documents.jsontext.source import Source
from apps.documents.problems import errors
from apps.documents.shapes.scalars import parse_number
from apps.documents.values import ABSENT, Json, NumberRef, Ref, without_uids

_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


def converted(value: Json, json_type: str) -> Json:
    """The value as that type, where it can only mean one thing: 2 as "2", or [2] as 2."""
    if json_type == "array":
        return value if value is None or isinstance(value, list) else [value]
    if isinstance(value, list):
        item = converted(value[0], json_type) if len(value) == 1 else None
        return item if _is_a(item, json_type) else value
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
        case "boolean" if is_number and number in (0, 1):
            return number == 1
        case "boolean" if type(value) is str:
            return _SWITCHES.get(value.strip().casefold(), value)
    return value


def converted_list(value: Json, item_type: str) -> Json:
    items = converted(value, "array")
    return items and [converted(item, item_type) for item in items]


def from_typed(text: str, json_type: str) -> Json:
    """What a person means by the text, or ABSENT if there is none.

    Text needs quotes only to be empty or padded. A value of any other type may also be JSON.
    """
    if not (text := text.strip()):
        return ABSENT
    if json_type == "string":
        return _parsed(text) if text.startswith('"') else text
    value = converted(text, json_type) if json_type != "array" else text
    return _parsed(text) if value is text else value


def list_from_typed(text: str, item_type: str) -> Json:
    """One item on each line, or a list in JSON. Only items that are not text may share a line."""
    if isinstance(whole := _parsed(text), list):
        return converted_list(whole, item_type)
    parts = re.split(r"\n" if item_type == "string" else r"\n|,\s", text)
    return [from_typed(part, item_type) for part in parts if part.strip()] or ABSENT


def as_typed(value: Json) -> str:
    """The text that `from_typed` reads as this value, given its type."""
    is_bare = isinstance(value, str) and value.isprintable() and value == value.strip('" ') != ""
    return str(value) if is_bare else json.dumps(without_uids(value), ensure_ascii=False)


def list_as_typed(items: list[Json]) -> str:
    """The text that `list_from_typed` reads as this list."""
    text = "\n".join(map(as_typed, items))
    is_ambiguous = not items or isinstance(_parsed(text), list)
    return as_typed(items) if is_ambiguous else text


def _parsed(text: str) -> Json:
    source = Source(None, text.encode(), "It")
    return text if errors(source.problems) else source.value


def _is_a(value: Json, json_type: str) -> bool:
    types = {"string": (str, Ref), "number": (int, float), "integer": (int,), "boolean": (bool,)}
    return type(value) in types.get(json_type, ())
