"""An imported file, split into records that continue the stored ones, and the text around them."""

from itertools import chain, count

from apps.adopted.documents import APART, FRAME, GAPS, ID, NAMING, TEXT, value_of
from apps.adopted.files.dialects import as_read
from apps.adopted.files.mixed import by_kind, has_new_tags
from apps.adopted.files.parts import FilePart
from apps.adopted.files.read import Found, TakenApart, pair_by_likeness, pair_by_name, take_apart
from apps.adopted.files.stored import StoredFile
from apps.adopted.files.write import write_file
from apps.adopted.models import FileType
from apps.adopted.names import UNNUMBERED, given_name, number_of
from apps.adopted.records import next_number
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.adopted.version_2_files import accepting_their_liberties
from apps.documents.content import Content
from apps.documents.formats import Pieces
from apps.documents.jsontext.liberties import Liberty
from apps.documents.jsontext.source import Source
from apps.documents.phrases import quoted
from apps.documents.problems import OUT_OF_RANGE, SYNTAX, UNKNOWN_REFERENCE, WRONG_TYPE
from apps.documents.records import FILE, Record
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import ABSENT, Doc, Json, same, value_at, with_value


def split_file(file: StoredFile, source: Source, content: Content) -> Pieces:
    if Liberty.EMPTY in source.liberties and _holds_values(file, content):
        source.report(SYNTAX, "is empty, as after a save that failed. Restore it, or delete it.")
        return Pieces()
    if (wider := file.widened(source.value, content)) is not file:
        return split_file(wider, source, content)
    text = source.keep_text()
    shapes = {s: shape for s in file.slugs if (shape := record_shape(s, content.declared))}
    if [p for p in file.parts if not _finds_its_place(p, shapes.get(p.slug), source)]:
        return Pieces()
    if [p for p in file.places.values() if has_new_tags(p, shapes, source, content)]:
        return Pieces()
    taken, pieces = take_apart(text, source.value, file.outline), Pieces()
    sorted_out: dict[str, list[Found]] = {}
    for first, parts in file.places.items():
        stored = {shapes[part.slug]: file.records(content, part.slug) for part in parts}
        sorted_out |= by_kind(taken.records[first], stored)
        _check_positions(parts[0], shapes[first], taken, source)
    for slug, found in sorted_out.items():
        if _continue(file, found, shapes[slug], content):
            pieces.ordered.add(slug)
    as_stored = [taken.note_headings(part) for part in file.outline]
    record = _with_text_of(file, taken)
    if record.has_errors(NOTHING_DECLARED):
        source.report(WRONG_TYPE, "has a NUL or half of a character in a comment. Remove it.")
        return Pieces()
    if not any(problem.is_error for problem in source.problems):
        may_stay = record is not file.record and all(as_stored)
        if may_stay and _still_writes(file, taken, text, content):
            record = file.record
        _keep_stored_texts(taken, StoredFile(record), text, source.value)
    record = as_read(record, source, lambda: _stored_text(file, content))
    pieces.others = [accepting_their_liberties(record, content)]
    pieces.order = {each.path: i for i, each in enumerate(chain(*taken.records.values()))}
    pieces.records = {s: [(f.path, f.raw) for f in found] for s, found in sorted_out.items()}
    return pieces


def _holds_values(file: StoredFile, content: Content) -> bool:
    records = (record for slug in file.slugs for record in file.records(content, slug))
    return any(value_of(record.doc) for record in records)


def _continue(file: StoredFile, found: list[Found], shape: RecordShape, content: Content) -> bool:
    """Pair a kind's records with the stored ones, and say whether none of those is missing."""
    stored, mark = file.records(content, shape.slug), file.mark_for(shape.slug)
    for each in found:
        each.raw[NAMING] = shape.naming_of(each.raw)
        if shape.naming == "path":
            known = given_name(stored[0].doc) if stored else file.name
            each.raw[ID] = shape.paths.name_in(file.name) or known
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


def _still_writes(file: StoredFile, taken: TakenApart, text: str, content: Content) -> bool:
    """Whether what is stored of the text between the records gives this text too."""
    frame = file.record.doc[FRAME]
    return file.has_text(content) and write_file(frame, file.outline, taken.documents()) == text


def _stored_text(file: StoredFile, content: Content) -> str | None:
    """Nothing for a file that is new to the game, and None where only its types are known."""
    if file.has_text(content):
        return file.render(content)
    return None if content.get(FileType.kind, file.record.uid) else "{}"


def _with_text_of(file: StoredFile, taken: TakenApart) -> Record:
    doc = with_value(file.record.doc, (FRAME,), taken.frame)
    for index, part in enumerate(file.parts):
        doc = with_value(doc, ("collections", index, GAPS), taken.gaps.get(part.slug, ABSENT))
    return file.record if same(doc, file.record.doc) else Record(file.record.kind, doc)


def _keep_apart(found: Found, shape: RecordShape) -> None:
    name, earlier = given_name(found.raw), found.earlier
    if earlier and given_name(earlier.doc) == name and number_of(earlier.doc):
        found.raw[APART] = earlier.doc[APART]
    elif not name and shape.may_be_unnamed:
        found.raw[APART] = [name, UNNUMBERED]


def _keep_stored_texts(taken: TakenApart, stored_file: StoredFile, text: str, value: Json) -> None:
    """A record's text is replaced only where writing it would not give the new one."""
    stored = [
        (slug, index, each, each.earlier.doc[TEXT])
        for slug, found in taken.records.items()
        for index, each in enumerate(found)
        if each.earlier and each.earlier.doc[TEXT] != each.raw[TEXT]
    ]
    if not stored:
        return
    frame, parts, docs = stored_file.record.doc[FRAME], stored_file.outline, taken.documents()
    for slug, index, each, old_text in stored:
        docs[slug][index] = with_value(each.raw, (TEXT,), old_text)
    written = take_apart(write_file(frame, parts, docs), value, parts)
    for slug, index, each, _ in stored:
        if written.records[slug][index].raw[TEXT] != each.raw[TEXT]:
            docs[slug][index] = each.raw
    if write_file(frame, parts, docs) == text:
        for slug, index, each, _ in stored:
            each.raw = docs[slug][index]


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


def _check_positions(part: FilePart, shape: RecordShape, taken: TakenApart, source: Source) -> None:
    for each in taken.records[part.slug] if part.layout == "positions" else ():
        if (given := each.raw.get(shape.named_by)) != each.path[-1]:
            text = (
                f"has a record at position {each.path[-1]} whose {shape.named_by} is "
                f"{quoted(given)}. They must be equal: write null where a record has gone."
            )
            source.report(OUT_OF_RANGE, text, each.path)
