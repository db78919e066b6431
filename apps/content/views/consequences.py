"""What a save or a deletion does to other records, to say before it and after it."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest

from apps.content.addresses import line_of
from apps.content.problems import problems_of
from apps.content.storage.snapshots import published_content
from apps.documents.checks.before_save import settle
from apps.documents.checks.declarations import left_undeclared
from apps.documents.checks.linking import link, link_as_seen
from apps.documents.checks.targets import Referent
from apps.documents.content import Content
from apps.documents.diff.changes import Change, differs
from apps.documents.diff.difference import difference
from apps.documents.diff.words import lines
from apps.documents.files.match import identified
from apps.documents.kinds import Kind
from apps.documents.lessons import taught_by
from apps.documents.phrases import counted
from apps.documents.problems import Problem, crashes, errors, new_and_known
from apps.documents.records import Record
from apps.documents.refusals import Refusal
from apps.documents.renames import PlainMention, plain_mentions
from apps.documents.shapes.places import place
from apps.documents.values import Json, by_value, fingerprint

_EXAMPLES = 200


@dataclass(frozen=True)
class Forecast:
    """What saving a declaration or a new name would do."""

    token: str  # the page sends it back, to confirm just this
    changed: int  # other records
    examples: list[str]
    left_behind: int  # records with values that it would no longer declare
    mentions: list[PlainMention]
    ticked: set[str]  # their ids
    is_renumbered: bool

    @property
    def unlisted(self) -> int:
        return self.changed - len(self.examples)

    @property
    def groups(self) -> dict[tuple[str, str], list[PlainMention]]:
        """The likeliest first: what is sure, then whole values, and prose last."""
        groups: dict[tuple[str, str], list[PlainMention]] = {}
        for each in sorted(self.mentions, key=lambda m: (not m.is_sure, len(m.text))):
            groups.setdefault((each.role, each.key), []).append(each)
        return groups


def forecast(
    kind: Kind, raw: Json, seen: Record | None, content: Content, request: HttpRequest
) -> Forecast | None:
    """None if no other record is concerned, or if the save will be refused and so say why."""
    if seen and differs(seen, content.get(kind.slug, seen.uid)):
        return None
    record = Record.read(kind, raw, content.declared)[0]
    record = identified(link_as_seen(record, seen) if seen else record, seen)
    is_renamed = seen and seen.quotable(content.declared) != record.quotable(content.declared)
    if not (kind.declares or is_renamed):
        return None
    is_learning = "relax" in request.POST
    edited = taught_by(record, content)[0] if is_learning else content.with_records([record])
    try:
        result = settle(content, edited, released=lambda: [published_content(line_of(request))])
    except Refusal:
        return None
    # A reference that follows a rename is no change of its record, but its text differs.
    others = [
        Change(now.kind, was, now, result.declared)
        for was, now in difference(content, result).pairs
        if was and now and now.uid != record.uid and (differs(was, now) or was.doc != now.doc)
    ]
    left_behind = len(left_undeclared(content, content.with_records([record])))
    mentions = plain_mentions(content, link(edited), record)
    if not (others or left_behind or mentions):
        return None
    ids = [each.id for each in mentions]
    ticked = {each.id for each in mentions if each.is_sure}
    if "confirmed" in request.POST:  # the person has chosen already
        ticked = set(request.POST.getlist("mentions")).intersection(ids)
    examples = [_in_words(change) for change in others[:_EXAMPLES]]
    token = fingerprint(by_value([raw, len(others), left_behind, ids]))
    is_renumbered = bool(seen and seen.name.isdecimal() and seen.name != record.name)
    return Forecast(token, len(others), examples, left_behind, mentions, ticked, is_renumbered)


def _in_words(change: Change) -> str:
    assert change.old
    assert change.new
    if differs(change.old, change.new):
        return "; ".join(lines(change))
    record = change.new
    followed = (
        f"{place(record.shape, record.doc, path, change.declared).label} {was} → {now}"
        for (_, was), (path, now) in zip(change.old.refs, record.refs, strict=False)
        if was != now
    )
    return f"{record.title}: {'; '.join(followed)}"


def uses_of(record: Record, content: Content) -> dict[Referent, list[Record]]:
    """The users of the record itself, and then those of each item that is nested in it."""
    items = record.named_items(content.declared)
    uses: dict[Referent, list[Record]] = {
        Referent(record, item): [] for item in (None, *items.values())
    }
    for user in content.users(record):
        for uid in {ref.item for _, ref in user.refs if ref.uid == record.uid} or [""]:
            uses[Referent(record, items.get(uid))].append(user)
    return {named: users for named, users in uses.items() if users}


def holding_values(declarations: list[Record], content: Content) -> int:
    """How many records have a value that one of these declares."""
    return len(left_undeclared(content, content.without(declarations)))


def report_mentions(request: HttpRequest, saved: Forecast) -> None:
    if saved.ticked:
        messages.info(request, f"Changed {counted(len(saved.ticked), 'plain mention')} too.")
    if left := len(saved.mentions) - len(saved.ticked):
        messages.warning(request, f"The old name still stands in {counted(left, 'place')}.")


def report_outcome(
    request: HttpRequest, done: str, before: Content, after: Content, shown: str = ""
) -> None:
    """Say what was done, and with it any problems that it has caused.

    The next page has the plain warnings of the record whose uid is `shown`.
    """
    caused, _ = new_and_known(problems_of(after), problems_of(before))
    if caused:
        caused, _ = new_and_known(caused, problems_of(published_content(line_of(request))))
    if faults := errors(caused):
        examples = " ".join(problem.message for problem in faults[:3])
        rest = f" The Problems page has the other {len(faults) - 3:,}." if faults[3:] else ""
        count = counted(len(faults), "error")
        text = f"{done} That caused {count} to mend before publishing: {examples}{rest}"
        messages.error(request, text, "done")
    else:
        messages.success(request, done)
    if risks := crashes(caused):
        messages.error(request, f"Now the game can crash: {_first_of(risks)}", "done")
    if others := [p for p in caused if not (p.is_error or p.code.crash or p.uid == shown)]:
        messages.warning(request, f"New warning: {_first_of(others)}")


def _first_of(problems: list[Problem]) -> str:
    rest = f" The Problems page has {len(problems) - 1:,} more." if problems[1:] else ""
    return problems[0].message + rest
