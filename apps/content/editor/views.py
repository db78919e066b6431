"""A record's page."""

from dataclasses import dataclass, field

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.content.addresses import workspace_id_of, workspace_of
from apps.content.admin_base import RecordAdmin
from apps.content.editing import duplicate_record, require, save_record
from apps.content.editor.form import RecordForm, seal, unseal
from apps.content.pages import Request, content_of, render_page
from apps.content.problems import problems_of, unsilenced
from apps.content.snapshots import published_content
from apps.documents.aligning import align
from apps.documents.blending import Blend
from apps.documents.comparing import Change, differs
from apps.documents.conflicts import Referee
from apps.documents.describing import lines
from apps.documents.problems import errors
from apps.documents.records import Content, Record
from apps.documents.refusals import InUse, Invalid, Stale, WrongState
from apps.documents.values import ABSENT, Json


@dataclass
class Showing:
    """A form as it is about to be shown, with the reason that it was not saved."""

    form: RecordForm
    content: Content
    seen: Record | None
    refusal: str = ""
    details: list[str] = field(default_factory=list)
    needs_draft: bool = False


def edit(request: Request, admin: RecordAdmin, uid: str = "") -> HttpResponse:
    outcome = _save(request, admin) if request.method == "POST" else _open(request, admin, uid)
    if isinstance(outcome, HttpResponse):
        return outcome
    seen, content = outcome.seen, outcome.content
    may_edit = request.user.has_perm(admin.kind.permission("change"))
    return render_page(
        request,
        "editor/page.html",
        seen.name if seen else f"New {admin.kind.noun}",
        admin=admin,
        showing=outcome,
        record=seen,
        seal=seal(seen),
        picture=admin.picture(seen, content) if seen else "",
        users=content.users(seen) if seen else [],
        may_edit=may_edit,
        editable=may_edit and (outcome.needs_draft or workspace_of(request).editable),
    )


def duplicate(request: Request, admin: RecordAdmin, uid: str) -> HttpResponse:
    copy = duplicate_record(
        workspace_id=workspace_id_of(request), actor=request.user, kind=admin.kind, uid=uid
    )
    messages.success(request, f"This is the copy, {copy.name}.")
    return redirect(admin.address("change", copy.uid))


def _open(request: Request, admin: RecordAdmin, uid: str) -> Showing | HttpResponse:
    content, kind = content_of(request), admin.kind
    if not uid:
        form = RecordForm(kind, content, admin.layouts, admin.suggestion(content, request.GET))
        return Showing(form, content, None, needs_draft=not workspace_of(request).editable)
    if record := content.get(kind.slug, uid):
        return _showing_of(admin, content, record, record.doc)
    where = "this draft" if workspace_id_of(request) else "the published content"
    messages.info(request, f"That {kind.noun} is not in {where}.")
    return redirect(admin.address("changelist"))


def _showing_of(admin: RecordAdmin, content: Content, record: Record, doc: Json) -> Showing:
    form = RecordForm(admin.kind, content, admin.layouts, doc)
    if doc is record.doc:
        form.show(problem for problem in problems_of(content) if problem.uid == record.uid)
    return Showing(form, content, record)


def _save(request: Request, admin: RecordAdmin) -> Showing | HttpResponse:
    kind, workspace = admin.kind, workspace_of(request)
    require(request.user, kind.permission("change"), f"change {kind.slug}")
    content = content_of(request) if workspace.editable else published_content()
    seen = unseal(kind, request.POST.get("seen", ""))
    form = RecordForm(kind, content, admin.layouts, seen.doc if seen else ABSENT, request.POST)
    showing = Showing(form, content, seen, "Nothing was saved. Mend what is marked below.")
    showing.needs_draft = not workspace.editable
    if not form.is_readable:
        return showing
    current = seen and content.get(kind.slug, seen.uid)
    try:
        saved = save_record(
            workspace_id=workspace.pk,
            actor=request.user,
            kind=kind,
            raw=form.raw,
            # A rename elsewhere gives this record a new version, but is no edit of it.
            seen=seen if differs(seen, current) else current,
        )
    except Invalid as refusal:
        form.show(unsilenced(p for p in refusal.problems if p.kind == kind.slug))
        showing.details = [p.message for p in errors(refusal.problems) if p.kind != kind.slug]
    except Stale:
        return _after_clash(request, admin, showing)
    except InUse as refusal:
        showing.refusal = f"Nothing was saved. {refusal}"
    except WrongState as refusal:
        showing.refusal = f"Nothing was saved. {refusal} You can save your input in another draft."
        showing.needs_draft = True
    else:
        for problem in saved.conversions:
            messages.warning(request, problem.message)
        if "publish" in request.POST:
            return redirect("review:publish", workspace.pk, preserve_request=True)
        outcome = f"Saved {saved.record.name}." if saved.changes else "Nothing had changed."
        messages.success(request, outcome)
        return redirect(admin.address("change", saved.record.uid))
    return showing


def _after_clash(request: Request, admin: RecordAdmin, showing: Showing) -> Showing:
    """Show both people's work together, so that saving again loses neither."""
    workspace_of(request).refresh_from_db()
    content, seen, kind = content_of(request), showing.seen, admin.kind
    assert seen
    current = content.get(kind.slug, seen.uid)
    mine, reading = Record.read(kind, showing.form.raw, content.declared)
    if mine.has_errors(content.declared):
        showing.form.show(unsilenced(mine.problem(f, content.declared) for f in reading.findings))
        return showing
    align(mine.doc, seen.doc)
    if current is None:
        refusal = f"Nothing was saved: somebody has deleted {seen.name}. Save again to add it anew."
        return Showing(RecordForm(kind, content, admin.layouts, mine.doc), content, None, refusal)
    referee = Referee({})
    both = Blend(seen, current, mine, content.declared, referee).document()
    showing = _showing_of(admin, content, current, both)
    showing.refusal = (
        f"Nothing was saved: somebody changed {current.name} while you were editing it. The form "
        "now has their changes and yours. Check it, and save again."
    )
    showing.details = lines(Change(kind, seen, current, content.declared)) + [
        f"You both changed {conflict.label}. Saving replaces their {conflict.theirs} with your "
        f"{conflict.mine}."
        for conflict in referee.open.values()
    ]
    return showing
