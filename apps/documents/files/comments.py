"""The comments of a built-in file, which is written without them, as the texts of notes."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.documents.files.read import Entry, GameFile
from apps.documents.phrases import one_line, shortened
from apps.documents.values import Path

SIGNATURE = "\n(Comment in "
_LONGEST = 9_000  # so that a note has room for the signature


class FileComment(NamedTuple):
    """The text ends with where it stood, so that it alone tells one comment from another."""

    text: str
    entry: Entry | None  # the record that it is about, or else the first of its part of the file


def comments_in(file: GameFile) -> Iterator[FileComment]:
    if not (file.format and file.comments):
        return
    entries = {entry.path: entry for read in file.entries.values() for entry in read}
    for path, words in file.comments:
        starts = (path[:length] for length in range(len(path), -1, -1))
        if entry := next((entries[start] for start in starts if start in entries), None):
            place = _place_within(entry, path[len(entry.path) :])
        else:
            place = [str(step) for step in path]
            entry = next((each for at, each in entries.items() if at[: len(path)] == path), None)
        where = shortened(one_line(" › ".join([file.format.name, *place])), 500)
        for part, start in enumerate(range(0, len(words), _LONGEST)):
            signature = f"{SIGNATURE}{where}{f', part {part + 1}' if part else ''})"
            yield FileComment(words[start : start + _LONGEST] + signature, entry)


def _place_within(entry: Entry, path: Path) -> list[str]:
    steps = [str(step + 1 if isinstance(step, int) else step) for step in path]
    return [entry.record.name, *([] if path == (entry.record.kind.name_key,) else steps)]
