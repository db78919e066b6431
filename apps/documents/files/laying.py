"""Putting the records of files in the place of those that some content has."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from apps.documents.catalogue import catalogue_of, file_of
from apps.documents.checks.inherited import excused
from apps.documents.checks.linking import link_imported
from apps.documents.content import Content
from apps.documents.diff.order import with_groups
from apps.documents.diff.rows import successor_of
from apps.documents.files.match import identified, identify_records
from apps.documents.files.read import Entry, GameFile, encodings_read, read_file
from apps.documents.files.spelling import take_spelling
from apps.documents.files.uploads import Upload
from apps.documents.formats import Format
from apps.documents.kinds import Kind
from apps.documents.phrases import listed
from apps.documents.problems import DUPLICATE_KEY, DUPLICATE_NAME, Finding, Problem
from apps.documents.records import Record
from apps.documents.shared_formats import SharedFormat
from apps.documents.values import by_value


@dataclass
class Overlay:
    """The content with the files in it. It must not be stored if a problem is an error."""

    content: Content
    files: list[GameFile]
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    entries: dict[tuple[str, str], Entry] = field(default_factory=dict)  # by kind and uid
    lessons: list[str] = field(default_factory=list)  # what `learning` offers against its errors
    beside: Sequence[Format] = ()  # the files that stay as they are written


class ColumnFormat(Format):
    """A file that holds one key of its kind's records, whose other keys lie in other files."""

    @abstractmethod
    def lay(
        self, files: list[GameFile], result: Overlay, namesakes: Sequence[Record], *, prune: bool
    ) -> None:
        """Put all of its kind's files that were read into the result, with their entries."""

    @abstractmethod
    def as_in(self, source: Content, content: Content) -> Content:
        """The content with this file's key, and its records' names, as the source has them."""


def lay_files(
    content: Content,
    uploads: Sequence[Upload],
    *,
    prune: bool = False,
    keep_key_order: bool = True,
    namesakes: Sequence[Record] = (),
    released: Content | None = None,
    beside: Sequence[Format] = (),
) -> Overlay:
    """Add and update; with `prune`, also remove what the files lack and take their order.

    A new record takes the uid of the one in `namesakes` that has its name. The problems are only
    those of reading, of which the errors that the `released` content has too are inherited.

    Adopted files mean the names that they have, so a rename in one is not followed in these files,
    nor in the unchanged ones `beside` them: the game would not follow it either.
    """
    result = Overlay(content, [read_file(upload, content) for upload in uploads], beside=beside)
    for file in result.files:
        for read in file.entries.values():
            result.problems += [p for entry in read for p in _problems_of_reading(entry, released)]
    result.notes += encodings_read(result.files)
    known = defaultdict(list)
    for record in namesakes:
        known[record.kind].append(record)
    for kind, files in _files_by_kind(result, content).items():
        if isinstance(first := files[0].format, ColumnFormat):
            first.lay(files, result, known[kind], prune=prune)
        else:
            _lay(kind, files, result, known[kind], prune=prune, keep_key_order=keep_key_order)
    result.content = result.content.with_records(r for file in result.files for r in file.others)
    for file in result.files:
        if file.format:
            _take_settings(file, file.format, result, content, prune=prune)
    for file_format in dict.fromkeys(file.format for file in result.files if file.format):
        if implied := file_format.implied_records(result.content):
            result.content = result.content.with_records(implied)
            names = (f"the {record.kind.noun} {record.name}" for record in implied)
            result.notes.append(f"Created {listed(names, most=100)}, which the file names.")
    content = result.content
    written = {content.get(*key) for key in result.entries}
    written.update(r for file in beside for slug in file.slugs for r in file.records(content, slug))
    result.content = link_imported(content, {r for r in written if r and r.kind.as_written})
    return result


def _problems_of_reading(entry: Entry, released: Content | None) -> list[Problem]:
    record = entry.record
    if record.kind.as_written and record.name:  # it is whole, and its type may yet change
        entry.record = Record(record.kind, record.doc) if record.was_refused else record
        return []
    problems = [entry.problem(each) for each in entry.reading.findings]
    if released and record.was_refused:
        record = identified(record, released.named(record.kind.slug, record.name))
        if whole := excused(record, [released], entry.reading.declared):
            entry.record = whole
            return [problem.inherited() if problem.is_error else problem for problem in problems]
    return problems


def _files_by_kind(result: Overlay, base: Content) -> dict[Kind, list[GameFile]]:
    files: dict[str, list[GameFile]] = defaultdict(list)
    for file in result.files:
        for slug in file.entries:
            files[slug].append(file)
    kinds = catalogue_of(result.content).kinds.items()
    return {kind: _those_that_count(s, files[s], base) for s, kind in kinds if s in files}


def _those_that_count(slug: str, files: list[GameFile], base: Content) -> list[GameFile]:
    """Files add up. But of two formats that both hold all of a kind, the edited one wins."""
    by_format: dict[Format | None, list[GameFile]] = defaultdict(list)
    for file in files:
        by_format[None if isinstance(file.format, SharedFormat) else file.format].append(file)
    if len(by_format) < 2:
        return files
    versions = {
        by_value([entry.record.doc for file in alike for entry in file.entries[slug]]): alike
        for alike in by_format.values()
    }
    unedited = by_value([record.doc for record in base.of(slug).values()])
    edited = [alike for value, alike in versions.items() if value != unedited]
    if len(edited) > 1:
        text = (
            f"and {listed(str(file.source.name) for file in files[:-1])} both change the {slug}, "
            "differently. Import only one of them, or make them agree."
        )
        files[-1].source.report(DUPLICATE_KEY, text)
    return edited[0] if edited else versions[unedited]


def _lay(
    kind: Kind,
    files: list[GameFile],
    result: Overlay,
    namesakes: list[Record],
    *,
    prune: bool,
    keep_key_order: bool,
) -> None:
    content, slug = result.content, kind.slug
    held = {file.format: file.format.records(content, slug) for file in files if file.format}
    old = [record for records in held.values() for record in records]
    named = _by_name(kind, files, result, set(old))
    records = [entry.record for entry in named.values()]
    records = identify_records(
        records,
        old,
        namesakes,
        find_renames=prune or all(slug in file.ordered for file in files),
        keep_key_order=keep_key_order and not kind.as_written,
    )
    for entry, record in zip(named.values(), records, strict=True):
        entry.record, result.entries[slug, record.uid] = record, entry
    orders: dict[Format | None, list[str]] = defaultdict(list)
    for file in (file for file in files if prune or slug in file.ordered):
        kept = (entry for entry in file.entries[slug] if named.get(entry.record.name) is entry)
        orders[file.format] += [entry.record.uid for entry in kept]
    laid = {record.uid for record in records}
    gone = [r for r in old if r.uid not in laid and (prune or successor_of(r.uid) in laid)]
    content = content.with_records(records).without(gone)
    if groups := [([r.uid for r in held[file]], orders[file]) for file in orders if file]:
        order = with_groups(content.of(slug), groups)
        content = content.with_kind(slug, map(content.of(slug).__getitem__, order))
    result.content = content


def _by_name(
    kind: Kind, files: list[GameFile], result: Overlay, replaced: set[Record]
) -> dict[str, Entry]:
    """Reports a name that stands twice, in these files or in them and in another."""
    named: dict[str, Entry] = {}
    is_nameless = kind.is_nameless(result.content.declared)
    entries = [entry for file in files for entry in file.entries[kind.slug]]
    told: Iterable[Record] = [entry.record for entry in entries]
    if isinstance(first_format := files[0].format, SharedFormat):
        told = first_format.told_apart(kind.slug, list(told), result.content, replaced)
    for entry, record in zip(entries, told, strict=True):
        entry.record = record
    numbers = count(max((int(e.record.name) for e in entries if is_nameless), default=0) + 1)
    for entry in entries:
        if is_nameless and entry.record.name in named:  # each file has counted on by itself
            entry.record = Record(kind, kind.with_name(entry.record.doc, str(next(numbers))))
        name, where = entry.record.name, ""
        first = named.setdefault(name, entry) if name else entry
        if first is not entry:
            place = first.problem(Finding(DUPLICATE_NAME, (), ""))
            where = f"at {place.file}:{place.line}"
        elif (other := result.content.named(kind.slug, name)) and other not in replaced:
            where = f"in {file_of(other, result.content)}"
        if where:
            text = f"has the same name as the {kind.noun} {where}. Rename one."
            at = (kind.name_key_of(entry.record.doc),)
            result.problems.append(entry.problem(Finding(DUPLICATE_NAME, at, text)))
    return named


def _take_settings(
    file: GameFile, file_format: Format, result: Overlay, before: Content, *, prune: bool
) -> None:
    if file.settings:
        earlier = file_format.settings(result.content)
        settings = {
            name: value if prune else [*dict.fromkeys([*earlier.get(name, ()), *value])]
            for name, value in file.settings.items()
        }
        result.content = file_format.with_settings(result.content, **settings)
    result.content = file_format.still_written(before, result.content)
    result.content = take_spelling(file, file_format, result.content, result.notes, result.problems)
    if isinstance(file_format, SharedFormat):
        entries = sorted(chain(*file.entries.values()), key=lambda e: file.order.get(e.path, 0))
        named = [(each.name_as_read, each.record) for each in entries]
        result.content = file_format.arranged(result.content, named)
