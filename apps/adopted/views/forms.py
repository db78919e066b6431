from typing import Any

from django import forms

from apps.adopted.types.keys import KeySettings
from apps.documents.conversions import as_typed, from_typed
from apps.documents.jsontext.source import Source
from apps.documents.limits import MAX_NAME
from apps.documents.problems import errors
from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.inline import BadSchema
from apps.documents.shapes.scalars import UNSTORABLE
from apps.documents.stored_schema import TYPES
from apps.documents.values import ABSENT, Json


def _parsed(text: str) -> Json:
    source = Source(None, text.encode(), "It")
    for problem in errors(source.problems):
        raise forms.ValidationError(f"This is not JSON. Line {problem.line}: {problem.message}")
    return source.value


class KeyForm(forms.Form):
    """Values are typed as they read: text without quotes, and anything else as JSON."""

    name = forms.CharField(label="Key", strip=False, help_text="Exactly as the game reads it.")
    type = forms.ChoiceField(choices=list(TYPES.items()), required=False)
    label = forms.CharField(required=False, help_text="Shown in place of the key.")
    help = forms.CharField(required=False, help_text="Shown below the input.")
    required = forms.BooleanField(required=False, label="Every record must have it")
    nullable = forms.BooleanField(required=False, label="May be null")
    default = forms.CharField(
        required=False,
        help_text="For a required key. New records start with it, and those that lack it get it.",
    )
    minimum = forms.FloatField(required=False)
    maximum = forms.FloatField(required=False)
    choices = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 4}),
        help_text="One on each line. They are suggestions until you allow only these.",
    )
    only_choices = forms.BooleanField(required=False, label="Allow only these choices")
    reference = forms.ChoiceField(
        required=False,
        label="Names one of",
        help_text="It then follows a rename, and what it names cannot be deleted.",
    )
    none = forms.CharField(
        required=False, label="Value for none", help_text='Such as 0, or "" for empty text.'
    )

    def __init__(
        self,
        data: Any,
        *,
        settings: KeySettings,
        kinds: list[tuple[str, str]],
        siblings: set[str] | None,
    ) -> None:
        """`siblings` are the other keys of its object, or None for the items of a list."""
        self._settings, self._siblings = settings, siblings
        initial = vars(settings) | {
            "default": _shown(settings.default),
            "none": _shown(settings.none),
            "choices": "\n".join(map(_shown, settings.choices)),
        }
        super().__init__(data, initial=initial)
        types = {k: v for k, v in TYPES.items() if k != "mixed" or settings.type == k}
        self.fields["type"].choices = list(types.items())  # type: ignore[attr-defined]
        self.fields["reference"].choices = [("", "—"), *kinds]  # type: ignore[attr-defined]
        for name in ("name", "required", "default") if siblings is None else ():
            del self.fields[name]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name in (self._siblings or ()):
            raise forms.ValidationError("There is a key of this name already.")
        if UNSTORABLE.search(name) or len(name) > MAX_NAME:
            raise forms.ValidationError(f"A key is text of at most {MAX_NAME} characters.")
        return name

    def clean_default(self) -> Json:
        return self._value(self.cleaned_data["default"])

    def clean_none(self) -> Json:
        return self._value(self.cleaned_data["none"])

    def clean_choices(self) -> list[Json]:
        if "choices" not in self.changed_data:
            return self._settings.choices
        return [self._value(line) for line in self.cleaned_data["choices"].splitlines() if line]

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        for side in ("minimum", "maximum"):
            if (limit := values.get(side)) is not None and limit.is_integer():
                values[side] = int(limit)
        low, high = values.get("minimum"), values.get("maximum")
        if low is not None and high is not None and low > high:
            self.add_error("minimum", "The minimum is above the maximum.")
        if values.get("only_choices") and values.get("choices") == []:
            self.add_error("choices", "Give the choices that are allowed.")
        return values

    @property
    def settings(self) -> KeySettings:
        return KeySettings(**{"name": self._settings.name, **self.cleaned_data})

    def _value(self, text: str) -> Json:
        return from_typed(text, self.cleaned_data.get("type", ""))


def _shown(value: Json) -> str:
    return "" if value is ABSENT else as_typed(value)


class SchemaForm(forms.Form):
    schema = forms.CharField(widget=forms.Textarea({"rows": 30, "spellcheck": "false"}))

    def clean_schema(self) -> Json:
        schema = _parsed(self.cleaned_data["schema"])
        try:
            Schema(schema)
        except BadSchema as fault:
            raise forms.ValidationError(f"The schema {fault}") from None
        return schema
