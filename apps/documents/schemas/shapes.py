"""The shapes that only a JSON Schema gives. They say how to show and edit a value."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from apps.documents.schemas.references import DeclaredReference
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import Free, ListOf, MapOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Bounded, Choice, Text
from apps.documents.values import Json, NumberRef


@dataclass(frozen=True)
class SuggestedText(Text):
    suggestions: Sequence[str] = ()


@dataclass(frozen=True)
class NumberAsText(Text):
    """Typed as a number, and written in quotes."""


@dataclass(frozen=True)
class NamedMap(MapOf):
    """Its keys are references."""

    keys: DeclaredReference = field(kw_only=True)


@dataclass(frozen=True)
class Either(Free):
    """Alternatives of different JSON types."""

    alternatives: Sequence[Shape] = ()

    def parts(self) -> list[Shape]:
        return list(self.alternatives)

    def fitting(self, value: Json) -> Shape | None:
        return next((shape for shape in self.alternatives if fits(shape, value)), None)


def alternatives_of(shape: Shape) -> Sequence[Shape]:
    return shape.alternatives if isinstance(shape, Either) else [shape]


class TupleOf(Object):
    """A list of a fixed length. Its keys are named by their indexes."""


@dataclass(eq=False)
class OneKey(Object):
    """An object whose one key says what it is, as in `{"Duration": {...}}`; or one of `words`."""

    words: Sequence[str] = ()


def fits(shape: Shape, value: Json) -> bool:
    """Whether the value is of the JSON type that the shape's input can hold."""
    match shape:
        case OneKey() if isinstance(value, str):
            return value in shape.words
        case OneKey():
            return isinstance(value, dict) and len(value) == 1 and {*value} <= shape.by_name.keys()
        case TupleOf():
            return isinstance(value, list) and len(value) == len(shape.keys)
        case Object() | MapOf():
            return isinstance(value, dict)
        case ListOf():
            return isinstance(value, list)
        case Boolean():
            return isinstance(value, bool)
        case Bounded() | DeclaredReference(by_number=True):
            return type(value) in (int, float, NumberRef)
        case Text() | Choice():
            return isinstance(value, str) and type(value) is not NumberRef
    return True
