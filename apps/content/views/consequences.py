"""What a save or a deletion does to other records, to say before it and after it."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest

from apps.content.addresses import line_of
from apps.content.problems import problems_of
from apps.content.storage.snapshots import published_content
from apps.documents.checks.before_save import settle
from apps.documents.checks.declarations import left_undeclared
from apps.documents.diff.changes import compare
from apps.documents.diff.words import lines
from apps.documents.files.match import identified
from apps.documents.kinds import Kind
from apps.documents.phrases import counted
from apps.documents.problems import crashes, errors, new_and_known
from apps.documents.records import Content, Record
from apps.documents.refusals import Refusal
from apps.documents.values import Json, by_value, fingerprint

_EXAMPLES = 5


@dataclass(frozen=True)
class Forecast:
    """What saving a declaration would do."""

    token: str  # the page sends it back, to confirm just this
    changed: int  # other records
    examples: list[str]
    left_behind: int  # records with values that it would no longer declare


def forecast(kind: Kind, raw: Json, seen: Record | None, content: Content) -> Forecast | None:
    """None if no other record is concerned, or if the save will be refused and so say why."""
    if not kind.declares:
        return None
    record = identified(Record.read(kind, raw, content.declared)[0], seen)
    try:
        result = settle(content, content.with_records([record]))
    except Refusal:
        return None
    changes = [change for change in compare(content, result) if change.record.uid != record.uid]
    left_behind = len(left_undeclared(content, content.with_records([record])))
    if not changes and not left_behind:
        return None
    examples = ["; ".join(lines(change)) for change in changes[:_EXAMPLES]]
    token = fingerprint(by_value([raw, len(changes), left_behind]))
    return Forecast(token, len(changes), examples, left_behind)


def holding_values(declarations: list[Record], content: Content) -> int:
    """How many records have a value that one of these declares."""
    return len(left_undeclared(content, content.without(declarations)))


def report_outcome(request: HttpRequest, done: str, before: Content, after: Content) -> None:
    """Say what was done, and with it any errors or crashes that it has caused.

    They may be in another record, whose page the designer does not see.
    """
    grave = [problem for problem in problems_of(after) if problem.is_error or problem.code.crash]
    caused, _ = new_and_known(grave, problems_of(before))
    if caused:
        caused, _ = new_and_known(caused, problems_of(published_content(line_of(request))))
    if faults := errors(caused):
        examples = " ".join(problem.message for problem in faults[:3])
        rest = f" The Problems page has the other {len(faults) - 3:,}." if faults[3:] else ""
        count = counted(len(faults), "error")
        messages.error(
            request, f"{done} That caused {count} to mend before publishing: {examples}{rest}"
        )
    else:
        messages.success(request, done)
    if risks := crashes(caused):
        rest = f" The Problems page has {len(risks) - 1:,} more." if risks[1:] else ""
        messages.error(request, f"Now the game can crash: {risks[0].message}{rest}")
