from collections.abc import Iterable

from django import forms
from django.http import HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.text import capfirst

from apps.balance.grid.actions import BadCells, change_cells
from apps.balance.grid.figures import charts_in
from apps.balance.grid.filter_and_sort import GridQuery, Position, arrange, first_positions
from apps.balance.grid.lookup import get_grid
from apps.balance.grid.outlines import columns_of
from apps.balance.grid.payloads import faults_as_json, lines_as_json, read_edits
from apps.content.addresses import line_of, workspace_id_of, workspace_of
from apps.content.grids import Grid
from apps.content.storage.snapshots import get_workspace, published_content, snapshot
from apps.content.views.base import Request, action, content_of, in_words, page, render_page
from apps.content.views.consequences import report_outcome
from apps.content.views.kind_admin import admin_of
from apps.content.views.record_files import files_of_records
from apps.documents.content import Content
from apps.documents.phrases import counted
from apps.documents.refusals import NotFound, Refusal
from apps.documents.values import Json

_FIRST_ROWS, _MOST_ROWS = 150, 5000


@page("review.view_draft")
def show_grid(request: Request, kind: str) -> HttpResponse:
    """The page has the first rows. It asks for the others, and for the charts, once it is open."""
    try:
        grid, content = grid_and_content(request, kind)
    except NotFound:  # as after leaving the draft that adopts its file
        return redirect(admin_of(kind).address("changelist"))
    admin, files = admin_of(kind, content), files_of_records(content, grid.kind)
    first = first_positions(grid, content, _query_of(request), _FIRST_ROWS)
    data = _rows_as_json(request, grid, content, first) | {
        "total": len(first) if len(first) < _FIRST_ROWS else None,
        "columns": columns_of((line for _, line in first), grid, content),
        "figures": {figure.name: figure.definition for figure in grid.figures},
        "hasFiles": bool(files.paths),
    }
    may_edit = request.user.has_perm(admin.kind.permission("change"))
    return render_page(
        request,
        "balance/grid.html",
        capfirst(admin.plural),
        admin=admin,
        data=data,
        kinds=[slug for slug in (grid.kind, *grid.free_form) if content.of(slug)],
        files=sorted(set(files.groups.values())),
        grouped_by=files.grouped_by,
        may_edit=may_edit,
        editable=may_edit and workspace_of(request).editable,
    )


class RowsForm(forms.Form):
    start = forms.IntegerField(required=False, min_value=0)
    stop = forms.IntegerField(required=False, min_value=0)


@page("review.view_draft")
def rows(request: Request, kind: str) -> HttpResponse:
    form = RowsForm(request.GET)
    if not form.is_valid():
        return _malformed()
    (grid, content), sent = grid_and_content(request, kind), form.cleaned_data
    arranged, start = arrange(grid, content, _query_of(request)), sent["start"] or 0
    stop = min(sent["stop"] or start + _FIRST_ROWS, start + _MOST_ROWS)
    data = _rows_as_json(request, grid, content, arranged.between(start, stop))
    return JsonResponse(data | {"total": len(arranged.records), "columns": arranged.columns})


@page("review.view_draft")
def charts(request: Request, kind: str) -> HttpResponse:
    drawn = charts_in(*grid_and_content(request, kind))
    return HttpResponse(render_to_string("balance/charts.html", {"charts": drawn}))


@page("review.view_draft")
def token(request: Request, kind: str) -> HttpResponse:
    """Logging in again replaces the token that the page came with."""
    return JsonResponse({"token": get_token(request)})


@action("review.change_draft")
def save(request: Request, kind: str) -> HttpResponse:
    if (edits := read_edits(request.POST.get("edits", ""), kind)) is None:
        return _malformed()
    try:
        before = snapshot(workspace_of(request))
        changes = change_cells(
            workspace_id=workspace_id_of(request),
            actor=request.user,
            edits=edits,
            accepted=request.POST.getlist("accepted"),
        )
    except BadCells as refusal:
        answer = {"detail": str(refusal), "faults": faults_as_json(refusal)}
        lessons = {lesson.key: lesson.words for lesson in refusal.lessons}
        return JsonResponse(answer | {"lessons": lessons}, status=422)
    except Refusal as refusal:
        return JsonResponse({"detail": in_words(refusal), "faults": []}, status=409)
    records = [change for change in changes if not change.kind.declares]
    saved = counted(len(records), "changed record")
    saved += ", and relaxed what was guessed" if records != changes else ""
    done = f"Saved {saved}." if changes else "The draft has these values already."
    report_outcome(request, done, before, snapshot(get_workspace(workspace_id_of(request))))
    return JsonResponse({})


def grid_and_content(request: Request, kind: str) -> tuple[Grid, Content]:
    content = content_of(request)
    return get_grid(kind, content), content


def _query_of(request: Request) -> GridQuery:
    text, kind, file, sort = (request.GET.get(name, "") for name in ("q", "kind", "file", "sort"))
    return GridQuery(text, kind, file, sort, descending="descending" in request.GET)


def _rows_as_json(
    request: Request, grid: Grid, content: Content, positions: Iterable[Position]
) -> dict[str, Json]:
    lines = lines_as_json(grid, content, positions, published_content(line_of(request)))
    return {"lines": list(lines), "stamp": workspace_of(request).stamp}


def _malformed() -> HttpResponse:
    return JsonResponse({"detail": "The request is malformed.", "faults": []}, status=400)
