"""Rules about one row, stated once for the database, the forms and the importer."""

import operator
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from typing import Any, Self, TypeVar

from django.core.exceptions import ImproperlyConfigured
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Length
from django.db.models.lookups import Exact, Range

from apps.content.models.querysets import SPAN
from apps.content.models.rows import RecordRow, Row
from apps.documents.problems import Code, Finding
from apps.documents.values import BAD, Path

Columns = Mapping[str, Any]
Field = models.Field[Any, Any]
R = TypeVar("R", bound=Row)

_LOOKUPS: dict[str, Callable[[Any, Any], bool]] = {
    "exact": operator.eq,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "range": lambda value, ends: ends[0] <= value <= ends[1],
    "in": lambda value, options: value in options,
    "contains": operator.contains,
    "startswith": str.startswith,
    "endswith": str.endswith,
}


class Rule(models.CheckConstraint):
    """Refuses the rows that match `when`, and can tell so without a database.

    A comparison with NULL is false here and unknown in SQL. The two agree unless it is negated,
    so within `when`, negate only `isnull` and columns that are never NULL.
    """

    def __init__(self, name: str, code: Code, *, when: Q, text: str, at: Path = ()) -> None:
        super().__init__(
            name=name, condition=~Q(models.ExpressionWrapper(when, models.BooleanField()))
        )
        self.finding = Finding(code, at, text)
        self.columns: set[str] = set()
        self._matches = self._compile(when)

    def is_broken_by(self, row: Columns) -> bool:
        """A column that could not be read has been reported already, and breaks no rule."""
        return self._matches(row) and all(row[name] is not BAD for name in self.columns)

    def clone(self) -> Self:
        """A model keeps clones of its constraints, and they must still be Rules."""
        return copy(self)

    def deconstruct(self) -> Any:
        """A migration needs only the database's half."""
        return models.CheckConstraint(name=self.name, condition=self.condition).deconstruct()

    def _compile(self, node: Any) -> Callable[[Columns], bool]:
        if isinstance(node, Q):
            tests = [self._compile(child) for child in node.children]
            joined = any if node.connector == Q.OR else all
            return lambda row: joined(test(row) for test in tests) != node.negated
        name, lookup, wanted = self._parts(node)
        self.columns.add(name)
        if lookup == "isnull":
            return lambda row: (row[name] is None) is wanted
        compare = _LOOKUPS[lookup]
        if isinstance(wanted, F):
            other = wanted.name  # type: ignore[attr-defined]
            self.columns.add(other)
            return lambda row: (
                _known(row[name]) and _known(row[other]) and compare(row[name], row[other])
            )
        return lambda row: _known(row[name]) and compare(row[name], wanted)

    def _parts(self, condition: Any) -> tuple[str, str, Any]:
        """The column, the lookup and the value, if Python can compare them as SQL does."""
        if isinstance(condition, tuple):
            (name, _, lookup), wanted = condition[0].partition("__"), condition[1]
            if lookup in ("", "exact") and wanted is None:
                return name, "isnull", True
            is_plain = type(wanted) is F or not hasattr(wanted, "resolve_expression")
            if is_plain and lookup in ("", "isnull", *_LOOKUPS):
                return name, lookup or "exact", wanted
        raise ImproperlyConfigured(
            f"The rule {self.name} cannot check {condition}. A Rule compares a column with a value "
            f"or an F(), by isnull, {', '.join(_LOOKUPS)}. Put other rules in the kind's check()."
        )


def _known(value: Any) -> bool:
    return value is not None and value is not BAD


def bounds(field: Field) -> dict[str, Any]:
    """The field's declared limits, as `low` and `high`."""
    sides = {MinValueValidator: "low", MaxValueValidator: "high"}
    validators = field.deconstruct()[3].get("validators", ())
    return {sides[type(check)]: check.limit_value for check in validators if type(check) in sides}


def constrained(model: type[R]) -> type[R]:
    """Make the database enforce what the model's fields declare: choices, limits and names."""
    meta = model._meta
    constraints: list[models.BaseConstraint] = [
        models.CheckConstraint(name=f"{meta.db_table}_{field.name}_valid", condition=condition)
        for field in meta.concrete_fields
        for condition in _conditions(field)
    ]
    if issubclass(model, RecordRow):
        for name in ("uid", "name"):
            title = f"{meta.db_table}_{name}_unique"
            fields = ["workspace", *model.names_within, name]
            constraints.append(models.UniqueConstraint(fields=fields, name=title))
    meta.constraints = meta.original_attrs["constraints"] = [*meta.constraints, *constraints]
    return model


def _conditions(field: Field) -> Iterator[Q]:
    name = field.name
    if isinstance(field, models.ForeignKey):
        column = models.ExpressionWrapper(F(name), models.BigIntegerField())
        workspace = column if name == "workspace" else column / SPAN
        yield Q(Exact(F("id") / SPAN, workspace))
    elif field.choices:
        allowed = [value for value, _ in field.flatchoices]
        yield Q((f"{name}__in", [*allowed, ""] if field.blank else allowed))
    elif limits := bounds(field):
        lookups = {"low": "gte", "high": "lte"}
        yield Q(*((f"{name}__{lookups[side]}", limit) for side, limit in limits.items()))
    elif isinstance(field, models.CharField) and field.editable:
        yield Q(Range(Length(name), (1, field.max_length)))


def between(low: float, high: float | None = None) -> list[Any]:
    return [MinValueValidator(low), *([] if high is None else [MaxValueValidator(high)])]
