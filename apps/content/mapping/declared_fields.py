"""From a declared field to a key that is read, checked and edited like any other."""

import math
from collections.abc import Iterator

from apps.content.mapping.children import Values
from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.tables import Binding
from apps.content.models.rows import Row
from apps.documents.conversions import converted, converted_list
from apps.documents.problems import MISSING_KEY, WRONG_TYPE, Finding
from apps.documents.shapes.base import Absent, Applies, Key, Reading, Shape
from apps.documents.shapes.containers import Free, ListOf
from apps.documents.shapes.scalars import (
    Boolean,
    DeclaredChoice,
    Integer,
    KindSlug,
    Number,
    Reference,
    Text,
)
from apps.documents.values import ABSENT, Doc, Json, Path

_NUMERIC = Applies({"type": ("integer", "number")}, "for a number")
_CHOICE = Applies({"type": ("choice",)}, "for a choice")
_REFERENCE = Applies({"type": ("reference",)}, "for a reference")


class Default(Free):
    """A value of its field's type, which `check_field` sees to."""


def field_bindings(choices: type[Row]) -> list[Binding]:
    """The keys of a DeclaredField, whose choices are in the given table."""
    optional = Absent.LEFT_OUT
    return [
        Column("key"),
        Column("type", initial="integer"),
        Column("refers_to", shape=KindSlug(), absent=optional, applies=_REFERENCE),
        Column("list", "is_list", absent=optional),
        Column("min", absent=optional, applies=_NUMERIC),
        Column("max", absent=optional, applies=_NUMERIC),
        Values(
            "choices",
            choices,
            "value",
            absent=optional,
            applies=_CHOICE,
            help="The values allowed.",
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
    return field_type if field_type in ("integer", "number", "boolean") else "string"


def as_declared(value: Json, doc: Doc) -> Json:
    """The value as the field's type, or as it is if it could mean more than one thing."""
    convert = converted_list if doc.get("list") else converted
    return convert(value, json_type_of(doc["type"]))


def check_field(doc: Doc, at: Path = ()) -> Iterator[Finding]:
    """The rules of a declared field that was read without errors."""
    if doc["type"] == "choice" and "choices" not in doc:
        yield Finding(MISSING_KEY, (*at, "choices"), "is a choice without choices. Add some.")
    elif doc["type"] == "reference" and "refers_to" not in doc:
        yield Finding(MISSING_KEY, (*at, "refers_to"), "is a reference. Say what it refers to.")
    elif doc["type"] == "reference" and doc.get("default", []) != []:
        text = "has a record as its default, which would not follow a rename. Remove it."
        yield Finding(WRONG_TYPE, (*at, "default"), text)
    else:
        _default(doc, _shape(doc), reading := Reading())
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
        case "reference":
            return Reference(kind=doc["refers_to"])
    return Text()
