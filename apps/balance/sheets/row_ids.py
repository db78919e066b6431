"""The id that ends each row of a sheet: `kind:line:label:values`.

It holds the values that the row was downloaded with. So the sheet itself says which cells the
person changed, however old it is and however it was sorted.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field

from apps.balance.grid.cells import Cell, GridLine, abridged
from apps.balance.sheets.respelling import is_untouched
from apps.balance.sheets.workbooks import LONGEST_TEXT, BadSheet, storable
from apps.documents.files.version_2_slugs import NEW_SLUGS
from apps.documents.values import Json, fingerprint

_FIGURE = 2  # in place of whether a cell takes a number
_WORTH_COMPRESSING, _MOST_UNPACKED = 300, 1 << 20


@dataclass(frozen=True, slots=True)
class Original:
    """A cell as it was downloaded. A long text is abridged, and known by its digests."""

    text: str = ""
    is_number: bool = True
    length: int = 0
    digest: str = ""
    masked_digest: str = ""  # only if it has letters that Windows-1252 lacks

    def is_still(self, text: str) -> bool:
        if self.digest:
            return _digest(text) == self.digest
        return is_untouched(storable(text), storable(self.text), is_number=self.is_number)

    @property
    def masked(self) -> str:
        """Its `masked_digest`, whether or not it is abridged."""
        return self.masked_digest if self.digest else _masked_if_foreign(self.text)


@dataclass(frozen=True, slots=True)
class RowId:
    kind: str
    line: str
    label: str
    cells: Mapping[str, Original]
    figures: Mapping[str, str] = field(default_factory=dict)  # the first version's ids lack them


def write_id(kind: str, line: GridLine, figures: Mapping[str, float | str]) -> str:
    """The file counts among the `figures`, since a sheet shows it and cannot change it."""
    values = {name: _entry(cell) for name, cell in line.cells.items()}
    values |= {name: [str(value), _FIGURE] for name, value in figures.items()}
    data = json.dumps(values, separators=(",", ":"), ensure_ascii=False).encode()
    data = zlib.compress(data) if len(data) > _WORTH_COMPRESSING else data
    packed = urlsafe_b64encode(data).decode().rstrip("=")
    text = f"{kind}:{line.id}:{label_of(line.record.title, line.part)}:{packed}"
    if len(text) > LONGEST_TEXT:
        raise BadSheet(f"{line.title} has too many values for one row of a sheet.")
    return text


def _entry(cell: Cell) -> list[Json]:
    text = cell.text
    if (short := abridged(text)) == text:
        return [text, int(cell.is_number)]
    return [short, 0, len(text), _digest(text), _masked_if_foreign(text)]


def read_id(text: str) -> RowId | None:
    """None if it is damaged."""
    try:
        kind, line, label, packed = text.strip().split(":")
        data = urlsafe_b64decode(f"{packed}===")
        if not data.startswith(b"{"):
            data = zlib.decompressobj().decompress(data, _MOST_UNPACKED)
        cells, figures = {}, {}
        for name, (was, form, *long) in json.loads(data).items():
            if form == _FIGURE:
                figures[name] = str(was)
            else:
                known_by = (int(long[0]), str(long[1]), str(long[2])) if long else ()
                cells[name] = Original(str(was), bool(form), *known_by)
    except Exception:  # it may have been damaged in any way
        return None
    kind = NEW_SLUGS.get(kind, kind)
    return RowId(kind, line, label, cells, figures) if re.fullmatch(r"[\w-]{1,100}", kind) else None


def label_of(record: str, part: str) -> str:
    """Of plain letters and digits only, which survive any encoding."""
    return fingerprint("".join(c for c in record + part if c.isascii() and c.isalnum()))[:6]


def masked_digest(text: str) -> str:
    """Equal for texts that differ only as saving in a code page makes them differ."""
    return _digest(re.sub(r"[^\0-\x7f]+|\?+", "", storable(text)))


def _masked_if_foreign(text: str) -> str:
    return masked_digest(text) if len(text.encode("cp1252", "ignore")) < len(text) else ""


def _digest(text: str) -> str:
    return fingerprint(storable(text).strip())[:12]
