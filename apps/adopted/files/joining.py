"""A new file that holds records of known kinds, and a known file that gains such a kind."""

import json
from collections.abc import Iterator, Sequence

from apps.adopted.files.dialects import ENCODING
from apps.adopted.files.likeness import Keys, are_one_kind, telling
from apps.adopted.files.parts import FilePart, parts_of
from apps.adopted.files.patterns import ID
from apps.adopted.files.remarks import is_remark
from apps.adopted.files.styles import in_encoding_of
from apps.adopted.models import FileType
from apps.adopted.types.shapes import RecordShape, record_shape, record_shapes
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.diff.rows import align
from apps.documents.jsontext.encodings import is_code_page
from apps.documents.jsontext.repeated import repeated_keys
from apps.documents.kinds import KINDS
from apps.documents.records import Record, new_uid, uid_from
from apps.documents.schemas.walk import json_type, types_of
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Doc, Json, Path, value_at, with_value

_FILES_COMPARED = 20


def new_file(path: str, parts: Sequence[FilePart], content: Content) -> Record:
    """Its uid follows from the path, so two drafts that adopt one file merge into one."""
    uid = uid_from(f"adopted {path}")
    uid = new_uid() if content.get(FileType.kind, uid) else uid
    doc = Doc({"name": path, "collections": []}, uid)
    return with_parts(Record(KINDS[FileType.kind], doc), parts)


def with_parts(file: Record, parts: Sequence[FilePart]) -> Record:
    rows = [*file.doc["collections"], *(part.as_row() for part in parts)]
    doc = with_value(file.doc, ("collections",), rows)
    wider = Record.read(file.kind, doc, NOTHING_DECLARED)[0]
    align(wider.doc, file.doc)
    return wider


def first_file(slug: str, content: Content) -> Record | None:
    files = catalogue_of(content).files_of(slug)
    return content.named(FileType.kind, files[0].name) if files else None


def first_part(slug: str, content: Content) -> FilePart | None:
    """How the records of a kind lie in its first file."""
    return next((part for part in parts_of(first_file(slug, content)) if part.slug == slug), None)


def tagged_parts(items: Json, at: Path, content: Content) -> list[FilePart]:
    """One for each known kind whose tag a record of this list has."""
    parts = []
    for shape in record_shapes(content.declared) if isinstance(items, list) else ():
        if shape.tag and not shape.paths and any(map(shape.has_tag, items)):
            layout = "named" if shape.has_names else "unnamed"
            if (first_part(shape.slug, content) or FilePart(shape.slug, layout, at)).path == at:
                parts.append(FilePart(shape.slug, layout, at))
    return parts


def joining_file(path: str, value: Json, content: Content) -> Record | None:
    """The record of a new file that fits a pattern, has known tags, or has a known shape."""
    parts = (
        _by_pattern(path, value, content)
        or _by_tags(value, content)
        or next(_by_shape(path, value, content), [])
    )
    if not parts:
        return None
    file, model = new_file(path, parts, content), first_file(parts[0].slug, content)
    has_code_page = model and is_code_page(model.doc.get(ENCODING, ""))
    # Plain ASCII does not tell its encoding, but the engine will read it as it does the others.
    is_ascii = has_code_page and json.dumps(value, ensure_ascii=False).isascii()
    return in_encoding_of(model, file) if is_ascii else file


def _by_pattern(path: str, value: Json, content: Content) -> list[FilePart]:
    shares: dict[str, float] = {}
    keys = telling(value) if isinstance(value, dict) else set()
    for shape in record_shapes(content.declared):
        schema, pattern = shape.json_schema.json, shape.paths.fitting(path)
        has_type = json_type(value) in (types_of(schema) or ["object"])
        if pattern and has_type and (not shape.tag or shape.has_tag(value)):
            known = Keys.of_schema(schema).seen
            share = len(keys & known) / len(keys) if keys and known else 0.1
            if share > (0.5 if pattern.startswith(ID) else 0):  # any file fits "{id}.json"
                shares[shape.slug] = share
    return [FilePart(max(shares, key=shares.__getitem__), "single", ())] if shares else []


def _by_tags(value: Json, content: Content) -> list[FilePart]:
    if isinstance(value, dict) and len(value) == 1 and not repeated_keys(value):
        ((section, items),) = value.items()
        return tagged_parts(items, (section,), content)
    return tagged_parts(value, (), content)


def _by_shape(path: str, value: Json, content: Content) -> Iterator[list[FilePart]]:
    if isinstance(value, dict) and repeated_keys(value):
        return
    for shape in record_shapes(content.declared):
        files = catalogue_of(content).files_of(shape.slug)[:_FILES_COMPARED]
        parts = parts_of(first_file(shape.slug, content))
        sections = {part.path[0] for part in parts if part.path}
        if not parts or (sections and not (isinstance(value, dict) and value.keys() == sections)):
            continue
        paths = [file.name for file in files]
        if all(
            _holds_more_of(part, value_at(value, part.path), path, paths, content) for part in parts
        ):
            yield [FilePart(part.slug, part.layout, part.path) for part in parts]


def _holds_more_of(
    part: FilePart, held: Json, path: str, others: list[str], content: Content
) -> bool:
    shape = record_shape(part.slug, content.declared)
    if not shape or shape.tag or not (records := _records(part, held, shape)):
        return False
    keys, known = Keys.of(value for _, value in records), Keys.of_schema(shape.json_schema.json)
    repeated = sum(content.named(part.slug, name) is not None for name, _ in records)
    is_alike = any(are_one_kind(keys, path, known, other) for other in others)
    return is_alike and 2 * repeated < len(records)


def _records(part: FilePart, held: Json, shape: RecordShape) -> list[tuple[str, Json]]:
    """With their names, if they lie as those of the part do."""
    if part.layout == "keyed" and isinstance(held, dict):
        return [item for item in held.items() if not is_remark(*item)]
    if part.layout in ("named", "unnamed") and isinstance(held, list):
        records = [(shape.name_of(item), item) for item in held]
        return records if part.layout == "unnamed" or any(name for name, _ in records) else []
    return []
