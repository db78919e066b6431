"""Lists in which each id is its record's position, and a null stands where a record has gone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from apps.adopted.files.parts import FilePart, parts_of, with_gaps_of
from apps.adopted.models import FileType
from apps.documents.content import Content
from apps.documents.files.read import GameFile
from apps.documents.records import Record

_LEFT_BY_US = "null"  # one that was imported has the comma before it too, unless it stood first


def length(part: FilePart, records: Iterable[Record]) -> int:
    """Of the list with these records and its nulls; 0 if it is another sort of list."""
    if part.layout != "positions":
        return 0
    names = [*part.gaps, *(record.name for record in records)]
    return max((int(name) + 1 for name in names if name.isdecimal()), default=0)


def with_last_null(
    content: Content, file: Record, slug: str, held: Iterable[Record], gone: Sequence[Record]
) -> Content:
    """Writing puts nulls between records by itself, but the file has to note one at its end."""
    for part in parts_of(file):
        if part.slug == slug and (end := length(part, gone)) > length(part, held):
            gaps = part.gaps | {str(end - 1): _LEFT_BY_US}
            return content.with_records([with_gaps_of(file, replace(part, gaps=gaps))])
    return content


def ending_as_sent(content: Content, files: Iterable[GameFile]) -> Content:
    """Without the nulls that deletions left beyond the end of an imported file's list."""
    for file in files:
        for sent in file.others:
            if stored := content.get(FileType.kind, sent.uid):
                content = content.with_records([_ending_as(file, sent, stored)])
    return content


def _ending_as(file: GameFile, sent: Record, stored: Record) -> Record:
    ends = {
        part.slug: length(part, (entry.record for entry in file.entries.get(part.slug, ())))
        for part in parts_of(sent)
    }
    for part in parts_of(stored):
        if end := ends.get(part.slug):
            kept = {at: t for at, t in part.gaps.items() if int(at) < end or t != _LEFT_BY_US}
            if kept != part.gaps:
                stored = with_gaps_of(stored, replace(part, gaps=kept))
    return stored
