"""The Problems page."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from apps.content.addresses import line_of, workspace_id_of
from apps.content.causes import AGES, Cause, causes_in
from apps.content.forms.offers import Offer, offer_for
from apps.content.mending import can_mend, mend_problems
from apps.content.relaxing import relax_guesses
from apps.content.storage.snapshots import published_content
from apps.content.views.base import Request, action, content_of, page, paginate, render_page
from apps.documents.content import Content
from apps.documents.lessons import Lesson, lessons_for
from apps.documents.phrases import counted, printable, quoted, shortened
from apps.documents.problems import Problem
from apps.documents.refusals import Stale
from apps.documents.shapes.places import SEPARATOR, place

_CAUSES, _ROWS = 25, 4  # on a page, and of each


class Row(NamedTuple):
    problem: Problem
    label: str  # of its record and field
    offer: Offer | None


class Card(NamedTuple):
    cause: Cause
    rows: list[Row]
    mend: str  # the button's words, if it has one
    lessons: list[Lesson]


@page("review.view_draft")
def problems(request: Request) -> HttpResponse:
    content, asked = content_of(request), request.GET.dict()
    causes = causes_in(content, published_content(line_of(request)))
    of_age = [each for each in causes if asked.get("age", "") in ("", each.age)]
    if alone := next((each for each in causes if each.key == asked.get("cause")), None):
        shown = paginate(request, alone.problems)
        cards = [_card(alone, shown, content)]
    else:
        chosen = [each for each in of_age if asked.get("code", "") in ("", each.code.name)]
        shown = paginate(request, chosen, _CAUSES)
        cards = [_card(each, each.problems[:_ROWS], content) for each in shown]
    ages = Counter(cause.age for cause in causes for _ in cause.problems)
    return render_page(
        request,
        "content/problems.html",
        "Problems",
        page=shown,
        cards=cards,
        alone=alone,
        asked=asked,
        total=ages.total(),
        ages=[(age, AGES[age], count) for age, count in ages.items()],
        codes=Counter(cause.code for cause in of_age for _ in cause.problems).items(),
        lessons=list({each.key: each for card in cards for each in card.lessons}.values()),
    )


def _card(cause: Cause, shown: Iterable[Problem], content: Content) -> Card:
    rows = [Row(each, _label(each, content), offer_for(each, content)) for each in shown]
    lessons = lessons_for(content, (each for each in cause.problems if each.is_guess))
    return Card(cause, rows, _mend_in_words(cause, content), lessons)


def _label(problem: Problem, content: Content) -> str:
    record = content.of(problem.kind or "")[problem.uid or ""]
    field = place(record.shape, record.doc, problem.path, content.declared).label
    return SEPARATOR.join(filter(None, (printable(shortened(record.title)), field)))


def _mend_in_words(cause: Cause, content: Content) -> str:
    pairs = ((each, content.get(each.kind or "", each.uid or "")) for each in cause.problems)
    mends = [p.mend for p, record in pairs if p.mend and record and can_mend(p, record.doc)]
    values = {each.new for each in mends}
    if values == {None}:
        return f"Remove {counted(len(mends), 'repeat')}" if mends[1:] else "Remove the repeat"
    if len(values) == 1:
        verb = "Rename" if mends[0].is_key else "Change"
        return f"{verb} {f'{len(mends):,} ' if mends[1:] else ''}to {quoted(mends[0].new)}"
    return f"Correct {len(mends):,} as suggested" if mends else ""


@action("review.change_draft")
def mend(request: Request) -> HttpResponse:
    workspace_id, version = workspace_id_of(request), request.POST.get("version", "")
    try:
        done = mend_problems(workspace_id=workspace_id, actor=request.user, version=version)
    except Stale as refusal:  # the button may have stood outside the draft, where nothing changed
        messages.error(request, str(refusal))
    else:
        records = counted(len({(each.kind, each.uid) for each in done}), "record")
        messages.success(request, f"Mended {counted(len(done), 'problem')} in {records}.")
    return _back(request)


@action("review.change_draft")
def relax(request: Request) -> HttpResponse:
    keys = set(request.POST.get("lessons", "").split())
    lessons = relax_guesses(workspace_id=workspace_id_of(request), actor=request.user, keys=keys)
    words = "" if lessons[3:] else " ".join(each.words for each in lessons)
    messages.success(request, f"Relaxed {counted(len(lessons), 'guess')}. {words}".strip())
    return _back(request)


def _back(request: Request) -> HttpResponse:
    filters = {name: value for name in ("age", "code") if (value := request.POST.get(name))}
    return redirect(reverse("content:problems", query=filters))
