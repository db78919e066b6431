"""The Problems page."""

from collections import Counter

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.content.addresses import workspace_id_of
from apps.content.forms.offers import offer_for
from apps.content.problems import problems_of
from apps.content.relaxing import lessons_on_offer, relax_guesses
from apps.content.views.base import Request, action, content_of, page, paginate, render_page
from apps.documents.phrases import counted
from apps.documents.problems import worst_first


@page("review.view_draft")
def problems(request: Request) -> HttpResponse:
    content, chosen = content_of(request), request.GET.get("code", "")
    found = worst_first(problems_of(content))
    shown = paginate(request, [p for p in found if chosen in ("", p.code.name)])
    return render_page(
        request,
        "content/problems.html",
        "Problems",
        page=shown,
        entries=[(problem, offer_for(problem, content)) for problem in shown],
        codes=Counter(problem.code for problem in found).items(),
        chosen=chosen,
        lessons=lessons_on_offer(content),
    )


@action("review.change_draft")
def relax(request: Request) -> HttpResponse:
    keys = set(request.POST.get("lessons", "").split())
    lessons = relax_guesses(workspace_id=workspace_id_of(request), actor=request.user, keys=keys)
    words = "" if lessons[3:] else " ".join(each.words for each in lessons)
    messages.success(request, f"Relaxed {counted(len(lessons), 'guess')}. {words}".strip())
    return redirect("content:problems")
