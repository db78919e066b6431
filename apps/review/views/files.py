"""Uploading the game's files, and downloading them."""

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse

from apps.content.addresses import draft_id_of, line_of, workspace_of
from apps.content.views.base import Request, content_of, page, render_page
from apps.content.views.reports import redirect_to_report
from apps.documents.files.read import Upload
from apps.documents.formats import FORMATS, file_names
from apps.documents.limits import MAX_BYTES, MAX_INTEGER
from apps.documents.merge.conflicts import Conflicting
from apps.documents.phrases import one_line
from apps.documents.refusals import Forbidden, Invalid, Refusal
from apps.review.actions.import_files import import_files


class UploadForm(forms.Form):
    title = forms.CharField(required=False, max_length=200)
    prune = forms.BooleanField(required=False)
    base = forms.IntegerField(required=False, min_value=1, max_value=MAX_INTEGER)


def read_upload(file: "UploadedFile[bytes]") -> Upload:
    # One byte past the limit is enough for the reader to refuse it.
    return Upload(one_line(file.name or "upload"), file.read(MAX_BYTES + 1))


@page("review.view_draft")
def files(request: Request) -> HttpResponse:
    content, workspace = content_of(request), workspace_of(request)
    form = UploadForm(request.POST if request.method == "POST" else None)
    outcome = _import(request, form) if form.is_valid() else {}
    if "imported" in outcome:
        return redirect_to_report(request, "review/imported.html", "Upload", **outcome)
    return render_page(
        request,
        "review/files.html",
        "Upload and download",
        form=form,
        workspace=workspace,
        files=file_names(content),
        formats=sorted(FORMATS),
        **outcome,
    )


def _import(request: Request, form: UploadForm) -> dict[str, object]:
    uploads = [read_upload(file) for file in request.FILES.getlist("files")]
    if not uploads and request.user.has_perm("review.change_draft"):
        return {"refusal": "Choose a file."}
    try:
        imported = import_files(
            actor=request.user,
            uploads=uploads,
            draft_id=draft_id_of(request),
            line=line_of(request),
            **form.cleaned_data,
        )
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
