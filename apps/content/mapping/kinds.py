from collections.abc import Iterator, Sequence
from typing import cast

from apps.content.mapping.tables import ChildTable, Columns, Fetched, Table
from apps.content.models.rows import RecordRow
from apps.documents.kinds import KINDS, Kind
from apps.documents.values import Doc


class StoredKind(Kind):
    """A kind whose records live in tables."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.model = cast(type[RecordRow], table.model)
        self.slug = self.model.kind
        self.shape = table.shape

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        return self.table.load(row, fetched)

    def permission(self, action: str) -> str:
        return f"{self.model._meta.app_label}.{action}_{self.model._meta.model_name}"

    def child_tables(self) -> Iterator[tuple[ChildTable, str]]:
        """Each table below the record's, children first, with the lookup of its record."""
        return _below(self.table.members.child_tables, "")


def _below(tables: Sequence[ChildTable], suffix: str) -> Iterator[tuple[ChildTable, str]]:
    for table in tables:
        yield from _below(table.children, f"__{table.parent}{suffix}")
        yield table, table.parent + suffix


def stored_kinds() -> dict[str, StoredKind]:
    return cast(dict[str, StoredKind], KINDS)
