"""Writing and finding the notes on records."""

from collections import defaultdict
from collections.abc import Iterable

from django.contrib.auth.models import User
from django.utils import timezone

from apps.content.actions import require
from apps.content.models import Note
from apps.content.search import RecordKey, key_of
from apps.documents.records import Record
from apps.documents.refusals import Forbidden, NotFound, WrongState

MAY_WRITE = "review.add_comment"


def add_note(*, actor: User, record: Record, text: str) -> Note:
    require(actor, MAY_WRITE, "write notes")
    kind, uid = key_of(record)
    return Note.objects.create(kind=kind, uid=uid, author=actor, text=_checked(text))


def change_note(*, actor: User, note_id: int, text: str) -> Note:
    require(actor, MAY_WRITE, "write notes")
    note = _get_note(note_id)
    if note.author != actor:
        raise Forbidden("Only its author may change a note.")
    if (text := _checked(text)) != note.text:
        note.text, note.edited_at = text, timezone.now()
        note.save()
    return note


def delete_note(*, actor: User, note_id: int) -> Note:
    note = _get_note(note_id)
    require(actor, MAY_WRITE if note.author == actor else "content.delete_note", "delete this note")
    note.delete()
    return note


def notes_on(records: Iterable[Record]) -> dict[RecordKey, list[Note]]:
    """For the records of one page, in one query. A record without notes gives an empty list."""
    found = defaultdict(list)
    for note in Note.objects.filter(uid__in=[r.uid for r in records]).select_related("author"):
        found[note.kind, note.uid].append(note)
    return found


def note_texts() -> dict[RecordKey, str]:
    """All that is noted about each record, for searching."""
    texts = defaultdict(list)
    for kind, uid, text in Note.objects.values_list("kind", "uid", "text"):
        texts[kind, uid].append(text)
    return {key: "\n".join(parts) for key, parts in texts.items()}


def _get_note(note_id: int) -> Note:
    if note := Note.objects.filter(pk=note_id).first():
        return note
    raise NotFound("That note has been deleted.")


def _checked(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise WrongState("The note is empty.")
    if len(text) > Note.LONGEST:
        raise WrongState(f"A note may have {Note.LONGEST:,} characters, not {len(text):,}.")
    return text
