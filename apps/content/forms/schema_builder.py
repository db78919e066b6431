"""Inputs for keys that come from a JSON Schema. What nobody touches stays exactly as it was:
absent, null, empty, or not what the schema asks for."""

from dataclasses import replace
from functools import partial
from itertools import islice

from apps.content.forms.builder import Builder
from apps.content.forms.inputs import Input, JsonInput
from apps.content.forms.lists import AtMostOne, Items, Pair, PairsInput
from apps.content.forms.objects import Fields, GroupInput, OneOf, RowInput
from apps.content.forms.schema_inputs import (
    ExactNumberInput,
    NoInputs,
    OneKeyInput,
    QuotedNumberInput,
    TupleInput,
)
from apps.documents.phrases import singular
from apps.documents.schemas.convert import empty_value
from apps.documents.schemas.shapes import Either, NumberAsText, OneKey, TupleOf, fits
from apps.documents.shapes.base import Absent, Key, Shape
from apps.documents.shapes.containers import ListOf, MapOf, Sized
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Bounded
from apps.documents.values import ABSENT, Json, leaves

MOST_INPUTS = 300  # for one list or map; one with more values is a single JSON input


class SchemaBuilder(Builder):
    def build(self, key: Key, name: str, value: Json) -> Input:
        if not key.as_written:
            return super().build(key, name, value)
        is_null = value is None and key.nullable
        shown = ABSENT if is_null else value
        if isinstance(key.shape, Either) and isinstance(shown, (dict, list)):
            key = replace(key, shape=key.shape.fitting(shown) or key.shape)
        if shown is not ABSENT and (not fits(key.shape, shown) or _is_huge(key.shape, shown)):
            return JsonInput(key, name, value)
        is_required = key.absent is Absent.REFUSED and not key.nullable
        stays = shown is not ABSENT and is_required
        built = self._input(key if stays else replace(key, absent=Absent.LEFT_OUT), name, shown)
        built.is_needed = is_required and not stays
        if shown is not ABSENT and (stays or isinstance(key.shape, Sized)):
            built.when_empty = empty_value(key.shape)
        elif is_null or (shown is not ABSENT and key.absent is Absent.REFUSED):
            built.when_empty = None
        return built

    def _input(self, key: Key, name: str, value: Json) -> Input:
        shape, is_optional = key.shape, key.absent is Absent.LEFT_OUT
        match shape:
            case Object() if is_optional:
                make = partial(self._item, _part(key, shape, key.label))
                blank = self._blank("row", key.label, shape, make)
                return AtMostOne(key, name, [] if value is ABSENT else [value], blank)
            case Object():
                return self._object(GroupInput, key, name, value)
            case ListOf():
                is_row = isinstance(shape.item, (Object, Sized))
                noun = singular(key.label)
                make = partial(self._item, _part(key, shape.item, noun))
                blank = self._blank("row" if is_row else "value", noun, shape, make)
                return Items(replace(key, absent=Absent.LEFT_OUT), name, value or [], blank)
            case MapOf():
                item = partial(self._item, _part(key, shape.item, singular(key.label)))
                blank = self._blank(
                    "pair", singular(key.label), shape, partial(Pair, key, make=item)
                )
                return PairsInput(key, name, list(value.items()) if value else [], blank)
            case Bounded():
                return ExactNumberInput(key, name, value)
            case NumberAsText():
                return QuotedNumberInput(key, name, value)
            case Either() if others := self.examples.of(shape):
                free = JsonInput(key, name, value)
                free.example = others[0]
                return free
        return super().build(key, name, value)

    def _item(self, key: Key, name: str, value: Json, box: type[Fields] = RowInput) -> Input:
        """A value that is there for as long as its place is: in a list, a map or an alternative."""
        if isinstance(key.shape, Object) and (value is ABSENT or fits(key.shape, value)):
            return self._object(box, key, name, value)
        is_new_list = value is ABSENT and isinstance(key.shape, Sized)
        return self.build(key, name, empty_value(key.shape) if is_new_list else value)

    def _object(self, box: type[Fields], key: Key, name: str, value: Json) -> Fields:
        shape = key.shape
        if isinstance(shape, TupleOf):
            by_index = value and {str(index): item for index, item in enumerate(value)}
            return self.fields(TupleInput, key, name, by_index)
        if not isinstance(shape, OneKey):
            return self.fields(box, key, name, value)
        value = empty_value(shape) if value is ABSENT else value
        given = {value: {}} if isinstance(value, str) else value
        words = [_part(replace(key, name=word), Object(word, []), word) for word in shape.words]
        members: list[Input] = [self.fields(NoInputs, word, f"{name}:word", {}) for word in words]
        for index, each in enumerate(shape.keys):
            members.append(
                self._item(each, f"{name}.{index}", given.get(each.name, ABSENT), Fields)
            )
        one_of = OneOf(f"{name}:picked", "type", members, given)
        return OneKeyInput(
            key, name, given, inputs=[], extras=self.extras(f"{name}:extra", []), one_of=one_of
        )


def _part(key: Key, shape: Shape, label: str) -> Key:
    return Key(key.name, shape, label, as_written=True)


def _is_huge(shape: Shape, value: Json) -> bool:
    return isinstance(shape, Sized) and any(True for _ in islice(leaves(value), MOST_INPUTS, None))
