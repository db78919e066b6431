from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class ReleasesConfig(AppConfig):
    name = "apps.releases"

    def ready(self) -> None:
        post_migrate.connect(_upgrade_if_fully_migrated, sender=self)


def _upgrade_if_fully_migrated(plan: object = None, **kwargs: Any) -> None:
    """`flush` sends this signal too, but without a plan."""
    from apps.releases.crashes import count_in_old_releases
    from apps.releases.rewrite import upgrade_workspaces

    if plan is not None:
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            upgrade_workspaces()
            count_in_old_releases()
