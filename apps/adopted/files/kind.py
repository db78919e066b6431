"""Adopted files: records that say where in a team's own file the records of which kinds lie."""

from collections.abc import Iterable, Iterator

from apps.adopted.documents import FRAME, GAPS, ORDER, TEXT
from apps.adopted.files.checks import files_to_check, may_clash, obstacles_to_writing
from apps.adopted.files.dialects import DIALECT, ENCODING, SLIPS, LearnsDialect, check_dialect
from apps.adopted.files.filing import with_files_in_step
from apps.adopted.files.format import AdoptedFile
from apps.adopted.files.headings import in_words
from apps.adopted.files.joining import joining_file
from apps.adopted.files.remarks import Remark
from apps.adopted.files.suffixes import readable_where_moved
from apps.adopted.models import FileCollection, FileType
from apps.adopted.strings.checks import check_strings
from apps.adopted.strings.file import LanguageFile, joining_language
from apps.adopted.strings.in_step import with_languages_in_step, with_translations_dated
from apps.adopted.strings.merging import LanguageText
from apps.adopted.types.file_rules import following_file_rules
from apps.adopted.types.kind import EDITABLE, RECORD_TYPES, edited_type
from apps.adopted.upgrades import OF_THE_TYPE, file_and_types
from apps.adopted.version_2_files import keeping_headings
from apps.content.mapping.children import Children
from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Table
from apps.documents.catalogue import DefinesFiles, catalogue_of
from apps.documents.content import Content
from apps.documents.diff.rows import align
from apps.documents.formats import FORMATS
from apps.documents.paths import clashing_paths, path_fault
from apps.documents.phrases import printable, quoted
from apps.documents.problems import BAD_PATH, DUPLICATE_NAME, UNKNOWN_REFERENCE, Finding
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.relations import Composite
from apps.documents.schemas.inline import inlined
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Declarations
from apps.documents.shapes.containers import Formatting
from apps.documents.shapes.scalars import Text
from apps.documents.values import Doc, Json, public, rows

_OPTIONAL, _FORMATTING = Absent.LEFT_OUT, "comments or formatting"


class _Gaps(Formatting):
    """What stands among a collection's records: its headings, and each null or remark."""

    def text_of(self, value: Json) -> str:
        if isinstance(value, dict) and "text" in value:
            return in_words(value)
        if isinstance(value, dict):
            return "\n".join(map(self.text_of, value.values()))
        return Remark(*value).text if isinstance(value, list) else super().text_of(value)


class _Order(Formatting):
    merges_by_item = True

    def text_of(self, value: Json) -> str:
        return f"of {len(value)} records" if value else "one after another"


_COLLECTION = Table(
    FileCollection,
    [
        Column("slug"),
        JsonColumn("section", shape=Text(), absent=_OPTIONAL),
        Column("layout"),
        Column("is_guest", absent=_OPTIONAL),
        JsonColumn(GAPS, "gaps", shape=_Gaps(), absent=_OPTIONAL, label=_FORMATTING),
    ],
    noun="collection",
    name_key="slug",
)
_TABLE = Table(
    FileType,
    [
        Column("name"),
        Children("collections", _COLLECTION, may_be_empty=False),
        JsonColumn(
            FRAME, "frame", shape=Formatting(), absent=Absent.FILLED, default="", label=_FORMATTING
        ),
        JsonColumn(ENCODING, shape=Text(), absent=_OPTIONAL),
        JsonColumn(DIALECT, shape=Text(), absent=_OPTIONAL),
        JsonColumn(SLIPS, "slips", shape=Formatting(), absent=_OPTIONAL),
        JsonColumn(ORDER, "order", shape=_Order(), absent=_OPTIONAL, label="order of its kinds"),
        Column("language", absent=_OPTIONAL),
        Column("is_required", absent=_OPTIONAL),
        JsonColumn(TEXT, "text", shape=LanguageText(), absent=_OPTIONAL, label=_FORMATTING),
    ],
    name_key="name",
)


class FileTypes(StoredKind, LearnsDialect, DefinesFiles, Composite):
    ordered = False

    def format_for(self, record: Record) -> AdoptedFile:
        return LanguageFile(record) if "language" in record.doc else AdoptedFile(record)

    def format_for_new(self, path: str, value: Json, content: Content) -> AdoptedFile | None:
        if path_fault(path):
            return None
        record = joining_language(path, value, content) or joining_file(path, value, content)
        return self.format_for(record) if record else None

    def in_step(self, old: Content, new: Content, *, follow: bool) -> Content:
        new = with_files_in_step(old, new, follow=follow)
        new = new.with_records(following_file_rules(old, new))
        if follow:
            new = with_translations_dated(old, keeping_headings(old, new))
        return readable_where_moved(old, with_languages_in_step(old, new))

    def obstacles(self, record: Record, content: Content) -> Iterable[Finding]:
        return obstacles_to_writing(record, content) if record.kind.as_written else ()

    def plural_label(self, declared: Declarations) -> str:
        return "adopted files"

    def owned(self, record: Record, content: Content) -> Iterable[Record]:
        """Its records, and the types that no other file has."""
        file, catalogue = AdoptedFile(record), catalogue_of(content)
        for slug in file.slugs:
            is_last = all(each.name == file.name for each in catalogue.files_of(slug))
            if is_last or "language" not in record.doc:  # or the other languages keep them
                yield from file.records(content, slug)
            if is_last and (record_type := content.named(RECORD_TYPES.slug, slug)):
                yield record_type

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if not malformed and (fault := path_fault(doc["name"])):
            yield Finding(BAD_PATH, ("name",), fault)

    def check_together(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        built_in = [name for name, each in FORMATS.items() if each.is_used(content)]
        homes: dict[str, Record] = {}
        for record in filter(None, (content.named(self.slug, name) for name in built_in)):
            text = "has the name of a built-in file that the game uses too. Keep only one."
            yield record, Finding(BAD_PATH, ("name",), text)
        for record in files_to_check(content):
            for index, part in rows(record.doc, "collections"):
                slug, at = part["slug"], ("collections", index, "slug")
                is_home = not part.get("is_guest") and "language" not in record.doc
                if slug not in content.declared.shapes:
                    text = f"holds {quoted(slug)}, whose type is gone. Remove the file."
                    yield record, Finding(UNKNOWN_REFERENCE, at, text)
                elif is_home and homes.setdefault(slug, record) is not record:
                    text = "has the slug of another file's records. Remove one, and adopt it again."
                    yield record, Finding(DUPLICATE_NAME, at, text)
            yield from catalogue_of(content).files[record].check(content)
        yield from check_strings(content)
        yield from check_dialect(content)
        paths = [*built_in, *catalogue_of(content).adopted] if may_clash(content) else []
        for path, other in clashing_paths(paths):
            text = f"cannot stand beside {printable(other)} on Windows or macOS. Rename one."
            if clashing := content.named(self.slug, path):
                yield clashing, Finding(BAD_PATH, ("name",), text)

    def whole(self, record: Record, content: Content) -> Record:
        """With each collection's type in it."""

        def with_type(part: Doc) -> Doc:
            found = content.named(RECORD_TYPES.slug, part["slug"])
            values = RECORD_TYPES.to_game(found.doc) if found else {}
            return Doc(part | {k: values[k] for k in OF_THE_TYPE if k in values}, part.uid)

        parts = list(map(with_type, record.doc["collections"]))
        return Record(self, Doc(record.doc | {"collections": parts}, record.uid))

    def placed(self, record: Record, content: Content) -> Content:
        return content.with_records(self.apart(record, content))

    def apart(self, record: Record, content: Content) -> list[Record]:
        """The reverse of `whole`: the file, and the types that stand in its collections."""
        parts = [] if record.was_refused else record.doc["collections"]
        if not (parts and all("schema" in part for part in parts)):
            return [record]
        align(record.doc, None)
        file, *docs = (doc for _, doc in file_and_types(record.doc, inlined))
        for index, part in enumerate(parts):
            if known := content.named(RECORD_TYPES.slug, part["slug"]):
                docs[index] = edited_type(known.doc, {key: part.get(key, "") for key in EDITABLE})
        pieces = [(self, file), *((RECORD_TYPES, doc) for doc in docs)]
        return [Record.read(kind, doc, NOTHING_DECLARED)[0] for kind, doc in pieces]

    def to_game(self, doc: Doc) -> dict[str, Json]:
        return public(doc) | {"collections": [public(each) for each in doc["collections"]]}

    def schema(self, declared: Declarations) -> dict[str, Json]:
        schema, of_types = super().schema(declared), RECORD_TYPES.schema(declared)["properties"]
        part = schema["properties"]["collections"]["items"]
        part["properties"] |= {key: of_types[key] for key in OF_THE_TYPE}
        return schema

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        """Where a file's records are is settled when it is adopted, and its frame is not sent."""
        if current is None:
            raise WrongState("A file joins the game by being imported, with adopt=true.")
        sent = body.get("collections")
        edits = {
            str(each.get("slug")): {k: v for k, v in each.items() if k in EDITABLE}
            for each in (sent if isinstance(sent, list) else ())
            if isinstance(each, dict)
        }
        parts = [Doc(c | edits.get(c["slug"], {}), c.uid) for c in current["collections"]]
        return {**current, "name": body.get("name", name), "collections": parts}


FILE_TYPES = FileTypes(_TABLE)
