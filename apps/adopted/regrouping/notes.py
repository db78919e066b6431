"""A note goes to the record that stands in its record's place after a regrouping."""

from collections import defaultdict

from apps.adopted.regrouping.places import kinds_unlike, records_of
from apps.content.models import Note
from apps.content.search import key_of
from apps.documents.content import Content
from apps.documents.phrases import listed, printable


def copy_notes(before: Content, after: Content) -> list[str]:
    """Returns the losses. The originals stay, since other workspaces have the old records."""
    notes, homeless = defaultdict(list), []
    for note in Note.objects.all():
        notes[note.kind, note.uid].append(note)
    now = records_of(after, kinds_unlike(after, before))
    for path, old in records_of(before, kinds_unlike(before, after)).items():
        holders = (now.get(path[:length]) for length in range(len(path), 0, -1))
        if heir := next(filter(None, holders), None):
            there = {(note.author_id, note.at) for note in notes[key_of(heir)]}
            for note in (n for n in notes[key_of(old)] if (n.author_id, n.at) not in there):
                copy = Note.objects.create(
                    kind=heir.kind.slug, uid=heir.uid, author_id=note.author_id, text=note.text
                )
                Note.objects.filter(pk=copy.pk).update(at=note.at, edited_at=note.edited_at)
        elif notes[key_of(old)]:
            homeless.append(printable(old.title))
    return [f"The notes on {listed(homeless)} have no record to go to."] if homeless else []
