"""Laying files over content. No database is involved, so `validate` and `diff` use it too."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from apps.documents.catalogue import catalogue_of, file_of
from apps.documents.checks.content import findings_between, new_errors
from apps.documents.checks.inherited import excused
from apps.documents.checks.references import link
from apps.documents.diff.order import with_groups
from apps.documents.files.match import identified, identify_records
from apps.documents.files.read import Entry, GameFile, Upload, read_file
from apps.documents.formats import FILES, FORMATS, Format, format_of
from apps.documents.kinds import Kind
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
    result = Overlay(content, [read_file(upload, content) for upload in uploads])
    for file in result.files:
        for read in file.entries.values():
            result.problems += [p for entry in read for p in _own_problems(entry, released)]
    for kind, files in _files_by_kind(result, base or content).items():
        known = [record for record in namesakes if record.kind is kind]
        keeps_order = keep_key_order and not kind.as_written
        _lay(kind, files, result, known, prune=prune, keep_key_order=keeps_order)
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
        by_format[None if file.format and file.format.shares_kinds else file.format].append(file)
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
        find_renames=prune or all(slug in file.whole for file in files),
        keep_key_order=keep_key_order,
    )
    for entry, record in zip(named.values(), records, strict=True):
        entry.record, result.entries[slug, record.uid] = record, entry
    orders: dict[Format | None, list[str]] = defaultdict(list)
    for file in (file for file in files if prune or slug in file.whole):
        kept = (entry for entry in file.entries[slug] if named.get(entry.record.name) is entry)
        orders[file.format] += [entry.record.uid for entry in kept]
    content = content.with_records(records)
    if orders:
        was = {file: [record.uid for record in held[file]] for file in orders if file}
        order = with_groups(content.of(slug), [(was[file], orders[file]) for file in was])
        laid = {record.uid for record in records}
        gone = {uid for uids in was.values() for uid in uids} - laid
        content = content.with_kind(slug, (content.of(slug)[u] for u in order if u not in gone))
    result.content = content


def _by_name(
    kind: Kind, files: list[GameFile], result: Overlay, replaced: set[Record]
) -> dict[str, Entry]:
    """Reports a name that stands twice, in these files or in them and in another."""
    named: dict[str, Entry] = {}
    for entry in (entry for file in files for entry in file.entries[kind.slug]):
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
    _take_spelling(file, file_format, result)


def _take_spelling(file: GameFile, file_format: Format, result: Overlay) -> None:
    """The first import that uses a key with two spellings decides which one is written.

    The real game does not load the document's, so that one still waits for a person's word.
    """
    entries = file.entries.get(file_format.slugs[0], [])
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
