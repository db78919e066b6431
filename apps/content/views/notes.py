"""The buttons of the notes on a record's page."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from apps.content import notes
from apps.content.models import Note
from apps.content.views.base import Request, action, shown_content
from apps.content.views.kind_admin import admin_of
from apps.documents.refusals import NotFound


@action(notes.MAY_WRITE)
def add(request: Request, kind: str, uid: str) -> HttpResponse:
    # A note needs no draft, so it does not matter if the page's draft has ended meanwhile.
    if not (record := shown_content(request).get(kind, uid)):
        raise NotFound("The record has been deleted, so the note was not saved.")
    text = request.POST.get("text", "")
    return _back_to(request, notes.add_note(actor=request.user, record=record, text=text))


@action(notes.MAY_WRITE)
def change(request: Request, note_id: int) -> HttpResponse:
    text = request.POST.get("text", "")
    return _back_to(request, notes.change_note(actor=request.user, note_id=note_id, text=text))


@action(notes.MAY_WRITE)
def delete(request: Request, note_id: int) -> HttpResponse:
    return _back_to(request, notes.delete_note(actor=request.user, note_id=note_id))


def notes_context(kind: str, uid: str) -> dict[str, object]:
    found = Note.objects.filter(kind=kind, uid=uid).select_related("author")
    return {"kind": kind, "uid": uid, "notes": found, "longest": Note.LONGEST}


def _back_to(request: Request, note: Note) -> HttpResponse:
    """The page's script asks for the notes alone, so that unsaved edits of the record stay."""
    if "Notes-Only" in request.headers:
        return render(request, "content/notes.html", notes_context(note.kind, note.uid))
    return redirect(admin_of(note.kind).address("change", note.uid))
