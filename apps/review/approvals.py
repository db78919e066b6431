"""What the verdicts on a draft add up to, and who may still give one."""

import json
from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Exists, F, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from apps.content.cache import Recent
from apps.content.storage.snapshots import published_workspace
from apps.documents.content import Content
from apps.documents.diff.altered import altered
from apps.documents.diff.changes import Change, compare
from apps.documents.merge.content import merge
from apps.documents.phrases import counted, listed
from apps.documents.problems import Problem, new_and_known
from apps.releases.history import content_after, content_at
from apps.releases.models import Release
from apps.review.models import Draft, Event, Verdict
from apps.review.proposals import proposal_between, proposal_of

Decision = Verdict.Decision


def authors_of(draft: Draft) -> QuerySet[User]:
    """Whoever created or edited the draft."""
    editors = draft.workspace.log.values("actor")
    return User.objects.filter(Q(pk=draft.created_by_id) | Q(pk__in=editors)).order_by("username")


def awaiting(user: User) -> QuerySet[Draft]:
    """The drafts in review that the user could decide on, and has not since they were edited.

    A request for changes is also answered by asking for another look, and an approval also ends
    when a release overtakes it.
    """
    if not user.has_perm("review.approve_draft"):
        return Draft.objects.none()
    latest = Verdict.objects.filter(draft=OuterRef("pk"), reviewer=user).order_by("-id")[:1]
    decided = Verdict.objects.filter(reviewer=user, edits=F("draft__workspace__edits"))
    asked_again = Event.objects.filter(
        draft=OuterRef("draft"), verb=Event.Verb.SUBMITTED, at__gt=OuterRef("at")
    )
    decided = decided.exclude(Exists(asked_again), decision=Decision.CHANGES_REQUESTED)
    drafts = (
        Draft.objects.filter(state=Draft.State.IN_REVIEW)
        .exclude(Q(created_by=user) | Q(workspace__log__actor=user))
        .annotate(verdict=Coalesce(Subquery(latest.values("id")), 0, output_field=IntegerField()))
    )
    approvals = decided.filter(decision=Decision.APPROVED, pk__in=drafts.values("verdict"))
    approvals = approvals.select_related("draft__workspace").defer("seen")
    overtaken = [approval.pk for approval in approvals if is_overtaken(approval)]
    decided = decided.exclude(decision=Decision.WITHDRAWN).exclude(pk__in=overtaken)
    return drafts.exclude(verdict__in=decided.values("id"))


@dataclass(frozen=True)
class Standing:
    """The latest verdict of each reviewer who still is one."""

    approvals: list[Verdict]
    edited: list[Verdict]  # approvals from before the last edit
    overtaken: list[Verdict]  # and from before a release that changed what the draft would do
    requests: list[Verdict]
    required: int

    @property
    def stale(self) -> list[Verdict]:
        return [*self.edited, *self.overtaken]

    @property
    def obstacle(self) -> str:
        """Why review does not let the draft be published; empty if it does."""
        if self.requests:
            return f"{listed(str(v.reviewer) for v in self.requests)} requested changes."
        if missing := max(0, self.required - len(self.approvals)):
            return f"The draft needs {counted(missing, 'more approval')}.{self._why_stale}"
        return ""

    @property
    def _why_stale(self) -> str:
        if self.overtaken:
            return (
                " An approval no longer counts, because a later release changed the draft's "
                "values or gave it a new warning."
            )
        return " An approval from before the last edit no longer counts." if self.edited else ""


def standing_of(draft: Draft) -> Standing:
    verdicts = draft.verdicts.select_related("reviewer").defer("seen")
    latest = {verdict.reviewer_id: verdict for verdict in verdicts}.values()
    counting = [
        v for v in latest if not draft.is_live or v.reviewer.has_perm("review.approve_draft")
    ]
    approvals = [v for v in counting if v.decision == Decision.APPROVED]
    current = [v for v in approvals if is_current(v)]
    overtaken = [v for v in current if is_overtaken(v)]
    return Standing(
        approvals=[v for v in current if v not in overtaken],
        edited=[v for v in approvals if v not in current],
        overtaken=overtaken,
        requests=[v for v in counting if v.decision == Decision.CHANGES_REQUESTED],
        required=settings.CONTENTDB_REQUIRED_APPROVALS,
    )


_covered: Recent[bool] = Recent(1000)


def is_current(verdict: Verdict) -> bool:
    """Whether the draft still proposes what the reviewer saw."""
    workspace = verdict.draft.workspace
    if verdict.edits != workspace.edits:
        return False

    def is_covered() -> bool:
        proposal = proposal_of(verdict.draft)
        # Updating the draft and upgrading its documents can change the digest, but not the meaning.
        return verdict.digest == proposal.changes_digest or any(
            not compare(seen, proposal.content) for seen in _seen_today(verdict)
        )

    return not workspace.editable or _covered.fetch((verdict.pk, workspace.stamp), is_covered)


_overtaken: Recent[bool] = Recent(1000)


def is_overtaken(verdict: Verdict) -> bool:
    """Whether releases since the verdict make the draft do what its reviewer has not seen."""
    workspace = verdict.draft.workspace
    if not workspace.editable:  # its release, if it has one, remembers who still counted
        later = Release.objects.filter(workspace=workspace, parent__gt=verdict.latest)
        return later.exclude(approvers=verdict.reviewer_id).exists()
    published = published_workspace(workspace.line)
    key = verdict.pk, workspace.stamp, published.stamp
    return published.base != verdict.latest and _overtaken.fetch(
        key, lambda: any(merged_since(verdict))
    )


def merged_since(verdict: Verdict) -> tuple[list[Change], list[Problem]]:
    """What later releases do to the draft: the values of its own that change, and new warnings.

    Nothing while it has conflicts, since deciding those needs a new approval anyway.
    """
    now = proposal_of(verdict.draft)
    if now.merged.conflicts:
        return [], []
    then = proposal_between(verdict.base, _seen(verdict), verdict.latest, now.restores)
    values = altered(compare(then.published, then.merged.content), now.merged.content)
    added = now.checks.added
    return values, new_and_known(added, then.checks.added)[0] if added else []


def edits_since(verdict: Verdict) -> list[Change]:
    """Where the draft no longer has the value that the reviewer saw."""
    return compare(_seen_today(verdict)[0], proposal_of(verdict.draft).content)


def overruled_since(verdict: Verdict) -> list[Change]:
    """Where it still has that value, which has since won a conflict with a published one."""
    seen, *if_theirs_won = _seen_today(verdict)
    content, found = proposal_of(verdict.draft).content, []
    edits = {(c.record.uid, c.action): {f.key for f in c.fields} for c in compare(seen, content)}
    for change in compare(if_theirs_won[0], content) if if_theirs_won else ():
        edited = edits.get((change.record.uid, change.action))
        change.fields = [field for field in change.fields if field.key not in (edited or ())]
        if change.fields or edited is None:
            found.append(change)
    return found


def _seen(verdict: Verdict) -> Content:
    return content_after(verdict.base, json.loads(verdict.seen), verdict.shape_version)


def _seen_today(verdict: Verdict) -> list[Content]:
    """What the reviewer saw, on the draft's present base: once for each side of any conflict."""
    seen = _seen(verdict)
    if verdict.base == verdict.draft.workspace.base:
        return [seen]
    then, now = content_at(verdict.base), content_at(verdict.draft.workspace.base)
    mine = merge(then, now, seen)
    if not mine.conflicts:
        return [mine.content]
    theirs = merge(then, now, seen, {each.id: "theirs" for each in mine.conflicts})
    return [mine.content, theirs.content]
