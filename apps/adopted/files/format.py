"""An adopted file as a format: read as it is, and written back with the same bytes."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from weakref import WeakKeyDictionary

from apps.adopted.documents import APART, FILE, FRAME, GAPS, ID, NAMING, ORDER, TEXT, value_of
from apps.adopted.files.dialects import ENCODING, as_read, file_bytes
from apps.adopted.files.joining import tagged_parts, with_parts
from apps.adopted.files.mixed import by_kind, has_new_tags, interleaved
from apps.adopted.files.parts import FilePart, parts_of
from apps.adopted.files.positions import length, with_last_null
from apps.adopted.files.read import Found, TakenApart, pair_by_likeness, pair_by_name, take_apart
from apps.adopted.files.rules import broken_rules, rules_of
from apps.adopted.files.write import write_file
from apps.adopted.models import FileType
from apps.adopted.names import UNNUMBERED, given_name, number_of
from apps.adopted.records import lying_in, next_number
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.documents.catalogue import catalogue_of
from apps.documents.formats import Format, Pieces
from apps.documents.jsontext.source import Source
from apps.documents.phrases import quoted
from apps.documents.problems import (
    DUPLICATE_KEY,
    OUT_OF_RANGE,
    UNKNOWN_REFERENCE,
    WRONG_TYPE,
    Finding,
)
from apps.documents.records import Content, Record
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations
from apps.documents.values import ABSENT, Doc, Json, Ref, same, value_at, with_value

# For each file, the last bytes that were written, and the versions of the records in them.
_written: WeakKeyDictionary[Record, tuple[list[str], bytes]] = WeakKeyDictionary()


class AdoptedFile(Format):
    shares_kinds = True

    def __init__(self, record: Record) -> None:
        self.record, self.name = record, record.name
        self.parts, self.encoding = parts_of(record), record.doc.get(ENCODING, "")
        self.places: dict[str, list[FilePart]] = {}  # the parts of each list, by its first's slug
        firsts: dict[object, str] = {}
        for part in self.parts:
            first = firsts.setdefault((part.layout == "single", part.path), part.slug)
            self.places.setdefault(first, []).append(part)

    @property
    def slugs(self) -> list[str]:
        return [part.slug for part in self.parts]

    @property
    def outline(self) -> list[FilePart]:
        """One part for each list, which is all that reading and writing its text needs."""
        return [parts[0] for parts in self.places.values()]

    def mark_for(self, slug: str) -> Ref | None:
        """What a record of this kind has under FILE while it lies here."""
        is_guest = any(part.slug == slug and part.is_guest for part in self.parts)
        return Ref(self.name, FileType.kind, self.record.uid) if is_guest else None

    def records(self, content: Content, slug: str) -> list[Record]:
        keys = [self.record.uid if p.is_guest else "" for p in self.parts if p.slug == slug]
        return lying_in(content, slug).get(keys[0], []) if keys else []

    def widened(self, value: Json, content: Content) -> "AdoptedFile":
        """With a part for each known kind whose tag is new to one of its tagged lists."""
        shapes = {part.path: record_shape(part.slug, content.declared) for part in self.outline}
        lists = [at for at, shape in shapes.items() if shape and shape.tag and not shape.paths]
        found = (part for at in lists for part in tagged_parts(value_at(value, at), at, content))
        new = [part for part in found if part.slug not in self.slugs]
        return AdoptedFile(with_parts(self.record, new)) if new else self

    def owned(self, content: Content) -> list[Record]:
        return [self.record, *chain.from_iterable(self._listed(content).values())]

    def _listed(self, content: Content) -> dict[str, list[Record]]:
        order = self.record.doc.get(ORDER, ())
        return {
            first: interleaved([self.records(content, part.slug) for part in parts], order)
            for first, parts in self.places.items()
        }

    def list_with(self, content: Content, slug: str) -> list[Record]:
        """The list in which a kind's records lie, with any of other kinds."""
        first = next(f for f, parts in self.places.items() if any(p.slug == slug for p in parts))
        return self._listed(content)[first]

    def with_order(self, content: Content, records: Sequence[Record]) -> Content:
        record = content.get(FileType.kind, self.record.uid) or self.record
        lists = [parts for parts in AdoptedFile(record).places.values() if parts[1:]]
        own: dict[str, list[Record]] = {part.slug: [] for parts in lists for part in parts}
        wanted = [each for each in records if each.kind.slug in own]
        for each in wanted:
            own[each.kind.slug].append(each)
        order = record.doc.get(ORDER, ())
        written = (interleaved([own[part.slug] for part in parts], order) for parts in lists)
        if wanted == list(chain.from_iterable(written)):
            return content
        order = [each.uid for each in wanted]
        return content.with_records([Record(record.kind, with_value(record.doc, (ORDER,), order))])

    def resemblance(self, value: Json) -> int:
        return 0  # it is known by its path

    def still_written(self, before: Content, after: Content) -> Content:
        return after  # for as long as its record is there

    def positions(self, content: Content, slug: str) -> int:
        return max(length(p, self.records(content, slug)) for p in self.parts if p.slug == slug)

    def keeping_places(self, content: Content, slug: str, gone: Sequence[Record]) -> Content:
        key = self.record.uid if self.mark_for(slug) else ""
        own = [record for record in gone if record.kind.file_key(record.doc) == key]
        return with_last_null(content, self.record, slug, self.records(content, slug), own)

    def is_used(self, content: Content) -> bool:
        return content.get(FileType.kind, self.record.uid) is not None

    def render(self, content: Content) -> str:
        docs = {first: [r.doc for r in held] for first, held in self._listed(content).items()}
        return write_file(self.record.doc[FRAME], self.outline, docs)

    def write(self, content: Content) -> bytes:
        versions = [r.version for slug in self.slugs for r in self.records(content, slug)]
        last = _written.get(self.record)
        if last is None or last[0] != versions:
            last = _written[self.record] = (
                versions,
                file_bytes(self.render(content), self.record.doc),
            )
        return last[1]

    def check(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        """What the file could not be written with, and what its schema does not allow."""
        yield from broken_rules(self.record, self.outline, self._listed, content)
        sections = {part.path[0] for part in self.parts if part.path}
        for index, part in enumerate(self.parts):
            for remark in part.remarks:
                record = content.named(part.slug, remark.key)
                if record and record in self.records(content, part.slug):
                    text = "has the key of a remark. Choose another."
                    yield record, Finding(DUPLICATE_KEY, (ID,), text)
            if part.layout != "single":
                continue
            if len(records := self.records(content, part.slug)) != 1:
                text = "must have exactly one record. Add or delete one."
                yield self.record, Finding(OUT_OF_RANGE, ("collections", index), text)
            elif sections:
                yield from ((records[0], each) for each in _check_rest(records[0], sections))

    def schema(self, declared: Declarations) -> dict[str, Json]:
        whole: dict[str, Json] = {"type": "object"}
        dialect = {}
        for part in sorted(self.outline, key=lambda part: len(part.path)):
            shapes = filter(None, (record_shape(p.slug, declared) for p in self.places[part.slug]))
            records = [dict(shape.schema(declared)) for shape in shapes] or [{}]
            for record in (record for record in records if "$schema" in record):
                dialect["$schema"] = record.pop("$schema")
            schema = _of_part(part, {"anyOf": records} if records[1:] else records[0])
            if part.path:
                whole["properties"] = {**whole.get("properties", {}), part.path[0]: schema}
            else:
                whole = schema
        if rules := [each.served for each in rules_of(self.slugs, declared)]:
            whole["allOf"] = [*whole.get("allOf", ()), *rules]
        return whole | dialect

    def split(self, source: Source, content: Content) -> Pieces:
        if (wider := self.widened(source.value, content)) is not self:
            return wider.split(source, content)
        text = source.keep_text()
        shapes = {s: shape for s in self.slugs if (shape := record_shape(s, content.declared))}
        if [p for p in self.parts if not _finds_its_place(p, shapes.get(p.slug), source)]:
            return Pieces()
        if [p for p in self.places.values() if has_new_tags(p, shapes, source, content)]:
            return Pieces()
        file, pieces = take_apart(text, source.value, self.outline), Pieces()
        sorted_out: dict[str, list[Found]] = {}
        for first, parts in self.places.items():
            stored = {shapes[part.slug]: self.records(content, part.slug) for part in parts}
            sorted_out |= by_kind(file.records[first], stored)
            _check_positions(parts[0], shapes[first], file, source)
        for slug, found in sorted_out.items():
            if self._continue(found, shapes[slug], content):
                pieces.ordered.add(slug)
        as_stored = [file.note_headings(part) for part in self.outline]
        record = self._with_text_of(file)
        if record.has_errors(NOTHING_DECLARED):
            source.report(WRONG_TYPE, "has a NUL or half of a character in a comment. Remove it.")
            return Pieces()
        if not any(problem.is_error for problem in source.problems):
            may_stay = record is not self.record and all(as_stored)
            if may_stay and self._still_writes(file, text, content):
                record = self.record
            _keep_stored_texts(file, AdoptedFile(record), text, source.value)
        pieces.others = [as_read(record, source, lambda: self._stored_text(content))]
        pieces.order = {each.path: i for i, each in enumerate(chain(*file.records.values()))}
        pieces.records = {s: [(f.path, f.raw) for f in found] for s, found in sorted_out.items()}
        return pieces

    def _continue(self, found: list[Found], shape: RecordShape, content: Content) -> bool:
        """Pair a kind's records with the stored ones, and say whether none of those is missing."""
        stored, mark = self.records(content, shape.slug), self.mark_for(shape.slug)
        for each in found:
            each.raw[NAMING] = shape.naming_of(each.raw)
            if shape.naming == "path":
                known = given_name(stored[0].doc) if stored else self.name
                each.raw[ID] = shape.paths.name_in(self.name) or known
        if shape.paths and stored:  # whatever it is called by now
            found[0].earlier, found[0].raw = stored[0], Doc(found[0].raw, stored[0].uid)
        elif shape.has_names:
            pair_by_name(found, stored)
        named = sum(bool(given_name(record.doc)) for record in stored)
        has_all = sum(bool(each.earlier) for each in found) >= named
        pair_by_likeness(found, stored, surely=shape.naming == "number")
        needs_numbers = shape.naming == "number" and not all(each.earlier for each in found)
        numbers = count(next_number(content, shape.slug) if needs_numbers else 0)
        for each in found:
            if mark:
                each.raw[FILE] = mark
            if shape.has_names:
                _keep_apart(each, shape)
            elif each.earlier:
                each.raw[ID] = each.earlier.name
            else:
                each.raw[ID] = shape.label if shape.naming == "file" else str(next(numbers))
        return has_all or not shape.has_names

    def _still_writes(self, file: TakenApart, text: str, content: Content) -> bool:
        """Whether what is stored of the text between the records gives this text too."""
        frame = self.record.doc[FRAME]
        return self._has_text(content) and write_file(frame, self.outline, file.documents()) == text

    def _has_text(self, content: Content) -> bool:
        holders = (part.slug for part in self.parts if part.layout == "single")
        return bool(self.record.doc[FRAME]) or any(self.records(content, slug) for slug in holders)

    def _stored_text(self, content: Content) -> str | None:
        """Nothing for a file that is new to the game, and None where only its types are known."""
        if self._has_text(content):
            return self.render(content)
        return None if content.get(FileType.kind, self.record.uid) else "{}"

    def _with_text_of(self, file: TakenApart) -> Record:
        doc = with_value(self.record.doc, (FRAME,), file.frame)
        for index, part in enumerate(self.parts):
            doc = with_value(doc, ("collections", index, GAPS), file.gaps.get(part.slug, ABSENT))
        return self.record if same(doc, self.record.doc) else Record(self.record.kind, doc)


def adopted_files(content: Content) -> dict[str, AdoptedFile]:
    files = catalogue_of(content).adopted.items()
    return {path: file for path, file in files if isinstance(file, AdoptedFile)}


def _keep_apart(found: Found, shape: RecordShape) -> None:
    name, earlier = given_name(found.raw), found.earlier
    if earlier and given_name(earlier.doc) == name and number_of(earlier.doc):
        found.raw[APART] = earlier.doc[APART]
    elif not name and shape.may_be_unnamed:
        found.raw[APART] = [name, UNNUMBERED]


def _keep_stored_texts(file: TakenApart, stored_file: AdoptedFile, text: str, value: Json) -> None:
    """A record's text is replaced only where writing it would not give the new one."""
    stored = [
        (slug, index, each, each.earlier.doc[TEXT])
        for slug, found in file.records.items()
        for index, each in enumerate(found)
        if each.earlier and each.earlier.doc[TEXT] != each.raw[TEXT]
    ]
    if not stored:
        return
    frame, parts, docs = stored_file.record.doc[FRAME], stored_file.outline, file.documents()
    for slug, index, each, old_text in stored:
        docs[slug][index] = with_value(each.raw, (TEXT,), old_text)
    written = take_apart(write_file(frame, parts, docs), value, parts)
    for slug, index, each, _ in stored:
        if written.records[slug][index].raw[TEXT] != each.raw[TEXT]:
            docs[slug][index] = each.raw
    if write_file(frame, parts, docs) == text:
        for slug, index, each, _ in stored:
            each.raw = docs[slug][index]


def _of_part(part: FilePart, record: dict[str, Json]) -> dict[str, Json]:
    match part.layout:
        case "single":
            return record
        case "keyed":
            remarks = {remark.key: {"type": "string"} for remark in part.remarks}
            beside = {"properties": remarks} if remarks else {}
            return {"type": "object", **beside, "additionalProperties": record}
        case "positions":
            return {"type": "array", "items": {"anyOf": [record, {"type": "null"}]}}
    return {"type": "array", "items": record}


def _finds_its_place(part: FilePart, shape: RecordShape | None, source: Source) -> bool:
    if shape is None:
        source.report(UNKNOWN_REFERENCE, f"holds {quoted(part.slug)}, whose type is gone.")
        return False
    found = value_at(source.value, part.path)
    if part.layout == "single" or isinstance(found, dict if part.layout == "keyed" else list):
        return True
    sort = "object" if part.layout == "keyed" else "list"
    where = f" under {quoted(part.path[0])}" if part.path else ""
    text = (
        f"no longer has the {sort} of {shape.label}{where}. If its shape has changed for good, "
        "remove the file from the game and adopt it again."
    )
    source.report(WRONG_TYPE, text, part.path)
    return False


def _check_positions(part: FilePart, shape: RecordShape, file: TakenApart, source: Source) -> None:
    for each in file.records[part.slug] if part.layout == "positions" else ():
        if (given := each.raw.get(shape.named_by)) != each.path[-1]:
            text = (
                f"has a record at position {each.path[-1]} whose {shape.named_by} is "
                f"{quoted(given)}. They must be equal: write null where a record has gone."
            )
            source.report(OUT_OF_RANGE, text, each.path)


def _check_rest(record: Record, sections: set[str | int]) -> Iterator[Finding]:
    """The record that is the rest of a file is written around the file's sections."""
    if not isinstance(rest := value_of(record.doc), dict):
        yield Finding(WRONG_TYPE, (), "must be an object, which holds the file's sections.")
        return
    for key in sorted(rest.keys() & sections):
        text = f"has the key {quoted(key)}, under which the file has records. Choose another."
        yield Finding(DUPLICATE_KEY, (key,), text)
