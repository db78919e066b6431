"""The address of a page says where it is: /draft/7/admin/… is /admin/… in draft 7, and
/line/1.0/admin/… is the same on line 1.0. Without a prefix, it is on main.

The middleware makes the prefix Django's script prefix, so every link and redirect that `reverse`
builds stays there, and two tabs in two places cannot mix.
"""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import get_script_prefix, reverse, set_script_prefix

from apps.content.models import MAIN, PUBLISHED, Workspace

LINE_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}"

_PREFIX = rf"draft/(?P<draft>[1-9][0-9]{{0,8}})|line/(?P<line>{LINE_NAME})"
_PREFIXED = re.compile(rf"/({_PREFIX})(?P<path>/admin/.*)", re.DOTALL)
_ADMIN = re.compile(rf"^(?:/(?:{_PREFIX}))?/admin/")
_DRAFT, _LINE, _WORKSPACE = "contentdb.draft", "contentdb.line", "contentdb.workspace"

View = Callable[[HttpRequest], HttpResponse]


def draft_prefix(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        match = _PREFIXED.fullmatch(request.path_info)
        if not match:
            return get_response(request)
        request.META[_DRAFT], request.META[_LINE] = match["draft"], match["line"]
        request.path_info, root = match["path"], get_script_prefix()
        set_script_prefix(f"{root}{match[1]}/")
        try:
            return get_response(request)
        finally:
            set_script_prefix(root)

    return middleware


def draft_id_of(request: HttpRequest) -> int | None:
    return int(request.META.get(_DRAFT) or 0) or None


def line_of(request: HttpRequest) -> str:
    """The line that the page is on, or that its draft is for."""
    return workspace_of(request).line


def workspace_id_of(request: HttpRequest) -> int:
    return workspace_of(request).pk


def workspace_of(request: HttpRequest) -> Workspace:
    """Fetched once for each request."""
    draft_id = draft_id_of(request)
    if _WORKSPACE not in request.META:
        where = {"pk": draft_id} if draft_id else {"line": request.META.get(_LINE) or MAIN}
        found = Workspace.objects.filter(is_published=not draft_id, **where)
        request.META[_WORKSPACE] = found.first()
    workspace: Workspace | None = request.META[_WORKSPACE]
    if workspace is None:
        raise Http404(f"There is no such {'draft' if draft_id else 'line'}.")
    return workspace


def moved_to(workspace_id: int, address: str) -> str:
    """A path on this site, in a draft, or for PUBLISHED on main."""
    draft = "" if workspace_id == PUBLISHED else f"/draft/{workspace_id}"
    return _ADMIN.sub(f"{draft}/admin/", address)


def on_line(line: str, address: str) -> str:
    """A path on this site, in a line's published content."""
    return _ADMIN.sub("/admin/" if line == MAIN else f"/line/{line}/admin/", address)


def public_link(name: str, *args: object) -> str:
    """For mail and webhooks. It is empty unless the service knows its own address."""
    site: str = settings.CONTENTDB_PUBLIC_URL
    return site and site + moved_to(PUBLISHED, reverse(name, args=args))
