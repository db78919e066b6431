"""One of the game's files, read into records, with every problem at its line."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from apps.documents.catalogue import catalogue_of, joining_format
from apps.documents.files.recognise import recognise
from apps.documents.files.uploads import Upload
from apps.documents.formats import Format
from apps.documents.jsontext.source import Source
from apps.documents.problems import Finding, Problem
from apps.documents.records import Content, Record
from apps.documents.shapes.base import Reading
from apps.documents.values import BAD, Json, Path, is_private


@dataclass
class Entry:
    """A record with its place in a file. The record is replaced once its uids are known."""

    record: Record
    reading: Reading
    source: Source
    path: Path
    wrapper: str | None = None  # the key under which the record holds what stands at `path`

    def problem(self, finding: Finding) -> Problem:
        inner = [step for step in self.reading.source(finding.path) if not is_private(step)]
        inner = inner[1:] if inner[:1] == [self.wrapper] else inner
        problem = self.record.problem(finding, self.reading.declared)
        return self.source.locate(problem, (*self.path, *inner))


@dataclass
class GameFile:
    source: Source
    format: Format | None = None  # None when the file could not be read at all
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    settings: dict[str, Json] = field(default_factory=dict)
    ordered: Set[str] = frozenset()  # as in Pieces
    order: Mapping[Path, int] = field(default_factory=dict)
    others: Sequence[Record] = ()
    comments: Sequence[tuple[Path, str]] = ()  # none for a file that is written with them


def read_file(upload: Upload, content: Content) -> GameFile:
    source, catalogue = Source(upload.name, upload.data), catalogue_of(content)
    if source.value is BAD:
        return GameFile(source)
    file_format = joining_format(upload.path, source.value, content)
    file_format = file_format or recognise(source, upload.path, catalogue.adopted)
    if file_format is None:
        return GameFile(source)
    pieces = file_format.split(source, content)
    source.value = None  # the records replace it, and a large file is not held twice
    entries = {
        slug: [
            Entry(
                *Record.read(catalogue.kinds[slug], raw, content.declared),
                source,
                path,
                pieces.wrappers.get(slug),
            )
            for path, raw in raws
        ]
        for slug, raws in pieces.records.items()
    }
    comments = source.keep_comments()
    return GameFile(
        source,
        file_format,
        entries,
        pieces.settings,
        pieces.ordered,
        pieces.order,
        pieces.others,
        comments,
    )
