"""What the verdicts on a draft add up to, and who may still give one."""

import json
from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Exists, F, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from apps.content.storage.changes import replay
from apps.documents.diff.changes import Change, compare
from apps.documents.merge.content import merge
from apps.documents.phrases import counted, listed
from apps.releases.history import content_at
from apps.review.models import Draft, Event, Verdict
from apps.review.proposals import proposal_of

Decision = Verdict.Decision


def authors_of(draft: Draft) -> QuerySet[User]:
    """Whoever created or edited the draft."""
    editors = draft.workspace.log.values("actor")
    return User.objects.filter(Q(pk=draft.created_by_id) | Q(pk__in=editors)).order_by("username")


def awaiting(user: User) -> QuerySet[Draft]:
    """The drafts in review that the user could decide on, and has not since they were edited.

    A request for changes is also answered by asking for another look.
    """
    if not user.has_perm("review.approve_draft"):
        return Draft.objects.none()
    latest = Verdict.objects.filter(draft=OuterRef("pk"), reviewer=user).order_by("-id")[:1]
    decided = Verdict.objects.filter(reviewer=user, edits=F("draft__workspace__edits"))
    asked_again = Event.objects.filter(
        draft=OuterRef("draft"), verb=Event.Verb.SUBMITTED, at__gt=OuterRef("at")
    )
    decided = decided.exclude(Exists(asked_again), decision=Decision.CHANGES_REQUESTED)
    return (
        Draft.objects.filter(state=Draft.State.IN_REVIEW)
        .exclude(Q(created_by=user) | Q(workspace__log__actor=user))
        .alias(verdict=Coalesce(Subquery(latest.values("id")), 0, output_field=IntegerField()))
        .exclude(verdict__in=decided.exclude(decision=Decision.WITHDRAWN).values("id"))
    )


@dataclass(frozen=True)
class Standing:
    """The latest verdict of each reviewer who still is one."""

    approvals: list[Verdict]
    stale: list[Verdict]
    requests: list[Verdict]
    required: int

    @property
    def obstacle(self) -> str:
        """Why review does not let the draft be published; empty if it does."""
        if self.requests:
            return f"{listed(str(v.reviewer) for v in self.requests)} requested changes."
        if missing := max(0, self.required - len(self.approvals)):
            stale = " An approval from before the last edit no longer counts." if self.stale else ""
            return f"The draft needs {counted(missing, 'more approval')}.{stale}"
        return ""


def standing_of(draft: Draft) -> Standing:
    verdicts = draft.verdicts.select_related("reviewer").defer("seen")
    latest = {verdict.reviewer_id: verdict for verdict in verdicts}.values()
    counting = [
        v for v in latest if not draft.is_live or v.reviewer.has_perm("review.approve_draft")
    ]
    approvals = [v for v in counting if v.decision == Decision.APPROVED]
    return Standing(
        approvals=[v for v in approvals if v.edits == draft.workspace.edits],
        stale=[v for v in approvals if v.edits != draft.workspace.edits],
        requests=[v for v in counting if v.decision == Decision.CHANGES_REQUESTED],
        required=settings.CONTENTDB_REQUIRED_APPROVALS,
    )


def changes_since(verdict: Verdict) -> list[Change]:
    """What the authors have changed since this verdict, apart from what others published."""
    proposal, base = proposal_of(verdict.draft), content_at(verdict.base)
    seen = replay(base, json.loads(verdict.seen))
    if verdict.base == verdict.draft.workspace.base:
        return compare(seen, proposal.content)
    # However a conflict was resolved, the result differs from one of its two sides.
    mine = merge(base, proposal.base, seen)
    theirs = merge(base, proposal.base, seen, {each.id: "theirs" for each in mine.conflicts})
    sides = [mine, theirs] if mine.conflicts else [mine]
    return [change for side in sides for change in compare(side.content, proposal.content)]
