"""The settings that a part of a schema has, and how those of several parts go together."""

from collections.abc import Iterable, Iterator

from apps.adopted.regrouping.places import Place
from apps.documents.checks.targets import written_as
from apps.documents.content import Content
from apps.documents.guess_marks import GUESS, guesses_of, with_guesses
from apps.documents.schemas.check_keywords import CHECKS, COMMON, MAY_REPEAT
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.convert import NUMBER_AS_TEXT
from apps.documents.schemas.inline import BadSchema, standing_alone
from apps.documents.schemas.references import (
    DROPPED,
    KEYS_OF_A_MAP,
    REFERENCE,
    mentions_of,
    one_or_more,
)
from apps.documents.schemas.walk import Keywords, subschemas
from apps.documents.values import Json, Path, by_value, refs_in, value_at

OF_THE_KEY = ("title", "description", "default", "type")  # and not of one of its alternatives
GUESS_OF = {"type": "type", "anyOf": "type", REFERENCE: "reference"}
GUESS_OF |= {keyword: name for name, keyword in CHECKS.items()}
INFERRED = {"type", "required", "examples", NUMBER_AS_TEXT, REFERENCE}

_HOLD_PARTS = {"properties", "items", "prefixItems", "additionalProperties"}
_ADD_UP = ("enum", "examples", COMMON, MAY_REPEAT)


def is_bare(part: Keywords) -> bool:
    """It says only what any inference would, as in version 2. Today's describes it better."""
    is_plain = part.keys() <= INFERRED | _HOLD_PARTS and False not in part.values()
    return is_plain and all(is_bare(inner) for _, inner in subschemas(part))


def settings_of(part: Keywords, place: Place) -> Iterator[tuple[Path, Json]]:
    """Those that are no guesses, each under its keyword. A required key is a setting by itself."""
    passed_over = {GUESS, "required", "$defs", NUMBER_AS_TEXT}
    if "anyOf" in place.at:  # these tell the alternatives apart
        passed_over |= {"const", "maxProperties", *(["type"] if place.is_alternative else [])}
    for keyword, value in part.items():
        is_guess = GUESS_OF.get(keyword) in guesses_of(part)
        is_guess |= keyword == KEYS_OF_A_MAP and bool(guesses_of(value))
        holds_parts = keyword in _HOLD_PARTS and not isinstance(value, bool)
        if not (is_guess or holds_parts or keyword in passed_over):
            yield (keyword,), value
    for key in part.get("required", ()):
        if "required" not in guesses_of(value_at(part, ("properties", key))):
            yield ("required", key), True
    if "properties" in part and "keys" not in guesses_of(part):
        yield ("properties",), {}  # that the set of keys is no guess


def confirm(part: Keywords, path: Path) -> None:
    """Edits the part, so that this setting is no guess, and no guess stands against it."""
    keyword = str(path[0])
    if keyword == "required":
        part = part["properties"][path[1]]
    if keyword == DROPPED and "reference" in guesses_of(part):
        part.pop(REFERENCE, None)
    name = (GUESS_OF | {"properties": "keys", DROPPED: "reference"}).get(keyword, keyword)
    if isinstance(part, dict) and not (keyword == "type" and "anyOf" in part):
        part |= with_guesses(part, (each for each in guesses_of(part) if each != name))


def united(keyword: str, values: list[Json]) -> list[Json]:
    """One value that takes in all of these if there is one, and else each of them."""
    values = _distinct(values)
    if keyword in _ADD_UP and all(isinstance(each, list) for each in values):
        return [_distinct(item for each in values for item in each)]
    if keyword == "type":  # a wider one than the values need was meant
        return sorted(values, key=lambda each: isinstance(each, str) and each != "number")
    if keyword == "patternProperties":
        return [{pattern: part for each in values[::-1] for pattern, part in each.items()}]
    if keyword != REFERENCE or len(values) == 1:
        return values
    lists = {name: _distinct(_items(values, name)) for name in ("kind", "none")}
    together = {name: one_or_more(items) for name, items in lists.items() if items}
    return _distinct(each | together for each in values)


def is_within(keyword: str, value: Json, kept: Json) -> bool:
    return by_value(united(keyword, [kept, value])) == by_value([kept])


def fits(part: Keywords, whole: Keywords, values: Iterable[Json], content: Content) -> bool:
    """Whether a part of the `whole` schema takes these values, and the names in them exist."""
    try:
        schema = compiled(standing_alone(part, whole))
    except BadSchema:  # as a reference is on what cannot be a name
        return False
    for value in values:
        marked, findings = schema.read(value)
        mentions = mentions_of(refs_in([marked]), schema.names.places(value, (0,)))
        for _, _, ref, reference, role in mentions:
            is_plain = role != "copy" and not any(noun for _, noun in reference.targets)
            if is_plain and not (reference.outside or any(written_as(ref, reference, content))):
                return False
        if findings:
            return False
    return True


def _items(references: list[Json], setting: str) -> Iterator[Json]:
    for said in (each[setting] for each in references if setting in each):
        yield from said if isinstance(said, list) else [said]


def _distinct(values: Iterable[Json]) -> list[Json]:
    return list({by_value(value): value for value in values}.values())
