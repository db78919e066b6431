"""What a draft proposes: its changes, and the result of merging them into published content."""

from dataclasses import dataclass
from functools import cached_property

from django.conf import settings

from apps.adopted.strings.checks import removed_translations
from apps.content.cache import Recent
from apps.content.problems import problems_of, unsilenced
from apps.content.storage.snapshots import get_workspace, published_workspace, snapshot
from apps.documents.content import Content
from apps.documents.diff.altered import altered
from apps.documents.diff.changes import Change, compare, digest
from apps.documents.diff.followers import Followers
from apps.documents.merge.content import Merged, merge
from apps.documents.phrases import counted
from apps.documents.problems import Problem, by_key, crashes, errors, new_and_known
from apps.documents.refusals import Stale, WrongState
from apps.documents.values import by_value, fingerprint
from apps.releases.history import content_at, intended_content, stored_content
from apps.review.models import Draft


@dataclass(frozen=True)
class Checks:
    """The problems of the merged result, set against the published ones."""

    errors: list[Problem]
    added: list[Problem]
    removed: list[Problem]
    old: list[Problem]
    inherited: list[Problem]  # errors, which block nothing

    @property
    def crashes(self) -> list[Problem]:
        return crashes(self.added)

    @property
    def others(self) -> list[Problem]:
        """The added warnings that are neither crashes nor denied."""
        denied = settings.CONTENTDB_DENY
        return [p for p in self.added if not (p.code.crash or p.code.is_among(denied))]

    @property
    def denied(self) -> list[Problem]:
        return [p for p in self.added if p.code.is_among(settings.CONTENTDB_DENY)]

    @property
    def grave(self) -> list[Problem]:
        """The added warnings that a reviewer must not miss."""
        return [*self.crashes, *(p for p in self.denied if not p.code.crash)]


@dataclass(eq=False)
class Proposal:
    base: Content
    content: Content
    published: Content  # for a draft that has ended, its base
    restores: int | None = None  # a release, which must come back without what followed it
    latest: int = 0  # the number of the published release

    @property
    def is_behind(self) -> bool:
        return self.published is not self.base

    @property
    def is_outdated_restore(self) -> bool:
        """Publishing it would undo releases that its changes do not show."""
        return self.is_behind and bool(self.restores)

    @cached_property
    def changes(self) -> list[Change]:
        return compare(self.base, self.content)

    @cached_property
    def changes_digest(self) -> str:
        return digest(self.changes)

    @cached_property
    def digest(self) -> str:
        """Names all that review shows: the changes, what the merge makes of them, and warnings."""
        warnings = sorted(by_key(self.checks.added)) if self.changes else []
        if not (warnings or self.alterations):
            return self.changes_digest
        return fingerprint(by_value([self.changes_digest, digest(self.alterations), warnings]))

    def require_seen(self, digest: str) -> None:
        if digest != self.digest:
            raise Stale(
                "The draft has changed since you read it. An edit or a release has given it other "
                "values or warnings, so look at it again."
            )

    @cached_property
    def merged(self) -> Merged:
        if self.is_behind and not self.restores:
            return merge(self.base, self.published, self.content)
        return Merged(self.content, [])

    @cached_property
    def alterations(self) -> list[Change]:
        """Where a merge without conflicts gives the draft's own changes other values."""
        return [] if self.merged.conflicts else altered(self.changes, self.merged.content)

    @property
    def followers(self) -> Followers:
        """Of its renames, as they would be published."""
        return Followers(self.published, self.merged.content)

    @cached_property
    def is_published_already(self) -> bool:
        """Others have published the same changes, so nothing is left to release."""
        if not (self.changes and self.is_behind) or self.merged.conflicts:
            return False
        return not compare(self.published, self.merged.content)

    @property
    def hindrance(self) -> str:
        """In a few words, why no approval would let it be published. Empty if one would."""
        if conflicts := self.merged.conflicts:
            return counted(len(conflicts), "conflict")
        if self.is_published_already:
            return "nothing left to publish"
        if self.is_outdated_restore:
            return "needs updating"
        checks = self.checks
        if checks.errors:
            return counted(len(checks.errors), "error")
        return counted(len(checks.denied), "denied warning") if checks.denied else ""

    @property
    def checks(self) -> Checks:
        before, after = problems_of(self.published), problems_of(self.merged.content)
        after += unsilenced(removed_translations(self.published, self.merged.content))
        added, old = new_and_known([p for p in after if not p.is_error], before)
        removed, _ = new_and_known([p for p in before if not p.is_error], after)
        restored = problems_of(content_at(self.restores)) if self.restores else []
        faults, inherited = new_and_known(errors(after), before + restored)
        return Checks(faults, added, removed, old, [problem.inherited() for problem in inherited])


_proposals: Recent[Proposal] = Recent(4)


def draft_content(draft: Draft) -> Content:
    """The draft's content, in any state. `draft.workspace` matches it afterwards."""
    workspace = draft.workspace
    try:
        return snapshot(workspace)
    except WrongState:
        return stored_content(workspace)


def proposal_of(draft: Draft) -> Proposal:
    """Only the draft's side comes from rows, so whatever a script did to them shows as a change."""
    content, workspace = draft_content(draft), draft.workspace
    if not workspace.editable:
        return proposal_between(workspace.base, content, workspace.base)
    published = published_workspace(workspace.line)
    key = (workspace.stamp, workspace.base, published.stamp, draft.restores)
    return _proposals.fetch(
        key, lambda: proposal_between(workspace.base, content, published.base, draft.restores)
    )


def proposal_between(
    base: int, content: Content, latest: int, restores: int | None = None
) -> Proposal:
    """Of content that builds on one release, and would be published after another."""
    start = content_at(base)
    published = start if latest == base else content_at(latest)
    return Proposal(start, content, published, restores, latest)


def stray_changes(draft: Draft) -> list[Change]:
    """What the rows of a live draft hold that did not come through the write path."""
    content, workspace = proposal_of(draft).content, draft.workspace
    strays = compare(intended_content(workspace), content)
    is_overtaken = get_workspace(workspace.pk).stamp != workspace.stamp
    return [] if is_overtaken else strays


def is_blank(draft: Draft) -> bool:
    """Open, without changes and without a job of its own, so it may catch up unasked."""
    if draft.state != Draft.State.OPEN or draft.origin or draft.workspace.changes.exists():
        return False
    return not proposal_of(draft).changes  # which a script may have written into its rows
