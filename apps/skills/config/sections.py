"""The sections of config.json that are no list of effects, projectiles or skills.

A section named characters or loots has no value of its own when its items are records. It then
only says that the file has that list. It keeps a value that cannot be read as records, as an
older database or another version of the engine may have.
"""

from collections.abc import Iterator

from apps.documents.files.match import identify_records
from apps.documents.kinds import KINDS
from apps.documents.relations import Composite
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import fold
from apps.documents.values import same
from apps.skills.config.records import FreeForm
from apps.skills.config.types import GameSection
from apps.skills.models import RECORD_SECTIONS, SPLIT_SECTIONS, Section
from apps.skills.rules.loading import check_section
from contentdb.plugin import (
    ABSENT,
    DUPLICATE_NAME,
    MISSING_KEY,
    Absent,
    Column,
    Content,
    Doc,
    Finding,
    Free,
    Json,
    JsonColumn,
    Record,
    Table,
    with_value,
)

_NAME = Column("name", help="The section's key in config.json.")
_VALUE = JsonColumn("value", shape=Free(), label="", absent=Absent.LEFT_OUT)
SECTION = Table(Section, [_NAME, _VALUE], name_key="name")
_SPLIT = Object("section", [_NAME.key], is_row=True, name_key="name")
_GAME = GameSection("section", SECTION.shape.keys, is_row=True, name_key="name")


def holds_records(name: str, value: Json) -> bool:
    """Whether the value of this section is meant as a list of named objects."""
    if name not in SPLIT_SECTIONS or not isinstance(value, list):
        return False
    return not value or any(isinstance(item, dict) and "name" in item for item in value)


def is_split(section: Doc) -> bool:
    return section.get("name") in SPLIT_SECTIONS and "value" not in section


class Sections(FreeForm, Composite):
    ordered = False  # the file's settings hold the order of all its sections

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if not malformed and fold(doc["name"]) in RECORD_SECTIONS:
            text = f"would be read back as the section {fold(doc['name'])}. Choose another name."
            yield Finding(DUPLICATE_NAME, ("name",), text)
        if "value" not in doc and doc["name"] not in SPLIT_SECTIONS:
            yield Finding(MISSING_KEY, ("value",), "lacks value, which the game requires. Add it.")
        elif not malformed:
            yield from check_section(doc["name"], doc)

    def shape_of(self, doc: Doc) -> Object:
        if is_split(doc):
            return _SPLIT
        return _GAME if doc.get("name") == "game" else self.shape

    def owned(self, record: Record, content: Content) -> list[Record]:
        return list(content.of(record.name).values()) if is_split(record.doc) else []

    def whole(self, record: Record, content: Content) -> Record:
        if not is_split(record.doc):
            return record
        items = [each.doc for each in self.owned(record, content)]
        return Record(self, with_value(record.doc, ("value",), items))

    def placed(self, record: Record, content: Content) -> Content:
        """A list that is saved in place of the characters or the loots replaces them."""
        earlier, value = content.get(self.slug, record.uid), record.doc.get("value", ABSENT)
        if record.was_refused or value is ABSENT or (earlier and same(earlier.doc, record.doc)):
            return content.with_records([record])
        rest = content.without(self.owned(earlier, content) if earlier else [])
        if not holds_records(record.name, value):
            return rest.with_records([record])
        kind = KINDS[record.name]
        items = [Record.read(kind, item, content.declared)[0] for item in value]
        old = list(content.of(kind.slug).values())
        items = identify_records(items, old, (), find_renames=True, keep_key_order=False)
        return rest.with_records([Record(self, Doc({"name": record.name}, record.uid)), *items])
