"""Game files into a draft, all or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.changes import removed_records
from apps.content.editing import Editor, editing, require
from apps.content.problems import unsilenced
from apps.documents.checking import findings_between, new_errors
from apps.documents.comparing import Change
from apps.documents.conflicts import Conflicting
from apps.documents.files import Upload, read_file
from apps.documents.importing import Overlay, overlay
from apps.documents.merging import merge
from apps.documents.phrases import listed
from apps.documents.problems import Problem, errors
from apps.documents.records import Content
from apps.documents.refusals import Invalid
from apps.releases.history import content_at, get_release, undone_by
from apps.releases.models import Release
from apps.review.drafts import get_draft, open_draft
from apps.review.models import Draft, PushedFile
from apps.review.proposals import proposal_of
from apps.review.publishing import publish_draft


@dataclass
class Imported:
    draft: Draft | None  # None if nothing changed and no draft was given
    changes: list[Change]
    warnings: list[Problem]
    notes: list[str]
    undone: list[str] = field(default_factory=list)  # published changes that the files take back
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
) -> Imported:
    """Add and update records, in the given draft or a new one.

    With `prune`, also remove what the files lack and take their order. With `base`, the files are
    edited copies of that release's, and only their differences from it are applied. With
    `origin`, go on in the actor's draft that has it. With `publish_reason`, release at once,
    unreviewed.
    """
    require(actor, "review.change_draft", "import files")
    names = listed(PurePath(upload.name).name for upload in uploads)
    if draft_id is None and origin:
        earlier = Draft.objects.filter(created_by=actor, origin=origin, state__in=Draft.LIVE)
        draft_id = earlier.values_list("pk", flat=True).first()
    is_new = draft_id is None
    if draft_id is None:
        draft_id = open_draft(actor=actor, title=title or f"Import {names}", origin=origin).pk
    with editing(draft_id, actor) as editor:
        if base is None:
            removed = removed_records(editor.workspace)
            result = overlay(
                editor.content, uploads, prune=prune, keep_key_order=not prune, namesakes=removed
            )
            content = _accepted(result)
        else:
            result, content = _apply_edits(editor, uploads, get_release(base).number)
        warnings, notes = unsilenced(result.problems), result.notes
        del result  # its sources hold the files' whole text
        changes = editor.store(content, f"imported {names}")
    imported = Imported(None, changes, warnings, notes, undone_by(changes) if base is None else [])
    return conclude_import(
        imported, actor=actor, draft_id=draft_id, is_new=is_new, reason=publish_reason
    )


def conclude_import(
    imported: Imported, *, actor: User, draft_id: int, is_new: bool, reason: str
) -> Imported:
    """End an import's transaction: drop a new draft that got nothing, or publish for a reason."""
    if is_new and not imported.changes:
        transaction.set_rollback(True)
        return imported
    if reason and proposal_of(get_draft(draft_id)).changes:
        imported.release = publish_draft(draft_id=draft_id, actor=actor, reason=reason)
    imported.draft = get_draft(draft_id)
    return imported


def _accepted(result: Overlay) -> Content:
    if errors(result.problems):
        raise Invalid(unsilenced(result.problems))
    return result.content


def _apply_edits(editor: Editor, uploads: Sequence[Upload], base: int) -> tuple[Overlay, Content]:
    """Merge in what the files changed since the release, or since they were last pushed here."""
    release, current = content_at(base), editor.content
    # The files may use fields that have been declared since.
    start = release.without(release.declaring).with_records(current.declaring)
    newer = [record for record in current if not release.get(record.kind.slug, record.uid)]

    def edit(content: Content, files: Sequence[Upload]) -> Overlay:
        namesakes = [record for record in newer if not content.get(record.kind.slug, record.uid)]
        return overlay(content, files, prune=True, base=release, namesakes=namesakes)

    pushed = PushedFile.objects.filter(draft_id=editor.workspace.pk, base=base)
    if earlier := _pushed_before(list(pushed), uploads, current):
        before = edit(start, earlier)
        start = start if errors(before.problems) else before.content
    result = edit(start, uploads)
    merged = merge(start, current, _accepted(result))
    if merged.conflicts:
        raise Conflicting(merged.conflicts)
    if found := new_errors(current, findings_between(merged.content)):
        raise Invalid([record.problem(finding, current.declared) for record, finding in found])
    for upload, file in zip(uploads, result.files, strict=True):
        assert file.format
        PushedFile.objects.update_or_create(
            {"data": upload.data}, draft_id=editor.workspace.pk, base=base, format=file.format.name
        )
    return result, merged.content


def _pushed_before(
    pushed: list[PushedFile], uploads: Sequence[Upload], content: Content
) -> list[Upload]:
    """The earlier copies of these same files."""
    formats = [read_file(upload, content.declared).format for upload in uploads] if pushed else []
    names = {file_format.name for file_format in formats if file_format}
    return [Upload(file.format, bytes(file.data)) for file in pushed if file.format in names]
