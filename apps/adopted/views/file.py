"""An adopted file's own page: its path, and what its records are called."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.adopted.files.format import AdoptedFile
from apps.adopted.models import FileCollection, FileType
from apps.adopted.types.change import describe_file
from apps.content.actions import require
from apps.content.addresses import workspace_of
from apps.content.views.base import Request, in_words, render_page, shown_content
from apps.content.views.kind_admin import admin_of
from apps.documents.refusals import Forbidden, Refusal
from apps.documents.relations import whole


def edit_file(request: Request, uid: str) -> HttpResponse:
    content, admin, refusal = shown_content(request), admin_of(FileType.kind), ""
    if (record := content.get(FileType.kind, uid)) is None:
        messages.info(request, "That file is not part of the game here.")
        return redirect(admin.address("changelist"))
    record = whole(record, content)
    sent, collections = request.POST, record.doc["collections"]
    path = sent.get("path", record.name)
    settings = {
        slug: {name: sent.get(f"{name} {slug}", each.get(name, "")) for name in ("label", "title")}
        for each in collections
        for slug in [each["slug"]]
    }
    if request.method == "POST":
        require(request.user, "adopted.change_filetype", "change a file")
        try:
            changes = describe_file(
                workspace_id=workspace_of(request).pk,
                actor=request.user,
                uid=uid,
                version=sent.get("version", ""),
                path=path,
                settings=settings,
            )
        except Forbidden:
            raise
        except Refusal as failure:
            refusal = in_words(failure)
        else:
            messages.success(request, "Saved." if changes else "Nothing had changed.")
            return redirect(admin.address("change", uid))
    parts = [
        {
            **each,
            **settings[each["slug"]],
            "layout": FileCollection.Layout(each["layout"]).label,
            "count": len(AdoptedFile(record).records(content, each["slug"])),
            "keys": list(each["schema"].get("properties", ())),
        }
        for each in collections
    ]
    may_change = request.user.has_perm("adopted.change_filetype")
    return render_page(
        request,
        "adopted/file.html",
        record.name,
        admin=admin,
        record=record,
        path=path,
        parts=parts,
        release=workspace_of(request).base,
        refusal=refusal,
        editable=may_change and workspace_of(request).editable,
    )
