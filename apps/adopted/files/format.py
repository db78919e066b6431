"""An adopted file as a format: read as it is, and written back with the same bytes."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from apps.adopted.documents import FRAME, GAPS, TEXT
from apps.adopted.files.read import Parts, take_apart
from apps.adopted.files.write import write_file
from apps.adopted.models import FileType
from apps.adopted.types.shapes import RecordType
from apps.documents.formats import Format, Pieces
from apps.documents.jsontext.source import Source
from apps.documents.kinds import kind_named
from apps.documents.phrases import quoted
from apps.documents.problems import OUT_OF_RANGE, WRONG_TYPE
from apps.documents.records import Content, Record
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations
from apps.documents.values import ABSENT, Json, same, value_at, with_value

# For each file type, the last bytes that were written, and the versions of the records in them.
_written: WeakKeyDictionary[Record, tuple[list[str], bytes]] = WeakKeyDictionary()


class AdoptedFile(Format):
    def __init__(self, file_type: Record, content: Content) -> None:
        self.file_type, self.name = file_type, file_type.name
        self._content = content  # which an import of the file continues
        shapes = file_type.kind.shapes(file_type).values()
        self.types = [shape for shape in shapes if isinstance(shape, RecordType)]
        self.kind = kind_named(self.types[0].slug)

    def resemblance(self, value: Json) -> int:
        return 0  # it is known by its path

    def still_written(self, before: Content, after: Content) -> Content:
        return after  # for as long as its file type is there

    def is_used(self, content: Content) -> bool:
        return content.get(FileType.kind, self.file_type.uid) is not None

    def render(self, content: Content) -> str:
        docs = {t.slug: [r.doc for r in content.of(t.slug).values()] for t in self.types}
        return write_file(self.file_type.doc[FRAME], self.types, docs)

    def write(self, content: Content) -> bytes:
        versions = [r.version for shape in self.types for r in content.of(shape.slug).values()]
        last = _written.get(self.file_type)
        if last is None or last[0] != versions:
            last = _written[self.file_type] = versions, self.render(content).encode()
        return last[1]

    def schema(self, declared: Declarations) -> dict[str, Json]:
        whole: dict[str, Json] = {"type": "object"}
        for shape in sorted(self.types, key=lambda shape: len(shape.path)):
            schema = _of_collection(shape, declared)
            if shape.path:
                whole["properties"] = {**whole.get("properties", {}), shape.path[0]: schema}
            else:
                whole = schema
        dialects = (shape.json_schema.json.get("$schema") for shape in self.types)
        dialect = next(filter(None, dialects), None)
        return whole | {"$schema": dialect} if dialect else whole

    def split(self, source: Source) -> Pieces:
        text = source.keep_text()
        if [shape for shape in self.types if not _finds_its_place(shape, source)]:
            return Pieces()
        parts = take_apart(text, source.value, self.types, self._content)
        file_type = self._type_with(parts)
        if file_type.has_errors(NOTHING_DECLARED):
            source.report(WRONG_TYPE, "has a NUL or half of a character in a comment. Remove it.")
            return Pieces()
        for shape in (shape for shape in self.types if shape.layout == "positions"):
            _check_positions(shape, parts, source)
        if not any(problem.is_error for problem in source.problems):
            if file_type is not self.file_type and self._still_writes(parts, text):
                file_type = self.file_type
            self._keep_stored_texts(parts, file_type, text, source.value)
        pieces = Pieces(others=[file_type])
        for shape in self.types:
            found = parts.records[shape.slug]
            pieces.records[shape.slug] = [(part.path, part.raw) for part in found]
            names = {str(part.raw.get(shape.named_by)) for part in found}
            stored = self._content.of(shape.slug).values()
            if shape.layout == "unnamed" or all(record.name in names for record in stored):
                pieces.whole.add(shape.slug)
        return pieces

    def _still_writes(self, parts: Parts, text: str) -> bool:
        """Whether what is stored of the text between the records gives this text too."""
        frame = self.file_type.doc[FRAME]
        is_stored = frame or any(self._content.of(shape.slug) for shape in self.types)
        return bool(is_stored) and write_file(frame, self.types, parts.documents()) == text

    def _keep_stored_texts(self, parts: Parts, file_type: Record, text: str, value: Json) -> None:
        """A record's text is replaced only where writing it would not give the new one."""
        stored = [
            (slug, index, part, part.earlier.doc[TEXT])
            for slug, found in parts.records.items()
            for index, part in enumerate(found)
            if part.earlier and part.earlier.doc[TEXT] != part.raw[TEXT]
        ]
        if not stored:
            return
        frame, types = file_type.doc[FRAME], AdoptedFile(file_type, self._content).types
        docs = parts.documents()
        for slug, index, part, old_text in stored:
            docs[slug][index] = with_value(part.raw, (TEXT,), old_text)
        written = take_apart(write_file(frame, types, docs), value, types, Content())
        for slug, index, part, _ in stored:
            if written.records[slug][index].raw[TEXT] != part.raw[TEXT]:
                docs[slug][index] = part.raw
        if write_file(frame, types, docs) == text:
            for slug, index, part, _ in stored:
                part.raw = docs[slug][index]

    def _type_with(self, parts: Parts) -> Record:
        doc = with_value(self.file_type.doc, (FRAME,), parts.frame)
        for index, shape in enumerate(self.types):
            doc = with_value(doc, ("collections", index, GAPS), parts.gaps.get(shape.slug, ABSENT))
        return self.file_type if same(doc, self.file_type.doc) else Record(self.file_type.kind, doc)


def adopted_files(content: Content) -> Iterator[Format]:
    for record in content.declaring:
        if record.kind.slug == FileType.kind:
            yield AdoptedFile(record, content)


def _of_collection(shape: RecordType, declared: Declarations) -> dict[str, Json]:
    record = {key: value for key, value in shape.schema(declared).items() if key != "$schema"}
    match shape.layout:
        case "single":
            return record
        case "keyed":
            remarks = {remark.key: {"type": "string"} for remark in shape.remarks}
            beside = {"properties": remarks} if remarks else {}
            return {"type": "object", **beside, "additionalProperties": record}
        case "positions":
            return {"type": "array", "items": {"anyOf": [record, {"type": "null"}]}}
    return {"type": "array", "items": record}


def _finds_its_place(shape: RecordType, source: Source) -> bool:
    found = value_at(source.value, shape.path)
    if shape.layout == "single" or isinstance(found, dict if shape.layout == "keyed" else list):
        return True
    sort = "object" if shape.layout == "keyed" else "list"
    where = f" under {quoted(shape.path[0])}" if shape.path else ""
    text = (
        f"no longer has the {sort} of {shape.label}{where}. If its shape has changed for good, "
        "remove the file from the game and adopt it again."
    )
    source.report(WRONG_TYPE, text, shape.path)
    return False


def _check_positions(shape: RecordType, parts: Parts, source: Source) -> None:
    for part in parts.records[shape.slug]:
        if (given := part.raw.get(shape.named_by)) != part.path[-1]:
            text = (
                f"has a record at position {part.path[-1]} whose {shape.named_by} is "
                f"{quoted(given)}. They must be equal: write null where a record has gone."
            )
            source.report(OUT_OF_RANGE, text, part.path)
