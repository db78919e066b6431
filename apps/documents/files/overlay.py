"""Laying files over content. No database is involved, so `validate` and `diff` use it too."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from apps.documents.checks.content import findings_between, new_errors
from apps.documents.checks.inherited import excused
from apps.documents.checks.references import link
from apps.documents.files.match import identified, identify_records
from apps.documents.files.read import Entry, GameFile, Upload, read_file
from apps.documents.formats import FILES, FORMATS, Format, format_of, team_formats
from apps.documents.kinds import KINDS, Kind, kind_named
from apps.documents.phrases import listed
from apps.documents.problems import CONVERTED, DUPLICATE_KEY, DUPLICATE_NAME, Finding, Problem
from apps.documents.records import Content, Record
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


def overlay(
    content: Content,
    uploads: Sequence[Upload],
    *,
    prune: bool = False,
    keep_key_order: bool = True,
    base: Content | None = None,
    namesakes: Sequence[Record] = (),
    released: Content | None = None,
) -> Overlay:
    """Add and update; with `prune`, also remove what the files lack and take their order.

    `base` decides between two files that disagree, if that is not `content`. A new record takes
    the uid of the one in `namesakes` that has its name. Errors that the `released` content has too
    are reported as inherited.
    """
    adopted = team_formats(content)
    result = Overlay(content, [read_file(upload, content.declared, adopted) for upload in uploads])
    for file in result.files:
        for read in file.entries.values():
            result.problems += [p for entry in read for p in _own_problems(entry, released)]
    whole = {slug for file in result.files for slug in file.whole}
    slugs = [*KINDS, *(slug for file in result.files for slug in file.entries)]
    for kind in map(kind_named, dict.fromkeys(slugs)):
        entries = _entries_of(kind, result, base or content)
        if entries is not None:
            known = [record for record in namesakes if record.kind is kind]
            is_whole, keeps_order = kind.slug in whole, keep_key_order and not kind.as_written
            _lay(kind, entries, result, known, prune=prune or is_whole, keep_key_order=keeps_order)
    result.content = result.content.with_records(r for file in result.files for r in file.others)
    for file in result.files:
        if file.format:
            _take_settings(file, file.format, result, content, prune=prune)
    _check_between(result, content, released)
    order = {file.source.name: index for index, file in enumerate(result.files)}
    result.problems += [problem for file in result.files for problem in file.source.problems]
    result.problems.sort(key=lambda p: (order.get(p.file, len(order)), p.line or 0, p.column or 0))
    return result


def _own_problems(entry: Entry, released: Content | None) -> list[Problem]:
    record, problems = entry.record, [entry.problem(each) for each in entry.reading.findings]
    if released and record.was_refused:
        record = identified(record, released.named(record.kind.slug, record.name))
        if whole := excused(record, [released], entry.reading.declared):
            entry.record = whole
            return [problem.inherited() if problem.is_error else problem for problem in problems]
    return problems


def _entries_of(kind: Kind, result: Overlay, base: Content) -> list[Entry] | None:
    """Files of one format add up. Of two formats that hold the same kind, the edited one wins."""
    by_format: dict[Format | None, list[Entry]] = defaultdict(list)
    for file in result.files:
        if kind.slug in file.entries:
            by_format[file.format] += file.entries[kind.slug]
    if len(by_format) < 2:
        return next(iter(by_format.values()), None)
    versions = {
        by_value([e.record.doc for e in entries]): entries for entries in by_format.values()
    }
    unedited = by_value([record.doc for record in base.of(kind.slug).values()])
    edited = [entries for value, entries in versions.items() if value != unedited]
    if len(edited) > 1:
        files = [file.source for file in result.files if kind.slug in file.entries]
        text = (
            f"and {listed(str(source.name) for source in files[:-1])} both change the {kind.slug}, "
            "differently. Import only one of them, or make them agree."
        )
        files[-1].report(DUPLICATE_KEY, text)
    return edited[0] if edited else versions[unedited]


def _lay(
    kind: Kind,
    entries: list[Entry],
    result: Overlay,
    namesakes: list[Record],
    *,
    prune: bool,
    keep_key_order: bool,
) -> None:
    named: dict[str, Entry] = {}
    for entry in entries:
        first = named.setdefault(entry.record.name, entry) if entry.record.name else entry
        if first is not entry:
            where = first.problem(Finding(DUPLICATE_NAME, (), ""))
            text = f"has the same name as the {kind.noun} at {where.file}:{where.line}. Rename one."
            at = (kind.name_key_of(entry.record.doc),)
            result.problems.append(entry.problem(Finding(DUPLICATE_NAME, at, text)))
    records = [entry.record for entry in named.values()]
    old = list(result.content.of(kind.slug).values())
    records = identify_records(
        records, old, namesakes, find_renames=prune, keep_key_order=keep_key_order
    )
    for entry, record in zip(named.values(), records, strict=True):
        entry.record, result.entries[kind.slug, record.uid] = record, entry
    content = result.content
    result.content = (
        content.with_kind(kind.slug, records) if prune else content.with_records(records)
    )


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
    _take_spelling(file, file_format, result)


def _take_spelling(file: GameFile, file_format: Format, result: Overlay) -> None:
    """The first import that uses a key with two spellings decides which one is written.

    The real game does not load the document's, so that one still waits for a person's word.
    """
    entries = file.entries.get(file_format.kind.slug, [])
    uses = [(entry, *use) for entry in entries for use in entry.reading.spellings]
    if not uses:
        return
    owner = format_of(file_format.kind) or file_format
    key = uses[0][2]
    names = {"game": key.name, "document": key.document_spelling}
    if "spelling" not in owner.settings(result.content):
        chosen = "game" if any(spelling == "game" for *_, spelling in uses) else "document"
        result.content = owner.with_settings(
            result.content, spelling=chosen, undecided=chosen == "document"
        )
        result.notes.append(f"{owner.name} will be written with {names[chosen]}, as in this file.")
    written = file_format.spelling(result.content)
    for entry, path, _, spelling in uses:
        if spelling != written:
            text = f"has {names[spelling]}, which {file_format.name} spells {names[written]}."
            result.problems.append(entry.problem(Finding(CONVERTED, path, text)))


def _check_between(result: Overlay, before: Content, released: Content | None) -> None:
    for file_format in FORMATS.values():
        if any(file.format is file_format for file in result.files):
            implied = file_format.implied_records(result.content)
            result.content = result.content.with_records(implied)
            if implied:
                names = (f"the {record.kind.noun} {record.name}" for record in implied)
                result.notes.append(f"Created {listed(names, most=100)}, which the file names.")
    result.content = link(result.content)
    unreadable = any(file.format is None for file in result.files)
    sources = {file.format.name: file.source for file in result.files if file.format}
    elsewhere = []
    found = [] if unreadable else list(findings_between(result.content))
    added = set(new_errors(released or Content(), found))
    for record, finding in found:
        if entry := result.entries.get((record.kind.slug, record.uid)):
            problem, is_added = entry.problem(finding), (record, finding) in added
            result.problems.append(
                problem.inherited() if finding.is_error and not is_added else problem
            )
        elif record.kind.slug == FILES and record.name in sources:  # it is about a whole file
            problem = record.problem(finding, result.content.declared)
            result.problems.append(sources[record.name].locate(problem, ()))
        else:
            elsewhere.append((record, finding))
    declared = result.content.declared
    result.problems += [record.problem(f, declared) for record, f in new_errors(before, elsewhere)]
