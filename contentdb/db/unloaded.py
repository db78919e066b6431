"""Apps that have tables in the database, but that this process has not loaded."""

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from apps.documents.phrases import listed
from apps.documents.refusals import WrongState

_RECORD_COLUMNS = {"workspace_id", "uid", "position", "version"}


def not_loaded(labels: set[str]) -> list[str]:
    return sorted(labels - {app.label for app in apps.get_app_configs()})


def unloaded_apps() -> list[str]:
    return not_loaded({app for app, _ in MigrationRecorder(connection).applied_migrations()})


def require_all_apps(consequence: str) -> None:
    if labels := unloaded_apps():
        raise WrongState(
            f"This database has tables of {listed(labels)}, which CONTENTDB_APPS does not name. "
            f"{consequence} Set CONTENTDB_APPS as it is for the server."
        )


def require_game_apps() -> None:
    """An unloaded app that holds no content, such as one for logins, harms only a backup."""
    if unloaded_apps() and _has_unknown_records():
        require_all_apps("Drafts and releases would lack that content.")


def _has_unknown_records() -> bool:
    look = connection.introspection
    with connection.cursor() as cursor:
        unknown = set(look.table_names(cursor)) - set(look.django_table_names())
        tables = (look.get_table_description(cursor, table) for table in unknown)
        return any({column.name for column in table} >= _RECORD_COLUMNS for table in tables)
