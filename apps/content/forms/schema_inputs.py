"""The inputs of the shapes that only a JSON Schema gives."""

from apps.content.forms.inputs import Collected, NumberInput, TextInput
from apps.content.forms.objects import Fields, GroupInput
from apps.documents.problems import WRONG_TYPE
from apps.documents.schemas.shapes import OneKey
from apps.documents.shapes.scalars import Integer, parse_number
from apps.documents.values import ABSENT, Json, Path


class ExactNumberInput(NumberInput):
    def parse(self, text: str, collected: Collected) -> Json:
        """A number that had a decimal point keeps it, since a game may tell 2 from 2.0."""
        value = super().parse(text, collected)
        was_float = type(self.initial) is float and not isinstance(self.key.shape, Integer)
        return float(value) if was_float and type(value) is int else value


class QuotedNumberInput(NumberInput):
    def parse(self, text: str, collected: Collected) -> Json:
        text = text.strip()
        if text and parse_number(text) is None:
            collected.refuse(self, WRONG_TYPE, "Write a number, such as 3 or 1.25.")
        return text.replace(",", ".") or ABSENT


class NumberReferenceInput(TextInput):
    def parse(self, text: str, collected: Collected) -> Json:
        number = parse_number(text)
        return (text.strip() or ABSENT) if number is None else number


class TupleInput(GroupInput):
    def value(self, at: Path, collected: Collected) -> Json:
        inputs = sorted(self.inputs, key=lambda each: int(each.key.name))
        values = (each.read((*at, index), collected) for index, each in enumerate(inputs))
        return [None if value is ABSENT else value for value in values]


class OneKeyInput(GroupInput):
    """Its alternatives that are bare words are members without any input."""

    def value(self, at: Path, collected: Collected) -> Json:
        assert isinstance(self.key.shape, OneKey)
        assert self.one_of
        if self.one_of.picked in self.key.shape.words:
            return self.one_of.picked
        return super().value(at, collected)


class NoInputs(Fields):
    template = "editor/nothing.html"
