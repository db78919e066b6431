"""A table maps one object of a file to a model, and gives that object's shape."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Unpack

from apps.content.mapping.options import KeyOptions, ObjectOptions
from apps.content.models.constraints import Field, Rule
from apps.content.models.rows import ObjectRow, Row
from apps.documents.frozen import freeze, thaw
from apps.documents.problems import Finding
from apps.documents.shapes.base import Absent, Key, Shape
from apps.documents.shapes.objects import Object
from apps.documents.values import ABSENT, Doc, Json, Ref, refs_in

Columns = dict[str, Any]  # one row, by attribute name


@dataclass
class Batch:
    """The rows that are about to be inserted."""

    next_id: Callable[[type[Row]], int]
    id_of: Callable[[Ref], int]
    rows: dict[type[Row], list[Columns]] = field(default_factory=lambda: defaultdict(list))

    def add(self, model: type[Row], row: Columns) -> None:
        if "id" not in row:
            row["id"] = self.next_id(model)
        self.rows[model].append(row)


@dataclass
class Fetched:
    """The rows that have been selected."""

    children: dict[type[Row], dict[int, list[Columns]]]  # by model, then by the parent's id
    refs: dict[type[Row], dict[int, Ref]]


@dataclass(frozen=True)
class ChildTable:
    model: type[Row]
    parent: str  # the name of its foreign key
    children: tuple[ChildTable, ...] = ()


class Binding(ABC):
    """Where one key is stored."""

    key: Key

    def __init__(self, name: str, **options: Unpack[KeyOptions]) -> None:
        self.name = name
        self.options = options

    @abstractmethod
    def bind(self, model: type[Row]) -> None:
        """Learn the model of the object that has this key, and set `key`."""

    @abstractmethod
    def load(self, row: Columns, fetched: Fetched) -> Json: ...

    def flatten(self, value: Json, row: Columns) -> None:  # noqa: B027 (optional)
        """Put the value into the columns of its own row."""

    def add_children(self, value: Json, row: Columns, batch: Batch) -> None:  # noqa: B027
        """Add the rows that the value has in other tables, and resolve its references."""

    def child_tables(self) -> Sequence[ChildTable]:
        return ()

    def fields(self) -> list[Field]:
        """The model fields that it fills, for the system check that finds those that none does."""
        return []

    def inner(self) -> list[Binding]:
        """The bindings of the object that is this key's value."""
        return []

    def _make_key(self, shape: Shape, **derived: Unpack[KeyOptions]) -> None:
        """What the author gave wins over what is derived from the model."""
        options: KeyOptions = {"label": self.name, **derived, **self.options}
        self.key = Key(self.name, shape, **options)

    def _unless_left_out(self, value: Json) -> Json:
        left_out = self.key.absent is Absent.LEFT_OUT and value == self.key.default
        return ABSENT if left_out else value


class Members:
    """The bindings of one object, and its extra keys."""

    def __init__(self, model: type[Row], bindings: Sequence[Binding]) -> None:
        for binding in bindings:
            binding.bind(model)
        self.all = list(bindings)
        self.bindings = {binding.name: binding for binding in bindings}
        self.keys = [binding.key for binding in bindings]
        self.child_tables = tuple(dict.fromkeys(t for b in bindings for t in b.child_tables()))

    def flatten(self, value: dict[str, Json], row: Columns) -> dict[str, Json]:
        """Fill in the columns, and return the keys that have none."""
        extra = {}
        for name, item in value.items():
            if binding := self.bindings.get(name):
                binding.flatten(item, row)
            else:
                extra[name] = item
        return extra

    def add_children(self, value: dict[str, Json], row: Columns, batch: Batch) -> None:
        for name, item in value.items():
            if binding := self.bindings.get(name):
                binding.add_children(item, row, batch)

    def load(self, into: dict[str, Json], row: Columns, extra: Json, fetched: Fetched) -> None:
        for name, binding in self.bindings.items():
            if (value := binding.load(row, fetched)) is not ABSENT:
                into[name] = value
        # A key that has since been given a column is still here, until its record is saved again.
        for name, value in extra.items() if extra else ():
            into.setdefault(name, value)


class Table:
    """One object of a file, stored as one row of `model`. Its keys are written in this order."""

    def __init__(
        self,
        model: type[ObjectRow],
        bindings: Sequence[Binding],
        *,
        shape_class: type[Object] = Object,
        **options: Unpack[ObjectOptions],
    ) -> None:
        self.model = model
        self.members = Members(model, bindings)
        self._rules = [rule for rule in model._meta.constraints if isinstance(rule, Rule)]
        self._empty = {f.attname: f.get_default() for f in model._meta.concrete_fields}
        del self._empty["id"]
        options.setdefault("noun", str(model._meta.verbose_name))
        check = self._check if self._rules else None
        self.shape = shape_class(keys=self.members.keys, is_row=True, check=check, **options)

    def flatten(self, doc: dict[str, Json]) -> Columns:
        """The object's own row. A group puts its extra keys into `extra`, under its name."""
        row = {**self._empty, "extra": {}}
        row["extra"].update(self.members.flatten(doc, row))
        return row

    def add(self, doc: Doc, batch: Batch, **columns: Any) -> None:
        row = self.flatten(doc)
        row.update(columns, uid=doc.uid, extra=self._text(row["extra"]) if row["extra"] else "")
        batch.add(self.model, row)
        self.members.add_children(doc, row, batch)

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        doc = Doc(uid=row["uid"])
        row["extra"] = thaw(row["extra"]) if row["extra"] else {}
        self.members.load(doc, row, row["extra"], fetched)
        return doc

    def _text(self, extra: dict[str, Json]) -> str:
        """A declared reference has no foreign key, so it keeps its target's uid here."""
        return freeze(extra) if not self.shape.free_form and refs_in(extra) else json.dumps(extra)

    def _check(self, doc: dict[str, Json]) -> Iterator[Finding]:
        row = self.flatten(doc)
        return (rule.finding for rule in self._rules if rule.is_broken_by(row))
