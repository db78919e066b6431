"""All the problems of some content: those within each record, and those between records."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from apps.documents.catalogue import DefinesFiles, catalogue_of
from apps.documents.checks.lookalikes import lookalike_names
from apps.documents.checks.references import dangling
from apps.documents.diff.difference import difference
from apps.documents.formats import FILES, FORMATS
from apps.documents.phrases import did_you_mean, quoted
from apps.documents.problems import UNKNOWN_REFERENCE, Finding, Problem
from apps.documents.records import Content, Record
from apps.documents.tallies import tally

# Looking for a similar name reads every name, so only the first few mistakes get the favour.
_SUGGESTIONS = 5


def find_problems(content: Content) -> list[Problem]:
    with content.lock:
        if content.problems is None:
            own = [problem for slug in content.kinds for problem in _own_problems(content, slug)]
            between = [r.problem(f, content.declared) for r, f in findings_between(content)]
            file = _file_finder(content)
            content.problems = [replace(each, file=file(each)) for each in own + between]
        return content.problems


def _file_finder(content: Content) -> Callable[[Problem], str | None]:
    """As `file_of`, but it goes through a kind's files once, however many problems there are."""

    @cache
    def homes(slug: str) -> str | dict[str, str]:
        files = [each for each in catalogue_of(content).files_of(slug) if each.is_used(content)]
        if len(files) == 1:
            return files[0].name
        return {r.uid: each.name for each in files[::-1] for r in each.records(content, slug)}

    def find(problem: Problem) -> str | None:
        slug = problem.kind or ""
        if slug == FILES or isinstance(content.kinds.get(slug), DefinesFiles):
            return problem.record
        found = homes(slug)
        return found if isinstance(found, str) else found.get(problem.uid or "")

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
    for kind in content.kinds.values():
        yield from kind.check_together(content)
    for file_format in FORMATS.values():
        yield from file_format.check(content)


def _may_dangle(content: Content) -> list[Record] | None:
    """Just the edited records, if no name has changed since all references held. None for all."""
    for earlier, _ in content.origins():
        if earlier.problems is not None:
            found = difference(earlier, content)
            held = all(problem.code != UNKNOWN_REFERENCE for problem in earlier.problems)
            is_alike = found.keeps_names and earlier.declared.version == content.declared.version
            return found.records if held and is_alike else None
    return None


def new_errors(
    old: Content, found: Iterable[tuple[Record, Finding]]
) -> list[tuple[Record, Finding]]:
    """Those of these errors between records that the old content did not have already."""
    faults = [(record, finding) for record, finding in found if finding.is_error]
    known = {(record.uid, finding) for record, finding in findings_between(old)} if faults else ()
    return [(record, finding) for record, finding in faults if (record.uid, finding) not in known]


def unknown_references(
    content: Content, among: Iterable[Record] | None = None
) -> Iterator[tuple[Record, Finding]]:
    for count, (record, path, ref) in enumerate(dangling(content, among)):
        names = (other.name for other in content.of(ref.kind).values())
        hint = did_you_mean(ref, names) if count < _SUGGESTIONS else ""
        kind = catalogue_of(content).kinds.get(ref.kind)
        noun = kind.noun if kind else "record"
        text = (
            f"names the {noun} {quoted(ref)}, which does not exist, so the "
            f"game cannot find it. Add it, or correct the name.{hint}"
        )
        yield record, Finding(UNKNOWN_REFERENCE, path, text)
