"""From a declared field to a key that is read, checked and edited like any other."""

import math
from collections.abc import Iterator

from apps.content.mapping.children import Values
from apps.content.mapping.columns import Column, JsonColumn, shape_of
from apps.content.mapping.reference_settings import REFERRING, as_keyword, reference_bindings
from apps.content.mapping.tables import Binding
from apps.content.models.rows import Row
from apps.documents.conversions import converted, converted_list
from apps.documents.problems import MISSING_KEY, WRONG_TYPE, Finding
from apps.documents.schemas.references import REFERENCE, DeclaredReference, reference_of
from apps.documents.shapes.base import Absent, Applies, Key, Reading, Shape
from apps.documents.shapes.containers import Free, ListOf
from apps.documents.shapes.scalars import Boolean, DeclaredChoice, Integer, Number, Text
from apps.documents.shapes.typed_lists import Lines
from apps.documents.values import ABSENT, Doc, Json, Path, refs_in

_NUMERIC = Applies({"type": ("integer", "number")}, "for a number")
_CHOICE = Applies({"type": ("choice",)}, "for a choice")
_JSON_TYPES = {"id": "integer", "map": "object"} | dict.fromkeys(
    ("text", "choice", "reference"), "string"
)


class Default(Free):
    """A value of its field's type, which `check_field` sees to."""


class _Choices(Values):
    def bind(self, model: type[Row]) -> None:
        self._make_key(Lines(shape_of(self.field)), default=[])


def field_bindings(choices: type[Row]) -> list[Binding]:
    """The keys of a DeclaredField, whose choices are in the given table."""
    optional = Absent.LEFT_OUT
    return [
        Column("key"),
        Column("type", initial="integer"),
        *reference_bindings(),
        Column("list", "is_list", absent=optional),
        Column("min", absent=optional, applies=_NUMERIC),
        Column("max", absent=optional, applies=_NUMERIC),
        _Choices(
            "choices",
            choices,
            "value",
            absent=optional,
            applies=_CHOICE,
            help="The values allowed, one on each line.",
        ),
        JsonColumn(
            "default",
            shape=Default(),
            absent=optional,
            help="New rows start with it, and if the field is required, so do rows that lack it. "
            "For a list, write one item on each line.",
        ),
        Column("required", absent=optional),
        Column("help", absent=optional, default=""),
    ]


def declared_key(doc: Doc) -> Key:
    shape = _shape(doc)
    default = _default(doc, shape, Reading())
    name, label, help_text = doc["key"], doc["key"].replace("_", " "), doc.get("help", "")
    if not doc.get("required"):
        return Key(name, shape, label, help_text, Absent.LEFT_OUT, initial=default)
    absent = Absent.REFUSED if default is ABSENT else Absent.FILLED_WITH_WARNING
    return Key(name, shape, label, help_text, absent, default, initial=default)


def json_type_of(field_type: str) -> str:
    return _JSON_TYPES.get(field_type, field_type)


def as_declared(value: Json, doc: Doc) -> Json:
    """The value as the field's type, or as it is if it could mean more than one thing."""
    convert = converted_list if doc.get("list") else converted
    return convert(value, json_type_of(doc["type"]))


def reference_in(doc: dict[str, Json]) -> DeclaredReference | None:
    said = as_keyword(doc)
    return reference_of({"type": json_type_of(doc["type"]), REFERENCE: said}) if said else None


def check_needs(doc: Doc, at: Path = ()) -> Iterator[Finding]:
    """What a type cannot do without."""
    if doc["type"] == "choice" and "choices" not in doc:
        yield Finding(MISSING_KEY, (*at, "choices"), "is a choice without choices. Add some.")
    elif REFERRING.to(doc) and not doc.keys() & {"refers_to", "outside"}:
        yield Finding(MISSING_KEY, (*at, "refers_to"), "is a reference. Say what it refers to.")


def check_field(doc: Doc, at: Path = ()) -> Iterator[Finding]:
    """The rules of a declared field that was read without errors."""
    if needs := list(check_needs(doc, at)):
        yield from needs
    elif refs_in([_default(doc, _shape(doc), reading := Reading())]):
        text = "has a record as its default, which would not follow a rename. Remove it."
        yield Finding(WRONG_TYPE, (*at, "default"), text)
    else:
        yield from (f._replace(path=(*at, *f.path)) for f in reading.findings if f.is_error)


def _default(doc: Doc, shape: Shape, reading: Reading) -> Json:
    return shape.read(doc["default"], ("default",), reading) if "default" in doc else ABSENT


def _shape(doc: Doc) -> Shape:
    return ListOf(_item_shape(doc)) if doc.get("list") else _item_shape(doc)


def _item_shape(doc: Doc) -> Shape:
    low, high = doc.get("min"), doc.get("max")
    match doc["type"]:
        case "integer":
            return Integer(
                None if low is None else math.ceil(low), None if high is None else math.floor(high)
            )
        case "number":
            return Number(low, high, as_float=False)
        case "boolean":
            return Boolean()
        case "choice":
            return DeclaredChoice({choice: choice for choice in doc["choices"]})
    return reference_in(doc) or Text()
