"""The kind that a record type defines.

It knows only its slug, so that history can load a record whose type is long gone. Its keys
come from the content's declarations, as custom fields do.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from django.db.models import QuerySet

from apps.adopted.documents import APART, ID, NAMING, TEXT, VALUE, holding, root_of, value_of
from apps.adopted.guesses.kinds import GuessedRecords
from apps.adopted.models import AdoptedRecord, FileType
from apps.adopted.names import given_name, number_of, suffix_of, unique_name
from apps.adopted.strings.shape import string_shape
from apps.adopted.types.shapes import record_shape
from apps.adopted.types.slugs import noun_of
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Batch, Columns, Fetched, Table
from apps.content.models.rows import RecordRow
from apps.documents.caching import once_per_content
from apps.documents.catalogue import file_of
from apps.documents.content import Content
from apps.documents.frozen import thaw
from apps.documents.limits import MAX_NAME
from apps.documents.merge.numbers import free_name
from apps.documents.phrases import printable
from apps.documents.problems import DUPLICATE_NAME, UNKNOWN_REFERENCE, Finding
from apps.documents.records import FILE, Record, by_file
from apps.documents.relations import Composite
from apps.documents.schemas.references import NamedItem, Places
from apps.documents.shapes.base import Declarations, Key, Reading
from apps.documents.shapes.objects import Object
from apps.documents.tallies import select, tally
from apps.documents.values import Doc, Json, Path, Ref, is_private, rows, value_at, with_value

_INHERITED_DUPLICATE = DUPLICATE_NAME._replace(severity="warning")
_FILE = "_file"  # what the API calls FILE
_ROWS = Table(AdoptedRecord, [])
_NUMBER = re.compile(f"-?[0-9]{{1,{MAX_NAME}}}")


class DeclaredRecord(Object):
    """Stands for whichever RecordShape the declarations have under this slug."""

    def __init__(self, slug: str) -> None:
        super().__init__(noun_of(slug), [], is_row=True, name_key=ID)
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


class AdoptedKind(StoredKind, GuessedRecords, Composite):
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
        return unique_name(doc)

    def title(self, doc: Doc) -> str:
        shown = doc.get(doc[NAMING][1]) if NAMING in doc else None
        return f"{self.name(doc)} · {shown}" if shown and isinstance(shown, str) else self.name(doc)

    def is_numbered(self, doc: Doc) -> bool:
        key = self.name_key_of(doc)
        is_number = type(doc.get(key)) is int or (key == ID and self.name(doc).isdecimal())
        return is_number or _is_unnamed(doc)

    def is_nameless(self, declared: Declarations) -> bool:
        shape = record_shape(self.slug, declared)
        return bool(shape and shape.naming == "number")

    def placed(self, record: Record, content: Content) -> Content:
        # Two people may have been offered one number.
        if self.is_nameless(content.declared) and not content.get(self.slug, record.uid):
            record = free_name(record, {each.name for each in content.of(self.slug).values()})
        return content.with_records([record])

    def references(self, doc: Doc, declared: Declarations) -> Places:
        shape, at = record_shape(self.slug, declared), root_of(doc)
        return shape.json_schema.names.places(value_at(doc, at), at) if shape else {}

    def named_items(self, doc: Doc, declared: Declarations) -> Iterable[NamedItem]:
        shape, at = record_shape(self.slug, declared), root_of(doc)
        return shape.json_schema.names.items(value_at(doc, at), at) if shape else ()

    def blank(self, doc: Doc, declared: Declarations) -> Doc | None:
        blank = Doc({key: doc.get(key) for key in (ID, NAMING, TEXT)}, doc.uid)
        return blank if string_shape(self.slug, declared) else None

    def with_name(self, doc: Doc, name: str) -> Doc:
        if name == self.name(doc):
            return doc
        key, name = self.name_key_of(doc), name.removesuffix(suffix_of(doc))
        return Doc(
            doc | {key: name if isinstance(doc.get(key, ""), str) else _as_id(name)}, doc.uid
        )

    def other_names(self, doc: Doc, word: str) -> Iterator[Doc]:
        if _is_unnamed(doc):
            return (with_value(doc, (APART,), ["", n]) for n in count(doc[APART][1]))
        return super().other_names(doc, word)

    def without_name(self, doc: Doc) -> dict[str, Json]:
        return super().without_name(doc) | {TEXT: None}

    def check_together(self, content: Content) -> Iterable[tuple[Record, Finding]]:
        yield from super().check_together(content)
        homes = tally(content, FileType.kind, "homes", _homes_in)
        keys = tally(content, self.slug, "files", lambda record: [record.file_key])
        text = (
            "belongs to a file that has been removed from the game, or whose kinds have been "
            "joined or split. Give it another file, or delete it."
        )
        for key in [key for key in keys if (self.slug, key) not in homes]:
            for record in lying_in(content, self.slug)[key]:
                yield record, Finding(UNKNOWN_REFERENCE, (), text)
        for record in select(content, self.slug, _is_twin):
            if first := content.named(self.slug, given_name(record.doc)):
                path = printable(file_of(first, content))
                text = (
                    f"has the same name as the {self.noun} in {path}. "
                    "The game came like this, so it blocks nothing. Rename or delete one."
                )
                yield record, Finding(_INHERITED_DUPLICATE, (self.name_key_of(record.doc),), text)

    def to_game(self, doc: Doc) -> dict[str, Json]:
        """A name that is not among its values comes as "id", or as "_id" if it has an "id"."""
        value = value_of(doc)
        shown = {"value": value} if VALUE in doc else value
        shown = {"_id" if "id" in shown else "id": doc[ID], **shown} if ID in doc else shown
        return shown | {_FILE: str(doc[FILE])} if FILE in doc and _FILE not in shown else shown

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        shape, values = record_shape(self.slug, declared), dict(body)
        kept = {key: value for key, value in (current or {}).items() if is_private(key)}
        kept.pop(VALUE, None)
        if not (shape and _FILE in shape.by_name) and _FILE not in (current or ()):
            path = values.pop(_FILE, None)
            if path and path != kept.get(FILE):
                kept[FILE] = Ref(str(path), FileType.kind)
        if shape is None or shape.named_by != ID:
            keys = shape.naming_keys if shape else [ID]
            if any(key in values for key in keys) or (current and _is_unnamed(current)):
                return kept | values
            key = self.name_key_of(current) if current else keys[0]
            return kept | {key: current[key] if current else _as_id(name), **values}
        may_gain_id = "id" in shape.by_name and not (current and body.get("id") == name)
        has_own_id = "_id" in body or may_gain_id or "id" in (current or ())
        kept[ID] = values.pop("_id" if has_own_id else "id", kept.get(ID, name))
        return kept | (values if shape.is_flat else holding(values.get("value", values)))

    def rows(self, workspace_id: int) -> QuerySet[RecordRow]:
        return AdoptedRecord.objects.filter(workspace=workspace_id, collection=self.slug)

    def add(self, record: Record, batch: Batch, **columns: object) -> None:
        self.table.add(
            Doc(uid=record.uid), batch, collection=self.slug, document=record.frozen, **columns
        )

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        return Doc(thaw(row["document"]), row["uid"])


@once_per_content
def lying_in(content: Content, slug: str) -> dict[str, list[Record]]:
    """A kind's records by the uid of their file, and under "" those of the kind's first file."""
    return by_file(content.of(slug).values())


def _homes_in(file: Record) -> Iterator[tuple[str, str]]:
    """Each kind that it holds, with the `file_key` of the records that lie in it."""
    parts = (part for _, part in rows(file.doc, "collections"))
    return ((part["slug"], file.uid if "is_guest" in part else "") for part in parts)


def next_number(content: Content, slug: str) -> int:
    names = (record.name for record in content.of(slug).values())
    return max((int(name) for name in names if name.isdecimal()), default=0) + 1


def _is_unnamed(doc: Doc) -> bool:
    return number_of(doc) is not None and not given_name(doc)


def _is_twin(record: Record) -> bool:
    return number_of(record.doc) is not None and bool(given_name(record.doc))


def _as_id(name: str) -> str | int:
    """A number, if the name is how one is written."""
    return int(name) if _NUMBER.fullmatch(name) else name
