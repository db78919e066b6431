"""Rows to records."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from django.db.models import QuerySet

from apps.content.mapping.kinds import StoredKind, kinds_in
from apps.content.mapping.tables import ChildTable, Fetched
from apps.content.models.rows import Row
from apps.content.storage import sql
from apps.documents.checks.linking import link
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.values import Json, Ref

_FEW = 500  # above this, reading the whole workspace beats naming the records


def load_content(workspace_id: int, known: Mapping[str, Record] | None = None) -> Content:
    """Read a workspace's rows, except those of the `known` records, which are by version.

    A record that is read gets the version of what its rows hold, whatever their column claims.
    This takes several queries and no lock. Use `snapshot`, unless nobody can be writing.
    """
    known = {} if known is None else known
    indexes = {
        kind: list(
            kind.rows(workspace_id).order_by("position").values_list("id", "uid", "name", "version")
        )
        for kind in kinds_in(workspace_id)
    }
    refs: dict[type[Row], dict[int, Ref]] = {}
    content = Content()
    for kind, index in indexes.items():
        records = {row_id: known.get(version) for row_id, _, _, version in index}
        if missing := [row_id for row_id, record in records.items() if record is None]:
            if kind.refers and not refs:
                for other, rows in indexes.items():
                    named = {i: Ref(name, other.slug, uid) for i, uid, name, _ in rows}
                    refs.setdefault(other.model, {}).update(named)
            records.update(_load(kind, workspace_id, missing, refs))
        content = content.with_kind(kind.slug, filter(None, records.values()))
    return link(content)


def _load(
    kind: StoredKind, workspace_id: int, ids: list[int], refs: dict[type[Row], dict[int, Ref]]
) -> Iterator[tuple[int, Record]]:
    rows: QuerySet[Row] = kind.rows(workspace_id)
    tables = {table.model: table for table in kind.child_tables()}
    children: Iterable[tuple[ChildTable, QuerySet[Row]]]
    if len(ids) <= _FEW:
        rows = rows.filter(id__in=ids)
        children = sql.rows_below(kind.table.members.child_tables, ids)
    else:
        children = ((table, sql.rows_of(model, workspace_id)) for model, table in tables.items())
    fetched = Fetched({model: defaultdict(list) for model in tables}, refs)
    for table, piece in children:
        by_parent = fetched.children[table.model]
        for row in _columns(piece.order_by("position")):
            by_parent[row[f"{table.parent}_id"]].append(row)
    wanted = set(ids)
    for row in _columns(rows):
        if row["id"] in wanted:
            yield row["id"], Record(kind, kind.load(row, fetched))


def _columns(rows: QuerySet[Row]) -> Iterable[Json]:
    """Only for mypy, which takes these for the two columns of the abstract `Row`."""
    return rows.values()
