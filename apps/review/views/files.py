"""Uploading the game's files, and downloading them."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import render

from apps.adopted.inference.preview import preview
from apps.assets.importing import is_new_asset
from apps.content.actions import require
from apps.content.addresses import draft_id_of, line_of, workspace_of
from apps.content.views.base import Request, action, content_of, page, render_page
from apps.content.views.reports import redirect_to_report
from apps.documents.catalogue import catalogue_of, file_names
from apps.documents.content import Content
from apps.documents.merge.conflicts import Conflicting
from apps.documents.phrases import listed
from apps.documents.problems import crashes, errors
from apps.documents.refusals import Forbidden, Invalid, Refusal
from apps.releases.listing import listing
from apps.review.actions.import_files import Imported, import_files
from apps.review.imports.forecast import forecast, in_lines
from apps.review.imports.sent import Sent
from apps.review.views.upload_form import UploadForm


@page("review.view_draft")
def files(request: Request) -> HttpResponse:
    content, workspace = content_of(request), workspace_of(request)
    form = UploadForm(request.POST if request.method == "POST" else None)
    outcome = _outcome(request, form) if form.is_valid() else {}
    if "imported" in outcome:
        return redirect_to_report(request, "review/imported.html", "Upload", **outcome)
    return render_page(
        request,
        "review/files.html",
        "Upload and download",
        form=form,
        workspace=workspace,
        files=sorted(file_names(content), key=catalogue_of(content).adopted.__contains__),
        **outcome,
    )


@action("review.change_draft")
def show_found(request: Request) -> HttpResponse:
    """The part of the upload form that says what is in the chosen files. It stores nothing."""
    content, form = content_of(request), UploadForm(request.POST)
    form.is_valid()  # a mistake in another field is for the upload itself to report
    try:
        context = _found(request, form, content)
    except Invalid as invalid:
        context = {"errors": errors(invalid.problems)}
    except Refusal as other:
        context = {"refusal": other}
    return render(request, "review/found.html", context | {"has_schema": "schema" in request.FILES})


def _found(request: Request, form: UploadForm, content: Content) -> dict[str, object]:
    found = form.survey(request, content)
    sent = Sent(found.uploads, adopt=found.adoption, assets=form.assets, **form.options)
    ahead = forecast(sent, request.user, workspace_of(request), content)
    problems, result = ahead.problems, ahead.outcome.result
    plan, faulty = ahead.outcome.plan, {problem.file for problem in errors(problems)}
    has_only_guesses = all(problem.is_guess for problem in errors(problems))
    if result.lessons and errors(problems) and has_only_guesses:  # the way on is to relax them
        ahead = forecast(replace(sent, learn=True), request.user, workspace_of(request), content)
    cards, _, assets = listing(ahead.changes)
    edits = [c for c in cards + assets if c.old or not (plan.slugs or is_new_asset(c))]
    return {
        "files": len(found.files),
        "preview": preview(found, plan, result.content, faulty),
        "adopted": len(plan.paths),
        "forecast": None if errors(ahead.problems) or ahead.outcome.conflicts else ahead,
        "edits": in_lines([each for each in edits if each.new]),
        "removed": listed(f"the {c.kind.noun} {c.record.title}" for c in edits if not c.new),
        "conflicts": ahead.outcome.conflicts,
        "lessons": result.lessons,
        "errors": errors(problems),
        "has_only_guesses": has_only_guesses,
        "crashes": crashes(problems),
        "warnings": [p for p in problems if not (p.is_error or p.code.crash)],
    }


def _import(request: Request, form: UploadForm) -> Imported:
    require(request.user, "review.change_draft", "import files")
    content, options = content_of(request), form.cleaned_data
    found = form.survey(request, content) if options["adopt"] else None
    uploads = found.uploads if found else form.uploads(request, content)
    if not uploads:
        raise Refusal("Every file was left out.")
    return import_files(
        actor=request.user,
        uploads=uploads,
        assets=form.assets,
        adopt=found.adoption if found else None,
        draft_id=draft_id_of(request),
        line=line_of(request),
        title=options["title"],
        **form.options,
    )


def _outcome(request: Request, form: UploadForm) -> dict[str, object]:
    try:
        imported = _import(request, form)
    except Forbidden:
        raise
    except Invalid as refusal:
        problems = sorted(refusal.problems, key=lambda problem: not problem.is_error)
        return {"refusal": refusal, "problems": problems}
    except Conflicting as refusal:
        return {"refusal": refusal, "conflicts": refusal.conflicts}
    except Refusal as refusal:
        return {"refusal": refusal}
    return {"imported": imported, "problems": imported.warnings}
