"""The parts of config.json that are carried as JSON, and the names that stand in them."""

from collections.abc import Iterator

from apps.skills.entries import NAME_ONLY
from apps.skills.models import RECORD_SECTIONS
from apps.skills.rules import check_section
from contentdb.plugin import (
    DUPLICATE_NAME,
    Columns,
    Declarations,
    Doc,
    Fetched,
    Finding,
    Json,
    Path,
    Reading,
    Ref,
    StoredKind,
    fold,
    map_refs,
    value_at,
)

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


class Definitions(Carried):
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


class Sections(Carried):
    ordered = False  # the file's settings hold the order of all its sections
    places: dict[str, list[tuple[Path, str]]] = {
        "loots": [(("value", EACH, "effects", EACH), "effects")],
        "characters": [(("value", EACH, "skills", EACH), "skills")],
        "game": [
            (("value", "zone_modifications", EACH, "outside_radius_effects", EACH), "effects")
        ],
    }

    def reference_places(self, doc: Doc) -> list[tuple[Path, str]]:
        return self.places.get(self.name(doc), [])

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if not malformed and fold(doc["name"]) in RECORD_SECTIONS:
            text = f"would be read back as the section {fold(doc['name'])}. Choose another name."
            yield Finding(DUPLICATE_NAME, ("name",), text)
        if not malformed:
            yield from check_section(doc["name"], doc)


def _expand(value: Json, pattern: Path, path: Path) -> Iterator[Path]:
    if not pattern:
        yield from [path] if isinstance(value, str) else []
    elif pattern[0] != EACH:
        yield from _expand(value_at(value, pattern[:1]), pattern[1:], (*path, pattern[0]))
    elif isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _expand(item, pattern[1:], (*path, step))
