from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from apps.content.addresses import draft_id_of, line_of, workspace_of
from apps.releases.models import Line
from apps.review.models import Draft
from apps.review.queries import live_drafts


def draft_context(request: HttpRequest) -> dict[str, Any]:
    """For the banner: the line and the draft that the page is in, and those to switch to."""

    def current() -> Draft | None:
        may_see = draft_id_of(request) and request.user.has_perm("review.view_draft")
        return getattr(workspace_of(request), "draft", None) if may_see else None

    def others() -> list[Draft]:
        if not (isinstance(request.user, User) and request.user.has_perm("review.view_draft")):
            return []
        return list(live_drafts(request.user).filter(workspace__line=line_of(request))[:10])

    def lines() -> list[Line]:
        """Empty for a team that has only main, which then sees nothing about lines."""
        found = list(Line.objects.all())
        return found if len(found) > 1 else []

    return {
        "current_line": partial(line_of, request),
        "all_lines": SimpleLazyObject(lines),
        "draft": SimpleLazyObject(current),
        "other_drafts": SimpleLazyObject(others),
        "required_approvals": settings.CONTENTDB_REQUIRED_APPROVALS,
        "is_demo": settings.CONTENTDB_DEMO,
    }
