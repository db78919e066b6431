"""The shapes of single values. Nothing is rounded or guessed."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from sys import intern

from apps.documents.limits import MAX_INTEGER, MAX_NAME
from apps.documents.phrases import did_you_mean, listed, quoted
from apps.documents.problems import BAD_CHOICE, OUT_OF_RANGE, TOO_LARGE, WRONG_TYPE
from apps.documents.sentences import Term, sentence
from apps.documents.shapes.base import Declarations, Reading, Shape
from apps.documents.values import ABSENT, BAD, Json, Path, Ref

_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*|,(?!\d{3}\Z)\d+)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def fold(word: str) -> str:
    """Equal for a key or choice in another letter case, padded, or with a space for `_`."""
    return word.strip().casefold().replace(" ", "_")


def parse_number(text: str) -> int | float | None:
    """A decimal comma is read unless exactly three digits follow it: "1,000" is ambiguous."""
    text = text.strip()
    if len(text) > 100 or not _NUMBER.fullmatch(text):
        return None
    return int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))


def as_number(value: Json) -> int | float | None:
    """The number that a value of free JSON stands for, as 1.2 and "1.2" do."""
    number: Json = parse_number(value) if type(value) is str and "," not in value else value
    return number if type(number) in (int, float) and abs(number) < 1e100 else None


def key_at(at: Path) -> Term:
    return Term(next((step for step in reversed(at) if isinstance(step, str)), "value"))


def key_name(at: Path) -> str:
    return str(key_at(at))


def has(raw: Json, at: Path, rest: str = "") -> str:
    """A message about a value: "has 7 for damage", and the rest."""
    word = "in" if at and isinstance(at[-1], int) else "for"
    return sentence("has {} {} {}{}", quoted(raw), word, key_at(at), rest)


def either(key: str, choices: Iterable[str]) -> str:
    """The key's choices in a message: "ONE, BLOCK or ROOM"."""
    terms = [Term(key, choice) for choice in choices]
    return sentence(listed(["{}"] * len(terms), "or"), *terms)


def _number(raw: Json, at: Path, reading: Reading, wanted: str) -> Json:
    value = parse_number(raw) if isinstance(raw, str) else raw
    if type(value) not in (int, float):
        hint = " Write it without separators." if isinstance(raw, str) and "," in raw else ""
        return reading.report(WRONG_TYPE, at, has(raw, at, f", which must be {wanted}.{hint}"))
    if isinstance(value, float) and not math.isfinite(value):
        return reading.report(
            OUT_OF_RANGE, at, sentence("has a number for {} that is too large.", key_at(at))
        )
    return value


@dataclass(frozen=True)
class Bounded(Shape):
    low: float | None = None
    high: float | None = None

    def _within(self, raw: Json, value: Json, at: Path, reading: Reading) -> Json:
        if self.low is not None and value < self.low:
            return reading.report(OUT_OF_RANGE, at, has(raw, at, f". Make it {self.low} or more."))
        if self.high is not None and value > self.high:
            return reading.report(OUT_OF_RANGE, at, has(raw, at, f". Make it {self.high} or less."))
        return value

    def _schema(self, json_type: str) -> dict[str, Json]:
        bounds = {"minimum": self.low, "maximum": self.high}
        return {"type": json_type, **{k: v for k, v in bounds.items() if v is not None}}


@dataclass(frozen=True)
class Integer(Bounded):
    low: float | None = -MAX_INTEGER - 1
    high: float | None = MAX_INTEGER

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if type(raw) is int:
            return self._within(raw, raw, at, reading)
        value = _number(raw, at, reading, "a whole number")
        if value is BAD:
            return BAD
        if value != int(value):
            return reading.report(WRONG_TYPE, at, has(raw, at, ", which must be a whole number."))
        if self._within(raw, value, at, reading) is BAD:
            return BAD
        return reading.convert(at, has(raw, at, f", which was read as {int(value)}."), int(value))

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return self._schema("integer")


@dataclass(frozen=True)
class Number(Bounded):
    as_float: bool = True

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        value = _number(raw, at, reading, "a number")
        if value is BAD or self._within(raw, value, at, reading) is BAD:
            return BAD
        if self.as_float:
            if isinstance(value, int) and (value.bit_length() > 1023 or float(value) != value):
                return reading.report(
                    OUT_OF_RANGE, at, has(raw, at, ", which has too many digits.")
                )
            value = value + 0.0  # also turns -0.0, which SQLite cannot keep, into 0.0
        if isinstance(raw, str):
            reading.convert(at, has(raw, at, f", which was read as {value}."))
        return value

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return self._schema("number")


@dataclass(frozen=True)
class Boolean(Shape):
    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if isinstance(raw, bool):
            return raw
        if isinstance(raw, str) and (word := fold(raw)) in ("true", "false"):
            return reading.convert(at, has(raw, at, f", which was read as {word}."), word == "true")
        return reading.report(WRONG_TYPE, at, has(raw, at, ", which must be true or false."))

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"type": "boolean"}


@dataclass(frozen=True)
class TrueOrNumber(Shape):
    """A switch that may carry an amount, which is kept as given."""

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if isinstance(raw, bool) or (isinstance(raw, str) and fold(raw) in ("true", "false")):
            return Boolean().read(raw, at, reading) or reading.convert(
                at, has(raw, at, ", which was left out."), ABSENT
            )
        return Number(as_float=False).read(raw, at, reading)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"title": "true or number", "anyOf": [{"const": True}, {"type": "number"}]}


@dataclass(frozen=True)
class Text(Shape):
    multiline: bool = False

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if not isinstance(raw, str):
            return reading.report(WRONG_TYPE, at, has(raw, at, ", which must be text in quotes."))
        if UNSTORABLE.search(raw):
            text = has(raw, at, ", which holds a NUL or half of a character. Remove it.")
            return reading.report(WRONG_TYPE, at, text)
        return str(raw)  # it may have been a reference, before its declaration changed

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"type": "string"}


@dataclass(frozen=True)
class Name(Text):
    """Short text that is never empty or padded."""

    longest: int = field(default=MAX_NAME, kw_only=True)

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if super().read(raw, at, reading) is BAD:
            return BAD
        name = raw.strip()
        if not name:
            return reading.report(OUT_OF_RANGE, at, has(raw, at, ", which must not be empty."))
        if len(name) > self.longest:
            return reading.report(TOO_LARGE, at, has(raw, at, f", over {self.longest} characters."))
        if name != raw:
            reading.convert(at, has(raw, at, ". The spaces around it were removed."))
        return name

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"type": "string", "minLength": 1, "maxLength": self.longest}


@dataclass(frozen=True)
class Reference(Name):
    kind: str = ""

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if isinstance(raw, Ref) and raw.kind == self.kind:
            return raw
        name = super().read(raw, at, reading)
        return BAD if name is BAD else Ref(name, self.kind)


@dataclass(frozen=True)
class KindSlug(Name):
    """Names a kind of record. Which there are depends on the content, so it is checked there."""

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        slug = super().read(raw, at, reading)
        if slug is BAD or re.fullmatch(r"[\w-]+", slug, re.ASCII):
            return slug
        return reading.report(BAD_CHOICE, at, has(raw, at, ", which is no kind of record."))


@dataclass(frozen=True)
class Choice(Shape):
    labels: Mapping[str, str]

    @cached_property
    def _by_folded(self) -> dict[str, str]:
        return {fold(value): value for value in self.labels}

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        hint = ""
        if isinstance(raw, str):
            if raw in self.labels:
                return intern(str(raw))  # thousands of records then share the one string
            if value := self._by_folded.get(fold(raw)):
                return reading.convert(at, has(raw, at, f", which was read as {value}."), value)
            hint = did_you_mean(raw, self.labels)
        choices = either(key_at(at).key, self.labels)
        rest = sentence(", which the game does not know. Use {}.{}", choices, hint)
        return reading.report(BAD_CHOICE, at, has(raw, at, rest))

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"type": "string", "enum": list(self.labels)}


class DeclaredChoice(Choice):
    """Choices that a team has typed in, as opposed to those of a model's field."""
