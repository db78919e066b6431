import json

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect

from apps.balance.actions import BadCells, CellEdit, change_cells
from apps.balance.figures import charts_of
from apps.balance.lines import lines_of
from apps.balance.sheet_import import import_sheet
from apps.balance.sheets import SUFFIXES, write_sheet
from apps.balance.tables import GridTable, get_grid, table_of
from apps.content.addresses import workspace_id_of, workspace_of
from apps.content.storage.snapshots import published_content
from apps.content.views.base import Request, action, content_of, in_words, page, render_page
from apps.content.views.kind_admin import admin_of
from apps.documents.diff.changes import differs
from apps.documents.phrases import counted
from apps.documents.refusals import Refusal, WrongState
from apps.documents.values import Json
from apps.review.addresses import draft_address
from apps.review.views.files import read_upload

_TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@page("review.view_draft")
def show_grid(request: Request, kind: str) -> HttpResponse:
    table, admin = table_of(get_grid(kind), content_of(request)), admin_of(kind)
    may_edit = request.user.has_perm(admin.kind.permission("change"))
    return render_page(
        request,
        "balance/grid.html",
        admin.plural.capitalize(),
        admin=admin,
        has_grid=True,
        data=_as_json(table),
        charts=charts_of(table),
        may_edit=may_edit,
        editable=may_edit and workspace_of(request).editable,
    )


@action("review.change_draft")
def save(request: Request, kind: str) -> HttpResponse:
    try:
        sent = json.loads(request.POST.get("edits", ""))
        edits = [
            CellEdit(*(str(edit[key]) for key in ("line", "column", "was", "text")))
            for edit in sent
        ]
    except (ValueError, KeyError, TypeError):
        return JsonResponse({"detail": "The request is malformed.", "faults": []}, status=400)
    try:
        changes = change_cells(
            workspace_id=workspace_id_of(request),
            actor=request.user,
            grid=get_grid(kind),
            edits=edits,
        )
    except BadCells as refusal:
        lines = table_of(get_grid(kind), content_of(request)).lines
        faults = [
            {
                "line": edit.line,
                "column": edit.column,
                "message": message,
                "now": cell and cell.text,
            }
            for edit, message in refusal.faults
            for cell in [lines[edit.line].cells.get(edit.column) if edit.line in lines else None]
        ]
        return JsonResponse({"detail": str(refusal), "faults": faults}, status=422)
    except Refusal as refusal:
        return JsonResponse({"detail": in_words(refusal), "faults": []}, status=409)
    messages.success(request, f"Saved {counted(len(changes), 'changed record')}.")
    return JsonResponse({})


@page("review.view_draft")
def download(request: Request, kind: str, extension: str) -> HttpResponse:
    if (suffix := f".{extension}") not in SUFFIXES:
        raise Http404
    data = write_sheet(table_of(get_grid(kind), content_of(request)), suffix)
    disposition = f'attachment; filename="{kind}{suffix}"'
    return HttpResponse(data, _TYPES[suffix], headers={"Content-Disposition": disposition})


@action("review.change_draft")
def upload(request: Request, kind: str) -> HttpResponse:
    admin = admin_of(get_grid(kind).kind)
    if not (files := request.FILES.getlist("sheet")):
        raise WrongState("Choose a sheet to upload.")
    draft_id = workspace_id_of(request) or None
    try:
        imported = import_sheet(actor=request.user, upload=read_upload(files[0]), draft_id=draft_id)
    except BadCells as refusal:
        return render_page(request, "balance/refused.html", "Sheet", admin=admin, refusal=refusal)
    for note in imported.notes:
        messages.warning(request, note)
    if not (imported.draft and imported.changes):
        messages.info(request, "The sheet changes nothing.")
        return redirect("balance:grid", kind)
    messages.success(request, f"The sheet changed {counted(len(imported.changes), 'record')}.")
    return redirect(draft_address(imported.draft))


def _as_json(table: GridTable) -> dict[str, Json]:
    published = published_content()
    records = dict.fromkeys(line.record for line in table.lines.values())
    earlier = {
        line.id: line
        for record in records
        if (old := published.get(record.kind.slug, record.uid)) and differs(old, record)
        for line in lines_of(table.grid, old, published)
    }
    addresses = {
        record: admin_of(record.kind.slug).address("change", record.uid) for record in records
    }
    lines = []
    for line in table.lines.values():
        cells: dict[str, Json] = {}
        for column, cell in line.cells.items():
            form = "whole" if cell.is_whole else "number" if cell.is_number else "text"
            cells[column] = {"was": cell.text, "form": form}
            if line.id in earlier and (before := earlier[line.id].cells.get(column)):
                cells[column]["published"] = before.text
        lines.append(
            {
                "id": line.id,
                "record": line.record.name,
                "kind": line.record.kind.slug,
                "address": addresses[line.record],
                "part": line.part,
                "cells": cells,
                "figures": line.figures,
            }
        )
    figures = {figure.name: figure.definition for figure in table.grid.figures}
    return {"columns": table.columns, "figures": figures, "lines": lines}
