from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from apps.content.addresses import workspace_id_of
from apps.review.models import Draft
from apps.review.queries import drafts_of


def draft_context(request: HttpRequest) -> dict[str, Any]:
    """For the banner: the draft that the page is in, and those to switch to."""

    def current() -> Draft | None:
        may_see = workspace_id_of(request) and request.user.has_perm("review.view_draft")
        return Draft.objects.filter(pk=workspace_id_of(request)).first() if may_see else None

    def others() -> list[Draft]:
        if not (isinstance(request.user, User) and request.user.has_perm("review.view_draft")):
            return []
        live = Draft.objects.filter(state__in=Draft.LIVE)
        return list(dict.fromkeys([*drafts_of(request.user)[:8], *live[:8]]))[:10]

    return {
        "draft": SimpleLazyObject(current),
        "other_drafts": SimpleLazyObject(others),
        "required_approvals": settings.CONTENTDB_REQUIRED_APPROVALS,
        "is_demo": settings.CONTENTDB_DEMO,
    }
