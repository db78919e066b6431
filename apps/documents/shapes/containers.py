"""The shapes of lists, maps and free JSON."""

from dataclasses import dataclass

from apps.documents.jsontext.repeated import repeated_keys
from apps.documents.limits import MAX_DEPTH, MAX_ITEMS
from apps.documents.phrases import quoted
from apps.documents.problems import DUPLICATE_KEY, OUT_OF_RANGE, TOO_LARGE, WRONG_TYPE
from apps.documents.sentences import sentence
from apps.documents.shapes.base import Declarations, Reading, Shape
from apps.documents.shapes.scalars import UNSTORABLE, Name, Number, Text, has, key_at
from apps.documents.values import ABSENT, BAD, Json, Path


def report_repeated_keys(raw: dict[str, Json], at: Path, reading: Reading) -> None:
    for key in repeated_keys(raw):
        text = f"has the key {quoted(key)} twice, and one value would be lost. Keep one."
        reading.report(DUPLICATE_KEY, (*at, key), text)


def is_storable_key(key: str, at: Path, reading: Reading) -> bool:
    if UNSTORABLE.search(key):
        text = f"has the key {quoted(key)}, which holds a NUL or half of a character. Remove it."
        reading.report(WRONG_TYPE, (*at, key), text)
        return False
    return True


@dataclass(frozen=True)
class Sized(Shape):
    item: Shape
    may_be_empty: bool = True
    most: int = MAX_ITEMS

    def parts(self) -> list[Shape]:
        return [self.item]

    def _fits(self, size: int, at: Path, reading: Reading) -> bool:
        if size > self.most:
            text = sentence(
                "has {} items in {}. The limit is {}.", f"{size:,}", key_at(at), str(self.most)
            )
            reading.report(TOO_LARGE, at, text)
        elif not size and not self.may_be_empty:
            text = sentence("has nothing in {}. Add at least one.", key_at(at))
            reading.report(OUT_OF_RANGE, at, text)
        return size <= self.most


@dataclass(frozen=True)
class ListOf(Sized):
    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if not isinstance(raw, list):
            reading.move(at, (), (0,))
            item = self.item.read(raw, (*at, 0), reading)
            if item is not BAD:
                reading.convert(at, has(raw, at, ", which was read as a list of one."))
            return [item]
        if not self._fits(len(raw), at, reading):
            return BAD
        return [self.item.read(item, (*at, index), reading) for index, item in enumerate(raw)]

    def schema(self, declared: Declarations) -> dict[str, Json]:
        least = {} if self.may_be_empty else {"minItems": 1}
        return {
            "type": "array",
            "items": self.item.schema(declared),
            **least,
            "maxItems": self.most,
        }


@dataclass(frozen=True)
class MapOf(Sized):
    """An object whose keys are names of the team's choosing, in order."""

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if not isinstance(raw, dict):
            return reading.report(WRONG_TYPE, at, has(raw, at, ", which must be an object."))
        if not self._fits(len(raw), at, reading):
            return BAD
        report_repeated_keys(raw, at, reading)
        result = {}
        for key, value in raw.items():
            name = Name().read(key, at, reading)
            if name is BAD:
                name = key
            elif name in result:
                reading.report(DUPLICATE_KEY, (*at, key), f"has {quoted(name)} twice. Keep one.")
            elif name != key:
                reading.move(at, (key,), (name,))
            result[name] = self.item.read(value, (*at, name), reading)
        return result

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"type": "object", "additionalProperties": self.item.schema(declared)}


@dataclass(frozen=True)
class Free(Shape):
    """Any JSON that can be stored and written again."""

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        if isinstance(raw, str):
            return BAD if Text().read(raw, at, reading) is BAD else raw
        if isinstance(raw, float):
            return Number(as_float=False).read(raw, at, reading)
        if not isinstance(raw, (dict, list)):
            return raw
        if len(at) >= MAX_DEPTH - 1:
            return reading.report(TOO_LARGE, at, f"is nested more than {MAX_DEPTH} levels deep.")
        if isinstance(raw, list):
            return [self.read(item, (*at, index), reading) for index, item in enumerate(raw)]
        report_repeated_keys(raw, at, reading)
        return {
            key: self.read(item, (*at, key), reading)
            for key, item in raw.items()
            if is_storable_key(key, at, reading)
        }

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {}


@dataclass(frozen=True)
class Kept(Free):
    """A value that has no input in its record's form, such as the record's original text."""

    merges_by_item = False  # if it is a list
    absent = "not set"


class Formatting(Kept):
    """Text of a file, held for its comments and spacing. People see it as that text."""

    def text_of(self, value: Json) -> str:
        return str(value or "")

    def merged(self, base: Json, theirs: Json, mine: Json) -> Json:
        """With the edits of both sides; ABSENT if a person has to choose."""
        return ABSENT
