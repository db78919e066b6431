"""Whole-table work, for which building a model instance a row would take most of the time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import TypeVar

from django.db import connection
from django.db.models import Max, Model, QuerySet

from apps.content.mapping.tables import ChildTable, Columns
from apps.content.models.querysets import SPAN, id_range
from apps.content.models.rows import Row

T = TypeVar("T")

_PARAMETERS = 900


def chunks(items: Iterable[T], size: int = _PARAMETERS) -> Iterator[list[T]]:
    """Pieces that fit within SQLite's limit on the parameters of a query."""
    iterator = iter(items)
    while chunk := list(islice(iterator, size)):
        yield chunk


def rows_of(model: type[Row], workspace_id: int) -> QuerySet[Row]:
    return model._default_manager.filter(id__range=id_range(workspace_id))


def last_id(model: type[Row], workspace_id: int) -> int:
    """Given both bounds, PostgreSQL would expect a new draft to be empty, and read all its rows."""
    first, last = id_range(workspace_id)
    found = model._default_manager.filter(id__lte=last).aggregate(found=Max("id", default=0))
    return max(first, int(found["found"]))


def rows_below(
    tables: Sequence[ChildTable], parent_ids: Sequence[int]
) -> Iterator[tuple[ChildTable, QuerySet[Row]]]:
    """All the rows under these parents, in pieces, children first.

    It goes down a table at a time. A join could take minutes on PostgreSQL, which plans for
    empty tables if it last looked while they were, or before their rows were committed.
    """
    for table in tables:
        for ids in chunks(parent_ids):
            rows = table.model._default_manager.filter(**{f"{table.parent}__in": ids})
            if table.children:
                yield from rows_below(table.children, list(rows.values_list("id", flat=True)))
            yield table, rows


def insert(model: type[Model], rows: Sequence[Columns]) -> None:
    """Every row has the same keys."""
    if not rows:
        return
    names = list(rows[0])
    target = f"{_table(model)} ({', '.join(map(_quote, names))})"
    values = map(itemgetter(*names), rows)
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
        else:
            # Many rows a statement, since SQLite builds a constraint's list of choices for each.
            marks = f"({', '.join(['%s'] * len(names))})"
            for size, alike in groupby(chunks(values, _PARAMETERS // len(names)), len):
                statement = f"INSERT INTO {target} VALUES {', '.join([marks] * size)}"
                cursor.executemany(statement, [list(chain(*chunk)) for chunk in alike])


def delete(rows: QuerySet[Row]) -> None:
    """Delete just these rows. Foreign keys are checked when the transaction ends."""
    rows._raw_delete(rows.db)


def reposition(model: type[Row], positions_and_ids: Sequence[tuple[int, int]]) -> None:
    if positions_and_ids:
        with connection.cursor() as cursor:
            update = f"UPDATE {_table(model)} SET {_quote('position')} = %s WHERE id = %s"
            cursor.executemany(update, positions_and_ids)


def copy_workspace(model: type[Row], source: int, target: int) -> None:
    columns, values = [], []
    for field in model._meta.concrete_fields:
        column = _quote(field.attname)
        columns.append(column)
        if field.name == "workspace":
            values.append(f"{target:d}")
        elif field.primary_key or field.is_relation:
            values.append(f"{column} + {(target - source) * SPAN:d}")
        else:
            values.append(column)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {_table(model)} ({', '.join(columns)}) "
            f"SELECT {', '.join(values)} FROM {_table(model)} WHERE id BETWEEN %s AND %s",
            id_range(source),
        )


def refresh_statistics(models: Iterable[type[Model]]) -> None:
    """Call it after a large write, before the transaction ends and its foreign keys are checked.

    PostgreSQL would plan for the small tables that it remembers, and read a whole one for each key.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {', '.join(map(_with_keys, models))}")


def _with_keys(model: type[Model]) -> str:
    keys = (f.attname for f in model._meta.concrete_fields if f.primary_key or f.is_relation)
    return f"{_table(model)} ({', '.join(map(_quote, keys))})"


def _table(model: type[Model]) -> str:
    return _quote(model._meta.db_table)


def _quote(name: str) -> str:
    return connection.ops.quote_name(name)
