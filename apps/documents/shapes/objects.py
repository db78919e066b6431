"""The shape of an object with known keys. A key that it does not know is kept."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property

from apps.documents.phrases import closest, did_you_mean, listed, quoted
from apps.documents.problems import (
    BAD_CHOICE,
    DUPLICATE_KEY,
    MISSING_KEY,
    NO_EFFECT,
    UNKNOWN_KEY,
    WRONG_TYPE,
    Finding,
)
from apps.documents.sentences import Term, sentence
from apps.documents.shapes.base import Absent, Declarations, Key, KeySpelling, Reading, Shape
from apps.documents.shapes.containers import Free, is_storable_key, report_repeated_keys
from apps.documents.shapes.scalars import Choice, either, fold, has, key_name
from apps.documents.values import ABSENT, BAD, Doc, Json, Path, by_value, is_private, without_uids

RawObject = dict[str, Json]
Upgrade = Callable[[RawObject, Path, Reading], RawObject]
Check = Callable[[RawObject], Iterable[Finding]]


@dataclass(eq=False)
class Object(Shape):
    noun: str
    keys: Sequence[Key]
    is_row: bool = False  # it has a uid and a title; otherwise it is part of the row around it
    name_key: str | None = None
    free_form: bool = False  # its unknown keys are expected
    declarable: bool = False
    upgrade: Upgrade | None = None  # rewrites an older shape, without editing its argument
    check: Check | None = None
    second_name: str = ""  # the noun for the values of another key by which references name it
    by_name: dict[str, Key] = field(init=False)

    def __post_init__(self) -> None:
        self.by_name = {key.name: key for key in self.keys}

    def parts(self) -> list[Shape]:
        return [key.shape for key in self.keys]

    def declared_keys(self, declared: Declarations) -> Mapping[str, Key]:
        keys = declared.of(self.noun) if self.declarable else {}
        return keys and {name: key for name, key in keys.items() if not self.knows(name)}

    def all_keys(self, declared: Declarations) -> dict[str, Key]:
        return {**self.by_name, **self.declared_keys(declared)}

    def knows(self, name: str) -> bool:
        return fold(name) in self._by_folded

    def title(self, doc: RawObject, index: int | None) -> str:
        name = doc.get(self.name_key) if self.name_key else None
        return name or (self.noun if index is None else f"{self.noun} {index + 1}")

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if not isinstance(raw, dict):
            text = has(raw, at) if at else f"is {quoted(raw)}"
            return reading.report(WRONG_TYPE, at, f"{text}, where an object in braces belongs.")
        report_repeated_keys(raw, at, reading)
        doc = Doc(uid=getattr(raw, "uid", "")) if self.is_row else {}
        declared = self.declared_keys(reading.declared)
        given = self.upgrade(raw, at, reading) if self.upgrade else raw
        if not given.keys() <= self._plain_names:
            given = self._respell(given, declared, at, reading)
        for key in self.keys:
            if key.name in given or key.absent is not Absent.LEFT_OUT:
                _read_key(key, given, doc, at, reading)
        if declared or not given.keys() <= self.by_name.keys():
            self._read_extras(given, declared, doc, at, reading)
        for key in self._conditional_keys:
            if key.applies and doc.get(key.name, BAD) is not BAD and not key.applies.to(doc):
                text = sentence(
                    "has {}, which the game only reads {}. Remove it.",
                    Term(key.name),
                    key.applies.words,
                )
                reading.report(NO_EFFECT, (*at, key.name), text)
        for code, path, text, _ in self.check(doc) if self.check else ():
            reading.report(code, (*at, *path), text)
        return doc

    def schema(self, declared: Declarations) -> dict[str, Json]:
        keys = [key for key in self.all_keys(declared).values() if not is_private(key.name)]
        required = [key for key in keys if key.absent is Absent.REFUSED]
        schema: dict[str, Json] = {
            "type": "object",
            "title": self.noun,
            "properties": {
                name: key_schema(key, declared) for key in keys for name in _spellings(key)
            },
        }
        if names := [key.name for key in required if not key.document_spelling]:
            schema["required"] = names
        return schema

    @cached_property
    def _by_folded(self) -> dict[str, Key]:
        return {fold(name): key for key in self.keys for name in _spellings(key)}

    @cached_property
    def _plain_names(self) -> set[str]:
        return {key.name for key in self.keys if not key.document_spelling}

    @cached_property
    def _conditional_keys(self) -> list[Key]:
        return [key for key in self.keys if key.applies]

    def _respell(
        self, raw: RawObject, declared: Mapping[str, Key], at: Path, reading: Reading
    ) -> RawObject:
        """The object with each known key under its proper name."""
        known = self._by_folded
        if declared:
            known = {**{fold(name): key for name, key in declared.items()}, **known}
        given: RawObject = {}
        for written, value in raw.items():
            key = declared.get(written) or known.get(fold(written))
            name = key.name if key else written
            if name in given and by_value(given[name]) != by_value(value):
                text = f"has {name} twice, spelt differently and with different values. Keep one."
                reading.report(DUPLICATE_KEY, (*at, written), text)
                continue
            given[name] = value
            if name != written:
                reading.move(at, (written,), (name,))
            if key and written not in _spellings(key):
                reading.convert((*at, name), f"has {quoted(written)}, which was read as {name}.")
            if key and key.document_spelling and value is not None:
                spelling: KeySpelling = "game" if fold(written) == fold(name) else "document"
                reading.spellings.append(((*at, name), key, spelling))
        return given

    def _read_extras(
        self,
        given: RawObject,
        declared: Mapping[str, Key],
        doc: RawObject,
        at: Path,
        reading: Reading,
    ) -> None:
        for name in {**given, **declared}:
            if name in declared:
                _read_key(declared[name], given, doc, at, reading)
            elif name not in self.by_name and is_storable_key(name, at, reading):
                doc[name] = Free().read(given[name], (*at, name), reading)
                if not self.free_form:
                    doc[name] = without_uids(doc[name])  # only a declared key can refer
                    self._report_unknown(name, at, reading)

    def _report_unknown(self, name: str, at: Path, reading: Reading) -> None:
        if home := reading.homes.get(name):
            hint = f"It belongs on the {home}."
        elif match := closest(name, self.all_keys(reading.declared)):
            hint = f"Did you mean {key_name((match,))}?"
        else:
            hint = "If the game reads it, declare it as a custom field."
        text = f"has the unknown key {quoted(name)}, which is kept but not checked. {hint}"
        reading.report(UNKNOWN_KEY, (*at, name), text)


class Variant(Object):
    """An object with exactly one key, which names its type: `{"Hit": {...}}`."""

    def title(self, doc: RawObject, index: int | None) -> str:
        return next(iter(doc)) if len(doc) == 1 else super().title(doc, index)

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if isinstance(raw, dict) and len(raw) == 1 and None not in raw.values():
            return super().read(raw, at, reading)
        names = listed(self.all_keys(reading.declared), "or")
        text = f"needs exactly one key for a {self.noun}, with its settings in braces: {names}."
        return reading.report(BAD_CHOICE, at, text)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        exactly_one = {"minProperties": 1, "maxProperties": 1, "additionalProperties": False}
        return {**super().schema(declared), **exactly_one}

    def _report_unknown(self, name: str, at: Path, reading: Reading) -> None:
        names = self.all_keys(reading.declared)
        text = (
            f"is no {self.noun} that the game knows. Use {listed(names, 'or')}, or declare it as "
            f"a custom {self.noun}.{did_you_mean(name, names)}"
        )
        reading.report(BAD_CHOICE, (*at, name), text)


def _spellings(key: Key) -> tuple[str, ...]:
    return (key.name, key.document_spelling) if key.document_spelling else (key.name,)


def _read_key(key: Key, given: RawObject, doc: RawObject, at: Path, reading: Reading) -> None:
    path = (*at, key.name)
    raw = given.get(key.name, ABSENT)
    if raw is None and not isinstance(key.shape, Free) and key.absent is not Absent.REFUSED:
        raw = reading.convert(path, f"has null for {key.name}, which was read as absent.", ABSENT)
    if raw is ABSENT:
        raw = _fill(key, path, reading)
    value = raw if raw is ABSENT or raw is BAD else key.shape.read(raw, path, reading)
    if value is not ABSENT and not (key.absent is Absent.LEFT_OUT and value == key.default):
        doc[key.name] = value


def _fill(key: Key, path: Path, reading: Reading) -> Json:
    if key.absent is Absent.LEFT_OUT:
        return ABSENT
    if key.absent is Absent.REFUSED:
        choices = key.shape.labels if isinstance(key.shape, Choice) else ()
        options = sentence(": {}", either(key.name, choices)) if choices else ""
        text = sentence("lacks {}, which the game requires. Add it{}.", Term(key.name), options)
        return reading.report(MISSING_KEY, path, text)
    if key.absent is Absent.FILLED_WITH_WARNING:
        text = sentence("lacks {}, which was set to {}.", Term(key.name), by_value(key.default))
        reading.convert(path, text)
    return copy(key.default)


def key_schema(key: Key, declared: Declarations) -> dict[str, Json]:
    schema = {**key.shape.schema(declared), "description": key.help or key.label}
    default = key.initial if key.default is ABSENT else key.default
    return {**schema, "default": default} if default is not ABSENT and default != [] else schema
