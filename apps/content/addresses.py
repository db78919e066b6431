"""The address of a page says which draft it is in: /draft/7/admin/… is /admin/… in draft 7.

The middleware makes that prefix Django's script prefix, so every link and redirect that `reverse`
builds stays in the draft, and two tabs in two drafts cannot mix.
"""

import re
from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import get_script_prefix, reverse, set_script_prefix

from apps.content.models import PUBLISHED, Workspace

_IN_DRAFT = re.compile(r"/draft/([1-9][0-9]{0,8})(/admin/.*)", re.DOTALL)
_ADMIN = re.compile(r"^(?:/draft/[0-9]+)?/admin/")
_WORKSPACE_ID, _WORKSPACE = "contentdb.workspace_id", "contentdb.workspace"

View = Callable[[HttpRequest], HttpResponse]


def draft_prefix(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        match = _IN_DRAFT.fullmatch(request.path_info)
        if not match:
            return get_response(request)
        request.META[_WORKSPACE_ID], request.path_info = int(match[1]), match[2]
        root = get_script_prefix()
        set_script_prefix(f"{root}draft/{match[1]}/")
        try:
            return get_response(request)
        finally:
            set_script_prefix(root)

    return middleware


def workspace_id_of(request: HttpRequest) -> int:
    return int(request.META.get(_WORKSPACE_ID, PUBLISHED))


def workspace_of(request: HttpRequest) -> Workspace:
    """Fetched once for each request."""
    if _WORKSPACE not in request.META:
        request.META[_WORKSPACE] = Workspace.objects.filter(pk=workspace_id_of(request)).first()
    workspace: Workspace | None = request.META[_WORKSPACE]
    if workspace is None:
        raise Http404("There is no such draft.")
    return workspace


def moved_to(workspace_id: int, address: str) -> str:
    """A path on this site, in another workspace."""
    draft = "" if workspace_id == PUBLISHED else f"/draft/{workspace_id}"
    return _ADMIN.sub(f"{draft}/admin/", address)


def address_in(workspace_id: int, name: str, *args: object) -> str:
    return moved_to(workspace_id, reverse(name, args=args))
