"""The parts of config.json that are carried as JSON, and the names that stand in them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from apps.content.mapping.tables import Columns, Fetched
from apps.documents.shapes.base import Declarations, Reading
from apps.documents.shapes.objects import Object
from apps.documents.values import Ref, map_refs
from apps.skills.entries import NAME_ONLY
from apps.skills.rules import check_loot
from contentdb.plugin import Doc, Finding, Json, Path, StoredKind, Table, value_at

EACH = "*"


class Carried(StoredKind):
    carried = True

    def reference_places(self, doc: Doc) -> list[tuple[Path, str]]:
        """The paths that hold names, with the kind that they name."""
        return []

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        doc, reading = super().read(raw, declared)
        return self._mark_references(doc), reading

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        return self._mark_references(super().load(row, fetched))

    def _mark_references(self, doc: Doc) -> Doc:
        marked: Doc = map_refs(doc, str)
        for pattern, kind in self.reference_places(doc):
            for path in _expand(doc, pattern, ()):
                name = value_at(doc, path)
                value_at(marked, path[:-1])[path[-1]] = Ref(name, kind, getattr(name, "uid", ""))
        return marked


class DescribedRecords(Carried):
    """A kind whose records have a name, and whatever else their schema says."""

    def shape_of(self, doc: Doc) -> Object:
        return self._with_inputs

    def schema(self, declared: Declarations) -> dict[str, Json]:
        """Only the name is sure to be there: a draft may hold anything."""
        return {**super().schema(declared), "required": ["name"]}

    @cached_property
    def _with_inputs(self) -> Object:
        return replace(self.shape, carried=False)


class Definitions(DescribedRecords):
    def shape_of(self, doc: Doc) -> Object:
        return self._name_only if NAME_ONLY in doc else super().shape_of(doc)

    @cached_property
    def _name_only(self) -> Object:
        return Object(self.noun, self.shape.keys, is_row=True, name_key="name", carried=True)

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        doc, reading = super().read(raw, declared)
        if doc.keys() - {"name", NAME_ONLY}:
            doc.pop(NAME_ONLY, None)
        return doc, reading

    def from_game(self, raw: dict[str, Json], current: Doc | None) -> dict[str, Json]:
        return {**raw, NAME_ONLY: True} if current and NAME_ONLY in current else raw


class Projectiles(Definitions):
    def reference_places(self, doc: Doc) -> list[tuple[Path, str]]:
        return [(("on_hit_effects", EACH), "effects")]


class KeyOrderTable(Table):
    """Keeps the place of the name among the other keys, which are all in `extra`."""

    def flatten(self, doc: dict[str, Json]) -> Columns:
        return {**super().flatten(doc), "extra": {**doc, "name": None}}

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        doc = super().load(row, fetched)
        return Doc({**row["extra"], **doc}, doc.uid)


class SplitRecords(DescribedRecords):
    """The items of a section that used to be carried whole, and so keep the order of their keys."""

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        doc, reading = super().read(raw, declared)
        order = dict.fromkeys([*raw, *doc]) if doc else ()
        return Doc(((key, doc[key]) for key in order if key in doc), doc.uid), reading


class Characters(SplitRecords):
    def reference_places(self, doc: Doc) -> list[tuple[Path, str]]:
        return [(("skills", EACH), "skills")]


class Loots(SplitRecords):
    def reference_places(self, doc: Doc) -> list[tuple[Path, str]]:
        return [(("effects", EACH), "effects")]

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        return check_loot(doc)


def _expand(value: Json, pattern: Path, path: Path) -> Iterator[Path]:
    if not pattern:
        yield from [path] if isinstance(value, str) else []
    elif pattern[0] != EACH:
        yield from _expand(value_at(value, pattern[:1]), pattern[1:], (*path, pattern[0]))
    elif isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _expand(item, pattern[1:], (*path, step))
