"""The Problems page."""

from collections import Counter

from django.http import HttpResponse

from apps.content.forms.offers import offer_for
from apps.content.problems import problems_of
from apps.content.views.base import Request, content_of, page, paginate, render_page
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
    )
