"""Game files into a draft, all or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.adopt import Adoption, Plan, plan_adoption
from apps.content.actions import editing, require
from apps.content.models import MAIN
from apps.content.problems import unsilenced
from apps.content.storage.changes import removed_records
from apps.content.storage.snapshots import published_content
from apps.documents.diff.changes import Change
from apps.documents.files.overlay import overlay
from apps.documents.files.read import Upload
from apps.documents.phrases import listed
from apps.documents.problems import Problem, errors
from apps.documents.refusals import Invalid, WrongState
from apps.releases.history import ancestry, get_release
from apps.releases.models import Release
from apps.releases.revisions import undone_by
from apps.review.actions.drafts import open_draft, update_draft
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
) -> Imported:
    """Add and update records, in the given draft or a new one.

    With `prune`, also remove what the files lack and take their order. With `base`, the files are
    edited copies of that release's, and only their differences from it are applied. With
    `origin`, go on in the actor's draft that has it. With `publish_reason`, release at once,
    unreviewed.
    With `adopt`, also take files of no known format.
    A new draft is on `line`, or by default on that of `base`, or on main.
    """
    require(actor, "review.change_draft", "import files")
    names = listed((upload.path_in_game for upload in uploads), most=3)
    line = line_to_import_on(line, draft_id, base)
    if draft_id is None and origin:
        earlier = Draft.objects.filter(created_by=actor, origin=origin, state__in=Draft.LIVE)
        draft_id = earlier.filter(workspace__line=line).values_list("pk", flat=True).first()
    is_new = draft_id is None
    if draft_id is None:
        draft_id = open_draft(
            actor=actor, title=title or f"Import {names}", origin=origin, line=line
        ).pk
    if base and get_release(base).number not in ancestry(get_draft(draft_id).workspace.base):
        update_draft(draft_id=draft_id, actor=actor)  # or its older values would pass for edits
    with editing(draft_id, actor) as writer:
        pending = list(writer.workspace.changes.all())
        plan = plan_adoption(writer.content, uploads, adopt) if adopt else Plan([], [*uploads])
        content, uploads = writer.content.with_records(plan.types), plan.uploads
        if base is None:
            removed = removed_records(writer.workspace)
            result = overlay(
                content,
                uploads,
                prune=prune,
                keep_key_order=not prune,
                namesakes=removed,
                released=published_content(line),
            )
        else:
            result = apply_edits(writer, uploads, get_release(base).number, plan.types)
        result.problems += plan.problems
        if errors(result.problems):
            raise Invalid(unsilenced(result.problems))
        content, warnings, notes = result.content, unsilenced(result.problems), result.notes
        del result  # its sources hold the files' whole text
        before = writer.content
        changes = writer.store(content, f"imported {names}")
        note_first_import(get_draft(draft_id), before, writer.content)
    if adopted := listed(file_type.name for file_type in plan.types):
        notes.append(f"Adopted {adopted}. The admin shows each type under Adopted files.")
    imported = Imported(
        None, changes, warnings, notes, undone_by(changes, pending, line) if base is None else []
    )
    return conclude_import(
        imported,
        actor=actor,
        draft_id=draft_id,
        is_new=is_new,
        reason=publish_reason,
        accept_crashes=accept_crashes,
    )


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
