"""What a file could not be written with, and what its schema does not allow."""

from collections.abc import Iterator
from itertools import chain

from apps.adopted.documents import ID, value_of
from apps.adopted.files.rules import broken_rules
from apps.adopted.files.stored import StoredFile
from apps.adopted.models import FileType
from apps.adopted.names import number_of
from apps.documents.catalogue import catalogue_of, file_of
from apps.documents.checks.content import faulty_records, last_checked
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.formats import FORMATS
from apps.documents.paths import as_compared, starts_of
from apps.documents.phrases import quoted
from apps.documents.problems import (
    DUPLICATE_KEY,
    OUT_OF_RANGE,
    UNKNOWN_REFERENCE,
    WRONG_TYPE,
    Finding,
)
from apps.documents.records import Record
from apps.documents.tallies import select, tally
from apps.documents.values import rows


def may_clash(content: Content) -> bool:
    """Whether `clashing_paths` could find anything among the game's files. It is far quicker."""
    kind = FileType.kind
    spelt = tally(content, kind, "starts", lambda file: starts_of(file.name))
    compared = tally(content, kind, "alike", lambda file: map(as_compared, starts_of(file.name)))
    built_in = (each for name, each in FORMATS.items() if as_compared(name) in compared)
    return len(spelt) != len(compared) or any(each.is_used(content) for each in built_in)


def files_to_check(content: Content) -> list[Record]:
    """Passes over those that had no problem before, unless they or their records have changed."""
    catalogue, earlier = catalogue_of(content), last_checked(content)
    if not earlier or (found := difference(earlier, content)).reordered:
        return list(catalogue.files)
    changed = filter(None, chain(faulty_records(earlier), *found.pairs))
    uids = {record.file_key or record.uid for record in changed}
    uids.update(file.uid for file in select(content, FileType.kind, _is_a_first_file))
    return [file for file in content.some(FileType.kind, uids) if file in catalogue.files]


def _is_a_first_file(file: Record) -> bool:
    """Then its records do not say that they lie in it."""
    return any("is_guest" not in part for _, part in rows(file.doc, "collections"))


def obstacles_to_writing(record: Record, content: Content) -> Iterator[Finding]:
    for at, ref in record.refs:
        target = None if ref.item else content.target(ref)
        if target and number_of(target.doc) is not None and ref.endswith(")"):
            text = f"names {quoted(ref)}, but the game does not know that record by this name."
            yield Finding(UNKNOWN_REFERENCE, at, text)
    # Only its id, or the rest of a file, can be in the file's way.
    if ID in record.doc and (path := file_of(record, content)):
        found = catalogue_of(content).formats[path].check(content)
        yield from (finding for other, finding in found if other.uid == record.uid)


def check_file(file: StoredFile, content: Content) -> Iterator[tuple[Record, Finding]]:
    yield from broken_rules(content, file)
    sections = {part.path[0] for part in file.parts if part.path}
    for index, part in enumerate(file.parts):
        for remark in part.remarks:
            record = content.named(part.slug, remark.key)
            if record and record in file.records(content, part.slug):
                text = "has the key of a remark. Choose another."
                yield record, Finding(DUPLICATE_KEY, (ID,), text)
        if part.layout != "single":
            continue
        if len(records := file.records(content, part.slug)) != 1:
            text = "must have exactly one record. Add or delete one."
            yield file.record, Finding(OUT_OF_RANGE, ("collections", index), text)
        elif sections:
            yield from ((records[0], each) for each in _check_rest(records[0], sections))


def _check_rest(record: Record, sections: set[str | int]) -> Iterator[Finding]:
    """The record that is the rest of a file is written around the file's sections."""
    if not isinstance(rest := value_of(record.doc), dict):
        yield Finding(WRONG_TYPE, (), "must be an object, which holds the file's sections.")
        return
    for key in sorted(rest.keys() & sections):
        text = f"has the key {quoted(key)}, under which the file has records. Choose another."
        yield Finding(DUPLICATE_KEY, (key,), text)
