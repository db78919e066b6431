"""From a shape to its inputs, so that a form cannot lag behind its format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from apps.content.forms.inputs import (
    Checkbox,
    Input,
    JsonInput,
    NumberInput,
    Select,
    TextInput,
    YesNoOrUnset,
)
from apps.content.forms.json_schema_input import SchemaInput
from apps.content.forms.lists import AtMostOne, Blank, Items, Make, Pair, PairsInput
from apps.content.forms.objects import Fields, GroupInput, OneOf, Range, RowInput
from apps.content.forms.schema_inputs import NumberReferenceInput
from apps.content.forms.setting_inputs import setting_input
from apps.content.forms.starting_values import Examples, starting_values
from apps.content.mapping.declared_fields import Default
from apps.content.mapping.reference_settings import Setting
from apps.documents.conversions import converted
from apps.documents.formats import FILES
from apps.documents.kinds import KINDS
from apps.documents.phrases import singular
from apps.documents.schemas.references import DeclaredReference
from apps.documents.shapes.base import Absent, Declarations, Key, Shape
from apps.documents.shapes.containers import Free, Kept, ListOf, MapOf
from apps.documents.shapes.objects import Object, Variant
from apps.documents.shapes.scalars import (
    Boolean,
    Bounded,
    Choice,
    DeclaredChoice,
    KindSlug,
    Text,
    TrueOrNumber,
)
from apps.documents.shapes.typed_lists import Lines
from apps.documents.stored_schema import SCHEMA
from apps.documents.values import ABSENT, Json, is_private

_EXTRA = Key(
    "extra", MapOf(Free()), "extra keys", "Kept and exported as they are. Values are JSON."
)
_FREE_FORM = replace(_EXTRA, name="free_form", label="keys")


@dataclass(frozen=True)
class Arrangement:
    """How an object's keys stand in a form. Those not in `order` follow, in the file's order."""

    order: Sequence[str] = ()
    one_of: Sequence[str] = ()
    boxes: Sequence[str] = ()  # texts that get several lines, however short they are


@dataclass
class Builder:
    declared: Declarations
    arrangements: Mapping[str, Arrangement]
    examples: Examples
    blanks: dict[str, Blank] = field(default_factory=dict)

    def build(self, key: Key, name: str, value: Json) -> Input:
        """`value` is ABSENT for a key that is not set, and for all of a new row."""
        shape, is_optional = key.shape, key.absent is Absent.LEFT_OUT
        match shape:
            case Default() | Setting() | Lines():
                return setting_input(key, name, value)
            case _ if shape is SCHEMA:
                return SchemaInput(key, name, value)
            case Object(is_row=True) if is_optional:
                make = partial(self.build, replace(key, absent=Absent.REFUSED))
                values = [value] if value else []
                return AtMostOne(key, name, values, self._blank("row", key.label, key, make))
            case Object():
                inputs = RowInput if shape.is_row else Range if is_optional else GroupInput
                return self.fields(inputs, key, name, value)
            case ListOf() if value is not ABSENT and not isinstance(value, list):
                return JsonInput(key, name, value)  # it is older than its declaration
            case ListOf():
                return self._items(key, shape, name, value)
            case MapOf():
                return self._pairs(key, name, list(value.items()) if value else [ABSENT])
            case _ if isinstance(value, (list, dict)):
                return JsonInput(key, name, value)  # no other input could show it
            case KindSlug():
                kinds = (k for k in KINDS.values() if not (k.declares or k.in_lock))
                slugs = [kind.slug for kind in kinds if kind.slug != FILES]
                return Select(key, name, value, {s: s for s in [*slugs, *self.declared.shapes]})
            case Choice():
                return Select(key, name, converted(value, "string"), shape.labels)
            case Boolean() if is_optional and key.default is ABSENT:
                return YesNoOrUnset(key, name, value)
            case Boolean():
                return Checkbox(key, name, value)
            case Bounded() | TrueOrNumber():
                return NumberInput(key, name, value)
            case DeclaredReference(by_number=True):
                return NumberReferenceInput(key, name, value)
            case Text():
                return TextInput(key, name, converted(value, "string"))
        return JsonInput(key, name, value)

    def fields(self, inputs: type[Fields], key: Key, name: str, value: Json) -> Fields:
        shape = key.shape
        assert isinstance(shape, Object)
        keys = {
            n: k for n, k in shape.all_keys(self.declared).items() if not isinstance(k.shape, Kept)
        }
        is_variant = isinstance(shape, Variant)
        usual = Arrangement(one_of=list(keys) if is_variant else ())
        arrangement = self.arrangements.get(shape.noun, usual)
        given = self._new_values(shape, keys) if value is ABSENT else value
        build = partial(self.fields, Fields) if is_variant else self.build
        built = {
            known: build(keys[known], f"{name}.{_html_name(known)}", given.get(known, ABSENT))
            for known in dict.fromkeys([*arrangement.order, *keys])
        }
        for each in map(built.get, arrangement.boxes):
            if isinstance(each, TextInput):
                each.is_multiline = True
        members = [built.pop(known) for known in arrangement.one_of]
        label = "type" if is_variant else "does"
        others = [known for known in given if known not in keys]
        extras = [(other, given[other]) for other in others if not is_private(other)]
        optional = {
            each.key.name for each in built.values() if each.key.absent is not Absent.REFUSED
        }
        return inputs(
            key,
            name,
            value,
            inputs=sorted(built.values(), key=lambda each: each.is_wide),
            extras=self.extras(
                f"{name}:extra", extras, free_form=shape.free_form and not key.as_written
            ),
            one_of=OneOf(f"{name}:picked", label, members, value) if members else None,
            unseen=[other for other in others if is_private(other)],
            schema_order=[each.name for each in keys.values() if each.as_written],
            rare=self.examples.rare_keys(shape, value or {}, optional),
        )

    def _new_values(self, shape: Object, keys: Mapping[str, Key]) -> dict[str, Json]:
        """What the inputs of a new object start with."""
        others = self.examples.of(shape)
        usual = starting_values(keys.values(), others) if others else {}
        return {key.name: key.initial for key in keys.values()} | usual

    def _items(self, key: Key, shape: ListOf, name: str, value: Json) -> Items:
        item = shape.item
        # A chip shows one letter, which only an app's stylesheet can make readable.
        is_chip = isinstance(item, Choice) and not isinstance(item, DeclaredChoice)
        style = "row" if isinstance(item, Object) else "chip" if is_chip else "value"
        noun = singular(key.label) if style == "row" else key.label
        make = partial(self.build, Key(key.name, item, noun))
        values = value or ([] if shape.may_be_empty else [ABSENT])
        items = Items(key, name, values, self._blank(style, noun, key, make))
        items.when_empty = [] if value == [] else ABSENT
        return items

    def _pairs(self, key: Key, name: str, pairs: list[Json]) -> PairsInput:
        assert isinstance(key.shape, MapOf)
        make = partial(Pair, key, make=partial(self.build, Key("value", key.shape.item, "value")))
        return PairsInput(key, name, pairs, self._blank("pair", singular(key.label), key, make))

    def extras(self, name: str, pairs: list[Json], *, free_form: bool = False) -> PairsInput:
        return self._pairs(_FREE_FORM if free_form else _EXTRA, name, pairs)

    def _blank(self, style: str, noun: str, owner: Key | Shape, make: Make) -> Blank:
        blank = Blank(f"blank-{id(owner)}", style, noun, make)
        return self.blanks.setdefault(blank.id, blank)

    def all_blanks(self) -> list[tuple[Blank, Input]]:
        """Building one blank can bring up the lists inside it."""
        built: dict[str, tuple[Blank, Input]] = {}
        while waiting := [blank for blank in self.blanks.values() if blank.id not in built]:
            built |= {blank.id: (blank, blank.input) for blank in waiting}
        return list(built.values())


def _html_name(key: str) -> str:
    """A declared key may hold anything, and a dot parts the steps of an input's name."""
    return "".join(c if c.isascii() and (c.isalnum() or c == "_") else f"-{ord(c)}-" for c in key)
