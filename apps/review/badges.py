"""What a list of drafts says about each, beside its state."""

from dataclasses import dataclass

from apps.content.cache import Recent
from apps.content.storage.snapshots import published_workspace
from apps.documents.phrases import counted
from apps.review.models import Draft, Event
from apps.review.proposals import proposal_of
from apps.review.queries import releases_behind
from apps.review.standing import standing_of


@dataclass(frozen=True)
class Badge:
    text: str
    tone: str = ""


_outlooks: Recent[Badge] = Recent(256)


def badges_of(draft: Draft) -> list[Badge]:
    if not draft.is_live:
        return []
    threads = draft.comments.filter(parent=None, resolved_by=None).count()
    badges = [Badge(counted(threads, "open comment"))] if threads else []
    if not draft.workspace.changes.exists():
        return [*badges, Badge("no changes")]
    if releases_behind(draft):
        badges.append(Badge("behind", "warning"))
    standing = standing_of(draft)
    if standing.requests:
        latest = max(verdict.at for verdict in standing.requests)
        if draft.events.filter(verb=Event.Verb.SUBMITTED, at__gt=latest).exists():
            badges.append(Badge("asked for another look", "info"))
        else:
            badges.append(Badge("changes requested", "error"))
    elif standing.approvals and not standing.obstacle:
        key = draft.pk, draft.workspace.stamp, published_workspace(draft.line).stamp
        badges.append(_outlooks.fetch(key, lambda: _outlook(draft)))
    elif standing.stale:
        badges.append(Badge("approval is stale", "warning"))
    return badges


def _outlook(draft: Draft) -> Badge:
    """Whether an approved draft can be published. It takes a merge, too much for every draft."""
    proposal = proposal_of(draft)
    if conflicts := proposal.merged.conflicts:
        return Badge(counted(len(conflicts), "conflict"), "error")
    if proposal.is_published_already:
        return Badge("nothing left to publish")
    if proposal.is_outdated_restore:
        return Badge("needs updating", "error")
    if errors := proposal.checks.errors:
        return Badge(counted(len(errors), "error"), "error")
    if denied := proposal.checks.denied:
        return Badge(counted(len(denied), "denied warning"), "error")
    return Badge("approved", "approved")
