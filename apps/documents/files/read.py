"""One of the game's files, read into records, with every problem at its line."""

from dataclasses import dataclass, field
from pathlib import PurePath

from apps.documents.formats import FORMATS, Format
from apps.documents.jsontext.source import Source
from apps.documents.kinds import kind_named
from apps.documents.phrases import listed, quoted
from apps.documents.problems import WRONG_TYPE, Finding, Problem
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations, Reading
from apps.documents.values import BAD, Json, Path, is_private


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


@dataclass(frozen=True)
class Entry:
    """A record with its place in a file."""

    record: Record
    reading: Reading
    source: Source
    path: Path

    def problem(self, finding: Finding) -> Problem:
        inner = (step for step in self.reading.source(finding.path) if not is_private(step))
        problem = self.record.problem(finding, self.reading.declared)
        return self.source.locate(problem, (*self.path, *inner))


@dataclass
class GameFile:
    source: Source
    format: Format | None = None  # None when the file could not be read at all
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    settings: dict[str, Json] = field(default_factory=dict)


def read_file(upload: Upload, declared: Declarations) -> GameFile:
    source = Source(upload.name, upload.data)
    file_format = None if source.value is BAD else _recognise(source)
    if file_format is None:
        return GameFile(source)
    pieces = file_format.split(source)
    source.value = None  # the records replace it, and a large file is not held twice
    entries = {
        slug: [
            Entry(*Record.read(kind_named(slug), raw, declared), source, path) for path, raw in raws
        ]
        for slug, raws in pieces.records.items()
    }
    return GameFile(source, file_format, entries, pieces.settings)


def _recognise(source: Source) -> Format | None:
    """The content tells the format. The name only breaks a tie."""
    name = PurePath(source.name or "").name.casefold()
    scores = {
        file_format: (
            file_format.resemblance(source.value),
            PurePath(file_format.name).stem in name,
        )
        for file_format in FORMATS.values()
    }
    best = max(scores.values())
    winners = [file_format for file_format, score in scores.items() if score == best]
    if len(winners) == 1:
        return winners[0]
    hint = "Name it after the one that it is."
    if isinstance(source.value, dict) and len(source.value) == 1:
        hint = f"If the content is inside {quoted(next(iter(source.value)))}, remove that wrapper."
    source.report(WRONG_TYPE, f"does not show whether it is {listed(FORMATS, 'or')}. {hint}")
    return None
