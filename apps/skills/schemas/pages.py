"""The page that fits the schemas, and the links that lead to it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from apps.skills.codes import OTHER_VERSION
from apps.skills.schemas.fitting import fitted_schemas, with_schemas
from apps.skills.schemas.shipped import SHIPPED
from contentdb.plugin import (
    FORMATS,
    MISSING_KEY,
    Content,
    Offer,
    Problem,
    Request,
    content_of,
    editing,
    listed,
    register_offer,
    render_page,
    workspace_id_of,
)


def show_fit(request: Request) -> HttpResponse:
    content = content_of(request)
    fitted = fitted_schemas(content) if FORMATS["config.json"].is_used(content) else []
    return render_page(request, "skills/fit.html", "Fit the schemas to your file", fitted=fitted)


def fit(request: Request) -> HttpResponse:
    with editing(workspace_id_of(request), request.user) as writer:
        is_used = FORMATS["config.json"].is_used(writer.content)
        fitted = fitted_schemas(writer.content) if is_used else []
        writer.store(with_schemas(writer.content, fitted))
    if fitted:
        messages.success(request, f"Fitted the schemas of {listed(e.section for e in fitted)}.")
    else:
        messages.info(request, "The schemas fit your file already.")
    return redirect("admin:skills_configschema_changelist")


@register_offer
def offer_fix(problem: Problem, content: Content) -> Offer | None:
    if problem.code == OTHER_VERSION:
        return Offer("Fit the schemas", reverse("admin:skills_configschema_preview"))
    record = content.get(problem.kind or "", problem.uid or "")
    is_described = record and (
        problem.kind in SHIPPED or (problem.kind, record.name) == ("sections", "game")
    )
    if record and is_described and problem.code == MISSING_KEY:
        page = reverse(f"admin:skills_{record.kind.noun}_change", args=[record.uid])
        return Offer("Fill in what is missing", f"{page}?complete")
    return None
