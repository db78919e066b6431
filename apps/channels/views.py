from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.channels import actions
from apps.channels.actions import PROMOTE, BadPromotion, in_team_time
from apps.channels.models import Channel
from apps.channels.queries import get_channel, lineup_of
from apps.content.addresses import line_of
from apps.content.problems import problems_of
from apps.content.views.base import Request, action, page, paginate, render_page
from apps.documents.diff.changes import compare
from apps.documents.problems import crashes
from apps.documents.records import Content
from apps.documents.refusals import NotFound, Stale, WrongState
from apps.releases.display import present
from apps.releases.history import content_at, get_release

may_view = page("channels.view_channel")


class PromotionForm(forms.Form):
    seen = forms.CharField()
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
    context: dict[str, object] = {"channels": channels, "name": name, "given": given}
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
        if name and request.method == "POST" and _promote(request, name, release.number):
            return redirect("channels:list")
        context |= _preview(request, name, release.number) if name else {}
    return render_page(request, "channels/promote.html", "Promote a release", **context)


def _promote(request: Request, name: str, number: int) -> bool:
    form = PromotionForm(request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(str(e) for errors in form.errors.values() for e in errors))
        return False
    try:
        made = actions.promote(actor=request.user, channel=name, number=number, **form.cleaned_data)
    except (BadPromotion, Stale, WrongState) as refusal:
        messages.error(request, str(refusal))
        return False
    at = form.cleaned_data["at"]
    serves = (
        f"will serve release {number} from {in_team_time(at)}" if at else f"serves release {number}"
    )
    messages.success(request, f"Channel {name} {serves}{'' if made else ' already'}.")
    return True


def _preview(request: Request, name: str, number: int) -> dict[str, object]:
    lineup = lineup_of(name)
    old, new = content_at(lineup.release or 0), content_at(number)
    changes = compare(old, new)
    shown = paginate(request, changes, 30)
    return {
        "lineup": lineup,
        "count": len(changes),
        "page": shown,
        "shown": present(list(shown), old, new),
        **_crashes(old, new),
    }


def _crashes(old: Content, new: Content) -> dict[str, object]:
    known = {(each.code, each.uid, each.text) for each in crashes(problems_of(old))}
    found = crashes(problems_of(new))
    added = [each for each in found if (each.code, each.uid, each.text) not in known]
    return {"added_crashes": added, "kept_crashes": len(found) - len(added)}


@action(PROMOTE)
def roll_back(request: Request, channel: str) -> HttpResponse:
    made = actions.roll_back(actor=request.user, channel=channel, seen=request.POST.get("seen", ""))
    messages.success(request, f"Channel {channel} serves release {made.release_id} again.")
    for later in lineup_of(channel).scheduled:
        when = in_team_time(later.starts_at)
        messages.warning(request, f"Release {later.release_id} is still scheduled for {when}.")
    return redirect("channels:list")


@action(PROMOTE)
def cancel(request: Request, channel: str, promotion_id: int) -> HttpResponse:
    made = actions.cancel_promotion(actor=request.user, channel=channel, promotion_id=promotion_id)
    messages.success(request, f"Cancelled the promotion of release {made.release_id} to {channel}.")
    return redirect("channels:list")
