"""The whole installation in a zip archive: a manifest, and a file of JSON lines for each table.

The manifest names the migrations that shaped the tables. Restoring loads the rows at that point and
migrates on from there, so an archive opens in every later version, on either database.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from apps.accounts.users import people
from apps.content.storage import sql
from apps.documents.phrases import listed, printable
from apps.documents.refusals import Refusal, WrongState
from apps.review.models import Draft
from contentdb.atomic_files import replacing
from contentdb.db.setup import consistent_reads, set_up_lock
from contentdb.db.unloaded import not_loaded, require_all_apps

FORMAT = "contentdb backup 1"
MANIFEST = "manifest.json"
TRANSIENT_APPS = {"sessions", "axes"}

_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, RuntimeError),  # of the zip
    *(KeyError, TypeError, ValueError, AttributeError),  # JSON of another shape
    *(ValidationError, OverflowError, DataError, IntegrityError),  # a row that does not fit
)

Migration = tuple[str, str]


class BadArchive(Refusal):
    pass


def write_backup(path: Path) -> None:
    if not _is_in_use():  # it would replace a good archive with an empty one
        raise WrongState("This database is empty. Are CONTENTDB_HOME and DATABASE_URL right?")
    require_all_apps("A backup would leave them out.")
    executor = MigrationExecutor(connection)
    migrations = executor.loader.graph.leaf_nodes()
    tables = {}
    with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive, consistent_reads():
        Path(file.name).chmod(0o600)
        for table, model in _models(executor, migrations).items():
            columns = [field.attname for field in model._meta.concrete_fields]
            tables[table] = columns
            with archive.open(f"{table}.jsonl", "w", force_zip64=True) as member:
                for row in model._default_manager.order_by("pk").values_list(*columns).iterator(50):
                    member.write(f"{json.dumps(row, default=_as_text)}\n".encode())
        manifest = {"format": FORMAT, "migrations": migrations, "tables": tables}
        archive.writestr(MANIFEST, json.dumps(manifest, indent=2))


def restore_backup(file: Path | IO[bytes]) -> None:
    """Raises BadArchive, or WrongState if the database is in use. Then nothing is loaded."""
    with set_up_lock():
        if _is_in_use():
            raise WrongState("This database has users or content. Restore into a new one.")
        try:
            load_archive(file)
        finally:
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def load_archive(file: Path | IO[bytes]) -> None:
    """Give the tables the shape that they had in the archive, and replace their rows."""
    with _reading(file) as archive:
        manifest = json.loads(archive.read(MANIFEST))
        executor = MigrationExecutor(connection)
        migrations = [(app, name) for app, name in manifest["migrations"]]
        if labels := not_loaded({app for app, _ in migrations}):
            raise BadArchive(
                f"The backup has tables of {listed(labels)}. Name your own apps in CONTENTDB_APPS, "
                "and use a contentdb at least as new as the one that made the backup."
            )
        if manifest["format"] != FORMAT or set(migrations) - executor.loader.graph.nodes.keys():
            raise BadArchive("The backup comes from a newer version. Upgrade contentdb first.")
        models = _models(executor, migrations)
        if Draft._meta.db_table not in models or models.keys() != set(manifest["tables"]):
            raise ValueError("its migrations do not make its tables")
        if executor.migration_plan(migrations):
            executor.migrate(migrations)
        with transaction.atomic(), connection.cursor() as cursor:
            flush = connection.ops.sql_flush(no_style(), list(models), allow_cascade=True)
            connection.ops.execute_sql_flush(flush)
            for table, model in models.items():
                _load(archive, model, manifest["tables"][table])
            numbered = [model for model in models.values() if _has_used_its_sequence(model)]
            for statement in connection.ops.sequence_reset_sql(no_style(), numbered):
                cursor.execute(statement)
            sql.refresh_statistics(models.values())


def _is_in_use() -> bool:
    return people().exists() or Draft.objects.exists()


@contextmanager
def _reading(file: Path | IO[bytes]) -> Iterator[ZipFile]:
    """Reading a member to its end checks its CRC."""
    try:
        with ZipFile(file) as archive:
            yield archive
    except _DAMAGE as error:
        reason = printable(str(error).partition("\n")[0])
        raise BadArchive(f"The file is damaged, or is not a backup: {reason}") from error


def _models(executor: MigrationExecutor, migrations: list[Migration]) -> dict[str, type[Model]]:
    state = executor.loader.project_state(migrations)
    # A proxy shares its table but has no fields of its own, so its sequence would not be reset.
    models = (m for m in state.apps.get_models(include_auto_created=True) if not m._meta.proxy)
    return {m._meta.db_table: m for m in models if m._meta.app_label not in TRANSIENT_APPS}


def _has_used_its_sequence(model: type[Model]) -> bool:
    """Before the first draft the only workspace is number 0, to which no sequence can be set."""
    return bool(model._meta.auto_field) and model._default_manager.filter(pk__gt=0).exists()


def _as_text(value: datetime | bytes | memoryview) -> str:
    return value.isoformat() if isinstance(value, datetime) else b64encode(value).decode()


def _load(archive: ZipFile, model: type[Model], columns: list[str]) -> None:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in columns]
    with archive.open(f"{model._meta.db_table}.jsonl") as member:
        for lines in sql.chunks(member, 200):
            rows = [
                {
                    field.attname: field.get_db_prep_save(field.to_python(value), connection)
                    for field, value in zip(fields, json.loads(line), strict=True)
                }
                for line in lines
            ]
            sql.insert(model, rows)
