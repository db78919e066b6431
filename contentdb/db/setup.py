"""Creating and migrating the database, safely when several processes start together."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.contrib.auth.models import Group
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from apps.releases.rewrite import upgrade_workspaces

# Any number would do, as long as every process uses the same one.
SET_UP_LOCK = int.from_bytes(b"content")


def describe() -> str:
    """Where the database is, without its password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(config["NAME"])
    port = f":{config['PORT']}" if config["PORT"] else ""
    return f"{config['NAME']} on PostgreSQL at {config['HOST'] or 'localhost'}{port}"


def require_utf8() -> None:
    """Any other encoding would refuse some of the team's text, or store it unchecked."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            (encoding,) = cursor.fetchone()
        if encoding != "UTF8":
            raise ImproperlyConfigured(
                f"The database's encoding is {encoding}, and must be UTF8. Make one with: "
                "createdb --encoding=UTF8 --locale=C --template=template0 NAME"
            )


@contextmanager
def set_up_lock() -> Iterator[None]:
    """Keep other processes from setting up the database. A killed holder frees the lock."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SET_UP_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [SET_UP_LOCK])


@contextmanager
def consistent_reads() -> Iterator[None]:
    """Every query sees the database as it is now, and nobody has to wait for that."""
    # Not transaction.atomic, which on SQLite would take the write lock.
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def migrate() -> Path | None:
    """Bring the tables up to date. Returns the copy made first of an older SQLite database."""
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    # The roles come last, so a first start that was cut short may have every table but no role.
    if not pending and Group.objects.exists():
        upgrade_workspaces()  # in case the last start ended before it could
        return None
    in_use = connection.vendor == "sqlite" and executor.loader.applied_migrations
    copy = _copy_sqlite() if in_use else None
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    return copy


def _copy_sqlite() -> Path:
    source = Path(connection.settings_dict["NAME"])
    copy = source.with_stem(f"{source.stem}-before-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    # Copying the file itself would miss what is still in the write-ahead log.
    with closing(sqlite3.connect(copy)) as target:
        connection.connection.backup(target)
    return copy
