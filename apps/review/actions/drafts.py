"""A draft's life, up to publishing."""

from collections.abc import Mapping

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import dateformat, timezone

from apps.content.actions import require
from apps.content.models import MAIN, PUBLISHED, Workspace
from apps.content.storage.changes import rebase_changes
from apps.content.storage.snapshots import get_workspace, published_workspace
from apps.content.storage.write import Unstorable, copy_rows, drop_rows, write_content
from apps.documents.content import Content
from apps.documents.merge.conflicts import Conflicting, Side
from apps.documents.merge.content import merge
from apps.documents.phrases import listed, one_line, shortened
from apps.documents.refusals import WrongState
from apps.releases.history import content_at
from apps.review.models import Draft, Event
from apps.review.proposals import is_blank, proposal_of, stray_changes
from apps.review.queries import drafts_of, get_draft, releases_behind
from apps.review.signals import announce


def lock_draft(draft_id: int, *states: Draft.State) -> Draft:
    """Hold the draft until the transaction ends, provided that it is in one of these states."""
    if draft_id != PUBLISHED:
        get_workspace(draft_id, lock=True)
    draft = get_draft(draft_id)
    if draft.state not in states:
        wanted = " or ".join(state.label.lower() for state in states)
        raise WrongState(f"Draft {draft_id} is {draft.get_state_display().lower()}, not {wanted}.")
    return draft


@transaction.atomic
def open_draft(
    *, actor: User, title: str = "", description: str = "", origin: str = "", line: str = MAIN
) -> Draft:
    require(actor, "review.add_draft", "open a draft")
    published = published_workspace(line, lock=True)
    workspace = Workspace.objects.create(line=line)
    copy_rows(published, workspace)
    today = dateformat.format(timezone.localdate(), "j F")
    draft = Draft.objects.create(
        workspace=workspace,
        title=_title(title) or f"Changes by {actor}, {today}",
        description=description,
        created_by=actor,
        origin=origin,
    )
    announce(draft, actor, Event.Verb.OPENED)
    return draft


@transaction.atomic
def current_draft(*, actor: User, line: str = MAIN) -> Draft:
    """The line's open draft that the actor last worked in, or else a new one.

    Never one in review, nor one with a job of its own: an edit must not ship a forgotten restore.
    One without changes catches up with the published content first.
    """
    User.objects.select_for_update(no_key=True).get(pk=actor.pk)  # a double click opens only one
    mine = drafts_of(actor).filter(state="open", origin="", workspace__line=line)
    draft = mine.first() or open_draft(actor=actor, line=line)
    if releases_behind(draft) and is_blank(draft):
        return update_draft(draft_id=draft.pk, actor=actor)
    return draft


@transaction.atomic
def describe_draft(*, draft_id: int, actor: User, title: str, description: str) -> Draft:
    require(actor, "review.change_draft", "change a draft")
    draft = lock_draft(draft_id, *Draft.LIVE)
    earlier = draft.title, draft.description
    draft.title, draft.description = _title(title) or draft.title, description
    if earlier != (draft.title, draft.description):
        draft.save()
        announce(draft, actor, Event.Verb.DESCRIBED, "Before: " + "\n".join(earlier).strip())
    return draft


@transaction.atomic
def submit_draft(*, draft_id: int, actor: User) -> Draft:
    """Ask for review, or for another look at a draft that is in review already."""
    require(actor, "review.change_draft", "submit a draft")
    draft = lock_draft(draft_id, *Draft.LIVE)
    if not proposal_of(draft).changes:
        raise WrongState("The draft changes nothing yet, so there is nothing to review.")
    draft.state = Draft.State.IN_REVIEW
    draft.save()
    announce(draft, actor, Event.Verb.SUBMITTED)
    return draft


@transaction.atomic
def update_draft(*, draft_id: int, actor: User, choices: Mapping[str, Side] | None = None) -> Draft:
    """Merge in what was published since. `choices` decide conflicts, and that counts as an edit."""
    require(actor, "review.change_draft", "update a draft")
    draft = lock_draft(draft_id, *Draft.LIVE)
    published = published_workspace(draft.line, lock=True)
    proposal, workspace = proposal_of(draft), draft.workspace
    if not proposal.is_behind:
        return draft
    merged = proposal.merged
    if merged.conflicts:
        merged = merge(proposal.base, proposal.published, proposal.content, choices)
        if merged.conflicts:
            raise Conflicting(merged.conflicts)
        workspace.edits += 1
        workspace.log.create(actor=actor, summary="resolved the conflicts")
        for notice in (each for each in proposal.merged.conflicts if each.is_notice):
            workspace.log.create(actor=actor, summary=f"accepted this: {notice}")
    if proposal.restores:  # its content stays, so it now undoes more than its reviewers saw
        workspace.edits += 1
    if strays := stray_changes(draft):
        names = listed(change.record.name for change in strays)
        workspace.log.create(actor=actor, summary=f"kept changes made outside contentdb to {names}")
    workspace.base = published.base
    write_content(workspace, merged.content)
    rebase_changes(workspace, proposal.published, merged.content)
    announce(draft, actor, Event.Verb.UPDATED)
    return draft


@transaction.atomic
def close_draft(*, draft_id: int, actor: User) -> Draft:
    require(actor, "review.change_draft", "close a draft")
    draft = lock_draft(draft_id, *Draft.LIVE)
    drop_rows(draft.workspace)
    draft.state = Draft.State.CLOSED
    draft.save()
    announce(draft, actor, Event.Verb.CLOSED)
    return draft


@transaction.atomic
def reopen_draft(*, draft_id: int, actor: User) -> Draft:
    require(actor, "review.change_draft", "reopen a draft")
    draft = lock_draft(draft_id, Draft.State.CLOSED)
    proposal, workspace = proposal_of(draft), draft.workspace
    rebase_changes(workspace, proposal.base, proposal.content)
    base, published = workspace.base, published_workspace(draft.line, lock=True)
    copy_rows(published, workspace)
    try:
        with transaction.atomic():
            set_back(workspace, base, proposal.content)
    except Unstorable:  # what the tables have come to refuse may have been mended since
        latest = content_at(published.base)
        merged = merge(proposal.base, latest, proposal.content)
        if merged.conflicts:
            raise
        rebase_changes(workspace, latest, merged.content)
        set_back(workspace, published.base, merged.content)
    draft.state = Draft.State.OPEN
    draft.save()
    announce(draft, actor, Event.Verb.REOPENED)
    return draft


def set_back(workspace: Workspace, base: int, content: Content) -> None:
    """Turn a fresh copy of the published workspace into one that started from an older release."""
    workspace.base = base
    write_content(workspace, content)


def _title(text: str) -> str:
    return shortened(one_line(" ".join(text.split())), 200)
