"""The shape of the records of one adopted kind."""

import json
from collections import Counter
from dataclasses import replace

from apps.adopted.documents import APART, ID, NAMING, TEXT, VALUE
from apps.adopted.files.patterns import Patterns
from apps.adopted.files.remarks import is_remark
from apps.adopted.guesses.breaches import Guesses
from apps.adopted.models import FileType
from apps.adopted.names import given_name, is_name, number_of
from apps.documents.limits import MAX_NAME, MAX_RECORDS
from apps.documents.phrases import singular
from apps.documents.problems import DUPLICATE_KEY, MISSING_KEY, OUT_OF_RANGE, WRONG_TYPE
from apps.documents.records import FILE
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.convert import item_naming
from apps.documents.shapes.base import Absent, Declarations, Key, Reading
from apps.documents.shapes.containers import Formatting, Free, Kept
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Reference, Text, has, key_name
from apps.documents.values import (
    ABSENT,
    BAD,
    Doc,
    Json,
    NumberRef,
    Path,
    Ref,
    private,
    public,
    value_at,
)


class _File(Kept):
    absent = "its kind’s first file"


class _Naming(Formatting):
    def text_of(self, value: Json) -> str:
        key, shown_as, *suffix = value or ("", "")
        named = " and ".join([key.removeprefix(private("")), *suffix])
        return f"{named}, shown as {shown_as}" if shown_as else named


_MAY_BE_UNSTORABLE = ("\\u0000", "\\ud", "Infinity")
_spelled = json.JSONEncoder(check_circular=False).encode
_KEPT = [
    Key(NAMING, _Naming(), "named by"),
    Key(TEXT, Formatting(), "comments or formatting"),
    Key(APART, Kept(), "number among its namesakes"),
]
_FILE = Key(FILE, _File(), "file")
_CHOSEN_FILE = Key(
    FILE,
    Reference(kind=FileType.kind),
    "file",
    "A path in the game’s folder, which may be new. Leave it empty for the usual one.",
    Absent.LEFT_OUT,
)
_IDS = {
    "id": Key(ID, Text(), "id", "Unique. The file has the record under this key."),
    "string": Key(ID, Text(), "key", "Unique. Every language follows if you change it."),
    "number": Key(ID, Text(), "number", "Names the record here, and is not written."),
    "path": Key(ID, Text(), "id", "Unique. It is part of the file’s path, so the file follows it."),
    "file": Key(ID, Kept(), "name"),
}


class RecordShape(Object):
    def __init__(self, record_type: dict[str, Json], stored_schema: Json = None) -> None:
        self.slug: str = record_type["name"]
        self.label: str = record_type["label"]
        self.naming: str = record_type["naming"]
        self.json_schema = compiled(record_type["schema"])
        self.named_by: str = ID if self.naming in _IDS else record_type.get("key", "")
        self.shown_as: str = record_type.get("title", "")
        self.naming_keys: list[str] = [self.named_by, *record_type.get("other_keys", ())]
        self.suffix: str = record_type.get("suffix", "")
        self.may_be_unnamed: bool = record_type.get("may_be_unnamed", False)
        self.repeats = Counter[str](record_type.get("repeats", ()))
        self.paths = Patterns(record_type.get("paths", ()))
        self.spans_files: bool = record_type.get("spans_files", False)
        self.tag: str = record_type.get("tag", "")
        self.tags: list[Json] = (
            value_at(self.json_schema.json, ("properties", self.tag, "enum")) or []
        )
        self.guesses = Guesses(stored_schema, "" if self.named_by == ID else self.named_by)
        root = self.json_schema.key
        has_keys = type(root.shape) is Object
        self.is_flat = self.named_by != ID or (has_keys and not root.nullable)
        own = [replace(root, name=VALUE, label="value")]
        if self.is_flat:
            own = list(root.shape.keys) if isinstance(root.shape, Object) and has_keys else []
        ids = [_IDS[self.naming]] if self.named_by == ID else []
        if self.naming == "id" and any(key.label == "id" for key in own):
            ids = [replace(ids[0], label="key")]
        keys = [*_KEPT, *ids, *own]
        keys.append(_CHOSEN_FILE if self.spans_files else _FILE)
        super().__init__(singular(self.label), keys, is_row=True, name_key=self.named_by)
        _, self.second_name = item_naming(self.json_schema.json) or ("", "")

    @property
    def has_names(self) -> bool:
        """Whether its files say what each record is called."""
        return self.naming not in ("number", "file")

    def has_tag(self, value: Json) -> bool:
        return bool(self.tag) and isinstance(value, dict) and value.get(self.tag) in self.tags

    def naming_of(self, value: Json) -> list[str]:
        """What a record with this value has under NAMING."""
        keys = (key for key in self.naming_keys if is_name(value_at(value, (key,))))
        return [next(keys, self.named_by), self.shown_as, *filter(None, [self.suffix])]

    def name_of(self, value: Json) -> str:
        """What one of its own keys calls a record; empty if none does."""
        is_object = isinstance(value, dict)
        return given_name({**value, NAMING: self.naming_of(value)}) if is_object else ""

    def twins(self, name: str) -> range:
        """The numbers of the further records that may have this name."""
        return range(2, self.repeats[name] + 2)

    def with_any_name(self, raw: dict[str, Json]) -> dict[str, Json]:
        return raw if self.has_names else raw | {ID: "0"}

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        given = raw[VALUE] if VALUE in raw else public(raw)
        is_flat = self.is_flat and isinstance(given, dict)
        inside: Path = () if is_flat else (VALUE,)
        doc = Doc({NAMING: self.naming_of(given)}, getattr(raw, "uid", ""))
        doc[TEXT] = raw.get(TEXT, "")
        if file := raw.get(FILE):
            doc[FILE] = file if isinstance(file, Ref) else Ref(str(file), FileType.kind)
        if self.named_by == ID:
            name = raw.get(ID, "")
            doc[ID] = str(name) if type(name) is int else name  # the key of an object is text
        if any(map(_spelled(given).__contains__, _MAY_BE_UNSTORABLE)):  # far quicker than the walk
            Free().read(given, inside, reading)
        if not reading.findings:
            given, findings = self.json_schema.read(given)
            reading.findings += [f._replace(path=(*inside, *f.path)) for f in findings]
        if self.naming == "id" and is_remark(str(doc[ID]), given):
            reading.report(DUPLICATE_KEY, (ID,), "has the key of a remark. Choose another.")
        doc.update(given if is_flat else {VALUE: given})
        if APART in raw and number_of({**doc, APART: raw[APART]}) is not None:
            doc[APART] = raw[APART]
        key = doc[NAMING][0]
        is_reported = any(each.path == (key,) and each.is_error for each in reading.findings)
        if not is_reported and (given_name(doc) or not self.may_be_unnamed):
            self._check_name(key, doc.get(key, ABSENT), reading)
        return doc

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return self.json_schema.served

    def _check_name(self, key: str, name: Json, reading: Reading) -> None:
        at = (key,)
        if name is ABSENT or name == "":
            reading.report(MISSING_KEY, at, f"lacks {key_name(at)}, which names it. Add it.")
        elif self.naming == "position":
            number = int(name) if isinstance(name, NumberRef) else name
            if type(number) is not int or not 0 <= number < MAX_RECORDS:
                text = f"{has(name, at)}, which is its position. Use 0 to {MAX_RECORDS - 1:,}."
                reading.report(OUT_OF_RANGE, at, text)
        elif not isinstance(name, str) and type(name) is not int:
            text = f"{has(name, at)}, which names it, so it must be text or a whole number."
            reading.report(WRONG_TYPE, at, text)
        elif Text().read(str(name), at, reading) is not BAD and len(str(name)) > MAX_NAME:
            reading.report(OUT_OF_RANGE, at, f"{has(name, at)}, over {MAX_NAME} characters.")


def record_shape(slug: str, declared: Declarations) -> RecordShape | None:
    shape = declared.shapes.get(slug)
    return shape if isinstance(shape, RecordShape) else None


def record_shapes(declared: Declarations) -> list[RecordShape]:
    return [shape for shape in declared.shapes.values() if isinstance(shape, RecordShape)]
