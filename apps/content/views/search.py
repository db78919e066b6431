"""One search over all content and notes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import render

from apps.content.notes import note_texts
from apps.content.search import best_first, excerpts, key_of, search
from apps.content.views.base import Request, content_of, page, paginate, render_page
from apps.content.views.kind_admin import admin_of
from apps.documents.records import Record

_SUGGESTED = 8


@dataclass(frozen=True)
class Hit:
    record: Record
    excerpts: list[str]


class _Results:
    def __init__(self, request: Request) -> None:
        self.query, content = request.GET.get("q", "").strip(), content_of(request)
        self._declared, self._notes = content.declared, note_texts()
        found = search(content, self.query, self._declared, self._notes) if self.query else []
        self.records = best_first(found, self.query)

    def hits(self, records: Iterable[Record]) -> list[Hit]:
        return [
            Hit(r, excerpts(r, self.query, self._declared, self._notes.get(key_of(r), "")))
            for r in records
        ]


@page("review.view_draft")
def show_results(request: Request) -> HttpResponse:
    results, chosen = _Results(request), request.GET.get("kind", "")
    counts = Counter(record.kind.slug for record in results.records)
    shown = paginate(request, [r for r in results.records if chosen in ("", r.kind.slug)], 50)
    return render_page(
        request,
        "content/search.html",
        "Search",
        query=results.query,
        page=shown,
        hits=results.hits(shown),
        total=len(results.records),
        kinds=[
            (slug, admin_of(slug, content_of(request)).plural, count)
            for slug, count in counts.items()
        ],
        chosen=chosen,
    )


@page("review.view_draft")
def suggest(request: Request) -> HttpResponse:
    """The first results, for the list that opens under the search box."""
    results = _Results(request)
    hits, total = results.hits(results.records[:_SUGGESTED]), len(results.records)
    context = {"query": results.query, "hits": hits, "total": total}
    return render(request, "content/suggestions.html", context)
