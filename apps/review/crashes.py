"""Who has accepted the crash warnings that a draft adds. Each is known by its key from `by_key`."""

from collections.abc import Collection, Iterable

from django.contrib.auth.models import User

from apps.content.problems import problems_of
from apps.content.storage.snapshots import published_workspace
from apps.documents.catalogue import catalogue_of, file_names
from apps.documents.content import Content
from apps.documents.formats import FILES
from apps.documents.problems import Problem, by_key, crashes
from apps.documents.refusals import UnacceptedCrashes
from apps.releases.history import releases_up_to
from apps.releases.models import ReleaseFile
from apps.review.models import Draft, Verdict
from apps.review.proposals import Checks

Acceptance = bool | Collection[str]  # all, none, or those with these keys


def to_accept(draft: Draft, checks: Checks) -> dict[str, Problem]:
    """The crash warnings that the draft adds, except those that came with a file's first import."""
    imported = set(draft.imported_crashes)
    return {key: each for key, each in by_key(checks.crashes).items() if key not in imported}


def accepted(warnings: dict[str, Problem], acceptance: Acceptance) -> list[str]:
    if isinstance(acceptance, bool):
        return list(warnings) if acceptance else []
    return sorted(warnings.keys() & acceptance)


def require_accepted(warnings: dict[str, Problem], acceptance: Acceptance) -> None:
    taken = set(accepted(warnings, acceptance))
    if missing := [warning for key, warning in warnings.items() if key not in taken]:
        raise UnacceptedCrashes(missing)


def unaccepted(draft: Draft, checks: Checks, approvals: Iterable[Verdict]) -> dict[str, Problem]:
    """What these approvals leave for the publisher to accept."""
    taken = {key for approval in approvals for key in approval.accepted_crashes}
    return {key: each for key, each in to_accept(draft, checks).items() if key not in taken}


def acceptors(draft: Draft, checks: Checks, approvals: Iterable[Verdict]) -> list[User]:
    """The approvers who accepted any of the warnings."""
    needed = to_accept(draft, checks).keys()
    return [each.reviewer for each in approvals if needed & each.accepted_crashes]


def note_first_import(draft: Draft, before: Content, after: Content) -> None:
    """A file's first import is the game as it is, so its crash warnings need no acceptance."""
    new = set(file_names(after)) - set(file_names(before))
    if not new:
        return
    past = releases_up_to(published_workspace(draft.line).base)
    released = ReleaseFile.objects.filter(release__in=past).order_by().values_list("name")
    new -= {name for (name,) in released.distinct()}
    files = [each for name, each in catalogue_of(after).formats.items() if name in new]
    slugs = {FILES, *(slug for file in files for slug in file.slugs)} if files else set()
    brought = [p for p in crashes(problems_of(after)) if p.kind in slugs]
    draft.imported_crashes = sorted({*draft.imported_crashes, *by_key(brought)})
    draft.save(update_fields=["imported_crashes"])
