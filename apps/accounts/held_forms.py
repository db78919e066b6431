"""Holding a form that was sent after its session had ended, and sending it again after the login.

The form travels in the page that asks for the password, so the server stores nothing of it.
During a single sign-on it waits in the tab's sessionStorage.
"""

from dataclasses import asdict, dataclass
from typing import Any

from django.contrib import admin
from django.contrib.auth import login
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.views import csrf
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import requires_csrf_token
from unfold.forms import AuthenticationForm

_SALT = "held form"
_PASSWORDS = {"password", "password1", "new_password1"}


@dataclass(frozen=True)
class HeldForm:
    action: str
    page: str  # the address that the form was on
    fields: list[tuple[str, str]]
    files: list[str]  # the names of its file inputs, which a page cannot fill in

    @property
    def sealed(self) -> str:
        return signing.dumps(asdict(self), salt=_SALT, compress=True)


class HoldFormsUntilLogin(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Any, *args: Any) -> HttpResponse | None:
        if request.method != "POST" or view is resume:
            return None
        if (held := _held_form(request)) and not request.user.is_authenticated:
            return _ask(request, held)
        return None


@requires_csrf_token
def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in again in one tab outdates the forms in all the others."""
    if held := _held_form(request):
        return _ask(request, held)
    return csrf.csrf_failure(request, reason)


@never_cache
def resume(request: HttpRequest) -> HttpResponse:
    if request.method == "GET" and request.user.is_authenticated:
        return render(request, "accounts/resume.html", admin.site.each_context(request))
    if not (held := _held_form(request)):
        return redirect("admin:index")
    if "password" in request.POST or not request.user.is_authenticated:
        form = AuthenticationForm(request, request.POST)
        if not form.is_valid():
            return _ask(request, held, form=form)
        login(request, form.get_user())
    return _ask(request, held, at_once=not held.files)


def _held_form(request: HttpRequest) -> HeldForm | None:
    """What a browser sent from a page of this site. Another site's form is never offered."""
    is_ours = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    is_for_a_page = "text/html" in request.headers.get("Accept", "")
    if not (is_ours and is_for_a_page and request.path_info.startswith("/admin/")):
        return None
    if request.path_info.endswith("/login/resume/"):
        try:
            return HeldForm(**signing.loads(request.POST.get("held", ""), salt=_SALT))
        except signing.BadSignature:
            return None
    is_about_the_session = request.path_info.startswith(("/admin/login/", "/admin/logout/"))
    if is_about_the_session or request.POST.keys() & _PASSWORDS:
        return None
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    page = request.headers.get("Referer", "")
    return HeldForm(request.get_full_path(), page, fields, list(request.FILES))


def _ask(request: HttpRequest, held: HeldForm, **context: object) -> HttpResponse:
    context = {"form": AuthenticationForm(request), "title": "Not sent yet", "held": held} | context
    context |= admin.site.each_context(request)
    status = 200 if "at_once" in context else 403
    return render(request, "accounts/held_form.html", context, status=status)
