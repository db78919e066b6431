"""The lines in which the files of two exports differ."""

from dataclasses import dataclass
from itertools import islice

from apps.adopted.files.dialects import ENCODING
from apps.adopted.models import FileType
from apps.documents.diff.patches import PatchLine, patch
from apps.documents.jsontext.encodings import UTF_8
from apps.releases.exports import Export

_MOST_LINES = 3000


@dataclass(frozen=True)
class FilePatch:
    name: str
    lines: list[PatchLine]
    is_cut: bool


def patches(old: Export, new: Export) -> list[FilePatch]:
    found, exports = [], [(side, _encodings(side)) for side in (old, new)]
    for name in sorted(old.files | new.files):
        texts = [
            side.files[name].data.decode(known.get(name, UTF_8)) if name in side.files else ""
            for side, known in exports
        ]
        if texts[0] != texts[1]:
            lines = list(islice(patch(*texts), _MOST_LINES + 1))
            found.append(FilePatch(name, lines[:_MOST_LINES], len(lines) > _MOST_LINES))
    return found


def _encodings(export: Export) -> dict[str, str]:
    files = export.declarations.get(FileType.kind, ())
    return {file["name"]: file[ENCODING] for file in files if ENCODING in file}
