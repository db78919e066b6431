"""A JSON Schema as a type stores it: each key is a row with a uid, in place of `properties`.

So a key is compared and merged as any row is, and its rename is a fact. Each guess is a private
key of its own, so that two drafts which confirm different settings of one key merge.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.documents.guess_marks import GUESS, GUESSES, guesses_of, with_guesses
from apps.documents.jsontext.repeated import repetitions
from apps.documents.problems import BAD_SCHEMA
from apps.documents.records import new_uid, uid_from
from apps.documents.schemas.check_keywords import (
    CHECKS,
    COMMON,
    MAY_REPEAT,
    NO_CYCLES,
    NO_REPEATS,
    UNIQUE,
    keyword_faults,
)
from apps.documents.schemas.references import ITEM_NAME, KEYS_OF_A_MAP, REFERENCE
from apps.documents.schemas.walk import UNIONS, subschemas
from apps.documents.shapes.base import Key, Reading, Shape
from apps.documents.shapes.containers import Free, Kept, ListOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Choice, Text
from apps.documents.values import (
    ABSENT,
    BAD,
    Doc,
    Json,
    Path,
    like,
    private,
    public,
    value_at,
    with_value,
)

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
EACH, EACH_KEY = "each item", "each key"

RENAMED_FROM = "x-renamed-from"
KEYS, NAME, REQUIRED = private("keys"), private("name"), private("required")
_MARKS = {name: private(f"guessed {name}") for name in GUESSES}
_LEAVE_THE_TYPE = {"title", "description", "default", "examples", "required", ITEM_NAME}
_LEAVE_THE_TYPE |= {*CHECKS.values(), MAY_REPEAT, KEYS_OF_A_MAP}


def stored(schema: Json, earlier: Json = None) -> Json:
    """A key continues the one of the `earlier` stored schema that has its name, or the name that
    it gives as `x-renamed-from`. Without one, uids follow from names, so that drafts agree.

    A part that does not list its guesses keeps the earlier ones whose settings are unchanged.
    """
    return _with_marks(_with_rows(schema, earlier, ()), earlier)


def _with_rows(schema: Json, earlier: Json, at: Path) -> Json:
    if not isinstance(schema, dict):
        return schema
    for steps, part in list(subschemas(schema)):
        if steps[0] != "properties":
            before = earlier if earlier is None else value_at(earlier, steps)
            schema = with_value(schema, steps, _with_rows(part, before, (*at, *steps)))
    properties, required = schema.get("properties"), schema.get("required", [])
    if not (isinstance(properties, dict) and isinstance(required, list)):
        return schema
    known = {row[NAME]: row for row in value_at(earlier, (KEYS,)) or ()}
    used = {row.uid for row in known.values()}
    former = {name: value_at(part, (RENAMED_FROM,)) for name, part in properties.items()}
    taken = {name: known.pop(was) for name, was in former.items() if str(was) in known}
    keys = []
    for name, part in properties.items():
        row, here = taken.get(name) or known.get(name), (*at, "properties", name)
        uid = row.uid if row else uid_from(ascii(here))
        if not row and earlier is not None and (uid in used or not value_at(part, (GUESS,))):
            uid = new_uid()  # but two drafts that learn one key agree on it
        part = part if isinstance(part, dict) else {} if part else {"not": {}}
        own = _with_rows(part, earlier if earlier is None else row or {}, here).items()
        keywords = {keyword: value for keyword, value in own if keyword != RENAMED_FROM}
        keys.append(Doc({NAME: name, REQUIRED: name in required, **keywords}, uid))
    result = {KEYS if k == "properties" else k: v for k, v in schema.items() if k != "required"}
    undescribed = [name for name in required if str(name) not in properties]
    return result | {KEYS: keys} | ({"required": undescribed} if undescribed else {})


def _with_marks(part: Json, earlier: Json) -> Json:
    if not isinstance(part, dict):
        return part
    for steps, inner in list(subschemas(part)):
        part = with_value(part, steps, _with_marks(inner, value_at(earlier, steps)))
    if KEYS in part:
        rows = {row.uid: row for row in value_at(earlier, (KEYS,)) or ()}
        part = with_value(part, (KEYS,), [_with_marks(r, rows.get(r.uid)) for r in part[KEYS]])
    if GUESS in part:
        names, part = guesses_of(part), with_value(part, (GUESS,), ABSENT)
    else:
        names = [n for n in _marked(earlier) if _setting(n, earlier) == _setting(n, part)]
    return like(part, [*part.items(), *((_MARKS[name], True) for name in names)])


def _marked(part: Json) -> list[str]:
    return [name for name, mark in _MARKS.items() if value_at(part, (mark,))]


def _setting(guess: str, part: dict[str, Json]) -> Json:
    """What a guess is about. A limit or a choice is a statement about the type too."""
    if guess in CHECKS:
        return part.get(CHECKS[guess])
    match guess:
        case "required":
            return part.get(REQUIRED)
        case "reference":
            return part.get(REFERENCE)
        case "keys":
            return KEYS in part, "additionalProperties" in part
    inner = {steps[0] for steps, _ in subschemas(part)}
    own = {k: v for k, v in public(part).items() if k not in _LEAVE_THE_TYPE | inner}
    tags = [row["const"] for row in part.get(KEYS, ()) if "const" in row]
    options = [each for steps, each in subschemas(part) if steps[0] in UNIONS]
    return own, tags, [_setting(guess, each) for each in options]


def plain(schema: Json, *, guesses: bool = False) -> Json:
    """The reverse of `stored`. Only with `guesses` does it say which settings are those."""
    if not isinstance(schema, dict):
        return schema
    for steps, part in list(subschemas(schema)):
        schema = with_value(schema, steps, plain(part, guesses=guesses))
    if guesses and (names := _marked(schema)):
        schema = with_guesses(schema, names)
    if KEYS not in schema:
        return public(schema)
    keys = schema[KEYS]
    result = public({"properties" if k == KEYS else k: v for k, v in schema.items()})
    result["properties"] = {key[NAME]: plain(key, guesses=guesses) for key in keys}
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
        schema = raw if any(repetitions(raw)) else plain(raw)  # whose copy would hide those
        for fault in keyword_faults(schema):
            reading.report(BAD_SCHEMA, at, f"has a schema that {fault}")
        return BAD if Free().read(schema, at, reading) is BAD else stored(raw)

    def schema(self, declared: object) -> dict[str, Json]:
        return {}


class _Mark(Kept):
    absent = "no"


SCHEMA = _SchemaShape("type", [])
_KEY = _SchemaShape("key", [], is_row=True, name_key=NAME)
_REFERENCE = Object(
    "reference",
    [
        Key("kind", Text(), ""),
        Key("spelling", Free(), "spelt"),
        Key("within", Text(), "inside text as"),
        Key("copies", Free(), "with copies of"),
        Key("none", Free(), "value for none"),
        Key("outside", Text(), "names from outside"),
    ],
)
_KEYWORDS = [
    Key(KEYS, ListOf(_KEY), "keys"),
    Key("type", Choice({name: label.lower() for name, label in TYPES.items()}), "type"),
    Key("title", Text(), "label"),
    Key("description", Text(), "help"),
    Key("enum", Free(), "choices"),
    Key("examples", Free(), "suggestions"),
    Key(REFERENCE, _REFERENCE, "names one of"),
    Key(ITEM_NAME, Text(), "is the name of a"),
    Key(UNIQUE, Boolean(), "unique"),
    Key(NO_REPEATS, Boolean(), "no repeats"),
    Key(MAY_REPEAT, Free(), "may repeat"),
    Key(NO_CYCLES, Free(), "no circles"),
    Key(COMMON, Free(), "common values"),
    Key(KEYS_OF_A_MAP, SCHEMA, EACH_KEY),
    *(Key(keyword, SCHEMA, EACH) for keyword in ("items", "additionalProperties")),
    *(Key(keyword, ListOf(SCHEMA), "alternative") for keyword in UNIONS),
    *(Key(_MARKS[name], _Mark(), f"{words} is a guess") for name, words in GUESSES.items()),
]
SCHEMA.by_name = {key.name: key for key in _KEYWORDS}
_KEY.by_name = SCHEMA.by_name | {
    NAME: Key(NAME, Text(), "key"),
    REQUIRED: Key(REQUIRED, Boolean(), "required"),
}
