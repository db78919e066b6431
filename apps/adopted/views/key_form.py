"""The form of one key. It is a custom field's, with what only a JSON Schema can say besides."""

from collections.abc import Container, Iterator
from dataclasses import replace

from django.http import QueryDict

from apps.adopted.types.keys import KEY_TYPES, KeyPlace, KeySettings
from apps.content.forms.record import Basis, RecordForm
from apps.content.kinds import CUSTOM_FIELD
from apps.content.mapping.declared_fields import check_needs
from apps.content.mapping.reference_settings import REFERRING, SETTINGS
from apps.documents.content import Content
from apps.documents.kinds import Kind
from apps.documents.limits import MAX_NAME
from apps.documents.problems import DUPLICATE_KEY, OUT_OF_RANGE, Finding, errors
from apps.documents.records import Record
from apps.documents.schemas.check_keywords import EXCEPT_SELF
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Applies, Key, Shape
from apps.documents.shapes.containers import Free
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Choice, Name, Number, Text
from apps.documents.shapes.typed_lists import Lines
from apps.documents.values import ABSENT, Doc

_SHARED = CUSTOM_FIELD.shape.by_name
_PLAIN = ("integer", "number", "text", "choice", "reference", "id")
_CIRCLES = {"any": "Warn of any", EXCEPT_SELF: "Warn, unless a record names itself"}


def _own(name: str, shape: Shape, label: str, help_text: str, *types: str) -> Key:
    applies = Applies({"type": types}, "for other types") if types else None
    default = False if isinstance(shape, Boolean) else ABSENT
    return Key(name, shape, label, help_text, Absent.LEFT_OUT, default, applies=applies)


_CHOICES_HELP = "One on each line. For text they are only suggestions."
_COPIES_HELP = "Keys beside this one that repeat the values of what it names, one on each line."
_NOUN_HELP = "Such as tech, if other keys refer to the object or the record by this one’s value."
_COMMON_HELP = "One on each line. A value, or a map’s key, that is one slip away from them warns."
_KEYS = [
    replace(_SHARED["key"], shape=Text()),
    replace(_SHARED["type"], shape=Choice(KEY_TYPES)),
    *(_SHARED[name] for name in SETTINGS if name in _SHARED),
    _own("copies", Lines(Text()), "copied keys", _COPIES_HELP, "reference", "id"),
    *(replace(_SHARED[limit], shape=Number(as_float=False)) for limit in ("min", "max")),
    _own("choices", Lines(Free()), "choices", _CHOICES_HELP, "integer", "number", "text", "choice"),
    _own("common", Lines(Text()), "common values", _COMMON_HELP, "text", "object"),
    _SHARED["default"],
    _SHARED["required"],
    _own("nullable", Boolean(), "may be null", "", *_PLAIN, "boolean", "array", "object", "map"),
    _own("unique", Boolean(), "unique", "Warns if two records have the same value.", *_PLAIN),
    _own("no_repeats", Boolean(), "no repeats", "Warns of an item that stands twice.", "array"),
    replace(
        _own("circles", Choice(_CIRCLES), "circles", "Records that lead back to themselves."),
        applies=REFERRING,
    ),
    _own("noun", Name(), "is the name of a", _NOUN_HELP, *_PLAIN),
    _own("label", Text(), "label", "Shown in place of the key."),
    _SHARED["help"],
]


class _Settings(Kind):
    slug = "keys"

    def __init__(self, keys: list[Key], taken: Container[str]) -> None:
        self.shape, self._taken = Object("key", keys, is_row=True, name_key="key"), taken

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        if doc.get("key") in self._taken:
            yield Finding(DUPLICATE_KEY, ("key",), "is the name of another key. Choose a new one.")
        if "key" in doc and not 0 < len(doc["key"]) <= MAX_NAME:
            yield Finding(OUT_OF_RANGE, ("key",), f"needs a name of 1 to {MAX_NAME} characters.")
        if "min" in doc and doc["min"] > doc.get("max", doc["min"]):
            yield Finding(OUT_OF_RANGE, ("min",), "has a minimum above its maximum. Swap them.")
        yield from check_needs(doc)


def key_form(
    place: KeyPlace, shown: KeySettings, taken: Container[str], data: QueryDict | None
) -> tuple[RecordForm, KeySettings | None]:
    """The form, and the settings that were sent unless it shows errors."""
    needless = set() if place.is_key else {"key", "required", "default", "copies", "noun"}
    keys = {key.name: key for key in _KEYS if key.name not in needless or key.name in shown}
    if shown["type"] != "mixed":
        types = {name: label for name, label in KEY_TYPES.items() if name != "mixed"}
        keys["type"] = replace(keys["type"], shape=Choice(types))
    kind = _Settings(list(keys.values()), taken)
    form = RecordForm(Basis(kind, None, Doc(shown), []), {}, data)
    if data is None or not form.is_readable:
        return form, None
    hidden = {name for name, key in keys.items() if key.applies and not key.applies.to(form.raw)}
    sent = {name: value for name, value in form.raw.items() if name in keys.keys() - hidden}
    record = Record.read(kind, sent, NOTHING_DECLARED)[0]
    faults = errors(record.problem(f, NOTHING_DECLARED) for f in record.findings(NOTHING_DECLARED))
    form.show(faults, Content())
    unseen = {name: shown[name] for name in hidden & shown.keys() if sent["type"] == shown["type"]}
    return form, None if faults else record.doc | unseen
