"""Record types: records that say what names the records of a kind, and what those hold."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from apps.adopted.documents import root_of
from apps.adopted.models import AdoptedRecord, FileType, RecordType
from apps.adopted.records import AdoptedKind
from apps.adopted.strings.shape import StringShape
from apps.adopted.types.copies import lost_copies
from apps.adopted.types.shapes import RecordShape
from apps.adopted.types.slugs import is_free_slug
from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.kinds import permission_on
from apps.content.mapping.schema_kind import SchemaColumn, SchemaKind, revised
from apps.content.mapping.tables import Table
from apps.content.models.rows import Row
from apps.documents.catalogue import DefinesKinds, catalogue_of
from apps.documents.content import Content
from apps.documents.kinds import Kind
from apps.documents.limits import MAX_RECORDS
from apps.documents.phrases import quoted
from apps.documents.problems import BAD_SCHEMA, OUT_OF_RANGE, Finding
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.schemas.references import noting
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Declarations
from apps.documents.shapes.containers import ListOf
from apps.documents.shapes.scalars import Text
from apps.documents.stored_schema import SCHEMA, keys_in, plain
from apps.documents.values import Doc, Json, Path

EDITABLE = ("label", "title", "schema")
_TEXTS = ListOf(Text(), most=MAX_RECORDS)


_TABLE = Table(
    RecordType,
    [
        Column("name", label="slug"),
        Column("label"),
        Column("naming"),
        Column("key", absent=Absent.LEFT_OUT, default=""),
        JsonColumn("other_keys", shape=_TEXTS, absent=Absent.LEFT_OUT),
        Column("suffix", absent=Absent.LEFT_OUT),
        Column("may_be_unnamed", absent=Absent.LEFT_OUT),
        JsonColumn("repeats", shape=_TEXTS, absent=Absent.LEFT_OUT),
        Column("tag", absent=Absent.LEFT_OUT),
        JsonColumn("paths", shape=_TEXTS, absent=Absent.LEFT_OUT),
        Column("spans_files", absent=Absent.LEFT_OUT),
        Column("title", absent=Absent.LEFT_OUT, default=""),
        SchemaColumn("schema", shape=SCHEMA, label=""),
    ],
    noun="type",
    name_key="name",
)


class RecordTypes(SchemaKind, DefinesKinds):
    def kind_for(self, slug: str) -> Kind:
        return _adopted_kind(slug)

    def declare(self, doc: Doc) -> Declarations:
        sort = StringShape if doc["naming"] == "string" else RecordShape
        shape = sort(self.to_game(doc), doc["schema"])
        declared = Declarations(shapes={doc["name"]: shape})
        return noting(shape.json_schema.names.references, declared)

    def title(self, doc: Doc) -> str:
        return str(doc.get("label") or self.name(doc))

    def plural_label(self, declared: Declarations) -> str:
        return "types"

    def described(self, declaration: Record, among: Content) -> Iterable[tuple[Record, Path]]:
        return ((record, root_of(record.doc)) for record in among.of(declaration.name).values())

    def users(self, record: Record, content: Content) -> Iterable[Record]:
        files = catalogue_of(content).files_of(record.name)
        return filter(None, (content.named(FileType.kind, file.name) for file in files))

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        if not is_free_slug(doc["name"]):
            text = f"has the slug {quoted(doc['name'])}, which cannot name a kind."
            yield Finding(OUT_OF_RANGE, ("name",), text)
        yield from super().check(doc, malformed=malformed)

    def check_together(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        for slug, text in lost_copies(content):
            yield type_of(slug, content), Finding(BAD_SCHEMA, ("schema",), text)

    def to_manifest(self, doc: Doc) -> dict[str, Json]:
        return doc | {"schema": plain(doc["schema"], guesses=True)}

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        if current is None:
            raise WrongState("A type joins the game with a file, imported with adopt=true.")
        return edited_type(current, {key: body[key] for key in EDITABLE if key in body})

    def permission(self, action: str) -> str:
        return permission_on(FileType, action)

    def defined_slugs(self, workspace_id: int) -> Iterable[str]:
        stored = AdoptedRecord.objects.filter(workspace=workspace_id)
        return stored.order_by("collection").values_list("collection", flat=True).distinct()

    def models(self) -> list[type[Row]]:
        return [AdoptedRecord, *super().models()]


_adopted_kind = cache(AdoptedKind)  # kinds are compared by identity
RECORD_TYPES = RecordTypes(_TABLE)


def type_of(slug: str, content: Content) -> Record:
    """Of a kind that has a shape there."""
    record = content.named(RECORD_TYPES.slug, slug)
    assert record
    return record


def read_type(doc: Doc) -> Record:
    return Record.read(RECORD_TYPES, doc, NOTHING_DECLARED)[0]


def edited_type(doc: Doc, values: Mapping[str, Json]) -> Doc:
    """`schema` is a JSON Schema. The keys that name or tag the records follow their renames."""
    result = Doc({**doc, **values}, doc.uid)
    if "schema" not in values:
        return result
    result["schema"] = revised(values["schema"], doc["schema"])
    now = {key.uid: key.name for key in keys_in(result["schema"]) if not key.holder}
    names = {key.name: now.get(key.uid) for key in keys_in(doc["schema"]) if not key.holder}
    for setting in ("key", "title", "suffix", "tag"):
        if result.get(setting) == doc.get(setting) and (name := names.get(doc.get(setting, ""))):
            result[setting] = name
    if "other_keys" in doc:
        result["other_keys"] = [names.get(key) or key for key in doc["other_keys"]]
    return result
