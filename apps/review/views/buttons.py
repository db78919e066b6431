"""The buttons of the review page. Each calls one function, and goes back."""

from collections.abc import Callable
from typing import cast

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from apps.content.addresses import line_of, moved_to, on_line
from apps.content.views.base import Request, View, action, local_address
from apps.content.views.consequences import report_outcome
from apps.documents.merge.conflicts import Conflicting, Side
from apps.documents.phrases import counted
from apps.documents.refusals import Stale, UnacceptedCrashes, WrongState
from apps.releases.history import get_release
from apps.releases.views import line_to_go_back_on
from apps.review.actions import comments, drafts, verdicts
from apps.review.actions.publish import publish_draft
from apps.review.actions.restore import discard_change, restore_release, revert_release
from apps.review.actions.restore import restore_record as restore_one_record
from apps.review.addresses import draft_address
from apps.review.approvals import standing_of
from apps.review.crashes import unaccepted
from apps.review.models import Draft
from apps.review.proposals import draft_content, proposal_of
from apps.review.queries import get_draft
from apps.review.views.draft import remember_choices


def _step(permission: str, function: Callable[..., Draft], done: str, *fields: str) -> View:
    @action(permission)
    def view(request: Request, draft_id: int) -> HttpResponse:
        values = {name: request.POST.get(name, "").strip() for name in fields}
        try:
            draft = function(draft_id=draft_id, actor=request.user, **values)
        except (Stale, WrongState) as refusal:
            return _refused(request, draft_id, str(refusal))
        messages.success(request, done)
        return redirect(draft_address(draft))

    return view


def _refused(request: Request, draft_id: int, why: str) -> HttpResponse:
    messages.error(request, why)
    return redirect(draft_address(get_draft(draft_id)))


_CHANGE, _APPROVE = "review.change_draft", "review.approve_draft"

describe = _step(_CHANGE, drafts.describe_draft, "Saved.", "title", "description")
submit = _step(_CHANGE, drafts.submit_draft, "Submitted for review.")
close = _step(_CHANGE, drafts.close_draft, "Closed. The draft can be reopened.")
reopen = _step(_CHANGE, drafts.reopen_draft, "Reopened.")
request_changes = _step(_APPROVE, verdicts.request_changes, "You requested changes.", "text")
withdraw = _step(_APPROVE, verdicts.withdraw_verdict, "You withdrew your verdict.")


@action(_APPROVE)
def approve(request: Request, draft_id: int) -> HttpResponse:
    try:
        draft = verdicts.approve_draft(
            draft_id=draft_id,
            actor=request.user,
            digest=request.POST.get("digest", ""),
            text=request.POST.get("text", "").strip(),
            accept_crashes=request.POST.getlist("accept_crashes"),
        )
    except (Stale, WrongState) as refusal:
        return _refused(request, draft_id, str(refusal))
    if left := unaccepted(draft, proposal_of(draft).checks, standing_of(draft).approvals):
        count = counted(len(left), "crash warning")
        messages.warning(request, f"You approved. Whoever publishes still has to accept {count}.")
    else:
        messages.success(request, "You approved.")
    return redirect(draft_address(draft))


@action("review.add_draft")
def edit(request: Request) -> HttpResponse:
    """Go to a page in my current draft. With `resend`, the form that was sent goes there too."""
    address = local_address(request, request.GET.get("next", ""))
    draft = drafts.current_draft(actor=request.user, line=line_of(request))
    return redirect(moved_to(draft.pk, address), preserve_request="resend" in request.GET)


@action("review.add_draft")
def open_draft(request: Request) -> HttpResponse:
    draft = drafts.open_draft(
        actor=request.user, title=request.POST.get("title", ""), line=line_of(request)
    )
    return redirect(draft_address(draft))


@action(_CHANGE)
def update(request: Request, draft_id: int) -> HttpResponse:
    sent = request.POST.dict().items()
    choices = {name: cast(Side, side) for name, side in sent if side in ("theirs", "mine")}
    before = draft_content(get_draft(draft_id))
    try:
        draft = drafts.update_draft(draft_id=draft_id, actor=request.user, choices=choices)
    except Conflicting:
        draft = get_draft(draft_id)
        remember_choices(request, draft, choices)
        messages.warning(request, "The draft is not updated yet: there are conflicts to decide.")
        return redirect(draft_address(draft))
    done = "The draft now builds on the latest release."
    report_outcome(request, done, before, draft_content(get_draft(draft_id)))
    return redirect(local_address(request, request.POST.get("next", draft_address(draft))))


@action("review.publish_draft")
def publish(request: Request, draft_id: int) -> HttpResponse:
    """A record's Save and publish ends here too, and so is asked about crashes on this page."""
    try:
        release = publish_draft(
            draft_id=draft_id,
            actor=request.user,
            reason=request.POST.get("reason", ""),
            digest=request.POST.get("digest", ""),
            accept_crashes=request.POST.getlist("accept_crashes"),
        )
    except UnacceptedCrashes as refusal:
        return _refused(request, draft_id, f"The draft is saved, but not published. {refusal}")
    messages.success(request, f"Published release {release.number}.")
    return redirect(on_line(release.line, reverse("releases:release", args=[release.number])))


@action(_CHANGE)
def discard(request: Request, draft_id: int, kind: str, uid: str) -> HttpResponse:
    digest = request.POST.get("digest", "")
    discard_change(draft_id=draft_id, actor=request.user, kind=kind, uid=uid, digest=digest)
    messages.success(request, "Discarded that change.")
    return redirect(draft_address(get_draft(draft_id)))


@action("review.add_comment")
def comment(request: Request, draft_id: int, parent_id: int | None = None) -> HttpResponse:
    if not (text := request.POST.get("text", "").strip()):
        raise WrongState("The comment is empty.")
    about = {name: request.POST.get(name, "") for name in ("kind", "uid", "field")}
    added = comments.add_comment(
        draft_id=draft_id, actor=request.user, text=text, parent_id=parent_id, **about
    )
    return _back_to(request, added.parent_id or added.pk)


@action("review.add_comment")
def resolve(request: Request, draft_id: int, comment_id: int) -> HttpResponse:
    if text := request.POST.get("text", "").strip():
        comments.add_comment(draft_id=draft_id, actor=request.user, text=text, parent_id=comment_id)
    comments.resolve_comment(
        draft_id=draft_id,
        actor=request.user,
        comment_id=comment_id,
        resolved="unresolve" not in request.POST,
    )
    return _back_to(request, comment_id)


def _back_to(request: Request, thread_id: int) -> HttpResponse:
    return redirect(f"{local_address(request, request.POST.get('back', ''))}#thread-{thread_id}")


def _going_back(function: Callable[..., Draft], *fields: str) -> View:
    @action("review.add_draft")
    def view(request: Request, number: int, **arguments: object) -> HttpResponse:
        arguments |= {name: request.POST.get(name, "").strip() for name in fields}
        line = line_to_go_back_on(request, get_release(number))
        draft = function(number=number, actor=request.user, line=line, **arguments)
        return redirect(draft_address(draft))

    return view


restore = _going_back(restore_release)
revert = _going_back(revert_release)
restore_record = _going_back(restore_one_record, "name")
