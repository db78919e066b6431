"""Keys that are stored as rows of another table."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from django.core.exceptions import ImproperlyConfigured
from django.db import models

from apps.content.mapping.columns import field_of, load_value, shape_of
from apps.content.mapping.options import KeyOptions, ListOptions
from apps.content.mapping.tables import Batch, Binding, ChildTable, Columns, Fetched, Table
from apps.content.models.constraints import Field
from apps.content.models.rows import Row
from apps.documents.limits import MAX_ITEMS
from apps.documents.shapes.base import Absent, Shape
from apps.documents.shapes.containers import ListOf, MapOf
from apps.documents.values import ABSENT, BAD, Json, Ref


class InChildTable(Binding):
    """The table's foreign key with `on_delete=CASCADE` leads to the row that has this key."""

    def __init__(
        self,
        name: str,
        model: type[Row],
        *,
        where: Mapping[str, Json] | None = None,
        may_be_empty: bool = True,
        most: int = MAX_ITEMS,
        **options: Unpack[KeyOptions],
    ) -> None:
        super().__init__(name, **options)
        self.model = model
        self._where = where or {}
        self._size = (may_be_empty, most)
        keys = (each for each in model._meta.concrete_fields if isinstance(each, models.ForeignKey))
        parents = [key for key in keys if key.remote_field.on_delete is models.CASCADE]
        if not parents:
            raise ImproperlyConfigured(
                f"{model._meta.label} needs a foreign key with on_delete=CASCADE to its parent."
            )
        self._parent = parents[0]

    def fields(self) -> list[Field]:
        fields = self.model._meta.concrete_fields
        return [self._parent, *(field for field in fields if field.attname in self._where)]

    def child_tables(self) -> Sequence[ChildTable]:
        return [ChildTable(self.model, self._parent.name)]

    def _make_list_key(self, item: Shape) -> None:
        required = self.options.get("absent", Absent.REFUSED) is Absent.REFUSED
        self._make_key(ListOf(item, *self._size), default=ABSENT if required else [])

    def _columns(self, parent: Columns, position: int) -> Columns:
        return {**self._where, self._parent.attname: parent["id"], "position": position}

    def _rows(self, parent: Columns, fetched: Fetched) -> list[Columns]:
        rows = fetched.children[self.model].get(parent["id"], [])
        return [row for row in rows if self._where.items() <= row.items()] if self._where else rows


class Children(InChildTable):
    """A list of objects."""

    def __init__(self, name: str, table: Table, **options: Unpack[ListOptions]) -> None:
        super().__init__(name, table.model, **options)
        self.table = table

    def bind(self, model: type[Row]) -> None:
        self._make_list_key(self.table.shape)

    def inner(self) -> list[Binding]:
        return self.table.members.all

    def child_tables(self) -> Sequence[ChildTable]:
        return [ChildTable(self.model, self._parent.name, self.table.members.child_tables)]

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        for position, doc in enumerate(value):
            self.table.add(doc, batch, **self._columns(row, position))

    def load(self, row: Columns, fetched: Fetched) -> Json:
        docs = [self.table.load(child, fetched) for child in self._rows(row, fetched)]
        return self._unless_left_out(docs)


class Child(Children):
    """One object that has a row of its own."""

    def bind(self, model: type[Row]) -> None:
        self._make_key(self.table.shape)

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        super().add_children([value], row, batch)

    def load(self, row: Columns, fetched: Fetched) -> Json:
        return next(iter(super().load(row, fetched)), ABSENT)


class Values(InChildTable):
    """A list of plain values or references."""

    def __init__(
        self, name: str, model: type[Row], field: str, **options: Unpack[ListOptions]
    ) -> None:
        super().__init__(name, model, **options)
        self.field = field_of(model, field)

    def bind(self, model: type[Row]) -> None:
        self._make_list_key(shape_of(self.field))

    def fields(self) -> list[Field]:
        return [*super().fields(), self.field]

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        for position, item in enumerate(value):
            stored = batch.id_of(item) if isinstance(item, Ref) else item
            batch.add(self.model, {**self._columns(row, position), self.field.attname: stored})

    def load(self, row: Columns, fetched: Fetched) -> Json:
        values = [load_value(self.field, child, fetched) for child in self._rows(row, fetched)]
        return self._unless_left_out(values)


class Pairs(InChildTable):
    """An optional map, in a table of `name` and `value`. The column `present` says it is there."""

    def __init__(
        self, name: str, model: type[Row], *, present: str, **options: Unpack[ListOptions]
    ) -> None:
        options["absent"] = Absent.LEFT_OUT
        super().__init__(name, model, **options)
        self._present = present

    def bind(self, model: type[Row]) -> None:
        self._make_key(MapOf(shape_of(field_of(self.model, "value"))))
        self._flag = field_of(model, self._present)

    def fields(self) -> list[Field]:
        pair = (field_of(self.model, name) for name in ("name", "value"))
        return [*super().fields(), *pair, self._flag]

    def flatten(self, value: Json, row: Columns) -> None:
        row[self._present] = BAD if value is BAD else True

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:
        for position, (name, item) in enumerate(value.items()):
            batch.add(self.model, {**self._columns(row, position), "name": name, "value": item})

    def load(self, row: Columns, fetched: Fetched) -> Json:
        pairs = {child["name"]: child["value"] for child in self._rows(row, fetched)}
        return pairs if row[self._present] else ABSENT
