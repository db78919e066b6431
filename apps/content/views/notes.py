"""The buttons of the notes on a record's page."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render

from apps.content import notes
from apps.content.addresses import line_of
from apps.content.models import Note
from apps.content.storage.snapshots import published_content
from apps.content.views.base import Request, View, action, shown_content
from apps.content.views.kind_admin import admin_of
from apps.documents.refusals import NotFound, Refusal


def _note_action(write: Callable[..., Note]) -> View:
    """The page's script asks for the notes alone, so that all that is typed on the page stays."""

    @action(notes.MAY_WRITE)
    @wraps(write)
    def view(request: Request, **arguments: Any) -> HttpResponse:
        if "Notes-Only" not in request.headers:
            note = write(request, **arguments)
            return redirect(admin_of(note.kind).address("change", note.uid))
        try:
            note = write(request, **arguments)
        except Refusal as refusal:
            return HttpResponse(str(refusal), "text/plain; charset=utf-8", HTTPStatus.CONFLICT)
        return render(request, "content/notes.html", notes_context(note.kind, note.uid))

    return view


@_note_action
def add(request: Request, kind: str, uid: str) -> Note:
    # A note needs no draft, so the page's draft may have ended meanwhile, or deleted the record.
    record = shown_content(request).get(kind, uid)
    if not (record := record or published_content(line_of(request)).get(kind, uid)):
        raise NotFound("The record has been deleted, so the note was not saved.")
    return notes.add_note(actor=request.user, record=record, text=request.POST.get("text", ""))


@_note_action
def change(request: Request, note_id: int) -> Note:
    return notes.change_note(actor=request.user, note_id=note_id, text=request.POST.get("text", ""))


@_note_action
def delete(request: Request, note_id: int) -> Note:
    return notes.delete_note(actor=request.user, note_id=note_id)


def notes_context(kind: str, uid: str) -> dict[str, object]:
    found = Note.objects.filter(kind=kind, uid=uid).select_related("author")
    return {"kind": kind, "uid": uid, "notes": found, "longest": Note.LONGEST}
