"""A line's page, and the buttons that concern lines."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from apps.content.addresses import on_line
from apps.content.models import MAIN
from apps.content.views.base import Request, action, page, render_page
from apps.releases import lines
from apps.releases.history import releases_up_to
from apps.releases.models import Line
from apps.review.actions import dismiss as dismissals
from apps.review.actions.carry import carry_release, carrying_drafts
from apps.review.addresses import draft_address
from apps.review.hotfixes import missing_from_main
from apps.review.models import Draft


@page("releases.view_release")
def show_lines(request: Request) -> HttpResponse:
    shown = sorted(Line.objects.all(), key=lambda line: not line.is_open)
    return render_page(request, "review/lines.html", "Lines", lines=shown)


@page("releases.view_release")
def show_line(request: Request, name: str) -> HttpResponse:
    line = lines.get_line(name)
    if request.path != _address(line):
        return redirect(_address(line))
    drafts = Draft.objects.filter(workspace__in=line.live_drafts())
    fixes = missing_from_main(line)
    carriers = {draft.carries_id: draft for draft in carrying_drafts(MAIN)}
    return render_page(
        request,
        "review/line.html",
        f"Line {name}",
        shown=line,
        fixes=[(fix, carriers.get(fix.release.number)) for fix in fixes if not fix.dismissal],
        dismissed=[fix for fix in fixes if fix.dismissal],
        drafts=drafts.select_related("created_by", "workspace"),
        releases=releases_up_to(line.base)[:10],
        log=line.log.select_related("actor"),
        server=request.build_absolute_uri("/").removesuffix("/"),
    )


@action("releases.add_line")
def start(request: Request, number: int) -> HttpResponse:
    name = request.POST.get("name", "").strip()
    line = lines.start_line(name=name, number=number, actor=request.user)
    messages.success(request, f"You are on the new line {name}. What you edit here stays on it.")
    return redirect(_address(line))


@action("releases.change_line")
def close(request: Request, name: str) -> HttpResponse:
    line = lines.close_line(name=name, actor=request.user)
    messages.success(request, f"Closed line {name}. Its releases can still be downloaded.")
    return redirect(_address(line))


@action("releases.change_line")
def reopen(request: Request, name: str) -> HttpResponse:
    line = lines.reopen_line(name=name, actor=request.user)
    messages.success(request, f"Reopened line {name}.")
    return redirect(_address(line))


@action("review.add_draft")
def carry(request: Request, number: int) -> HttpResponse:
    draft = carry_release(number=number, line=request.POST.get("line", MAIN), actor=request.user)
    return redirect(draft_address(draft))


@action("releases.change_line")
def dismiss(request: Request, number: int) -> HttpResponse:
    line = dismissals.dismiss_fix(number=number, actor=request.user)
    messages.success(request, f"Dismissed release {number}: main does not need it.")
    return redirect(_address(line))


@action("releases.change_line")
def undo_dismissal(request: Request, number: int) -> HttpResponse:
    return redirect(_address(dismissals.undo_dismissal(number=number, actor=request.user)))


def _address(line: Line) -> str:
    """An open line's page is on the line, so that every link on it stays there."""
    return on_line(line.name if line.is_open else MAIN, reverse("review:line", args=[line.name]))
