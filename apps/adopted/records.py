"""The kind that a record type defines.

It knows only its slug, so that history can load a record whose type is long gone. Its keys
come from the content's declarations, as custom fields do.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from weakref import WeakKeyDictionary

from django.db.models import QuerySet

from apps.adopted.documents import FILE, ID, NAMING, TEXT, VALUE, holding, value_of
from apps.adopted.guesses.kinds import GuessedRecords
from apps.adopted.models import AdoptedRecord
from apps.adopted.types.shapes import record_shape
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Batch, Columns, Fetched, Table
from apps.content.models.rows import RecordRow
from apps.documents.catalogue import catalogue_of, file_of
from apps.documents.limits import MAX_NAME
from apps.documents.merge.content import free_name
from apps.documents.phrases import singular
from apps.documents.problems import UNKNOWN_REFERENCE, Finding
from apps.documents.records import Content, Record, by_file
from apps.documents.shapes.base import Declarations, Key, Reading
from apps.documents.shapes.objects import Object
from apps.documents.tallies import tally
from apps.documents.values import Doc, Json, Path, is_private, thaw, with_value

_ROWS = Table(AdoptedRecord, [])
_NUMBER = re.compile(f"-?[0-9]{{1,{MAX_NAME}}}")


class DeclaredRecord(Object):
    """Stands for whichever RecordShape the declarations have under this slug."""

    def __init__(self, slug: str) -> None:
        nouns = (singular(word) for word in reversed(slug.split("-")) if singular(word) != word)
        super().__init__(next(nouns, "record"), [], is_row=True, name_key=ID)
        self.slug = slug

    def all_keys(self, declared: Declarations) -> dict[str, Key]:
        shape = record_shape(self.slug, declared)
        return shape.by_name if shape else {}

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        shape, raw = record_shape(self.slug, reading.declared), holding(raw)
        return shape.read(raw, at, reading) if shape else Doc(raw, getattr(raw, "uid", ""))

    def schema(self, declared: Declarations) -> dict[str, Json]:
        shape = record_shape(self.slug, declared)
        return shape.schema(declared) if shape else {}


class AdoptedKind(StoredKind, GuessedRecords):
    as_written = True
    refers = True

    def __init__(self, slug: str) -> None:
        super().__init__(_ROWS, slug)
        self.shape = DeclaredRecord(slug)

    def plural_label(self, declared: Declarations) -> str:
        shape = record_shape(self.slug, declared)
        return shape.label if shape else super().plural_label(declared)

    def name_key_of(self, doc: Doc) -> str:
        return str(doc[NAMING][0]) if NAMING in doc else ID

    def name(self, doc: Doc) -> str:
        name = doc.get(self.name_key_of(doc))
        return str(name) if isinstance(name, str) or type(name) is int else ""

    def title(self, doc: Doc) -> str:
        shown = doc.get(doc[NAMING][1]) if NAMING in doc else None
        return f"{self.name(doc)} · {shown}" if shown and isinstance(shown, str) else self.name(doc)

    def is_numbered(self, doc: Doc) -> bool:
        key = self.name_key_of(doc)
        return type(doc.get(key)) is int or (key == ID and self.name(doc).isdecimal())

    def is_nameless(self, declared: Declarations) -> bool:
        shape = record_shape(self.slug, declared)
        return bool(shape and shape.naming == "number")

    def placed(self, record: Record, content: Content) -> Content:
        if content.get(self.slug, record.uid):
            return content.with_records([record])
        if self.is_nameless(content.declared):  # two people may have been offered one number
            record = free_name(record, {each.name for each in content.of(self.slug).values()})
        marks = [file.mark_for(self.slug) for file in self._files(content)]
        if FILE not in record.doc and marks and all(marks):  # its kind's first file has gone
            record = Record(self, with_value(record.doc, (FILE,), marks[0]))
        return content.with_records([record])

    def _files(self, content: Content) -> list[Json]:
        return catalogue_of(content).files_of(self.slug)

    def file_key(self, doc: Doc) -> str:
        return str(doc[FILE].uid) if FILE in doc else ""

    def with_name(self, doc: Doc, name: str) -> Doc:
        key = self.name_key_of(doc)
        return Doc(doc | {key: name if isinstance(doc[key], str) else _as_id(name)}, doc.uid)

    def other_names(self, doc: Doc, word: str) -> Iterator[Doc]:
        if not self.is_numbered(doc):
            return super().other_names(doc, word)
        key = self.name_key_of(doc)
        return (with_value(doc, (key,), type(doc[key])(n)) for n in count(int(doc[key])))

    def without_name(self, doc: Doc) -> dict[str, Json]:
        return super().without_name(doc) | {TEXT: None}

    def check_together(self, content: Content) -> Iterable[tuple[Record, Finding]]:
        marks = (file.mark_for(self.slug) for file in self._files(content))
        keys = tally(content, self.slug, "files", lambda record: [self.file_key(record.doc)])
        text = "belongs to a file that has been removed from the game. Delete it."
        for key in keys.keys() - {mark.uid if mark else "" for mark in marks}:
            for record in lying_in(content, self.slug)[key]:
                yield record, Finding(UNKNOWN_REFERENCE, (), text)

    def check_in_file(self, record: Record, content: Content) -> Iterable[Finding]:
        if ID not in record.doc:  # only its id, or the rest of a file, can be in the file's way
            return []
        path = file_of(record, content)
        found = catalogue_of(content).formats[path].check(content) if path else ()
        return [finding for other, finding in found if other.uid == record.uid]

    def to_game(self, doc: Doc) -> dict[str, Json]:
        """A name that is not among its values comes as "id", or as "_id" if it has an "id"."""
        value = value_of(doc)
        shown = {"value": value} if VALUE in doc else value
        return {"_id" if "id" in shown else "id": doc[ID], **shown} if ID in doc else shown

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        shape = record_shape(self.slug, declared)
        kept = {key: value for key, value in (current or {}).items() if is_private(key)}
        kept.pop(VALUE, None)
        if shape is None or shape.named_by != ID:
            key = shape.named_by if shape else ID
            is_text = isinstance(current and current.get(key), str)
            return kept | (
                body if key in body else {key: name if is_text else _as_id(name), **body}
            )
        has_own_id = "_id" in body or "id" in shape.by_name or "id" in (current or ())
        values = dict(body)
        kept[ID] = values.pop("_id" if has_own_id else "id", name)
        return kept | (values if shape.is_flat else holding(values.get("value", values)))

    def rows(self, workspace_id: int) -> QuerySet[RecordRow]:
        return AdoptedRecord.objects.filter(workspace=workspace_id, collection=self.slug)

    def add(self, record: Record, batch: Batch, **columns: object) -> None:
        self.table.add(
            Doc(uid=record.uid), batch, collection=self.slug, document=record.frozen, **columns
        )

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        return Doc(thaw(row["document"]), row["uid"])


_by_file: WeakKeyDictionary[Content, dict[str, dict[str, list[Record]]]] = WeakKeyDictionary()


def lying_in(content: Content, slug: str) -> dict[str, list[Record]]:
    """A kind's records by the uid of their file, and under "" those of the kind's first file."""
    known = _by_file.setdefault(content, {})
    if slug not in known:
        known[slug] = by_file(content.of(slug).values())
    return known[slug]


def next_number(content: Content, slug: str) -> int:
    names = (record.name for record in content.of(slug).values())
    return max((int(name) for name in names if name.isdecimal()), default=0) + 1


def _as_id(name: str) -> str | int:
    """A number, if the name is how one is written."""
    return int(name) if _NUMBER.fullmatch(name) else name
