"""Files that version 2 adopted, and that have not been imported with a change since.

They have no dialect, and the text of a record holds the headings above it. An upgrade sees one
document at a time and could mend neither, so each is mended when it first matters.
"""

from dataclasses import replace

from apps.adopted.documents import TEXT
from apps.adopted.files.dialects import DIALECT, accepting, liberties_in, slips_of, with_dialect
from apps.adopted.files.headings import headings_among
from apps.adopted.files.parts import with_gaps_of
from apps.adopted.files.read import take_apart
from apps.adopted.files.stored import StoredFile
from apps.adopted.models import FileType
from apps.documents.caching import once_per_content
from apps.documents.catalogue import file_of
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.jsontext.comments import words_in
from apps.documents.jsontext.entries import value_in
from apps.documents.records import FILE, Record
from apps.documents.values import with_value


def accepting_their_liberties(file: Record, content: Content) -> Record:
    """What such files do is no slip in this one."""
    return accepting(file, slips_of(file) & _liberties(content)) if slips_of(file) else file


@once_per_content
def _liberties(content: Content) -> set[str]:
    files = (StoredFile(r) for r in content.of(FileType.kind).values() if DIALECT not in r.doc)
    texts = ((each.render(content), each.name) for each in files if each.has_text(content))
    return {liberty for pair in texts for liberty in liberties_in(*pair)}


def keeping_headings(old: Content, new: Content) -> Content:
    """Before a record can take a heading out of such a file, the file takes over all of them."""
    leaving = {
        was
        for was, now in difference(old, new).pairs
        if was and (not now or now.doc.get(FILE) != was.doc.get(FILE))
        if words_in(was.doc.get(TEXT, ""))
    }
    for path in {file_of(record, old) for record in leaving}:
        file = old.named(FileType.kind, path)
        if file and DIALECT not in file.doc and new.get(FileType.kind, file.uid):
            new = _with_headings_apart(StoredFile(file), old, new, leaving)
    return new


def _with_headings_apart(
    file: StoredFile, old: Content, new: Content, leaving: set[Record]
) -> Content:
    text, listed = file.render(old), file.listed(old)
    taken = take_apart(text, value_in(text), file.outline)
    now, is_needed, records = StoredFile(new.of(FileType.kind)[file.record.uid]), False, []
    record = with_dialect(now.record, liberties_in(text, file.name))
    for part in (part for part in now.outline if part.slug in listed):
        held, found = listed[part.slug], taken.records[part.slug]
        held = sorted(held, key=lambda r: int(r.name)) if part.layout == "positions" else held
        headings = headings_among([r.name for r in held], [each.heading for each in found], {})
        record = with_gaps_of(record, replace(part, headings=headings))
        for was, each in (pair for pair in zip(held, found, strict=True) if pair[1].heading):
            is_needed |= was in leaving
            if staying := new.get(was.kind.slug, was.uid):
                records.append(Record(was.kind, with_value(staying.doc, (TEXT,), each.raw[TEXT])))
    return new.with_records([record, *records]) if is_needed else new
