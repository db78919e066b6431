"""Where in a file the records of one kind lie."""

from dataclasses import dataclass, field
from typing import Self

from apps.adopted.documents import GAPS
from apps.adopted.files.headings import HEADINGS, Stored
from apps.adopted.files.remarks import Remark
from apps.documents.records import Record
from apps.documents.values import ABSENT, Json, Path, with_value


@dataclass(frozen=True)
class FilePart:
    slug: str
    layout: str
    path: Path  # the root, or a top-level key
    gaps: dict[str, Json] = field(default_factory=dict)  # the nulls or remarks among its records
    is_guest: bool = True  # its records say that they lie here; any others lie in the first file
    headings: Stored = field(default_factory=dict)

    @classmethod
    def of(cls, row: dict[str, Json]) -> Self:
        path = (row["section"],) if "section" in row else ()
        gaps = dict(row.get(GAPS, {}))
        headings = gaps.pop(HEADINGS, {})
        return cls(row["slug"], row["layout"], path, gaps, "is_guest" in row, headings)

    def as_row(self) -> dict[str, Json]:
        """Without its gaps, which reading the file fills in."""
        section = {"section": self.path[0]} if self.path else {}
        return {"slug": self.slug, **section, "layout": self.layout, "is_guest": self.is_guest}

    @property
    def remarks(self) -> list[Remark]:
        return [Remark(*gap) for gap in self.gaps.values() if self.layout == "keyed"]


def with_gaps_of(file: Record, part: FilePart) -> Record:
    """The file with the gaps and the headings that one of its parts is to have."""
    index = [row["slug"] for row in file.doc["collections"]].index(part.slug)
    gaps = part.gaps | ({HEADINGS: part.headings} if part.headings else {})
    return Record(file.kind, with_value(file.doc, ("collections", index, GAPS), gaps or ABSENT))


def parts_of(file: Record | None) -> list[FilePart]:
    return [FilePart.of(row) for row in file.doc["collections"]] if file else []
