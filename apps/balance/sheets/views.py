from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from apps.adopted.strings.shape import string_shape
from apps.balance.grid.actions import BadCells
from apps.balance.grid.cells import GridLine
from apps.balance.grid.views import grid_and_content
from apps.balance.sheets.actions import import_sheet
from apps.balance.sheets.workbooks import BadSheet
from apps.balance.sheets.write import SUFFIXES, write_sheet
from apps.content.addresses import draft_id_of, line_of
from apps.content.views.base import Request, action, page, shown_content
from apps.content.views.reports import redirect_to_report
from apps.documents.phrases import counted
from apps.documents.refusals import WrongState
from apps.review.addresses import draft_address
from apps.review.views.upload_form import read_upload

_TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@page("review.view_draft")
def download(request: Request, kind: str, extension: str) -> HttpResponse:
    return sheet_response(request, kind, extension)


def sheet_response(
    request: Request, kind: str, extension: str, only: list[GridLine] | None = None
) -> HttpResponse:
    if (suffix := f".{extension}") not in SUFFIXES:
        raise Http404
    try:
        data = write_sheet(*grid_and_content(request, kind), suffix, only)
    except BadSheet as refusal:
        messages.error(request, str(refusal))
        return redirect("balance:grid", kind)
    disposition = f'attachment; filename="{kind}{suffix}"'
    return HttpResponse(data, _TYPES[suffix], headers={"Content-Disposition": disposition})


@action("review.change_draft")
def upload(request: Request, kind: str) -> HttpResponse:
    if not (files := request.FILES.getlist("sheet")):
        raise WrongState("Choose a sheet to upload.")
    try:
        imported = import_sheet(
            actor=request.user,
            upload=read_upload(files[0]),
            draft_id=draft_id_of(request),
            line=line_of(request),
        )
    except BadCells as refusal:
        return redirect_to_report(
            request, "balance/refused.html", "Sheet", kind=kind, refusal=refusal
        )
    for note in imported.notes:
        messages.warning(request, note)
    if not (imported.draft and imported.changes):
        rest = "The rest of the sheet" if imported.notes else "The sheet"
        messages.info(request, f"{rest} changes nothing.")
        is_strings = string_shape(kind, shown_content(request).declared)
        return redirect("balance:translate" if is_strings else "balance:grid", kind)
    messages.success(request, f"The sheet changed {counted(len(imported.changes), 'record')}.")
    return redirect(draft_address(imported.draft))
