"""Finding drafts."""

from django.contrib.auth.models import User
from django.db.models import Max, Q, QuerySet
from django.db.models.functions import Coalesce

from apps.documents.refusals import NotFound
from apps.releases.exports import Export, export_content
from apps.review.models import Draft
from apps.review.proposals import draft_content


def get_draft(draft_id: int) -> Draft:
    draft = Draft.objects.select_related("workspace", "created_by").filter(pk=draft_id).first()
    if draft is None:
        raise NotFound(f"There is no draft {draft_id}.")
    return draft


def export_draft(draft_id: int) -> Export:
    return export_content(draft_content(get_draft(draft_id)))


def drafts_of(user: User) -> QuerySet[Draft]:
    """The live drafts that the user opened or edited, the one that they last worked in first."""
    mine = Q(workspace__log__actor=user)
    return (
        Draft.objects.filter(state__in=Draft.LIVE)
        .annotate(last_edit=Max("workspace__log__at", filter=mine))
        .filter(Q(created_by=user) | Q(last_edit__isnull=False))
        .order_by(Coalesce("last_edit", "created_at").desc())
    )
