"""The home page, and the list of drafts."""

from collections import Counter

from django.db.models import Q, QuerySet
from django.http import HttpResponse

from apps.content.addresses import line_of
from apps.content.problems import problems_of
from apps.content.storage.snapshots import published_workspace
from apps.content.views.base import Request, content_of, page, paginate, render_page
from apps.documents.problems import worst_first
from apps.releases.history import releases_up_to
from apps.review.approvals import awaiting
from apps.review.models import Draft
from apps.review.queries import drafts_of
from apps.review.views.upload_form import UploadForm


@page("review.view_draft")
def home(request: Request) -> HttpResponse:
    problems = worst_first(problems_of(content_of(request)))
    latest = published_workspace(line_of(request)).base
    return render_page(
        request,
        "review/home.html",
        "Home",
        form=UploadForm(),
        waiting=awaiting(request.user).select_related("created_by", "workspace")[:20],
        mine=drafts_of(request.user).select_related("created_by", "workspace")[:20],
        releases=releases_up_to(latest).select_related("published_by")[:6],
        problems=problems[:5],
        severities=Counter(problem.code.level for problem in problems).items(),
    )


@page("review.view_draft")
def show_drafts(request: Request) -> HttpResponse:
    state, query = request.GET.get("state", ""), request.GET.get("q", "")
    drafts: QuerySet[Draft] = Draft.objects.select_related(
        "created_by", "workspace__release"
    ).filter(
        Q(title__icontains=query) | Q(created_by__username__icontains=query),
        state__in=[state] if state else Draft.LIVE,
    )
    return render_page(
        request,
        "review/list.html",
        "Drafts",
        page=paginate(request, drafts, 50),
        state=state,
        states=[("", "In progress"), *Draft.State.choices[1:]],
    )
