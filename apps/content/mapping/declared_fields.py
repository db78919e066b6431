"""From a declared field to a key that is read, checked and edited like any other."""

import math
from collections.abc import Iterator

from apps.content.mapping.children import Values
from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.tables import Binding
from apps.content.models.rows import Row
from apps.documents.problems import MISSING_KEY, Finding
from apps.documents.shapes.base import Absent, Applies, Key, Reading, Shape
from apps.documents.shapes.containers import Free
from apps.documents.shapes.scalars import Boolean, Choice, Integer, Number, Text
from apps.documents.values import ABSENT, BAD, Doc, Json, Path

_NUMERIC = Applies({"type": ("integer", "number")}, "for a number")
_CHOICE = Applies({"type": ("choice",)}, "for a choice")


def field_bindings(choices: type[Row]) -> list[Binding]:
    """The keys of a DeclaredField, whose choices are in the given table."""
    optional = Absent.LEFT_OUT
    return [
        Column("key"),
        Column("type", initial="integer"),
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
        JsonColumn("default", shape=Free(), absent=optional),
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


def check_field(doc: Doc, at: Path = ()) -> Iterator[Finding]:
    """The rules of a declared field that was read without errors."""
    if doc["type"] == "choice" and "choices" not in doc:
        yield Finding(MISSING_KEY, (*at, "choices"), "is a choice without choices. Add some.")
        return
    reading = Reading()
    if _default(doc, _shape(doc), reading) is BAD:
        yield from (Finding(code, (*at, *path), text) for code, path, text in reading.findings)


def _default(doc: Doc, shape: Shape, reading: Reading) -> Json:
    return shape.read(doc["default"], ("default",), reading) if "default" in doc else ABSENT


def _shape(doc: Doc) -> Shape:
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
            return Choice({choice: choice for choice in doc["choices"]})
    return Text()
