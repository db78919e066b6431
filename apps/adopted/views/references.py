"""All the references of a game with their evidence, and those that it may have besides."""

from functools import lru_cache
from itertools import groupby

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.adopted.inference.references.suggestions import suggested_references, with_suggestion
from apps.adopted.types.change import Retyping
from apps.adopted.types.listed_references import Listed, listed_references, words_at
from apps.adopted.views.base import apply_or_forecast
from apps.content.actions import require
from apps.content.mapping.reference_settings import as_settings
from apps.content.views.base import Request, render_page, shown_content
from apps.documents.caching import once_per_content
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.phrases import counted
from apps.documents.schemas.references import REFERENCE

_suggestions = lru_cache(2)(suggested_references)  # which read the whole game
_DONE = {"keep": "confirmed", "drop": "dropped", "take": "declared"}


def show_references(request: Request) -> HttpResponse:
    """The game is searched for possible ones only on their own tab."""
    content = shown_content(request)
    if request.method == "POST":
        return _decide(request, content)
    rows = _declared(content)
    if title := request.GET.get("list"):
        rows = [row for row in rows if row.settings.get("outside") == title]
    guessed = [row for row in rows if row.is_guess]
    tab = request.GET.get("tab", "guessed" if guessed else "confirmed" if rows else "possible")
    offered = [
        Listed(
            each.key,
            each.slug,
            catalogue_of(content).kinds[each.slug].plural_label(content.declared),
            words_at(each.at),
            as_settings({REFERENCE: each.settings}),
            each.evidence,
            is_sure=each.is_sure,
        )
        for each in (_suggestions(content) if tab == "possible" and not title else [])
    ]
    return render_page(
        request,
        "adopted/references.html",
        "References",
        tab=tab,
        sure=sum(row.is_sure for row in offered),
        offered=sorted(offered, key=_by_kind),
        guessed=guessed,
        confirmed=[row for row in rows if not row.is_guess],
    )


@once_per_content
def _declared(content: Content) -> list[Listed]:
    return sorted(listed_references(content), key=_by_kind)


def _by_kind(row: Listed) -> tuple[str, str]:
    return row.label.casefold(), row.slug


def _decide(request: Request, content: Content) -> HttpResponse:
    """A button's value is its own row's key, "sure", or else stands for the ticked rows."""
    require(request.user, "adopted.change_filetype", "change a type")  # before the long search
    verb = next((verb for verb in _DONE if verb in request.POST), "keep")
    pressed = request.POST.get(verb)
    keys = {pressed} if pressed else set(request.POST.getlist("ticked")) - {""}
    offers = _suggestions(content) if verb == "take" else []
    taken = [each for each in offers if each.key in keys or (each.is_sure and pressed == "sure")]
    rows = [row for row in _declared(content) if row.key in keys and verb != "take"]

    def change(retyping: Retyping) -> None:
        for suggestion in taken:
            retyping.content = with_suggestion(retyping.content, suggestion)
        for slug, own in groupby(rows, lambda row: row.slug):
            retyping.decide_references(slug, [row.at for row in own], keep=verb == "keep")

    if not (taken or rows):
        messages.warning(request, "Nothing was changed. Tick some of the references below.")
    else:
        summary = f"{_DONE[verb]} {counted(len(taken or rows), 'reference')}"
        if refusal := apply_or_forecast(request, content, change, summary).refusal:
            messages.error(request, refusal)
    return redirect(request.get_full_path())
