"""Game files into a draft, all or nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.inference.plan import Adoption
from apps.adopted.inference.preview import proposed_kinds
from apps.assets.files import AssetFile
from apps.assets.importing import keep_pictures
from apps.content.actions import Writer, editing, require
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_workspace
from apps.documents.diff.changes import Change
from apps.documents.files.learning import Contradicted
from apps.documents.files.uploads import Upload
from apps.documents.merge.conflicts import Conflicting
from apps.documents.phrases import counted, listed
from apps.documents.problems import Problem, errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid, WrongState
from apps.releases.history import ancestry, get_release
from apps.releases.models import Release
from apps.review.actions.drafts import open_draft, update_draft
from apps.review.actions.keep_comments import comments_to_keep, keep_comments
from apps.review.actions.publish import publish_draft
from apps.review.crashes import note_first_import
from apps.review.imports.forecast import Forecast, beside_adoption, forecast, in_lines
from apps.review.imports.sent import Sent
from apps.review.imports.starts import remember_import
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft


@dataclass
class Imported:
    draft: Draft | None  # None if nothing changed and no draft was given
    changes: list[Change]
    warnings: list[Problem]
    notes: list[str]
    kept: list[str] = field(default_factory=list)  # others' changes that the files lack, and stay
    undone: list[str] = field(default_factory=list)  # and those that they take back
    summary: list[str] = field(default_factory=list)  # the changes that the notes do not tell of
    release: Release | None = None
    released: int = 0  # how many changes that has, with those that the draft had before
    comments: dict[str, Record] = field(default_factory=dict)  # which become notes
    id: int | None = None  # which the folder's next push gives as `pushed`
    exclude: Sequence[str] = ()  # the patterns of the files that the game leaves out


@transaction.atomic
def import_files(
    *,
    actor: User,
    uploads: Sequence[Upload],
    assets: Sequence[AssetFile] = (),
    draft_id: int | None = None,
    line: str = "",
    title: str = "",
    base: int | None = None,
    deleted: Collection[str] = (),
    pushed: int | None = None,
    origin: str = "",
    prune: bool = False,
    overwrite: bool = False,
    learn: bool = False,
    adopt: Adoption | None = None,
    exclude: Sequence[str] = (),
    publish_reason: str = "",
    accept_crashes: bool = False,
    dry_run: bool = False,
) -> Imported:
    """Merge what was edited in the files into the given draft, or a new one. `Sent` says how.

    A new draft is on `line`, or by default on that of `base`, or on main. With `origin`, go on in
    the actor's draft that has it. With `publish_reason`, release at once, unreviewed. A `dry_run`
    does it all and takes it back, so its draft and release are only what they would have been.
    """
    require(actor, "review.change_draft", "import files")
    sent = Sent(
        uploads, base, deleted, pushed, origin, prune, overwrite, learn, adopt, exclude, assets
    )
    line = line_to_import_on(line, draft_id, base)
    if draft_id is None and origin:
        earlier = Draft.objects.filter(created_by=actor, origin=origin, state__in=Draft.LIVE)
        draft_id = earlier.filter(workspace__line=line).values_list("pk", flat=True).first()
    with transaction.atomic():  # a new draft that gets nothing is rolled back, but notes are not
        title = title or f"Import {sent.names}"
        target = draft_id or open_draft(actor=actor, title=title, origin=origin, line=line).pk
        if base and get_release(base).number not in ancestry(get_draft(target).workspace.base):
            update_draft(draft_id=target, actor=actor)  # or its older values would pass for edits
        with editing(target, actor) as writer:
            ahead = forecast(sent, actor, writer.workspace, writer.content)
            imported = _store(writer, ahead, sent, dry_run=dry_run)
        conclude_import(
            imported,
            actor=actor,
            draft_id=target,
            is_new=not draft_id,
            reason=publish_reason,
            accept_crashes=accept_crashes,
        )
    _keep_comments(imported, actor)
    if dry_run:
        transaction.set_rollback(True)
        return imported
    is_open = imported.draft and not imported.release
    nearest = writer.workspace.base if is_open else published_workspace(line).base
    imported.id = remember_import(ahead.outcome, sent, imported.draft, nearest, ahead.earlier).pk
    return imported


def _store(writer: Writer, ahead: Forecast, sent: Sent, *, dry_run: bool) -> Imported:
    result, before = ahead.outcome.result, writer.content
    if ahead.outcome.conflicts:
        raise Conflicting(ahead.outcome.conflicts)
    if result.lessons:
        raise Contradicted(ahead.problems, result.lessons)
    if errors(ahead.problems):
        raise Invalid(ahead.problems)
    imported = Imported(None, [], ahead.problems, ahead.notes, ahead.kept, ahead.undone)
    if paths := ahead.outcome.plan.paths:
        adopted = listed(paths) if len(paths) <= 10 else counted(len(paths), "file")
        done = f"Adopted {adopted}. The admin shows each under Adopted files."
        imported.notes.append(f"Would adopt {adopted}." if dry_run else done)
    imported.notes += map(str, proposed_kinds(ahead.outcome.plan, result.content))
    imported.comments = comments_to_keep(result)
    result.files.clear()  # their sources hold the files' whole text
    result.entries.clear()
    imported.exclude = ahead.exclude
    imported.changes = writer.store(result.content, f"imported {sent.names}", values="stay")
    keep_pictures(sent.assets, imported.changes)
    imported.summary = in_lines(beside_adoption(imported.changes, ahead.outcome.plan))
    note_first_import(get_draft(writer.workspace.pk), before, writer.content)
    return imported


def _keep_comments(imported: Imported, actor: User) -> None:
    if imported.comments:
        keep_comments(actor=actor, comments=imported.comments)
        holders = listed(dict.fromkeys(record.name for record in imported.comments.values()))
        notes = counted(len(imported.comments), "note")
        imported.notes.append(f"Kept the files' comments as {notes}, on {holders}.")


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
    if reason and (changes := proposal_of(get_draft(draft_id)).changes):
        imported.released = len(changes)
        imported.release = publish_draft(
            draft_id=draft_id, actor=actor, reason=reason, accept_crashes=accept_crashes
        )
    imported.draft = get_draft(draft_id)
    return imported
