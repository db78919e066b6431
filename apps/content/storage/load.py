"""Rows to records."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from django.db.models import QuerySet

from apps.content.mapping.kinds import StoredKind, kinds_in
from apps.content.mapping.tables import Fetched
from apps.content.models.rows import Row
from apps.content.storage import sql
from apps.documents.checks.references import link
from apps.documents.records import Content, Record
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
    def select(rows: QuerySet[Row], lookup: str) -> QuerySet[Row, Json]:
        return (rows.filter(**{f"{lookup}__in": ids}) if len(ids) <= _FEW else rows).values()

    fetched = Fetched({}, refs)
    for table, lookup in kind.child_tables():
        by_parent = fetched.children[table.model] = defaultdict(list)
        for row in select(sql.rows_of(table.model, workspace_id), lookup).order_by("position"):
            by_parent[row[f"{table.parent}_id"]].append(row)
    wanted = set(ids)
    for row in select(kind.rows(workspace_id), "id"):
        if row["id"] in wanted:
            yield row["id"], Record(kind, kind.load(row, fetched))
