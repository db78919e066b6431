"""The Problems page."""

from collections import Counter

from django.http import HttpResponse

from apps.content.forms.offers import offer_for
from apps.content.problems import problems_of
from apps.content.views.base import Request, content_of, page, paginate, render_page


@page("review.view_draft")
def problems(request: Request) -> HttpResponse:
    content, chosen = content_of(request), request.GET.get("code", "")
    found = sorted(problems_of(content), key=lambda problem: not problem.is_error)
    shown = paginate(request, [p for p in found if chosen in ("", p.code.name)])
    return render_page(
        request,
        "content/problems.html",
        "Problems",
        page=shown,
        entries=[(problem, offer_for(problem, content)) for problem in shown],
        codes=Counter(problem.code for problem in found).items(),
        chosen=chosen,
    )
