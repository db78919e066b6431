from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import require
from apps.content.storage.changes import rebase_changes
from apps.content.storage.snapshots import published_workspace
from apps.content.storage.write import drop_rows
from apps.documents.catalogue import file_names
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare
from apps.documents.diff.words import lines
from apps.documents.merge.conflicts import Conflicting
from apps.documents.phrases import counted, listed
from apps.documents.problems import Problem
from apps.documents.refusals import Invalid, WrongState
from apps.releases.models import Release
from apps.releases.write import write_release
from apps.review.actions.drafts import lock_draft
from apps.review.approvals import authors_of, standing_of
from apps.review.crashes import Acceptance, acceptors, require_accepted, unaccepted
from apps.review.models import Draft, Event
from apps.review.proposals import Proposal, proposal_of, stray_changes
from apps.review.signals import announce


@transaction.atomic
def publish_draft(
    *,
    draft_id: int,
    actor: User,
    reason: str = "",
    digest: str = "",
    accept_crashes: Acceptance = False,
) -> Release:
    """Merge the draft into the published content, as the next release.

    An admin's `reason` skips the review and marks the release. `digest`, if given, names what
    the actor saw. They must accept the crash warnings that no approver has. Publishing a draft
    again returns its release.
    """
    require(actor, "review.publish_draft", "publish")
    if reason := reason.strip():
        require(actor, "review.skip_review", "publish without review")
    draft = lock_draft(draft_id, *Draft.LIVE, Draft.State.PUBLISHED)
    workspace = draft.workspace
    if draft.state == Draft.State.PUBLISHED:
        return workspace.release
    published = published_workspace(draft.line, lock=True)
    proposal, standing = proposal_of(draft), standing_of(draft)
    if digest:
        proposal.require_seen(digest)
    content = _checked_result(proposal)
    checks = proposal.checks
    _refuse_denied(checks.denied)
    strays = stray_changes(draft)
    is_blocked = standing.obstacle and not reason
    is_approved = {approval.digest for approval in standing.approvals} == {proposal.changes_digest}
    if not is_approved and (is_blocked or not digest):
        _refuse_unseen(strays)
    if is_blocked:
        raise WrongState(standing.obstacle)
    left = unaccepted(draft, checks, standing.approvals)
    require_accepted(left, accept_crashes)
    accepted_by = [*acceptors(draft, checks, standing.approvals), *([actor] if left else [])]
    if proposal.is_behind or strays:
        workspace.base = published.base
        rebase_changes(workspace, proposal.published, content)
    release = write_release(
        published=published,
        source=workspace,
        content=content,
        actor=actor,
        title=draft.title,
        notes=draft.description,
        authors=authors_of(draft),
        approvers=[approval.reviewer for approval in standing.approvals],
        crashes_accepted_by=accepted_by,
        unreviewed_reason=reason,
        added_crashes=checks.crashes,
    )
    drop_rows(workspace)
    draft.state = Draft.State.PUBLISHED
    draft.save()
    announce(draft, actor, Event.Verb.PUBLISHED, reason)
    return release


def _checked_result(proposal: Proposal) -> Content:
    if proposal.is_outdated_restore:
        raise WrongState(
            f"Others have published since this draft began, and restoring release "
            f"{proposal.restores} undoes that too. Update the draft, and have it reviewed again."
        )
    merged = proposal.merged
    if merged.conflicts:
        raise Conflicting(merged.conflicts)
    if found := proposal.checks.errors:
        raise Invalid(found)
    if not compare(proposal.published, merged.content):
        raise WrongState(
            "The draft changes nothing that is published, so there is no release to make."
        )
    if not file_names(merged.content):
        raise WrongState("The release would have none of the game's files.")
    return merged.content


def _refuse_unseen(strays: list[Change]) -> None:
    if strays:
        named = listed((line for change in strays for line in lines(change)), most=3)
        raise WrongState(
            f"The draft holds changes that were made outside contentdb: {named}. Have them "
            "reviewed, or undo them with “contentdb verify --repair”."
        )


def _refuse_denied(denied: list[Problem]) -> None:
    if denied:
        first = denied[0]
        raise WrongState(
            f"The draft adds {counted(len(denied), 'warning')} that CONTENTDB_DENY does not allow "
            f"to be published. Begin with {first.code.name}: {first.message}"
        )
