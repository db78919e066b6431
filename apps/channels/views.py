from datetime import datetime

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import get_script_prefix, reverse, set_script_prefix

from apps.channels import actions
from apps.channels.actions import PROMOTE, BadPromotion
from apps.channels.consequences import warnings_since
from apps.channels.models import Channel
from apps.channels.queries import Lineup, get_channel, lineup_of
from apps.channels.switches import Switch, way_back
from apps.channels.times import in_team_time
from apps.content.addresses import line_of, on_line
from apps.content.views.base import Request, action, page, paginate, render_page
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare
from apps.documents.refusals import NotFound, Stale, UnacceptedCrashes, WrongState
from apps.releases.display import present
from apps.releases.history import content_at, get_release
from apps.releases.models import Release

CHANGES_A_PAGE = 30

may_view = page("channels.view_channel")


class TimeForm(forms.Form):
    at = forms.DateTimeField(required=False)


@may_view
def show_list(request: Request) -> HttpResponse:
    lineups = [lineup_of(channel.name) for channel in Channel.objects.all()]
    return render_page(request, "channels/list.html", "Channels", lineups=lineups)


@may_view
def show_log(request: Request, channel: str) -> HttpResponse:
    promotions = get_channel(channel).promotions.select_related(
        "release__workspace", "made_by", "cancellation__made_by"
    )
    context = {"lineup": lineup_of(channel), "page": paginate(request, promotions, 50)}
    return render_page(request, "channels/log.html", channel, **context)


@page(PROMOTE)
def promote(request: Request) -> HttpResponse:
    """Shows what a release would change on a channel. A POST to the same address promotes it."""
    channels = list(Channel.objects.values_list("name", flat=True))
    name, given = request.GET.get("channel", "").strip(), request.GET.get("release", "")
    form = TimeForm(request.POST if request.method == "POST" else request.GET)
    context = {"channels": channels, "name": name, "given": given, "at": form.data.get("at", "")}
    try:
        if given and not (given.isdecimal() and len(given) < 10):
            raise NotFound("A release is named by its number.")
        release = get_release(int(given) if given else None, line_of(request))
        context |= {"release": release, "given": release.number}
        if name:
            actions.check_name(name)
    except (NotFound, BadPromotion) as refusal:
        context["refusal"] = refusal
    else:
        if not form.is_valid():
            messages.error(request, " ".join(map(str, form.errors["at"])))
        at = form.cleaned_data.get("at")
        is_confirmed = name and request.method == "POST" and form.is_valid()
        if is_confirmed and _promote(request, name, release.number, at):
            return redirect("channels:list")
        context |= _preview(request, name, release, at) if name else {}
    return render_page(request, "channels/promote.html", "Promote a release", **context)


def _promote(request: Request, name: str, number: int, at: datetime | None) -> bool:
    before = lineup_of(name)
    try:
        made = actions.promote(
            actor=request.user,
            channel=name,
            number=number,
            at=at,
            seen=request.POST.get("seen", ""),
            accept_crashes=request.POST.getlist("accept_crashes"),
        )
    except UnacceptedCrashes:
        messages.error(request, "Nothing was promoted. Accept each crash warning first.")
        return False
    except (BadPromotion, Stale, WrongState) as refusal:
        messages.error(request, str(refusal))
        return False
    serves = (
        f"will serve release {number} from {in_team_time(at)}" if at else f"serves release {number}"
    )
    _report(request, before, f"Channel {name} {serves}{'' if made else ' already'}.")
    return True


def _preview(
    request: Request, name: str, release: Release, at: datetime | None
) -> dict[str, object]:
    lineup = lineup_of(name)
    switch = Switch(lineup.release_before(at), release.number)
    old, new = content_at(switch.old or 0), content_at(switch.new)
    changes = compare(old, new)
    shown = paginate(request, changes, CHANGES_A_PAGE)
    return {
        "lineup": lineup,
        "switch": switch,
        "count": len(changes),
        "page": shown,
        "changes": _render_changes(list(shown), old, new, release.line),
    }


def _render_changes(changes: list[Change], old: Content, new: Content, line: str) -> str:
    """Their links lead to the records and the history of that line, wherever the page is."""
    prefix = get_script_prefix()
    set_script_prefix(on_line(line, reverse("admin:index")).removesuffix("admin/"))
    try:
        return render_to_string("channels/changes.html", {"shown": present(changes, old, new)})
    finally:
        set_script_prefix(prefix)


@action(PROMOTE)
def roll_back(request: Request, channel: str) -> HttpResponse:
    """Asks first if that would bring a crash warning back."""
    before = lineup_of(get_channel(channel).name)
    try:
        made = actions.roll_back(
            actor=request.user,
            channel=channel,
            seen=request.POST.get("seen", ""),
            accept_crashes=request.POST.getlist("accept_crashes"),
        )
    except UnacceptedCrashes:
        context = {"name": channel, "lineup": before, "switch": way_back(before)}
        return render_page(request, "channels/rollback.html", f"Roll back {channel}", **context)
    _report(request, before, f"Channel {channel} serves release {made.release_id} again.")
    return redirect("channels:list")


@action(PROMOTE)
def cancel(request: Request, channel: str, promotion_id: int) -> HttpResponse:
    before = lineup_of(channel)
    made = actions.cancel_promotion(actor=request.user, channel=channel, promotion_id=promotion_id)
    _report(request, before, f"Cancelled the promotion of release {made.release_id} to {channel}.")
    return redirect("channels:list")


def _report(request: Request, before: Lineup, done: str) -> None:
    messages.success(request, done)
    for warning in warnings_since(before):
        messages.warning(request, warning)
