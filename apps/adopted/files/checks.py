"""What a file could not be written with, and what its schema does not allow."""

from collections.abc import Iterator

from apps.adopted.documents import ID, value_of
from apps.adopted.files.rules import broken_rules
from apps.adopted.files.stored import StoredFile
from apps.documents.phrases import quoted
from apps.documents.problems import DUPLICATE_KEY, OUT_OF_RANGE, WRONG_TYPE, Finding
from apps.documents.records import Content, Record


def check_file(file: StoredFile, content: Content) -> Iterator[tuple[Record, Finding]]:
    yield from broken_rules(file, content)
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
