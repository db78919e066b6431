"""The page that fits the schemas, and the links that lead to it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from apps.content.addresses import workspace_id_of
from apps.content.views.base import Request, content_of, render_page
from apps.documents.diff.schemas import schema_changes
from apps.skills.config.fitting import fitted_schemas, with_schemas
from apps.skills.config.records import DescribedRecords
from apps.skills.config.types import schema_of
from apps.skills.rules.codes import MIXED_VERSIONS, OTHER_VERSION
from apps.skills.rules.schemas import check_fit
from contentdb.plugin import (
    MISSING_KEY,
    Content,
    Offer,
    Problem,
    Record,
    editing,
    listed,
    register_offer,
)


def show_fit(request: Request) -> HttpResponse:
    content = content_of(request)
    changes = {
        section: schema_changes(schema_of(section, content.declared).json, schema)
        for section, schema in fitted_schemas(content).items()
    }
    found = check_fit(content) if changes else ()
    warned = {record: None for record, finding in found if finding.code == OTHER_VERSION}
    return render_page(
        request,
        "skills/fit.html",
        "Fit the schemas to your file",
        changes=changes.items(),
        records=[(r.name, address) for r in warned if (address := _completing(r))],
    )


def fit(request: Request) -> HttpResponse:
    with editing(workspace_id_of(request), request.user) as writer:
        fitted = fitted_schemas(writer.content)
        writer.store(with_schemas(writer.content, fitted))
    if fitted:
        messages.success(request, f"Fitted the schemas of {listed(fitted)}.")
    else:
        messages.info(request, "The schemas fit your file already.")
    return redirect("admin:skills_configschema_changelist")


@register_offer
def offer_fix(problem: Problem, content: Content) -> Offer | None:
    if problem.code in (OTHER_VERSION, MIXED_VERSIONS):
        return Offer("Fit the schemas", reverse("admin:skills_configschema_preview"))
    record = content.get(problem.kind or "", problem.uid or "")
    if record and problem.code == MISSING_KEY and (address := _completing(record)):
        return Offer("Fill in what is missing", address)
    return None


def _completing(record: Record) -> str:
    """The address of its form with every required key, if a schema describes it."""
    is_game = (record.kind.slug, record.name) == ("sections", "game")
    if not (is_game or isinstance(record.kind, DescribedRecords)):
        return ""
    return f"{reverse(f'admin:skills_{record.kind.noun}_change', args=[record.uid])}?complete"
