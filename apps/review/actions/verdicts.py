"""Approving a draft, and requesting changes."""

import json
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import require
from apps.content.storage.changes import versions_between
from apps.documents.refusals import Forbidden
from apps.review.actions.drafts import lock_draft
from apps.review.approvals import authors_of
from apps.review.crashes import Acceptance, accepted, to_accept
from apps.review.models import Draft, Event, Verdict
from apps.review.proposals import Proposal, proposal_of
from apps.review.signals import announce

Decision = Verdict.Decision


@transaction.atomic
def approve_draft(
    *, draft_id: int, actor: User, digest: str, text: str = "", accept_crashes: Acceptance = False
) -> Draft:
    """`digest` names what the reviewer saw. Crashes not accepted here are left to the publisher."""
    draft = _lock_for_review(draft_id, actor)
    proposal = proposal_of(draft)
    proposal.require_seen(digest)
    keys = accepted(to_accept(draft, proposal.checks), accept_crashes)
    return _decide(draft, proposal, actor, Decision.APPROVED, text, keys)


@transaction.atomic
def request_changes(*, draft_id: int, actor: User, text: str = "") -> Draft:
    draft = _lock_for_review(draft_id, actor)
    return _decide(draft, proposal_of(draft), actor, Decision.CHANGES_REQUESTED, text)


@transaction.atomic
def withdraw_verdict(*, draft_id: int, actor: User) -> Draft:
    """The way out for a reviewer who requested changes and then made them."""
    require(actor, "review.approve_draft", "review a draft")
    draft = lock_draft(draft_id, *Draft.LIVE)
    return _decide(draft, proposal_of(draft), actor, Decision.WITHDRAWN, "")


def _lock_for_review(draft_id: int, actor: User) -> Draft:
    require(actor, "review.approve_draft", "review a draft")
    draft = lock_draft(draft_id, Draft.State.IN_REVIEW)
    if authors_of(draft).filter(pk=actor.pk).exists():
        raise Forbidden("You created or edited this draft, so somebody else has to review it.")
    return draft


def _decide(
    draft: Draft,
    proposal: Proposal,
    actor: User,
    decision: Verdict.Decision,
    text: str,
    accepted_crashes: Sequence[str] = (),
) -> Draft:
    """Takes the proposal that was checked, since others may publish meanwhile."""
    workspace = draft.workspace
    draft.verdicts.create(
        reviewer=actor,
        decision=decision,
        text=text,
        digest=proposal.changes_digest,
        edits=workspace.edits,
        base=workspace.base,
        latest=proposal.latest,
        accepted_crashes=accepted_crashes,
        shape_version=workspace.shape_version,
        seen=json.dumps(list(versions_between(proposal.base, proposal.content))),
    )
    announce(draft, actor, Event.Verb(decision.value), text)
    return draft
