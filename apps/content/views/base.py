"""What all pages of the admin share: permission, the frame, and what becomes of a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from apps.content.addresses import line_of, on_line, workspace_of
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_content, snapshot
from apps.documents.content import Content
from apps.documents.phrases import listed
from apps.documents.problems import errors
from apps.documents.refusals import Forbidden, Invalid, NotFound, Refusal, WrongState

View = Callable[..., HttpResponseBase]


class Request(HttpRequest):
    """A request that has passed the login."""

    user: User


class DraftEnded(Exception):
    """The address is in a draft that has been published or closed, or on a closed line."""


def page(permission: str) -> Callable[[View], View]:
    """A view that needs a login and this permission."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: Request, **arguments: Any) -> HttpResponseBase:
            if not request.user.has_perm(permission):
                raise PermissionDenied
            if any("\0" in text for text in _texts(request, arguments)):
                return HttpResponse("Text may not hold a NUL character.", "text/plain", 400)
            try:
                return view(request, **arguments)
            except Forbidden as refusal:
                raise PermissionDenied(str(refusal)) from refusal
            except NotFound as refusal:
                raise Http404(str(refusal)) from refusal
            except DraftEnded:
                return _leave(request)

        return cast(View, admin.site.admin_view(guarded))

    return decorate


def _leave(request: Request) -> HttpResponse:
    workspace = workspace_of(request)
    if workspace.is_published:
        messages.info(request, f"{workspace} is closed. This is main.")
        return redirect(on_line(MAIN, request.get_full_path()))
    messages.info(request, "That draft has ended. This is the published content.")
    return redirect(on_line(workspace.line, request.get_full_path()))


def action(permission: str) -> Callable[[View], View]:
    """A view for a button. A refusal is shown on the page that the button was on."""

    def decorate(view: View) -> View:
        @page(permission)
        @require_POST
        @wraps(view)
        def explained(request: Request, **arguments: Any) -> HttpResponseBase:
            try:
                return view(request, **arguments)
            except Refusal as refusal:
                messages.error(request, in_words(refusal))
                return redirect(local_address(request, request.headers.get("Referer", "")))

        return explained

    return decorate


def _texts(request: Request, arguments: dict[str, Any]) -> list[str]:
    sent = (value for data in (request.GET, request.POST) for _, value in data.lists())
    return [*map(str, arguments.values()), *(text for texts in sent for text in texts)]


def in_words(refusal: Refusal) -> str:
    found = errors(refusal.problems) if isinstance(refusal, Invalid) else []
    return f"{refusal} {listed((problem.message for problem in found), most=3)}".strip()


def local_address(request: HttpRequest, address: str) -> str:
    """The address if it is on this site, and otherwise the home page."""
    is_local = url_has_allowed_host_and_scheme(address, {request.get_host()})
    is_whole = address.startswith(("/", "http://", "https://"))  # a bare word would name a view
    return address if is_local and is_whole else reverse("admin:index")


def content_of(request: HttpRequest) -> Content:
    try:
        return snapshot(workspace_of(request))
    except WrongState:
        raise DraftEnded from None


def shown_content(request: HttpRequest) -> Content:
    """As `content_of`, but the published content once the draft has ended."""
    try:
        return content_of(request)
    except DraftEnded:
        return published_content(line_of(request))


def render_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    return render(
        request, template, {**admin.site.each_context(request), "title": title, **context}
    )


def paginate(request: HttpRequest, items: Any, size: int = 100) -> Page[Any]:
    return Paginator(items, size).get_page(request.GET.get("page"))
