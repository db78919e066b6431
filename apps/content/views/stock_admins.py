"""What becomes of the admin that a Django programmer writes out of habit.

A kind's pages read records and not querysets, so only a RecordAdmin can serve them.
"""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.core.checks import CheckMessage, Warning

from apps.content.mapping.columns import Column
from apps.content.mapping.kinds import stored_kinds
from apps.content.models.rows import Row
from apps.content.views.kind_admin import Facet, KindAdmin, ListColumn
from apps.content.views.record_admin import RecordAdmin
from apps.documents.records import Record
from apps.documents.shapes.base import Key
from apps.documents.shapes.scalars import Bounded, Choice
from apps.documents.values import ABSENT, Json

_ORDER_INPUTS = "Order the inputs with `arrangements`."
_IGNORED = {
    "inlines": "Bind child rows with Children or Values, and they are in the form.",
    "fields": _ORDER_INPUTS,
    "fieldsets": _ORDER_INPUTS,
    "exclude": "Every key has an input.",
    "readonly_fields": "Every key can be edited.",
    "form": "The form follows from the Table. Put rules in the kind's check().",
    "actions": "Change many records in the grid, or through the API.",
    "list_editable": "Register a Grid, in balance.py.",
    "ordering": "The list has the file's order, and sorts by any column.",
    "save_model": "Put rules in the kind's check().",
}


def complete_admins() -> None:
    """Give every kind a RecordAdmin, with the columns and filters that its options name."""
    for model in {kind.model for kind in stored_kinds().values()}:
        if not admin.site.is_registered(model):
            admin.site.register(model, RecordAdmin)
        elif not isinstance(stock := admin.site.get_model_admin(model), KindAdmin):
            admin.site.unregister(model)
            bases, cls = (RecordAdmin, type(stock)), type(stock)
            admin.site.register(model, type(cls.__name__, bases, {"__module__": cls.__module__}))
        if isinstance(given := admin.site.get_model_admin(model), RecordAdmin):
            keys = _keys_by_field(given)
            listed = (keys[name] for name in given.list_display if name in keys and name != "name")
            given.columns = [*map(_column, listed), *given.columns]
            filtered = (keys[name] for name in given.list_filter if name in keys)
            given.facets = [*map(_facet, filtered), *given.facets]


def _keys_by_field(given: RecordAdmin) -> dict[object, Key]:
    bindings = given.kind.table.members.all
    return {each.field.name: each.key for each in bindings if isinstance(each, Column)}


def _column(key: Key) -> ListColumn:
    if isinstance(key.shape, Bounded):  # numbers sort as numbers
        return ListColumn(key.label, lambda record, _: record.doc.get(key.name, ""))
    return ListColumn(key.label, lambda record, _: "".join(_facet(key).values(record)))


def _facet(key: Key) -> Facet:
    def values(record: Record) -> list[str]:
        value: Json = record.doc.get(key.name, key.default)
        if isinstance(key.shape, Choice):
            value = key.shape.labels.get(value, value)
        if isinstance(value, bool):
            return ["yes" if value else "no"]
        return [] if value is ABSENT else [str(value)]

    return Facet(key.label, values)


def check_admins(**kwargs: Any) -> list[CheckMessage]:
    models = (m for m in apps.get_models() if issubclass(m, Row) and admin.site.is_registered(m))
    return [message for m in models for message in _check(admin.site.get_model_admin(m))]


def _check(given: admin.ModelAdmin[Any]) -> Iterator[CheckMessage]:
    if not isinstance(given, RecordAdmin):
        text = "This admin lists the rows of every draft together, and cannot save."
        hint = "Remove it. Child rows are edited in their record's form."
        yield Warning(text, hint, given.model, "contentdb.W005")
        return
    for option, hint in _IGNORED.items():
        if getattr(type(given), option) != getattr(RecordAdmin, option):
            yield Warning(f"Its admin's {option} is ignored.", hint, given.model, "contentdb.W006")
    known = ["__str__", "name", *_keys_by_field(given)]
    for option, instead in (("list_display", "columns"), ("list_filter", "facets")):
        for name in (name for name in getattr(given, option) if name not in known):
            text = f"{name!r} in its admin's {option} is ignored: it is not a Column's field."
            yield Warning(text, f"Add it to `{instead}`.", given.model, "contentdb.W006")
