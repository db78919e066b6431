"""Approving a draft, and requesting changes."""

import json

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import require
from apps.content.storage.changes import versions_between
from apps.documents.refusals import Forbidden, Stale
from apps.review.actions.drafts import lock_draft
from apps.review.models import Draft, Event, Verdict
from apps.review.proposals import proposal_of
from apps.review.signals import announce
from apps.review.standing import authors_of

Decision = Verdict.Decision


@transaction.atomic
def approve_draft(*, draft_id: int, actor: User, digest: str, text: str = "") -> Draft:
    """`digest` names the changes that the reviewer saw."""
    draft = _lock_for_review(draft_id, actor)
    if proposal_of(draft).digest != digest:
        raise Stale("The draft has changed since you read it. Look at its changes again.")
    return _decide(draft, actor, Decision.APPROVED, text)


@transaction.atomic
def request_changes(*, draft_id: int, actor: User, text: str = "") -> Draft:
    return _decide(_lock_for_review(draft_id, actor), actor, Decision.CHANGES_REQUESTED, text)


@transaction.atomic
def withdraw_verdict(*, draft_id: int, actor: User) -> Draft:
    """The way out for a reviewer who requested changes and then made them."""
    require(actor, "review.approve_draft", "review a draft")
    return _decide(lock_draft(draft_id, *Draft.LIVE), actor, Decision.WITHDRAWN, "")


def _lock_for_review(draft_id: int, actor: User) -> Draft:
    require(actor, "review.approve_draft", "review a draft")
    draft = lock_draft(draft_id, Draft.State.IN_REVIEW)
    if authors_of(draft).filter(pk=actor.pk).exists():
        raise Forbidden("You created or edited this draft, so somebody else has to review it.")
    return draft


def _decide(draft: Draft, actor: User, decision: Verdict.Decision, text: str) -> Draft:
    proposal, workspace = proposal_of(draft), draft.workspace
    draft.verdicts.create(
        reviewer=actor,
        decision=decision,
        text=text,
        digest=proposal.digest,
        edits=workspace.edits,
        base=workspace.base,
        shape_version=workspace.shape_version,
        seen=json.dumps(list(versions_between(proposal.base, proposal.content))),
    )
    announce(draft, actor, Event.Verb(decision.value), text)
    return draft
