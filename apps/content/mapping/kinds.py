from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from django.db.models import QuerySet

from apps.content.mapping.tables import Batch, ChildTable, Columns, Fetched, Table
from apps.content.models.querysets import id_range
from apps.content.models.rows import RecordRow, Row
from apps.documents.catalogue import DefinesKinds
from apps.documents.kinds import KINDS
from apps.documents.records import Record
from apps.documents.relations import ChecksTogether
from apps.documents.values import Doc


class StoredKind(ChecksTogether):
    """A kind whose records live in tables."""

    def __init__(self, table: Table, slug: str = "") -> None:
        self.table = table
        self.model = cast(type[RecordRow], table.model)
        self.slug = slug or self.model.kind
        self.shape = table.shape

    def rows(self, workspace_id: int) -> QuerySet[RecordRow]:
        return self.model._default_manager.filter(id__range=id_range(workspace_id))

    def add(self, record: Record, batch: Batch, **columns: object) -> None:
        self.table.add(record.doc, batch, **columns)

    def defined_slugs(self, workspace_id: int) -> Iterable[str]:
        """If this kind's records define other kinds: those that have rows in the workspace."""
        return ()

    def models(self) -> list[type[Row]]:
        """All that hold its records, children first."""
        return [*(table.model for table in self.child_tables()), self.model]

    def load(self, row: Columns, fetched: Fetched) -> Doc:
        return self.table.load(row, fetched)

    def permission(self, action: str) -> str:
        return permission_on(self.model, action)

    def child_tables(self) -> Iterator[ChildTable]:
        """Each table below the record's, children first."""
        return _below(self.table.members.child_tables)


def permission_on(model: type[RecordRow], action: str) -> str:
    return f"{model._meta.app_label}.{action}_{model._meta.model_name}"


def _below(tables: Sequence[ChildTable]) -> Iterator[ChildTable]:
    for table in tables:
        yield from _below(table.children)
        yield table


def stored_kinds() -> dict[str, StoredKind]:
    return cast(dict[str, StoredKind], KINDS)


def stored_kind(slug: str) -> StoredKind:
    """For a slug that was stored, whose type may be long gone. Ask the catalogue about others."""
    return cast(StoredKind, KINDS.get(slug) or defining_kind().kind_for(slug))


def defining_kind() -> DefinesKinds:
    return next(kind for kind in KINDS.values() if isinstance(kind, DefinesKinds))


def kinds_in(workspace_id: int) -> list[StoredKind]:
    """The registered kinds, and those of the team's own that have rows in the workspace."""
    registered = stored_kinds().values()
    own = (slug for kind in registered for slug in kind.defined_slugs(workspace_id))
    return [*registered, *map(stored_kind, own)]
