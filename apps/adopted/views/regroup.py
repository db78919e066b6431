"""The page that joins kinds, splits one, or finds them again."""

import json
from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from apps.adopted.models import RecordType
from apps.adopted.regrouping.actions import Unaccepted, regroup_kinds
from apps.adopted.regrouping.finding_again import found_again
from apps.adopted.regrouping.following import Regrouped
from apps.adopted.regrouping.kinds import joined, split, ways_to_split
from apps.adopted.types.shapes import RecordShape, record_shapes
from apps.content.addresses import workspace_of
from apps.content.views.base import Request, in_words, render_page, shown_content
from apps.content.views.kind_admin import admin_of
from apps.documents.content import Content
from apps.documents.phrases import listed
from apps.documents.refusals import Forbidden, Refusal


def regroup(request: Request) -> HttpResponse:
    content, admin, refusal = shown_content(request), admin_of(RecordType.kind), ""
    shapes = sorted(record_shapes(content.declared), key=lambda shape: shape.label.casefold())
    ways = {
        json.dumps([shape.slug, key]): (shape, key)
        for shape in shapes
        for key in ways_to_split(shape, content)
    }
    unaccepted = None
    if request.method == "POST":
        try:
            summary, change = _asked(request.POST, ways)
            changes = regroup_kinds(
                workspace_id=workspace_of(request).pk,
                actor=request.user,
                regroup=change,
                summary=summary,
                accepted=request.POST.get("accepted", ""),
            )
        except Unaccepted as losses:
            unaccepted = losses
        except Forbidden:
            raise
        except Refusal as failure:
            refusal = in_words(failure)
        else:
            saved = "Saved. The game’s files stay as they are."
            messages.success(request, saved if changes else "Nothing had changed.")
            return redirect(admin.address("changelist"))
    return render_page(
        request,
        "adopted/regroup.html",
        "Join and split kinds",
        admin=admin,
        kinds=[(shape, len(content.of(shape.slug))) for shape in shapes],
        ways=ways,
        sent=request.POST,
        chosen=request.POST.getlist("kinds"),
        refusal=refusal,
        unaccepted=unaccepted,
        editable=request.user.has_perm("adopted.change_filetype")
        and workspace_of(request).editable,
    )


def _asked(
    sent: QueryDict, ways: dict[str, tuple[RecordShape, str | None]]
) -> tuple[str, Callable[[Content], Regrouped]]:
    """In words for the draft's log, and as a function."""
    if "join" in sent:
        slugs = [sent.get("into", ""), *sent.getlist("kinds")]
        summary = f"joined {listed(dict.fromkeys(slugs), most=3)}"
        return summary, partial(joined, slugs=slugs, label=sent.get("label", "").strip())
    if "find" in sent:
        return "found the kinds again", partial(found_again, folder=sent.get("folder", "").strip())
    if (way := sent.get("way", "")) not in ways:
        raise Refusal("Choose a kind, and how to split it.")
    shape, key = ways[way]
    return f"split {shape.slug}", partial(split, slug=shape.slug, key=key)
