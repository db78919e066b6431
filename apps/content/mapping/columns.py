"""Keys that are stored in the row of their own object."""

import json
from collections.abc import Sequence
from typing import Unpack

from django.core.exceptions import ImproperlyConfigured
from django.db import models

from apps.content.mapping.options import KeyOptions
from apps.content.mapping.tables import Batch, Binding, ChildTable, Columns, Fetched, Members
from apps.content.models.constraints import Field, bounds
from apps.content.models.rows import RecordRow, Row
from apps.documents.frozen import thaw
from apps.documents.limits import MAX_NAME
from apps.documents.phrases import did_you_mean
from apps.documents.shapes.base import Absent, Shape
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Choice, Integer, Name, Number, Reference, Text
from apps.documents.values import ABSENT, BAD, Json, Ref


def field_of(model: type[Row], name: str) -> Field:
    fields = {field.name: field for field in model._meta.concrete_fields}
    if name not in fields:
        hint = did_you_mean(name, fields)
        raise ImproperlyConfigured(f"{model._meta.label} has no column {name} to bind.{hint}")
    return fields[name]


def shape_of(field: Field) -> Shape:
    if isinstance(target := field.related_model, type) and issubclass(target, RecordRow):
        return Reference(kind=target.kind)
    if field.choices:
        return Choice({value: str(label) for value, label in field.flatchoices})
    if isinstance(field, models.BooleanField):
        return Boolean()
    if isinstance(field, models.IntegerField):
        return Integer(**bounds(field))
    if isinstance(field, models.FloatField):
        return Number(**bounds(field))
    if isinstance(field, models.CharField):
        return Name(longest=min(field.max_length or MAX_NAME, MAX_NAME))
    return Text(multiline=True)


def load_value(field: Field, row: Columns, fetched: Fetched) -> Json:
    value = row[field.attname]
    return fetched.refs[field.related_model][value] if field.is_relation and value else value  # type: ignore[index]


class Column(Binding):
    """A single value. Its shape, label and help come from the model's field."""

    def __init__(
        self,
        name: str,
        field: str = "",
        *,
        shape: Shape | None = None,
        **options: Unpack[KeyOptions],
    ) -> None:
        super().__init__(name, **options)
        self._field_name = field or name
        self._shape = shape

    def bind(self, model: type[Row]) -> None:
        self.field = field_of(model, self._field_name)
        optional = self.options.get("absent") is Absent.LEFT_OUT
        self._unset = self.field.get_default() if optional else ABSENT
        self._make_key(
            self._shape or shape_of(self.field),
            label=str(self.field.verbose_name),
            help=str(self.field.help_text),
            default=self._unset if isinstance(self._unset, bool) else ABSENT,
        )

    def fields(self) -> list[Field]:
        return [self.field]

    def flatten(self, value: Json, row: Columns) -> None:
        row[self.field.attname] = value

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        if isinstance(value, Ref):
            row[self.field.attname] = batch.id_of(value)

    def load(self, row: Columns, fetched: Fetched) -> Json:
        if row[self.field.attname] == self._unset:
            return ABSENT
        return load_value(self.field, row, fetched)


class JsonColumn(Column):
    """A value whose JSON type varies, in a text field."""

    def flatten(self, value: Json, row: Columns) -> None:
        row[self.field.attname] = BAD if value is BAD else json.dumps(value, default=repr)

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        pass

    def load(self, row: Columns, fetched: Fetched) -> Json:
        return thaw(text) if (text := row[self.field.attname]) else ABSENT


class Group(Binding):
    """An object whose keys are columns of the row around it, as a range's bounds are.

    `present` is the column and the value that say that an optional group is there.
    """

    def __init__(
        self,
        name: str,
        bindings: Sequence[Binding],
        *,
        present: tuple[str, Json] | None = None,
        noun: str = "",
        declarable: bool = False,
        **options: Unpack[KeyOptions],
    ) -> None:
        if present:
            options["absent"] = Absent.LEFT_OUT
        super().__init__(name, **options)
        self._bindings = bindings
        self._present = present
        self._noun = noun or name
        self._declarable = declarable

    def bind(self, model: type[Row]) -> None:
        self.members = Members(model, self._bindings)
        self._fields = [field_of(model, self._present[0])] if self._present else []
        self._make_key(Object(self._noun, self.members.keys, declarable=self._declarable))

    def flatten(self, value: Json, row: Columns) -> None:
        if self._present:
            row[self._present[0]] = BAD if value is BAD else self._present[1]
        if value is not BAD and (extra := self.members.flatten(value, row)):
            row["extra"][self.name] = extra

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        self.members.add_children(value, row, batch)

    def load(self, row: Columns, fetched: Fetched) -> Json:
        if self._present and row[self._present[0]] != self._present[1]:
            return ABSENT
        value: dict[str, Json] = {}
        self.members.load(value, row, row["extra"].get(self.name), fetched)
        return value

    def fields(self) -> list[Field]:
        return self._fields

    def inner(self) -> list[Binding]:
        return self.members.all

    def child_tables(self) -> Sequence[ChildTable]:
        return self.members.child_tables
