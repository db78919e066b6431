"""Game files into a draft, all or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.inference.plan import Adoption, Plan, plan_adoption
from apps.content.actions import Writer, editing, require
from apps.content.models import MAIN
from apps.content.problems import unsilenced
from apps.content.storage.changes import removed_records
from apps.content.storage.snapshots import published_content
from apps.documents.diff.changes import Change
from apps.documents.files.learning import Contradicted, learning
from apps.documents.files.overlay import overlay
from apps.documents.files.read import Upload
from apps.documents.phrases import counted, listed
from apps.documents.problems import Problem, errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid, WrongState
from apps.releases.history import ancestry, get_release
from apps.releases.models import Release
from apps.releases.revisions import undone_by
from apps.review.actions.drafts import open_draft, update_draft
from apps.review.actions.keep_comments import comments_to_keep, keep_comments
from apps.review.actions.publish import publish_draft
from apps.review.actions.push import apply_edits
from apps.review.crashes import note_first_import
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft


@dataclass
class Imported:
    draft: Draft | None  # None if nothing changed and no draft was given
    changes: list[Change]
    warnings: list[Problem]
    notes: list[str]
    undone: list[str] = field(default_factory=list)  # others' changes that the files take back
    release: Release | None = None
    comments: dict[str, Record] = field(default_factory=dict)  # that became notes, on these


@transaction.atomic
def import_files(
    *,
    actor: User,
    uploads: Sequence[Upload],
    draft_id: int | None = None,
    title: str = "",
    prune: bool = False,
    base: int | None = None,
    origin: str = "",
    publish_reason: str = "",
    accept_crashes: bool = False,
    adopt: Adoption | None = None,
    line: str = "",
    learn: bool = False,
) -> Imported:
    """Add and update records, in the given draft or a new one.

    With `prune`, also remove what the files lack and take their order. With `base`, the files are
    edited copies of that release's, and only their differences from it are applied. With
    `origin`, go on in the actor's draft that has it. With `publish_reason`, release at once,
    unreviewed.
    With `adopt`, also take files of no known format. With `learn`, the guesses that the files
    contradict give way.
    A new draft is on `line`, or by default on that of `base`, or on main.
    """
    require(actor, "review.change_draft", "import files")
    names = listed((upload.path_in_game for upload in uploads), most=3)
    line = line_to_import_on(line, draft_id, base)
    if draft_id is None and origin:
        earlier = Draft.objects.filter(created_by=actor, origin=origin, state__in=Draft.LIVE)
        draft_id = earlier.filter(workspace__line=line).values_list("pk", flat=True).first()
    with transaction.atomic():  # a new draft that gets nothing is rolled back, but notes are not
        target = (
            draft_id
            or open_draft(
                actor=actor, title=title or f"Import {names}", origin=origin, line=line
            ).pk
        )
        if base and get_release(base).number not in ancestry(get_draft(target).workspace.base):
            update_draft(draft_id=target, actor=actor)  # or its older values would pass for edits
        with editing(target, actor) as writer:
            imported = _store(
                writer, uploads, names, prune=prune, base=base, adopt=adopt, learn=learn
            )
        conclude_import(
            imported,
            actor=actor,
            draft_id=target,
            is_new=not draft_id,
            reason=publish_reason,
            accept_crashes=accept_crashes,
        )
    if imported.comments:
        keep_comments(actor=actor, comments=imported.comments)
        holders = listed(dict.fromkeys(record.name for record in imported.comments.values()))
        imported.notes.append(
            f"Kept the files' comments as {counted(len(imported.comments), 'note')}, on {holders}."
        )
    return imported


def _store(
    writer: Writer,
    uploads: Sequence[Upload],
    names: str,
    *,
    prune: bool,
    base: int | None,
    adopt: Adoption | None,
    learn: bool,
) -> Imported:
    line, pending = writer.workspace.line, list(writer.workspace.changes.all())
    plan = plan_adoption(writer.content, uploads, adopt) if adopt else Plan([], [*uploads])
    if base is None:
        lay = partial(
            overlay,
            uploads=plan.uploads,
            prune=prune,
            keep_key_order=not prune,
            namesakes=removed_records(writer.workspace),
            released=published_content(line),
        )
        result = learning(lay, writer.content.with_records(plan.declarations), learn=learn)
    else:
        result = apply_edits(
            writer, plan.uploads, get_release(base).number, plan.declarations, learn=learn
        )
    result.problems += plan.problems
    if result.lessons:
        raise Contradicted(unsilenced(result.problems), result.lessons)
    if errors(result.problems):
        raise Invalid(unsilenced(result.problems))
    content, warnings, notes = result.content, unsilenced(result.problems), result.notes
    comments = comments_to_keep(result)
    del result  # its sources hold the files' whole text
    before = writer.content
    changes = writer.store(content, f"imported {names}")
    note_first_import(get_draft(writer.workspace.pk), before, writer.content)
    if adopted := listed(plan.paths):
        notes.append(f"Adopted {adopted}. The admin shows each type under Adopted files.")
    undone = undone_by(changes, pending, line) if base is None else []
    return Imported(None, changes, warnings, notes, undone, comments=comments)


def line_to_import_on(line: str, draft_id: int | None, base: int | None = None) -> str:
    if draft_id is None:
        return line or (get_release(base).line if base else MAIN)
    draft = get_draft(draft_id)
    if line and line != draft.line:
        raise WrongState(f"Draft {draft_id} is on line {draft.line}, not on {line}.")
    return draft.line


def conclude_import(
    imported: Imported,
    *,
    actor: User,
    draft_id: int,
    is_new: bool,
    reason: str,
    accept_crashes: bool,
) -> Imported:
    """End an import's transaction: drop a new draft that got nothing, or publish for a reason."""
    if is_new and not imported.changes:
        transaction.set_rollback(True)
        return imported
    if reason and proposal_of(get_draft(draft_id)).changes:
        imported.release = publish_draft(
            draft_id=draft_id, actor=actor, reason=reason, accept_crashes=accept_crashes
        )
    imported.draft = get_draft(draft_id)
    return imported
