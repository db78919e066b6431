"""One of the game's files, read into records, with every problem at its line."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from apps.documents.catalogue import catalogue_of, joining_format
from apps.documents.content import Content
from apps.documents.files.recognise import by_path, parse, recognise
from apps.documents.files.uploads import Upload
from apps.documents.formats import FORMATS, Format
from apps.documents.jsontext.encodings import UTF_8, WINDOWS_1252, called
from apps.documents.jsontext.liberties import implied_by
from apps.documents.jsontext.source import Source
from apps.documents.phrases import listed
from apps.documents.problems import Finding, Problem
from apps.documents.records import Record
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
    name_as_read: str = field(init=False)  # a number of ours may change once all files are read

    def __post_init__(self) -> None:
        self.name_as_read = self.record.name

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
    (source, file_format), catalogue = _recognised(upload, content), catalogue_of(content)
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


def encodings_read(files: Sequence[GameFile]) -> list[str]:
    """A sentence for each that is not UTF-8."""
    names = defaultdict(list)
    for file in (file for file in files if file.format and file.source.encoding != UTF_8):
        names[called(file.source.encoding)].append(file.source.name or "the file")
    return [f"Read {listed(each, most=3)} as {encoding}." for encoding, each in names.items()]


def _recognised(upload: Upload, content: Content) -> tuple[Source, Format | None]:
    """The file as its format reads it: a built-in one strictly, an adopted one in its encoding."""
    adopted = catalogue_of(content).adopted
    known = by_path(upload.name, upload.path, adopted)
    source = parse(upload, known)
    found = _format_of(source, upload.path, content)
    if found and found.encoding and not known:
        return parse(upload, found), found
    is_built_in = found in FORMATS.values() if found else not (adopted or implied_by(upload.name))
    if is_built_in and source.needs_leniency and source.value is not BAD:
        source = parse(upload, lenient=False)
        found = _format_of(source, upload.path, content)
    if found and is_built_in and source.is_guess and source.encoding != WINDOWS_1252:
        source.refuse_guess()  # its bytes are not kept, so wrong letters would reach the game
        return source, None
    return source, found


def _format_of(source: Source, path: str, content: Content) -> Format | None:
    if source.value is BAD:
        return None
    joining = joining_format(path, source.value, content)
    return joining or recognise(source, path, catalogue_of(content).adopted)
