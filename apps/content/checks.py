"""Django's system checks for game apps: mistakes that would otherwise show late, or never."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.core.checks import CheckMessage, Error, Warning
from django.db import models
from django.utils.module_loading import module_has_submodule

from apps.content.mapping.children import Values
from apps.content.mapping.columns import Column
from apps.content.mapping.kinds import StoredKind, stored_kinds
from apps.content.mapping.tables import Binding
from apps.content.models.constraints import Field, Rule
from apps.content.models.rows import ObjectRow, RecordRow, Row
from apps.documents.shapes.base import Absent

TAG = "contentdb"
Messages = Iterator[CheckMessage]

_PLAIN = (
    models.BooleanField,
    models.IntegerField,
    models.FloatField,
    models.CharField,
    models.TextField,
)
_OUR_LOADS = (Column.load, Values.load)
_INSTEAD = {
    "DecimalField": "Use a FloatField, or an IntegerField of the smallest unit.",
    "JSONField": "Use a TextField, bound by JsonColumn(..., shape=Free()).",
    "ForeignKey": "A reference must point at a RecordRow.",
}


def check_kinds(**kwargs: Any) -> list[CheckMessage]:
    kinds = stored_kinds().values()
    bindings = [each for kind in kinds for each in _with_inner(kind.table.members.all)]
    bound = {field for binding in bindings for field in binding.fields()}
    messages = [message for binding in bindings for message in _check_binding(binding)]
    owners = {model: kind for kind in kinds for model in kind.models()}
    for model in apps.get_models():
        if getattr(model, "names_within", ()):
            continue  # a table of several kinds holds whole documents, not keys
        if model in owners:
            messages += _check_model(model, owners[model], bound)
        elif issubclass(model, Row) and not model._meta.proxy:
            hint = "Give it a Table, and call register_kind() in the app's kinds.py."
            messages.append(Warning("No kind stores this model.", hint, model, "contentdb.W001"))
    for app in {model._meta.app_config for model in owners}:
        if not module_has_submodule(app.module, "migrations"):
            hint = (
                f"Run: django-admin makemigrations {app.label} --settings contentdb.settings.base"
            )
            text = "This app has no migrations, so its tables will not be made."
            messages.append(Warning(text, hint, app.label, "contentdb.W007"))
    return messages


def _with_inner(bindings: list[Binding]) -> Iterator[Binding]:
    for binding in bindings:
        yield binding
        yield from _with_inner(binding.inner())


def _check_binding(binding: Binding) -> Messages:
    # A subclass that loads in its own way may well know what to do with its field.
    if not isinstance(binding, (Column, Values)) or type(binding).load not in _OUR_LOADS:
        return
    field, sort = binding.field, binding.field.get_internal_type()
    target = field.related_model
    is_reference = isinstance(target, type) and issubclass(target, RecordRow)
    if not (is_reference or isinstance(field, _PLAIN)):
        hint = _INSTEAD.get(sort, "Use a CharField that holds the text as the game reads it.")
        yield Error(f"A game's JSON cannot hold this {sort}.", hint, field, "contentdb.E001")
    is_optional = isinstance(binding, Column) and binding.key.absent is Absent.LEFT_OUT
    if is_optional and not _can_be_unset(field):
        hint = "Give it null=True or a default. For text, use TextField(blank=True)."
        text = f"The key {binding.name} is optional, but this field cannot be empty."
        yield Error(text, hint, field, "contentdb.E002")


def _can_be_unset(field: Field) -> bool:
    unset = field.get_default()
    if unset == "" and isinstance(field, models.CharField):
        return bool(field.choices and field.blank) or not _is_constrained(field.model)
    return unset is not None or field.null


def _is_constrained(model: type[models.Model]) -> bool:
    return any(each.name.endswith("_valid") for each in model._meta.constraints)


def _check_model(model: type[Row], kind: StoredKind, bound: set[Field]) -> Messages:
    if not _is_constrained(model):
        text = "The database does not enforce this model's choices, limits and unique names."
        yield Warning(text, "Decorate it with @constrained.", model, "contentdb.W002")
    base = RecordRow if model is kind.model else ObjectRow if issubclass(model, ObjectRow) else Row
    ours = {field.name for field in base._meta.fields}
    for field in (*model._meta.concrete_fields, *model._meta.many_to_many):
        if field not in bound and field.name not in ours:
            text = "No key is stored in this field, so every save of its record resets it."
            hint = f'Add Column("{field.name}") to its Table.'
            if field.many_to_many:
                hint = "Use a Row with a foreign key to each side, bound by Values."
            yield Warning(text, hint, field, "contentdb.W003")
        if field.unique and not field.primary_key:
            text = "Every draft copies the rows, so no draft can be opened while this is unique."
            hint = "Use a UniqueConstraint that includes the workspace, or the parent row."
            yield Error(text, hint, field, "contentdb.E003")
        if field.db_column not in (None, field.attname):
            text = "Content is written to the column that has the field's name."
            yield Error(text, "Remove db_column.", field, "contentdb.E004")
    yield from _check_rules(model)


def _check_rules(model: type[Row]) -> Messages:
    columns = {field.attname for field in model._meta.concrete_fields}
    for rule in (each for each in model._meta.constraints if isinstance(each, Rule)):
        if not issubclass(model, ObjectRow):
            text = f"Only the database checks the rule {rule.name}, so nobody gets its message."
            hint = "Check the list's values in the kind's check() as well."
            yield Warning(text, hint, model, "contentdb.W004")
        for name in sorted(rule.columns - columns):
            text = f"The rule {rule.name} reads {name}, which is not a column of this row."
            hint = f"If it is a foreign key, write {name}_id."
            yield Error(text, hint, model, "contentdb.E005")
