"""What a picker offers, and adding a name from outside to that."""

import json
import re
from heapq import nsmallest

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from apps.content.actions import add_outside_name
from apps.content.addresses import workspace_id_of
from apps.content.forms.pickers import from_query
from apps.content.views.base import Request, action, content_of, page
from apps.content.views.kind_admin import admin_of
from apps.documents.checks.targets import Referent, choices
from apps.documents.phrases import quoted
from apps.documents.values import without_uids

_OFFERED = 30


@page("review.view_draft")
def offer(request: Request) -> HttpResponse:
    """The very name comes first, then those in which a word begins so; the game's own lead."""
    content, reference = content_of(request), from_query(request.GET)
    typed = request.GET.get("q", "").strip().casefold()
    words, begins = typed.split(), re.compile(rf"(?<![^\W_]){re.escape(typed)}").search
    names: dict[str, Referent | None] = dict.fromkeys(reference.none)
    for text, target in choices(reference, content):
        names.setdefault(text, target)
    others = sorted(content.declared.outside(reference.outside).known - names.keys())
    found = []
    for text, named in (names | dict.fromkeys(others)).items():
        name = text.casefold()
        both = f"{name} {named.record.title.casefold()}" if named and not named.item else name
        if all(word in both for word in words):
            found.append(((name != typed, not begins(name), not named, len(name)), text))
    best = [text for _, text in (nsmallest(_OFFERED, found) if typed else found[:_OFFERED])]
    options = [(text, names.get(text), _copies(names.get(text), reference.copies)) for text in best]
    context = {"options": options, "more": len(found) - len(best), "none": reference.none}
    return render(request, "editor/choices.html", context | {"content": content})


def _copies(named: Referent | None, keys: tuple[str, ...]) -> str:
    values = named.value if named else {}
    return json.dumps({key: without_uids(values[key]) for key in keys if key in values})


@action("review.change_draft")
def add(request: Request, kind: str, uid: str) -> HttpResponse:
    """Returns to the record that has the name."""
    title, name = request.GET.get("list", ""), request.GET.get("name", "")
    draft_id = workspace_id_of(request)
    add_outside_name(workspace_id=draft_id, actor=request.user, title=title, name=name)
    messages.success(request, f"Added {quoted(name)} to the names from outside, under {title}.")
    return redirect(admin_of(kind).address("change", uid))
