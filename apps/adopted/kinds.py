"""File types: records that say where the records of a team's own file are, and what they hold."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from apps.adopted.documents import FRAME, GAPS
from apps.adopted.files.format import adopted_files
from apps.adopted.files.remarks import Gaps
from apps.adopted.models import AdoptedRecord, FileCollection, FileType
from apps.adopted.records import AdoptedKind
from apps.adopted.types.follow import NameTaken, renames, with_renames, with_value_changed
from apps.adopted.types.keys import SchemaValue
from apps.adopted.types.shapes import RecordType, compiled
from apps.adopted.types.slugs import is_free_slug
from apps.content.mapping.children import Children
from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Table
from apps.content.models.rows import Row
from apps.documents.formats import FORMATS, register_team_formats
from apps.documents.kinds import register_kind, register_team_kinds
from apps.documents.paths import clashing_paths, path_fault
from apps.documents.phrases import printable, quoted
from apps.documents.problems import BAD_PATH, BAD_SCHEMA, DUPLICATE_NAME, OUT_OF_RANGE, Finding
from apps.documents.records import Content, Record
from apps.documents.refusals import WrongState
from apps.documents.schemas.inline import BadSchema
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Declarations, Shape
from apps.documents.shapes.containers import Formatting
from apps.documents.shapes.scalars import Text
from apps.documents.values import Doc, Json, public, rows, same

_OPEN = ("label", "title", "schema")  # the keys of a collection that may change
OPTIONAL, FORMATTING = Absent.LEFT_OUT, "comments or formatting"

COLLECTION = Table(
    FileCollection,
    [
        Column("slug"),
        Column("label"),
        JsonColumn("section", shape=Text(), absent=OPTIONAL),
        Column("layout"),
        Column("key", absent=OPTIONAL, default=""),
        Column("title", absent=OPTIONAL, default=""),
        JsonColumn("schema", shape=SchemaValue()),
        JsonColumn(GAPS, "gaps", shape=Gaps(), absent=OPTIONAL, label=FORMATTING),
    ],
    noun="collection",
    name_key="label",
)
FILE_TYPE = Table(
    FileType,
    [
        Column("name"),
        Children("collections", COLLECTION, may_be_empty=False),
        JsonColumn(
            FRAME, "frame", shape=Formatting(), absent=Absent.FILLED, default="", label=FORMATTING
        ),
    ],
    name_key="name",
)

_shapes: WeakKeyDictionary[Record, dict[str, Shape]] = WeakKeyDictionary()


class FileTypes(StoredKind):
    declares = True
    ordered = False

    def shapes(self, record: Record) -> Mapping[str, Shape]:
        if record not in _shapes:
            collections = record.doc["collections"]
            sections = {each["section"] for each in collections if "section" in each}
            types = (RecordType(record.name, each, sections) for each in collections)
            _shapes[record] = {shape.slug: shape for shape in types}
        return _shapes[record]

    def version_of_shape(self, record: Record, slug: str) -> str:
        """A file's comments and formatting are no part of it."""
        shape = self.shapes(record)[slug]
        return shape.version if isinstance(shape, RecordType) else record.version

    def owned(self, record: Record, content: Content) -> Iterable[Record]:
        return [r for each in record.doc["collections"] for r in content.of(each["slug"]).values()]

    def follow(self, old: Record, new: Record | None, others: list[Record]) -> Iterator[Record]:
        """A renamed key takes its values along, so that another draft's edit of one merges."""
        after = self.shapes(new) if new else {}
        for slug, shape in self.shapes(old).items():
            schemas = [each.schema(NOTHING_DECLARED) for each in (shape, after.get(slug, shape))]
            if names := list(renames(*schemas)):
                follow = partial(with_renames, old=schemas[0], names=names)
                declared = Content().with_records([new or old]).declared
                for record in (record for record in others if record.kind.slug == slug):
                    with suppress(NameTaken):
                        doc = with_value_changed(record.doc, follow)
                        if not same(doc, record.doc):
                            yield Record.read(record.kind, doc, declared)[0]

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        if fault := path_fault(doc["name"]):
            yield Finding(BAD_PATH, ("name",), fault)
        for index, collection in rows(doc, "collections"):
            if not is_free_slug(collection["slug"]):
                text = f"has the slug {quoted(collection['slug'])}, which cannot name a kind."
                yield Finding(OUT_OF_RANGE, ("collections", index, "slug"), text)
            try:
                compiled(collection["schema"])
            except BadSchema as fault:
                yield Finding(
                    BAD_SCHEMA, ("collections", index, "schema"), f"has a schema that {fault}"
                )

    def check_together(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        files = [record for record in content.declaring if record.kind is self]
        built_in = [name for name, each in FORMATS.items() if each.is_used(content)]
        for record in files:
            if record.name in built_in:
                text = "has the name of a built-in file that the game uses too. Keep only one."
                yield record, Finding(BAD_PATH, ("name",), text)
            yield from ((record, finding) for finding in self._check_kinds(record, content))
        for path, other in clashing_paths([*built_in, *(record.name for record in files)]):
            text = f"cannot stand beside {printable(other)} on Windows or macOS. Rename one."
            if clashing := content.named(self.slug, path):
                yield clashing, Finding(BAD_PATH, ("name",), text)

    def _check_kinds(self, record: Record, content: Content) -> Iterator[Finding]:
        for index, collection in rows(record.doc, "collections"):
            slug, at = collection["slug"], ("collections", index)
            if content.declared.shapes[slug] is not self.shapes(record)[slug]:
                text = "has the slug of another file's records. Remove one, and adopt it again."
                yield Finding(DUPLICATE_NAME, (*at, "slug"), text)
            elif collection["layout"] == "single" and len(content.of(slug)) != 1:
                yield Finding(OUT_OF_RANGE, at, "must have exactly one record. Add or delete one.")

    def to_game(self, doc: Doc) -> dict[str, Json]:
        return public(doc) | {"collections": [public(each) for each in doc["collections"]]}

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        """Where a file's records are is settled when it is adopted, and its frame is not sent."""
        if current is None:
            raise WrongState("A file joins the game by being imported, with adopt=true.")
        sent = body.get("collections")
        edits = {
            str(each.get("slug")): {k: v for k, v in each.items() if k in _OPEN}
            for each in (sent if isinstance(sent, list) else ())
            if isinstance(each, dict)
        }
        collections = [Doc(c | edits.get(c["slug"], {}), c.uid) for c in current["collections"]]
        return {**current, "name": body.get("name", name), "collections": collections}

    def team_slugs(self, workspace_id: int) -> Iterable[str]:
        stored = AdoptedRecord.objects.filter(workspace=workspace_id)
        return stored.order_by("collection").values_list("collection", flat=True).distinct()

    def models(self) -> list[type[Row]]:
        return [AdoptedRecord, *super().models()]


register_kind(FileTypes(FILE_TYPE))
register_team_kinds(AdoptedKind)
register_team_formats(adopted_files)
