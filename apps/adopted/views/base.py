"""What the pages of an adopted kind share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpResponseBase
from django.shortcuts import redirect

from apps.adopted.types.change import Retyping, change_types
from apps.adopted.views.kind_admin import AdoptedAdmin
from apps.content.actions import require
from apps.content.addresses import workspace_of
from apps.content.views.base import Request, View, in_words, shown_content
from apps.documents.content import Content
from apps.documents.phrases import counted
from apps.documents.refusals import Forbidden, Refusal
from apps.documents.values import fingerprint

_BESIDE_THE_VALUES = ("csrfmiddlewaretoken", "confirm")


def with_admin(view: View) -> View:
    """Give a view the admin of the kind that the address names."""

    @wraps(view)
    def found(request: Request, slug: str, **arguments: Any) -> HttpResponseBase:
        admin = AdoptedAdmin(slug, shown_content(request))
        if admin.type or admin.content.of(slug) or "basis" in request.POST:
            return view(request, admin=admin, **arguments)
        messages.info(request, f"No adopted file has records of the kind {slug} here.")
        return redirect("admin:adopted_filetype_changelist")

    return found


@dataclass(frozen=True)
class FormOutcome:
    """Of sending a form that changes a type: saved, refused, or a forecast to confirm."""

    is_saved: bool = False
    refusal: str = ""
    forecast: Retyping | None = None
    token: str = ""  # names the form's values and the draft's state, as they were forecast


def apply_or_forecast(
    request: Request, content: Content, change: Callable[[Retyping], None], summary: str
) -> FormOutcome:
    """A change that touches records is applied once the person has seen what it does to them."""
    require(request.user, "adopted.change_filetype", "change a type")
    workspace = workspace_of(request)
    sent = [each for each in request.POST.lists() if each[0] not in _BESIDE_THE_VALUES]
    token = fingerprint(ascii([workspace.stamp, sent]))
    try:
        forecast = Retyping(content)
        change(forecast)
        is_news = forecast.changed or forecast.misfits or forecast.unknown
        if is_news and request.POST.get("confirm") != token:
            return FormOutcome(forecast=forecast, token=token)
        changes = change_types(
            workspace_id=workspace.pk,
            actor=request.user,
            stamp=workspace.stamp,
            change=change,
            summary=summary,
        )
    except Forbidden:
        raise
    except Refusal as refusal:
        return FormOutcome(refusal=in_words(refusal))
    followed = f" {counted(len(forecast.changed), 'record')} followed." if forecast.changed else ""
    messages.success(request, f"Saved.{followed}" if changes else "Nothing had changed.")
    if forecast.misfits:
        misfits = counted(len(forecast.misfits), "record")
        messages.warning(request, f"That leaves {misfits} with an error, which blocks publishing.")
    return FormOutcome(is_saved=True)
