"""The settings of a reference as a custom field and the Keys tab have them."""

import json
from dataclasses import dataclass

from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.tables import Binding, Columns, Fetched
from apps.documents.content import Content
from apps.documents.problems import BAD_CHOICE
from apps.documents.records import Record
from apps.documents.schemas.inline import BadSchema
from apps.documents.schemas.references import REFERENCE, Target, reference_of
from apps.documents.shapes.base import Absent, Applies, Declarations, Reading
from apps.documents.shapes.containers import Free
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import shapes_in
from apps.documents.shapes.scalars import has
from apps.documents.values import ABSENT, Json, Path, leaves, with_value

# What `x-reference` calls each.
SETTINGS = {"refers_to": "kind"} | {
    name: name for name in ("spelling", "within", "copies", "none", "outside")
}
REFERRING = Applies({"type": ("reference", "id", "map")}, "for a reference")
_OF_TEXTS = Applies({"type": ("reference", "map")}, "for a reference by name")
_OF_A_TEXT = Applies({"type": ("reference",)}, "for a reference by name")


@dataclass(frozen=True)
class Setting(Free):
    """Whatever `x-reference` takes under this name."""

    name: str
    advice: str = "Write text."
    types: tuple[str, ...] = ("string",)

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        try:
            reference_of({REFERENCE: {"outside": "any", self.name: raw}})
        except BadSchema:
            return reading.report(BAD_CHOICE, at, has(raw, at, f". {self.advice}"))
        return super().read(raw, at, reading) if raw != [] else ABSENT

    def schema(self, declared: Declarations) -> dict[str, Json]:
        items: Json = {"array": {"items": {}}}  # which a client's generator needs
        return {"anyOf": [{"type": each} | items.get(each, {}) for each in self.types]}


class _TargetsColumn(Column):
    """One target is stored as it is, and several as JSON."""

    def flatten(self, value: Json, row: Columns) -> None:
        super().flatten(json.dumps(value) if isinstance(value, list) else value, row)

    def load(self, row: Columns, fetched: Fetched) -> Json:
        text = super().load(row, fetched)
        return json.loads(text) if text and text.startswith("[") else text


def reference_bindings() -> list[Binding]:
    texts, optional = ("string", "array"), Absent.LEFT_OUT
    kind = Setting("kind", "Write a kind’s slug, such as weapons.", texts)
    spelling = Setting("spelling", "Put {} where the name stands.", (*texts, "object"))
    within = Setting("within", "Put {} between the two marks, as in [{}].")
    none = Setting("none", types=(*texts, "integer"))
    return [
        _TargetsColumn("refers_to", shape=kind, absent=optional, applies=REFERRING),
        JsonColumn("spelling", shape=spelling, absent=optional, applies=_OF_TEXTS),
        Column("within", shape=within, absent=optional, applies=_OF_A_TEXT),
        JsonColumn("none", shape=none, absent=optional, applies=REFERRING),
        Column("outside", shape=Setting("outside"), absent=optional, applies=REFERRING, default=""),
    ]


def as_keyword(settings: dict[str, Json]) -> Json:
    """The `x-reference` that these settings make, or ABSENT."""
    said = {keyword: settings[name] for name, keyword in SETTINGS.items() if name in settings}
    if not _OF_TEXTS.to(settings):
        said = {keyword: said[keyword] for keyword in said if keyword not in ("spelling", "within")}
    return said if REFERRING.to(settings) else ABSENT


def as_settings(keywords: dict[str, Json]) -> dict[str, Json]:
    """Of the `x-reference` in this part of a schema."""
    said = keywords.get(REFERENCE, {})
    return {name: said[keyword] for name, keyword in SETTINGS.items() if keyword in said}


def with_setting_renamed(content: Content, name: str, old: str, new: str) -> Content:
    """In all the types and custom fields that have this value for the setting."""
    changed = []
    for record in content.declaring:
        doc = record.doc
        for path, value in leaves(doc):
            keys = tuple(step for step in path if isinstance(step, str))
            is_setting = keys in [(name,), ("fields", name)]
            if value == old and (is_setting or keys[-2:] == (REFERENCE, SETTINGS[name])):
                doc = with_value(doc, path, new)
        changed += [Record(record.kind, doc)] if doc is not record.doc else []
    return content.with_records(changed)


def adopted_targets(declared: Declarations) -> dict[Target, Object]:
    """The shapes of the adopted kinds, also by their second names, and of their named items."""
    roots = ((slug, root) for slug, root in declared.shapes.items() if isinstance(root, Object))
    by_second_name = {Target(s, root.second_name): root for s, root in roots if root.second_name}
    return by_second_name | {
        Target(slug, "" if shape is root else shape.noun): shape
        for slug, root in declared.shapes.items()
        for shape in shapes_in(root)
        if isinstance(shape, Object) and shape.is_row
    }
