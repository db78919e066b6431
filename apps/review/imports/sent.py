"""What an import was sent, and which of that has been edited or may have moved."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from apps.adopted.files.dialects import SLIPS
from apps.adopted.files.format import AdoptedFile
from apps.adopted.inference.plan import Adoption
from apps.assets.files import AssetFile
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.files.recognise import by_content, by_path, parse
from apps.documents.files.uploads import Upload
from apps.documents.formats import Format
from apps.documents.phrases import counted, listed
from apps.documents.values import BAD

_MOST_NAMED = 10  # files, in a title
_LINE_END = re.compile(rb"\r?\n")


@dataclass(frozen=True)
class Sent:
    """Files, and how to take them."""

    uploads: Sequence[Upload]
    base: int | None = None  # the release that they are edited copies of
    deleted: Collection[str] = ()  # the paths that such a copy of the whole folder has lost
    pushed: int | None = None  # that folder's last import
    origin: str = ""  # the same for every push from one folder
    prune: bool = False  # also remove the records that they lack, and take their order
    overwrite: bool = False  # they count as they are, whatever has happened since
    learn: bool = False  # the guesses that they contradict give way
    adopt: Adoption | None = None  # how to take those of no known format
    exclude: Sequence[str] = ()  # patterns of files to leave out, from now on
    assets: Sequence[AssetFile] = ()  # the folder's other files, or those that have changed

    @property
    def names(self) -> str:
        paths = [*(upload.path_in_game for upload in self.uploads), *self.deleted]
        paths = paths or [asset.path for asset in self.assets]
        return counted(len(paths), "file") if len(paths) > _MOST_NAMED else listed(paths, most=3)

    @property
    def removes(self) -> bool:
        return self.prune or self.base is not None


def gone_from(sent: Sent, content: Content) -> Collection[str]:
    """The files that may have moved. Without a list, those that a whole game's folder lacks."""
    known, paths = catalogue_of(content).adopted.keys(), {upload.path for upload in sent.uploads}
    if sent.base is not None or sent.deleted or not paths - known - {""}:
        return sent.deleted
    absent, new = known - paths, paths - known
    return absent if len(absent) <= len(new) + len(known & paths) else ()


def split_by_edits(sent: Sent, start: Content) -> tuple[list[Upload], list[Format]]:
    """The uploads that differ from the start, and the formats of the others.

    With no edit to learn from, learning can only be meant for the warnings that the files have.
    """
    compared, known = [], catalogue_of(start).adopted
    for upload in sent.uploads:
        file = by_path(upload.name, upload.path, known)
        before = file.write(start) if file else None
        if before and before != upload.data and sent.base is not None:
            upload = _with_line_ends_of(before, upload)
        compared.append((upload, file if upload.data == before and not upload.encoding else None))
    has_edits = sent.deleted or not all(file for _, file in compared)
    changed, unchanged = [], []
    for upload, file in compared:
        may_teach = isinstance(file, AdoptedFile) and (SLIPS in file.record.doc or not has_edits)
        if file and not (sent.learn and may_teach):
            unchanged.append(file)
        else:
            changed.append(upload)
    return changed, unchanged


def files_not_sent(uploads: Sequence[Upload], content: Content) -> list[Format]:
    paths = {upload.path_in_game for upload in uploads}
    return [file for path, file in catalogue_of(content).adopted.items() if path not in paths]


def _with_line_ends_of(before: bytes, upload: Upload) -> Upload:
    """Git may check a file out with other line ends, which is no edit."""
    ends = set(_LINE_END.findall(before))
    if len(ends) != 1 or b"\0" in upload.data or b"\0" in before:  # mixed, or UTF-16
        return upload
    return replace(upload, data=_LINE_END.sub(ends.pop(), upload.data))


def possible_moves(sent: Sent, uploads: Sequence[Upload], start: Content) -> dict[str, object]:
    """By path, the uploads that may have taken something over from an adopted file."""
    known, values = catalogue_of(start).adopted, {}
    may_have_moved = known and (len(uploads) > 1 or gone_from(sent, start))
    for upload in uploads if may_have_moved else ():
        file = by_path(upload.name, upload.path, known)
        source = parse(upload, file)
        if source.value is not BAD and (file or (upload.path and not by_content(source))):
            values[file.name if file else upload.path] = source.value
    return values
