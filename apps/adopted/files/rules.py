"""What a team's JSON Schema demands of a file as a whole, such as `maxItems`."""

from collections.abc import Iterator, Sequence

from apps.adopted.documents import ID, VALUE, value_of
from apps.adopted.files.parts import FilePart
from apps.adopted.files.stored import StoredFile
from apps.adopted.types.shapes import record_shape
from apps.documents.caching import once_per_content
from apps.documents.content import Content
from apps.documents.limits import MAX_RECORDS
from apps.documents.problems import Finding
from apps.documents.records import Record
from apps.documents.schemas.compiled import Schema
from apps.documents.shapes.base import Declarations
from apps.documents.values import Json, Path, Step


def rules_of(slugs: Sequence[str], declared: Declarations) -> list[Schema]:
    """Those that the types of a file's kinds have."""
    shapes = filter(None, (record_shape(slug, declared) for slug in slugs))
    return list(dict.fromkeys(filter(None, (shape.json_schema.file_rules for shape in shapes))))


@once_per_content  # a save asks once for each record that it touches
def broken_rules(content: Content, file: StoredFile) -> list[tuple[Record, Finding]]:
    """A fault within a record is that record's."""
    return list(_faults(file, content))


def _faults(file: StoredFile, content: Content) -> Iterator[tuple[Record, Finding]]:
    if not (rules := rules_of(file.slugs, content.declared)):
        return
    value, places = _put_together(file, content)
    for finding in (finding for schema in rules for finding in schema.check(value)):
        path = finding.path
        at = next((path[:n] for n in (2, 1) if path[:n] in places), None)
        if at is None:
            yield file.record, finding._replace(path=())
            continue
        record, within = places[at], path[len(at) :]
        if within:
            within = (VALUE, *within) if VALUE in record.doc else within
        elif isinstance(at[-1], str):
            within = (ID,)
        if not any(f.is_error and f.path == within for f in record.findings(content.declared)):
            yield record, finding._replace(path=within)


def _put_together(file: StoredFile, content: Content) -> tuple[Json, dict[Path, Record]]:
    """The file's JSON, and the record at each place. Writing its text would take far longer."""
    records = file.listed(content)
    whole: Json = {}
    places: dict[Path, Record] = {}
    for part in sorted(file.outline, key=lambda part: len(part.path)):
        held = records[part.slug]
        if part.layout == "single":
            whole = value_of(held[0].doc) if held else {}
            continue
        placed = {_step(part, index, record): record for index, record in enumerate(held)}
        places |= {(*part.path, step): record for step, record in placed.items()}
        values: Json = {step: value_of(record.doc) for step, record in placed.items()}
        if part.layout == "keyed":
            values |= {remark.key: remark.value for remark in part.remarks}
        else:
            last = max([*values, *map(int, part.gaps)], default=-1)
            values = [values.get(index) for index in range(last + 1)]
        if not part.path:
            whole = values
        elif isinstance(whole, dict):
            whole = whole | {part.path[0]: values}
    return whole, places


def _step(part: FilePart, index: int, record: Record) -> Step:
    if part.layout == "keyed":
        return record.name
    is_placed = part.layout == "positions" and record.name.isdecimal()
    return min(int(record.name), MAX_RECORDS) if is_placed else index
