"""Where a record's value goes against the guesses of its type."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from apps.adopted.documents import VALUE, value_of
from apps.adopted.guesses.checks import Checks
from apps.documents.guess_marks import guesses_of
from apps.documents.problems import (
    MISSING_ASSET,
    MISSING_KEY,
    REFERENCE_CYCLE,
    REPEATED_VALUE,
    STALE_COPY,
    UNKNOWN_KEY,
    UNKNOWN_NAME,
    UNKNOWN_REFERENCE,
    WRONG_TYPE,
    Code,
)
from apps.documents.records import Record
from apps.documents.schemas.check_keywords import walk_with_keys
from apps.documents.schemas.references import REFERENCE
from apps.documents.schemas.walk import Keywords, Visit, json_type, types_of
from apps.documents.stored_schema import plain
from apps.documents.values import Json, Path, by_value

_SORTS: dict[Code, tuple[str, ...]] = {
    UNKNOWN_REFERENCE: ("reference",),
    MISSING_ASSET: ("reference",),
    STALE_COPY: ("copy",),
    MISSING_KEY: ("required",),
    UNKNOWN_KEY: ("keys",),
    WRONG_TYPE: ("type",),
    REPEATED_VALUE: ("repeats", "unique"),
    REFERENCE_CYCLE: ("cycles",),
    UNKNOWN_NAME: ("common",),
}


class Breach(NamedTuple):
    """Equal for all the values that one change of the type would let in."""

    sort: str  # one of _SORTS, "alternative" or "kind"
    at: Path  # within the schema
    what: str  # the key that is missing or unknown, the value's type, tag or kind, or its none


Breaches = dict[tuple[str, Path], tuple[Breach, Json]]  # by the path within the value


class Guesses:
    """Those of one type. The key that names its records is never in doubt."""

    def __init__(self, stored_schema: Json, naming_key: str) -> None:
        self._stored, self._naming_key = stored_schema, naming_key
        self._known: WeakKeyDictionary[Record, Breaches] = WeakKeyDictionary()

    @cached_property
    def schema(self) -> Keywords:
        """With its marks."""
        schema: Keywords = plain(self._stored, guesses=True)
        return schema

    @cached_property
    def checks(self) -> Checks:
        return Checks(self.schema)

    def behind(self, record: Record, code: Code, path: Path) -> Breach | None:
        """The breach that a problem of this record comes from, if any."""
        if record not in self._known:
            self._known[record] = self.breaches(record)
        found, path = self._known[record], path[1:] if path[:1] == (VALUE,) else path
        places = [("alternative", path[:length]) for length in range(len(path) + 1)]
        places += [(sort, path) for sort in _SORTS.get(code, ())]
        return next((found[place][0] for place in places if place in found), None)

    def breaches(self, record: Record) -> Breaches:
        """Each with its value. A guess that concerns other records counts wherever it applies."""
        found: Breaches = {}
        misplaced: Path | None = None  # a value that is of none of its alternatives
        for visit in walk_with_keys(self.schema, value_of(record.doc)):
            if misplaced is not None and visit.path[: len(misplaced)] == misplaced:
                continue
            for breach, path, value in _breaches(visit):
                if breach.sort in ("type", "alternative"):
                    misplaced = path
                if not self._concerns_name(breach, path):
                    found[breach.sort, path] = breach, value
        return found

    def _concerns_name(self, breach: Breach, path: Path) -> bool:
        if breach.sort in ("reference", "copy") or not self._naming_key:
            return False
        return path in ((), (self._naming_key,))


def _breaches(visit: Visit) -> Iterator[tuple[Breach, Path, Json]]:
    part, at, value, path = visit
    guesses = guesses_of(part)
    if "type" in guesses:
        options = [each for each in part.get("anyOf", [part]) if _has_type(each, value)]
        if not options:
            yield Breach("type", at, json_type(value)), path, value
            return
        if "anyOf" in part and not any(_is_alternative(each, value) for each in options):
            yield Breach("alternative", at, by_value(_tags_of(options, value))), path, value
            return
    if "reference" in guesses and REFERENCE in part:
        is_none = value == "" or (type(value) is int and value <= 0)
        yield Breach("reference", at, json.dumps(value) if is_none else "name"), path, value
        for key in part[REFERENCE].get("copies", ()):
            yield Breach("copy", at, key), (*path[:-1], key), value
    for check in {"unique", "cycles", "common"}.intersection(guesses):
        yield Breach(check, at, str(value) if check == "common" else ""), path, value
    for index, item in enumerate(value) if "repeats" in guesses and type(value) is list else ():
        yield Breach("repeats", at, ""), (*path, index), item
    if isinstance(value, dict):
        known = part.get("properties", {})
        for key in part.get("required", ()):
            if key not in value and "required" in guesses_of(known.get(key)):
                yield Breach("required", at, key), (*path, key), None
        for key in value if "keys" in guesses else ():
            if key not in known:
                yield Breach("keys", at, key), (*path, key), value[key]


def _has_type(part: Keywords, value: Json) -> bool:
    types, own = types_of(part), json_type(value)
    is_whole = own == "integer" or (own == "number" and value.is_integer())
    return not types or own in types or (is_whole and bool(types & {"integer", "number"}))


def _tags(option: Keywords) -> dict[str, Json]:
    parts = option.get("properties", {}).items()
    return {key: part["const"] for key, part in parts if "const" in part}


def _is_alternative(option: Keywords, value: Json) -> bool:
    """Whether the value has the option's tags, or the one key that says what it is."""
    if not isinstance(value, dict):
        return True
    if option.get("maxProperties") == 1:
        return bool(value.keys() == option.get("properties", {}).keys())
    return all(key in value and value[key] == tag for key, tag in _tags(option).items())


def _tags_of(options: list[Keywords], value: Json) -> dict[str, Json] | list[str]:
    """What tells the value apart from these alternatives: its tags, or else its keys."""
    keys = [key for option in options for key in _tags(option)]
    return {key: value[key] for key in keys if isinstance(value.get(key), str)} or sorted(value)
