"""What an import into a workspace would do, in words. The import and its preview both ask here."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from django.contrib.auth.models import User

from apps.adopted.inference.plan import Plan
from apps.adopted.strings.checks import removed_translations
from apps.assets.importing import is_new_asset, say_new_assets
from apps.content.models import Workspace
from apps.content.problems import problems_of, unsilenced
from apps.content.storage.changes import removed_records
from apps.content.storage.snapshots import published_content
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare
from apps.documents.diff.words import lines
from apps.documents.files.excluding import is_excluded
from apps.documents.merge.conflicts import Conflict, Referee
from apps.documents.phrases import counted, listed, shortened
from apps.documents.problems import Problem, errors, new_and_known
from apps.releases.revisions import Undone, undone_by
from apps.review.imports.outcome import Outcome, work_out
from apps.review.imports.sent import Sent
from apps.review.imports.starts import exclusions, start_of_copies, start_of_files
from apps.review.models import Import

_MOST_LINES, _MOST_CHARACTERS = 200, 100


@dataclass(frozen=True)
class Forecast:
    outcome: Outcome
    earlier: Import | None  # the push that this one continues
    problems: list[Problem]
    changes: list[Change]
    notes: list[str]
    kept: list[str]
    undone: list[str]
    exclude: tuple[str, ...] = ()  # the patterns that are then in force


def forecast(sent: Sent, sender: User, workspace: Workspace, content: Content) -> Forecast:
    """`content` is the workspace's, which for a draft that is yet to be opened is its line's."""
    draft_id = None if workspace.is_published else workspace.pk
    exclude = exclusions(sent, workspace.base, draft_id)
    sent, left_out = _without_excluded(sent, exclude)
    if sent.base is None:
        starts, earlier = [start_of_files(sent, content, workspace.base, draft_id)], None
    else:
        starts, earlier = start_of_copies(sent, workspace.base, draft_id)
    released, removed = published_content(workspace.line), removed_records(workspace)
    for start in starts:
        outcome = work_out(sent, start=start, current=content, released=released, removed=removed)
        if not outcome.conflicts:
            break
    lost = removed_translations(content, outcome.result.content) if outcome.is_readable else ()
    problems = unsilenced([*outcome.result.problems, *lost])
    if sent.base is not None:  # a programmer is told only of those that the edits add
        added = set(map(id, new_and_known(problems, problems_of(content))[0]))
        problems = [each for each in problems if each.is_error or id(each) in added]
    if (errors(problems) and not outcome.result.lessons) or outcome.conflicts:
        return Forecast(outcome, earlier, problems, [], [], [], [])
    changes = compare(content, outcome.result.content)
    pending = list(workspace.changes.all())
    may_be_older = sent.overwrite or sent.base is None  # than what another sender has imported
    taken_back = undone_by(changes, pending, workspace.line) if may_be_older else []
    undone = list(map(str, taken_back))
    if not sent.overwrite:  # and to prune or to adopt is to ask for those changes
        unasked = {change.new for change in beside_adoption(changes, outcome.plan)}
        of_others = (each for each in taken_back if {*each.editors} - {sender.get_username()})
        doubted = [each for each in of_others if each.record in unasked]
        outcome.conflicts = _doubts(doubted, max((e.release or 0 for e in taken_back), default=0))
    notes, kept = _notes(outcome, left_out) + say_new_assets(changes), in_lines(outcome.kept)
    if sent.overwrite:
        copies = replace(sent, overwrite=False)
        merging = partial(work_out, copies, start=starts[-1], released=released, removed=removed)
        undone += map(_overruled, merging(current=content).conflicts)
        if sent.base is not None:  # the folder's other files are as old as they were
            outcome.theirs = merging(current=outcome.result.content).theirs
    return Forecast(outcome, earlier, problems, changes, notes, kept, undone, exclude)


def _doubts(taken_back: list[Undone], latest: int) -> list[Conflict]:
    """An older copy cannot be told from a revert, so the sender must say which it is.

    `latest` is the first release that has all that the files take back.
    """
    referee = Referee({})
    for undone in taken_back:
        way = f"give release {latest}" if undone.release else "do that in the draft first"
        referee.give_notice(
            undone.record,
            f"The files take back a change by {listed(undone.editors)}: {undone}. If they are "
            "older copies, give the release that they came from, with --base or under “Edited "
            f"copy of release”. If you mean to take it back, {way}.",
        )
    return list(referee.open.values())


def _overruled(conflict: Conflict) -> str:
    """What contentdb had, where the files win what would have been a conflict."""
    had = shortened(conflict.theirs, _MOST_CHARACTERS)
    return f"{conflict.where}, where contentdb had: {had}" if had else conflict.where


def _without_excluded(sent: Sent, patterns: tuple[str, ...]) -> tuple[Sent, list[str]]:
    left_out = {u.path_in_game for u in sent.uploads if is_excluded(u.path_in_game, patterns)}
    uploads = [upload for upload in sent.uploads if upload.path_in_game not in left_out]
    deleted = [path for path in sent.deleted if not is_excluded(path, patterns)]
    assets = [asset for asset in sent.assets if not is_excluded(asset.path, patterns)]
    return replace(sent, uploads=uploads, deleted=deleted, assets=assets), sorted(left_out)


def beside_adoption(changes: list[Change], plan: Plan) -> list[Change]:
    """Without the new files, assets, types and kinds' records, which an import's notes sum up."""
    declared = {record.uid for record in plan.declarations}
    return [
        change
        for change in changes
        if change.old or not (change.kind.slug in plan.slugs or change.record.uid in declared)
        if not is_new_asset(change)
    ]


def in_lines(changes: list[Change]) -> list[str]:
    shown = [line for change in islice(changes, _MOST_LINES) for line in lines(change)]
    rest = counted(len(changes) - _MOST_LINES, "more record")
    return shown + ([f"And {rest}."] if len(changes) > _MOST_LINES else [])


def _notes(outcome: Outcome, left_out: list[str]) -> list[str]:
    notes = list(outcome.result.notes)
    if left_out:
        notes.append(f"Left out {listed(left_out)}, which the game excludes.")
    if lacking := listed(f"the {r.kind.noun} {r.title}" for r in outcome.lacking):
        notes.append(f"The files lack {lacking}. Only an import with prune removes records.")
    return notes
