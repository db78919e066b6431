"""A built-in file is written without its comments, so an import keeps them as notes."""

from collections.abc import Iterator
from itertools import chain

from django.contrib.auth.models import User
from django.db.models import QuerySet

from apps.content.actions import require
from apps.content.models import Note
from apps.content.notes import MAY_WRITE
from apps.documents.content import Content
from apps.documents.files.comments import SIGNATURE, comments_in
from apps.documents.files.laying import Overlay
from apps.documents.files.read import GameFile
from apps.documents.formats import FILES
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.values import fingerprint


def comments_to_keep(result: Overlay) -> dict[str, Record]:
    """Each text with the record that is to hold it, except for those that are notes already."""
    content = result.content
    comments = {text: record for file in result.files for text, record in _held(file, content)}
    for kind, uid, text in _kept().values_list("kind", "uid", "text") if comments else ():
        if content.get(kind, uid):
            comments.pop(text, None)
    return comments


def keep_comments(*, actor: User, comments: dict[str, Record]) -> None:
    require(actor, MAY_WRITE, "keep a file's comments as notes")
    Note.objects.bulk_create(
        Note(kind=record.kind.slug, uid=record.uid, author=actor, text=text)
        for text, record in comments.items()
    )


def fingerprints_of_kept() -> list[str]:
    """By which `pull` tells that overwriting a comment loses nothing."""
    return sorted(set(map(fingerprint, _kept().values_list("text", flat=True))))


def _kept() -> QuerySet[Note]:
    return Note.objects.filter(text__contains=SIGNATURE)


def _held(file: GameFile, content: Content) -> Iterator[tuple[str, Record]]:
    for text, entry in comments_in(file):
        record = entry and _present(entry.record, content)
        yield text, record or _stand_in(file, content)


def _present(record: Record, content: Content) -> Record | None:
    """Of two files with the same records, only one's are given uids."""
    slug = record.kind.slug
    return content.get(slug, record.uid) or content.named(slug, record.name)


def _stand_in(file: GameFile, content: Content) -> Record:
    """For a file without records, and for a record that was deleted after the copy was made."""
    assert file.format
    own = content.of(file.format.kind.slug).values()
    candidates = chain([content.named(FILES, file.format.name)], own, content)
    if record := next(filter(None, candidates), None):
        return record
    raise WrongState(
        f"{file.format.name} has comments, and the game has no record yet to keep them on. "
        "Import it together with some records, or remove the comments."
    )
