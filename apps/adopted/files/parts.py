"""Where in a file the records of one kind lie."""

from dataclasses import dataclass
from typing import Self

from apps.adopted.documents import GAPS
from apps.adopted.files.remarks import Remark
from apps.documents.values import Json, Path


@dataclass(frozen=True)
class FilePart:
    slug: str
    layout: str
    path: Path  # the root, or a top-level key
    gaps: dict[str, Json]  # the nulls or the remarks among its records
    is_guest: bool  # its records say that they lie here; those that say nothing lie elsewhere

    @classmethod
    def of(cls, row: dict[str, Json]) -> Self:
        path = (row["section"],) if "section" in row else ()
        return cls(row["slug"], row["layout"], path, row.get(GAPS, {}), "is_guest" in row)

    @property
    def remarks(self) -> list[Remark]:
        return [Remark(*gap) for gap in self.gaps.values() if self.layout == "keyed"]
