"""The parts of config.json that are free-form JSON, and the names that stand in them."""

import json
from collections.abc import Iterator
from dataclasses import replace

from apps.content.mapping.tables import Batch, Columns, Fetched
from apps.documents.frozen import freeze
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations, Reading
from apps.documents.shapes.objects import Object
from apps.documents.values import Ref, map_refs, refs_in, without_uids
from apps.skills.config.lookups import NAME_ONLY, section_of, values_in
from apps.skills.config.types import Described, names_in
from apps.skills.rules.loading import check_loot
from contentdb.plugin import (
    Absent,
    Column,
    Doc,
    Finding,
    Json,
    Path,
    Record,
    RecordRow,
    StoredKind,
    Table,
    value_at,
)


class FreeForm(StoredKind):
    """Its rows hold plain JSON, in which loading finds the engine's references again.

    A record that has a team's own references keeps their uids in its row, as history does.
    """

    free_form = True

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        doc, reading = super().read(raw, declared)
        return self._with_references(doc, declared), reading

    def add(self, record: Record, batch: Batch, **columns: object) -> None:
        engines = self._references(record.doc, NOTHING_DECLARED)
        is_plain = all(path in engines for path, _ in record.refs)
        doc = map_refs(record.doc, str if is_plain else lambda ref: json.loads(freeze(ref)))
        self.table.add(doc, batch, **columns)

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        doc = super().load(row, fetched)
        return doc if refs_in(doc) else self._with_references(doc, NOTHING_DECLARED)

    def _with_references(self, doc: Doc, declared: Declarations) -> Doc:
        result: Doc = map_refs(doc, without_uids)
        for path, ref in self._references(doc, declared).items():
            value_at(result, path[:-1])[path[-1]] = ref
        return result

    def _references(self, doc: Doc, declared: Declarations) -> dict[Path, Ref]:
        section = section_of(self.slug, doc)
        return {
            (*at, *path): ref
            for at, value in values_in(self.slug, doc)
            for path, ref in names_in(section, value, declared).items()
            if (*at, *path) != ("name",)
        }


class DescribedRecords(FreeForm):
    """A kind whose records have a name, and whatever else their schema says."""

    def __init__(self, model: type[RecordRow], keys: list[Column], table: type[Table]) -> None:
        super().__init__(table(model, keys, shape_class=Described, name_key="name", free_form=True))
        self._with_inputs = replace(self.shape, free_form=False)

    def shape_of(self, doc: Doc) -> Object:
        return self._with_inputs

    def schema(self, declared: Declarations) -> dict[str, Json]:
        """Only the name is sure to be there: a draft may hold anything."""
        return {**super().schema(declared), "required": ["name"]}


class Definitions(DescribedRecords):
    """Effects and projectiles, which may be only names."""

    def __init__(self, model: type[RecordRow]) -> None:
        name = Column("name", help="Unique. Skills refer to it by this.")
        flag = Column(NAME_ONLY, "name_only", absent=Absent.LEFT_OUT)
        super().__init__(model, [name, flag], Table)
        keys = self.shape.keys
        self._name_only = Object(self.noun, keys, is_row=True, name_key="name", free_form=True)

    def shape_of(self, doc: Doc) -> Object:
        return self._name_only if NAME_ONLY in doc else super().shape_of(doc)

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        doc, reading = super().read(raw, declared)
        if doc.keys() - {"name", NAME_ONLY}:
            doc.pop(NAME_ONLY, None)
        return doc, reading

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        raw = super().from_request(body, name, current, declared)
        return {**raw, NAME_ONLY: True} if current and NAME_ONLY in current else raw


class KeyOrderTable(Table):
    """Keeps the place of the name among the other keys, which are all in `extra`."""

    def flatten(self, doc: dict[str, Json]) -> Columns:
        return {**super().flatten(doc), "extra": {**doc, "name": None}}

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        doc = super().load(row, fetched)
        return Doc({**row["extra"], **doc}, doc.uid)


class SplitRecords(DescribedRecords):
    """Characters and loots, which keep the order of their keys as a whole section does."""

    def __init__(self, model: type[RecordRow]) -> None:
        super().__init__(model, [Column("name", help="Unique.")], KeyOrderTable)

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        doc, reading = super().read(raw, declared)
        order = dict.fromkeys([*raw, *doc]) if doc else ()
        return Doc(((key, doc[key]) for key in order if key in doc), doc.uid), reading


class Loots(SplitRecords):
    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        return check_loot(doc)
