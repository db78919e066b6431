"""What the editor shows while an expression is typed: its results, the keys, and examples."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from django.http import HttpResponse
from django.template.loader import render_to_string

from apps.content.views.base import Request, content_of
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.schemas.shapes import alternatives_of
from apps.documents.shapes.containers import ListOf
from apps.documents.shapes.places import ID_KEY
from apps.documents.shapes.scalars import Bounded
from apps.documents.tallies import tally
from apps.documents.values import public
from apps.formulas.keys import ANY, Place, keys_at, record_of
from apps.formulas.syntax import written

if TYPE_CHECKING:  # the admin loads before the kinds, whose order importing these would change
    from apps.formulas.kinds import Formulas

_DEEPEST = 3


def preview(request: Request, kind: "Formulas") -> HttpResponse:
    content, slug = content_of(request), request.GET.get("kind", "")
    raw = {"name": "preview", "kind": slug, kind.text_key: request.GET.get("text", "")}
    record, reading = Record.read(kind, raw, content.declared)
    calculation, records = kind.calculation(record), content.of(slug)
    context: dict[str, object] = {"noun": kind.noun, "slug": slug, "total": len(records)}
    context |= _keys_and_examples(slug, content)
    if record.was_refused or not records:
        context["refusals"] = reading.findings if raw[kind.text_key] and slug else []
    elif fault := calculation.results(content).fault:
        text, start, end = calculation.text, fault.start, fault.end
        context |= {"fault": fault, "marked": (text[:start], text[start:end], text[end:])}
    else:
        outcomes = calculation.results(content).outcomes
        found = [(records[uid], o.value) for uid, o in outcomes.items() if o.value is not None]
        found.sort(key=lambda pair: -(pair[1] or 0))
        context |= {
            "found": found,
            "broken": [record for record, value in found if value is False],
            "reasons": Counter(o.why for o in outcomes.values() if o.why).most_common(3),
            "without": len(records) - len(found),
        }
    return HttpResponse(render_to_string("formulas/preview.html", context))


def _keys_and_examples(slug: str, content: Content) -> dict[str, object]:
    """The examples use the keys that most records have."""
    usage = tally(content, slug, "keys", lambda record: public(record.doc))
    own = keys_at([record_of(slug)], content)
    names = sorted(own, key=lambda name: -usage.get(name, 0))
    groups = [dict(_chains(written(name), own[name][0], slug, content)) for name in names]
    chains = {text: place for group in groups for text, place in group.items()}
    numbers = {text: place for text, place in chains.items() if _is_amount(place)}
    return {
        "keys": sorted(map(list, groups), key=lambda group: group[0].strip("`").casefold()),
        "numbers": [text for text, p in numbers.items() if p.kind == slug and not p.is_many],
        "amounts": [text for text, p in numbers.items() if p.kind == slug and ANY in p.path],
        "foreign": [text for text, p in numbers.items() if p.kind != slug and not p.is_many],
        "lists": [t for t, p in chains.items() if p.kind == slug and isinstance(p.shape, ListOf)],
    }


def _is_amount(place: Place) -> bool:
    is_number = any(isinstance(each, Bounded) for each in alternatives_of(place.shape))
    return is_number and not ID_KEY.search(str(place.path[-1]))


def _chains(
    text: str, place: Place, slug: str, content: Content, depth: int = 1
) -> Iterator[tuple[str, Place]]:
    """The key and those within it. Of a referenced record, only the first level."""
    yield text, place
    is_own = place.kind == slug and len(set(place.path) - {ANY}) == depth
    for name, inner in keys_at([place], content).items() if is_own and depth < _DEEPEST else ():
        if name != ANY:
            yield from _chains(f"{text}.{written(name)}", inner[0], slug, content, depth + 1)
