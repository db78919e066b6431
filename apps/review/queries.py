"""Finding drafts."""

from django.contrib.auth.models import User
from django.db.models import Case, Exists, F, Max, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce

from apps.content.models import MAIN, Edit
from apps.content.storage.snapshots import published_workspace
from apps.documents.records import Record
from apps.documents.refusals import NotFound
from apps.releases.exports import Export, export_content
from apps.releases.history import ancestry
from apps.review.models import Draft
from apps.review.proposals import draft_content


def get_draft(draft_id: int) -> Draft:
    try:
        return Draft.objects.select_related("workspace").get(pk=draft_id)
    except Draft.DoesNotExist:
        raise NotFound(f"There is no draft {draft_id}.") from None


def export_draft(draft_id: int) -> Export:
    return export_content(draft_content(get_draft(draft_id)))


def drafts_of(user: User) -> QuerySet[Draft]:
    """The live drafts that the user opened or edited, the one that they last worked in first."""
    return live_drafts(user).filter(Q(last_worked__isnull=False))  # mypy knows no annotation


def live_drafts(user: User) -> QuerySet[Draft]:
    """As `drafts_of`, and then everybody else's, the newest first."""
    last_edit = Max("workspace__log__at", filter=Q(workspace__log__actor=user))
    return (
        Draft.objects.filter(state__in=Draft.LIVE)
        .annotate(last_worked=Coalesce(last_edit, Case(When(created_by=user, then="created_at"))))
        .order_by(F("last_worked").desc(nulls_last=True), "-pk")
    )


def drafts_changing(record: Record, user: User, line: str = MAIN) -> QuerySet[Draft]:
    """The line's live drafts that change the record: the user's own first, then those in review."""
    edits = Edit.objects.filter(workspace=OuterRef("pk"), actor=user)
    return (
        Draft.objects.filter(
            state__in=Draft.LIVE,
            workspace__line=line,
            workspace__changes__kind=record.kind.slug,
            workspace__changes__uid=record.uid,
        )
        .annotate(
            record_name=F("workspace__changes__name"),
            is_mine=Q(created_by=user) | Q(Exists(edits)),
            is_open=Q(state=Draft.State.OPEN),
        )
        .select_related("created_by")
        .order_by("-is_mine", "is_open", "-pk")
    )


def releases_behind(draft: Draft) -> int:
    """How many releases a live draft has not caught up with."""
    latest, base = published_workspace(draft.line).base, draft.workspace.base
    return len({*ancestry(latest)} - {*ancestry(base)}) if draft.is_live and latest != base else 0
