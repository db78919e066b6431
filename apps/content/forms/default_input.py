from apps.content.forms.inputs import Checkbox, Collected, Select, Typed
from apps.content.mapping.declared_fields import json_type_of
from apps.documents.conversions import as_typed, from_typed, list_as_typed, list_from_typed
from apps.documents.values import Json, Path


class DefaultInput(Typed):
    """A declared field's default, which is read as the type that the inputs before it choose."""

    template = "editor/text.html"
    is_multiline = True

    def show(self, value: Json) -> str:
        return list_as_typed(value) if isinstance(value, list) else as_typed(value)

    def value(self, at: Path, collected: Collected) -> Json:
        picked, is_list = (collected.inputs[(*at[:-1], key)] for key in ("type", "list"))
        assert isinstance(picked, Select)
        assert isinstance(is_list, Checkbox)
        self._read = list_from_typed if is_list.checked else from_typed
        self._json_type = json_type_of(picked.text)
        return self.parse(self.text, collected)

    def parse(self, text: str, collected: Collected) -> Json:
        return self._read(self._normal(text), self._json_type)
