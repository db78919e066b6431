"""What a grid is made of."""

import json
from dataclasses import dataclass, field

from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference
from apps.documents.schemas.shapes import NumberAsText
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import Free
from apps.documents.shapes.places import SEPARATOR
from apps.documents.shapes.scalars import Bounded, Integer, TrueOrNumber
from apps.documents.values import ABSENT, BAD, Json, Path, fingerprint

Rank = tuple[int, ...]  # puts the columns in the order of the shape's keys


@dataclass(frozen=True, slots=True)
class Cell:
    path: Path
    value: Json
    shape: Shape
    when_empty: Json = BAD  # what clearing it leaves, unless it needs a value
    rank: Rank = ()
    as_written: bool = False  # its shape corrects nothing, so the grid must give it the right type

    @property
    def text(self) -> str:
        return text_of(self.value)

    def shows(self, text: str) -> bool:
        return text in (self.text, abridged(self.text))

    @property
    def is_number(self) -> bool:
        return isinstance(self.shape, (Bounded, TrueOrNumber, Free, NumberAsText)) or self.is_whole

    @property
    def is_whole(self) -> bool:
        """A number in free JSON keeps its type."""
        if isinstance(self.shape, DeclaredReference):
            return self.shape.by_number
        is_free = isinstance(self.shape, Free)
        return isinstance(self.shape, Integer) or (is_free and type(self.value) is int)


@dataclass(slots=True)
class GridLine:
    """A record, a row inside it, or one number that has no column."""

    id: str
    record: Record
    part: str
    path: Path
    cells: dict[str, Cell] = field(default_factory=dict)
    figures: dict[str, float] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return SEPARATOR.join(filter(None, (self.record.title, self.part)))


def text_of(value: Json) -> str:
    if isinstance(value, str):
        return value
    return "" if value is ABSENT or value is None else json.dumps(value).removesuffix(".0")


def abridged(text: str) -> str:
    """Of a bounded length, and still unlike any other text's."""
    return text if len(text) <= 120 else f"{text[:60]}…{fingerprint(text)[:12]}"


def folded(heading: str) -> str:
    """Equal for the ways in which people retype a heading."""
    return " ".join(heading.replace("_", " ").split()).casefold()
