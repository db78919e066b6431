"""The inputs for the settings of a custom field, or of a key of an adopted kind."""

import re

from django.http import QueryDict

from apps.content.forms.inputs import Collected, Input, TextInput, Typed
from apps.content.mapping.declared_fields import Default, json_type_of
from apps.content.mapping.reference_settings import Setting
from apps.documents.conversions import (
    as_typed,
    converted,
    from_typed,
    list_as_typed,
    list_from_typed,
)
from apps.documents.shapes.base import Key
from apps.documents.shapes.scalars import Text
from apps.documents.values import ABSENT, Json, Path

_SPELT_OTHERWISE = re.compile(r"(.*\{\}.*?) += +(.*\{\}.*)")
_SPARE = 3  # empty selects, of which the page shows one at a time


class LinesInput(Typed):
    """A list with an item on each line, which is text or else of the chosen type."""

    template = "editor/text.html"
    is_multiline = True

    def show(self, value: Json) -> str:
        return list_as_typed(value if isinstance(value, list) else [value])

    def value(self, at: Path, collected: Collected) -> Json:
        picked = collected.inputs.get((*at[:-1], "type"))
        is_text = isinstance(getattr(self.key.shape, "item", None), Text)
        self._field_type = picked.text if isinstance(picked, Typed) and not is_text else "text"
        if isinstance(picked, Typed) and picked.text != picked.initial:
            self.initial = ABSENT  # the same text stands for a value of the new type
        return super().value(at, collected)

    def parse(self, text: str, collected: Collected) -> Json:
        json_type = "string" if self._field_type == "map" else json_type_of(self._field_type)
        return list_from_typed(self._normal(text), json_type)


class DefaultInput(LinesInput):
    def show(self, value: Json) -> str:
        return super().show(value) if isinstance(value, list) else as_typed(value)

    def value(self, at: Path, collected: Collected) -> Json:
        tick = collected.inputs.get((*at[:-1], "list"))
        self._is_list = getattr(tick, "checked", False)
        if tick and self._is_list != bool(tick.initial):
            self.initial = ABSENT
        return super().value(at, collected)

    def parse(self, text: str, collected: Collected) -> Json:
        if self._is_list or self._field_type == "array":
            return super().parse(text, collected)
        return from_typed(self._normal(text), json_type_of(self._field_type))


class _SpellingInput(LinesInput):
    def show(self, value: Json) -> str:
        if not isinstance(value, dict):
            return "\n".join(converted(value, "array"))
        return "\n".join(text if to == "{}" else f"{text} = {to}" for text, to in value.items())

    def parse(self, text: str, collected: Collected) -> Json:
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        pairs = {line: _SPELT_OTHERWISE.fullmatch(line) for line in lines}
        if not any(pairs.values()):
            return _one_or_more(lines)
        return dict((pair[1], pair[2]) if pair else (line, "{}") for line, pair in pairs.items())


class _TargetsInput(Input):
    template = "references/targets.html"

    def __init__(self, key: Key, name: str, initial: Json) -> None:
        super().__init__(key, name, initial)
        self.chosen = converted(initial or [], "array")

    @property
    def selects(self) -> list[str]:
        return [*self.chosen, *[""] * _SPARE]

    def bind(self, data: QueryDict) -> None:
        self.chosen = list(dict.fromkeys(filter(None, data.getlist(self.name))))

    def value(self, at: Path, collected: Collected) -> Json:
        return self.initial if self.chosen == self.initial else _one_or_more(self.chosen)


class _ListInput(TextInput):
    template = "references/list.html"

    def parse(self, text: str, collected: Collected) -> Json:
        return text.strip() or ABSENT


def _one_or_more(items: list[str]) -> Json:
    return items[0] if len(items) == 1 else items or ABSENT


_OF_A_REFERENCE: dict[str, type[Input]] = {
    "kind": _TargetsInput,
    "spelling": _SpellingInput,
    "within": TextInput,
    "outside": _ListInput,
}


def setting_input(key: Key, name: str, value: Json) -> Input:
    if isinstance(key.shape, Setting):
        return _OF_A_REFERENCE.get(key.shape.name, LinesInput)(key, name, value)
    return (DefaultInput if isinstance(key.shape, Default) else LinesInput)(key, name, value)
