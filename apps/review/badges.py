"""What a list of drafts says about each, beside its state."""

from dataclasses import dataclass

from apps.content.cache import Recent
from apps.content.storage.snapshots import published_workspace
from apps.documents.phrases import counted
from apps.documents.problems import crashes
from apps.releases.history import stored_content
from apps.review.approvals import standing_of
from apps.review.models import Draft, Event
from apps.review.proposals import proposal_between, proposal_of
from apps.review.queries import releases_behind


@dataclass(frozen=True)
class Badge:
    text: str
    tone: str = ""


_outlooks: Recent[Badge] = Recent(256)
_crash_marks: Recent[list[Badge]] = Recent(1000)


def badges_of(draft: Draft) -> list[Badge]:
    if draft.state == Draft.State.PUBLISHED:
        release = draft.workspace.release
        return _crash_badges(len(release.added_crashes), release.inherited_crashes)
    if not draft.is_live:
        return []
    threads = draft.comments.filter(parent=None, resolved_by=None).count()
    badges = [Badge(counted(threads, "open comment"))] if threads else []
    if not draft.workspace.changes.exists():
        return [*badges, Badge("no changes")]
    standing = standing_of(draft)
    badges += _crashes_of(draft, is_merged=bool(standing.approvals or standing.stale))
    if releases_behind(draft):
        badges.append(Badge("behind", "warning"))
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


def _crashes_of(draft: Draft, *, is_merged: bool) -> list[Badge]:
    """From stored changes, not rows. Merging each draft after each release would be too slow."""
    workspace = draft.workspace
    latest = published_workspace(draft.line).base if is_merged else workspace.base

    def marks() -> list[Badge]:
        content = stored_content(workspace)
        checks = proposal_between(workspace.base, content, latest, draft.restores).checks
        return _crash_badges(len(checks.crashes), len(crashes(checks.old)))

    return _crash_marks.fetch((draft.pk, workspace.stamp, workspace.base, latest), marks)


def _crash_badges(added: int, inherited: int) -> list[Badge]:
    marks = [("adds", added, "crash"), ("inherits", inherited, "crash inherited")]
    return [Badge(f"{verb} {counted(n, 'crash warning')}", tone) for verb, n, tone in marks if n]


def _outlook(draft: Draft) -> Badge:
    """Whether an approved draft can be published. It takes a merge, too much for every draft."""
    proposal = proposal_of(draft)
    if hindrance := proposal.hindrance:
        return Badge(hindrance, "" if proposal.is_published_already else "error")
    return Badge("approved", "approved")
