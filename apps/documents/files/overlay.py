"""Files laid over content, and judged. No database is involved, so `validate` and `diff` use it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from apps.documents.catalogue import DefinesFiles, file_of
from apps.documents.checks.content import find_problems, findings_between, new_errors
from apps.documents.checks.inherited import excused
from apps.documents.content import Content
from apps.documents.files.laying import Overlay, lay_files
from apps.documents.files.uploads import Upload
from apps.documents.formats import FILES
from apps.documents.problems import LENIENT_JSON, Finding, Problem, errors, new_and_known
from apps.documents.records import Record


def overlay(content: Content, uploads: Sequence[Upload], *, prune: bool = False) -> Overlay:
    """Add and update; with `prune`, also remove what the files lack and take their order."""
    laid = lay_files(content, uploads, prune=prune)
    return judged(laid, laid.content, content)


def judged(
    laid: Overlay, content: Content, before: Content, released: Content | None = None
) -> Overlay:
    """With the `content` that came of the files, and its problems at their places in them.

    Outside the files, only problems that were not there `before` count. Errors that the `released`
    content has too are inherited.
    """
    problems = [*laid.problems, *_within_records(laid, content, released)]
    if all(file.format for file in laid.files):
        problems += _between_records(laid, content, before, released)
    order = {file.source.name: index for index, file in enumerate(laid.files)}
    problems += [problem for file in laid.files for problem in file.source.problems]
    problems.sort(key=lambda p: (order.get(p.file, len(order)), p.line or 0, p.column or 0))
    return replace(laid, content=content, problems=problems)


def _within_records(laid: Overlay, content: Content, released: Content | None) -> Iterator[Problem]:
    """Of those that are kept as written. Reading the others has reported theirs."""
    declared = content.declared
    for (slug, uid), entry in laid.entries.items():
        if entry.record.kind.as_written and (record := content.get(slug, uid)):
            found = [entry.problem(finding) for finding in record.findings(declared)]
            is_excused = errors(found) and released and excused(record, [released], declared)
            yield from (p.inherited() if is_excused and p.is_error else p for p in found)


def _between_records(
    laid: Overlay, content: Content, before: Content, released: Content | None
) -> Iterator[Problem]:
    sources = {file.format.name: file.source for file in laid.files if file.format}
    elsewhere: list[tuple[Record, Finding]] = []
    found = list(findings_between(content))
    added = set(new_errors(released or Content(), found))
    for record, finding in found:
        if entry := laid.entries.get((record.kind.slug, record.uid)):
            problem, is_added = entry.problem(finding), (record, finding) in added
            yield problem.inherited() if finding.is_error and not is_added else problem
        elif finding.code == LENIENT_JSON and record.name in sources:
            yield sources[record.name].locate_liberty(record.problem(finding, content.declared))
        elif record.kind.slug == FILES and record.name in sources:  # it is about a whole file
            yield sources[record.name].locate(record.problem(finding, content.declared), ())
        elif isinstance(record.kind, DefinesFiles) and record.name in sources:
            problem = sources[record.name].locate(record.problem(finding, content.declared), ())
            yield problem if (record, finding) in added else problem.inherited()
        else:
            elsewhere.append((record, finding))
    problems = [r.problem(f, content.declared) for r, f in new_errors(before, elsewhere)]
    if warnings := [r.problem(f, content.declared) for r, f in elsewhere if not f.is_error]:
        problems += new_and_known(warnings, find_problems(before))[0]
    for problem in problems:
        owner = content.get(problem.kind or "", problem.uid or "")
        yield replace(problem, file=(owner and file_of(owner, content)) or None)
