from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.content.actions import delete_records
from apps.content.addresses import workspace_id_of
from apps.content.views.base import Request, content_of, in_words, render_page
from apps.content.views.consequences import holding_values, report_outcome, uses_of
from apps.content.views.kind_admin import KindAdmin
from apps.documents.phrases import listed
from apps.documents.refusals import Refusal
from apps.documents.relations import owned_by


def delete(request: Request, admin: KindAdmin) -> HttpResponse:
    """Confirm and delete the records that the query names."""
    content, kind = content_of(request), admin.kind
    uids = dict.fromkeys(request.GET.getlist("uid"))
    records = [record for uid in uids if (record := content.get(kind.slug, uid))]
    if not records:
        messages.info(request, f"Select the {admin.plural} to delete.")
        return redirect(admin.address("changelist"))
    warning = admin.warning_on_deleting(records)
    if request.method == "POST":
        seen = {record.uid: request.POST.get(record.uid, "") for record in records}
        try:
            result = delete_records(
                workspace_id=workspace_id_of(request),
                actor=request.user,
                kind=kind,
                seen=seen,
                remove_values="remove_values" in request.POST,
            )
        except Refusal as refusal:
            messages.error(request, in_words(refusal))
            return redirect(request.get_full_path())
        report_outcome(request, f"Deleted {listed(r.title for r in records)}.", content, result)
        if warning:
            messages.warning(request, warning)
        return redirect(admin.address("changelist"))
    owned = [each for record in records for each in owned_by(record, content)]
    going = {*records, *owned}
    uses = [
        (named, staying)
        for record in [*records, *owned]
        for named, users in uses_of(record, content).items()
        if (staying := [user for user in users if user not in going])
    ]
    return render_page(
        request,
        "content/delete.html",
        "Delete",
        admin=admin,
        records=records,
        uses=uses,
        warning=warning,
        owned=len(owned),
        holding_values=holding_values(records, content),
    )
