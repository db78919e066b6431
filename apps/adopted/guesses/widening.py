"""The least change of a JSON Schema that lets in what went against one of its guesses."""

import json
from collections.abc import Sequence

from apps.adopted.guesses.breaches import Breach
from apps.documents.guess_marks import GUESS, guessed, guesses_of, with_guesses
from apps.documents.schemas.check_keywords import CHECKS, COMMON, EXCEPT_SELF, NO_CYCLES
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.references import (
    REFERENCE,
    Target,
    kind_setting,
    list_title,
    one_or_more,
    reference_of,
)
from apps.documents.schemas.walk import Keywords, subschemas, types_of
from apps.documents.values import Json, value_at

_OF_THE_KEY = ("title", "description", "default")
_OF_THE_VALUE = ("reference", *CHECKS)


def widen(schema: Keywords, breach: Breach, values: Sequence[Json]) -> None:
    """Edits the schema, which has its marks. A reference must give way before its type does."""
    part = value_at(schema, breach.at)
    match breach.sort:
        case "reference" | "copy" | "kind" if REFERENCE in part:
            _widen_reference(part, breach, values)
        case "common":
            part[COMMON] = [*part[COMMON], breach.what]
        case "cycles" if not any(values):
            part[NO_CYCLES] = EXCEPT_SELF
        case "unique" | "repeats" | "cycles":
            del part[CHECKS[breach.sort]]
            _unmark(part, breach.sort)
        case "required":
            part["required"] = [key for key in part["required"] if key != breach.what]
        case "keys":
            part["properties"][breach.what] = _inferred(values)
        case "alternative":
            part["anyOf"].append(_alternative(part["anyOf"], json.loads(breach.what), values))
        case "type":
            _allow_type(part, breach.what, values)


def _widen_reference(part: Keywords, breach: Breach, names: Sequence[str]) -> None:
    """Without names, what it named has left the game."""
    said, reference = part[REFERENCE], reference_of(part)
    assert reference
    if breach.sort == "copy":
        said["copies"] = [key for key in reference.copies if key != breach.what]
    elif breach.sort == "kind":
        said["kind"] = kind_setting([*reference.targets, Target(breach.what)])
    elif not names:
        del part[REFERENCE]
    elif breach.what == "name":
        said.setdefault("outside", list_title(reference.targets))
    else:
        said["none"] = one_or_more([*reference.none, json.loads(breach.what)])


def _unmark(part: Keywords, *names: str) -> None:
    part |= with_guesses(part, (each for each in guesses_of(part) if each not in names))


def _inferred(values: Sequence[Json]) -> Keywords:
    schema = infer_schema(values)
    _drop_suggestions(schema)
    return guessed(schema)


def _drop_suggestions(schema: Keywords) -> None:
    """So that two drafts which learn one key from different values agree."""
    schema.pop("examples", None)
    for _, part in subschemas(schema):
        _drop_suggestions(part)


def _alternative(others: list[Keywords], tags: Json, values: Sequence[Json]) -> Keywords:
    option = _inferred(values)
    _unmark(option, "type")
    if isinstance(tags, dict) and "properties" in option:
        option["properties"] |= {key: {"const": tag} for key, tag in tags.items()}
    elif len(tags) == 1 and any(each.get("maxProperties") == 1 for each in others):
        option["maxProperties"] = 1
    return option


def _allow_type(part: Keywords, name: str, values: Sequence[Json]) -> None:
    if REFERENCE in part and name != "null":  # a reference can have only one type
        _make_union(part)
    options = part.get("anyOf", [part])
    whole = next((each for each in options if "integer" in types_of(each)), None)
    if whole and name == "number":
        _set_types(whole, ["number" if each == "integer" else each for each in _types(whole)])
    elif name == "integer" and any("number" in types_of(each) for each in options):
        return  # a lesson before this one has let in all numbers
    elif "anyOf" in part:
        part["anyOf"].append({"type": name} if name == "null" else _alternative([], [], values))
    else:  # a list of types, unlike alternatives, leaves the keys within where they are
        _set_types(part, [*_types(part), name])
        inner = _inferred(values) if name in ("array", "object") else {}
        guesses = {*guesses_of(part), *guesses_of(inner)}
        part |= with_guesses(inner | part, sorted(guesses))


def _make_union(part: Keywords) -> None:
    guesses = guesses_of(part)
    option = {key: part.pop(key) for key in list(part) if key not in (*_OF_THE_KEY, GUESS)}
    part["anyOf"] = [with_guesses(option, (each for each in guesses if each in _OF_THE_VALUE))]
    _unmark(part, *_OF_THE_VALUE)


def _types(part: Keywords) -> list[str]:
    return [part["type"]] if isinstance(part["type"], str) else part["type"]


def _set_types(part: Keywords, names: list[str]) -> None:
    """In one order, so that two drafts which learn the same agree."""
    part["type"] = one_or_more(sorted(set(names), key=lambda name: (name == "null", name)))
