"""All the problems of some content: those within each record, and those between records."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from weakref import WeakKeyDictionary

from apps.documents.catalogue import DefinesFiles, catalogue_of, file_of
from apps.documents.checks.linking import affected
from apps.documents.checks.lookalikes import lookalike_names
from apps.documents.checks.unknown_names import unknown_references
from apps.documents.content import Content
from apps.documents.formats import FILES, FORMATS
from apps.documents.problems import Finding, Problem
from apps.documents.records import Record
from apps.documents.relations import checking_kinds
from apps.documents.tallies import tally

_worded: WeakKeyDictionary[Record, dict[tuple[Finding, str], Problem]] = WeakKeyDictionary()


def find_problems(content: Content) -> list[Problem]:
    with content.lock:
        if content.problems is None:
            own = [problem for slug in content.kinds for problem in _own_problems(content, slug)]
            between = [_problem(r, f, content) for r, f in findings_between(content)]
            file = _file_finder(content)
            content.problems = [replace(each, file=file(each)) for each in own + between]
        return content.problems


def _problem(record: Record, finding: Finding, content: Content) -> Problem:
    """Kept with the record, since every save finds the problems of all the others again."""
    known, key = _worded.setdefault(record, {}), (finding, content.declared.version)
    if key not in known:
        known[key] = record.problem(finding, content.declared)
    return known[key]


def _file_finder(content: Content) -> Callable[[Problem], str | None]:
    """As `file_of`, but it goes through a kind's files once, however many problems there are."""
    homes: dict[object, str] = {}

    def find(problem: Problem) -> str | None:
        slug = problem.kind or ""
        if slug == FILES or isinstance(content.kinds.get(slug), DefinesFiles):
            return problem.record
        if (files := catalogue_of(content).files_of(slug)) and files[0].column:
            return next((each.name for each in files if each.column in problem.path), None)
        record = content.of(slug)[problem.uid or ""]
        if (key := (slug, record.file_key)) not in homes:
            homes[key] = file_of(record, content)
        return homes[key] or None

    return find


def _own_problems(content: Content, kind: str) -> Iterator[Problem]:
    declared = content.declared

    def problems(record: Record) -> Iterator[tuple[str, tuple[Problem, ...]]]:
        if findings := record.findings(declared):
            yield record.uid, tuple(record.problem(finding, declared) for finding in findings)

    if by_uid := dict(tally(content, kind, "problems", problems).keys()):
        for uid in filter(by_uid.__contains__, content.of(kind)):
            yield from by_uid[uid]


def findings_between(content: Content) -> Iterator[tuple[Record, Finding]]:
    yield from unknown_references(content, _may_dangle(content))
    yield from lookalike_names(content)
    for kind in checking_kinds(content):
        yield from kind.check_together(content)
    for file_format in FORMATS.values():
        yield from file_format.check(content)


def _may_dangle(content: Content) -> list[Record] | None:
    """None for all."""
    if not (earlier := last_checked(content)):
        return None
    uids = {record.uid for record in (*faulty_records(earlier), *affected(earlier, content))}
    return [record for slug in content.referring_kinds for record in content.some(slug, uids)]


def last_checked(content: Content) -> Content | None:
    """One that it was made from, which has the same declarations, and whose problems are known."""
    checked = (earlier for earlier, _ in content.origins() if earlier.problems is not None)
    return next((e for e in checked if e.declared.version == content.declared.version), None)


def faulty_records(content: Content) -> Iterator[Record]:
    return filter(None, (content.get(p.kind or "", p.uid or "") for p in find_problems(content)))


def new_errors(
    old: Content, found: Iterable[tuple[Record, Finding]]
) -> list[tuple[Record, Finding]]:
    """Those of these errors between records that the old content did not have already."""
    faults = [(record, finding) for record, finding in found if finding.is_error]
    known = {(record.uid, finding) for record, finding in findings_between(old)} if faults else ()
    return [(record, finding) for record, finding in faults if (record.uid, finding) not in known]
