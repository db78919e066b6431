from contextlib import suppress
from typing import Any

from django.apps import AppConfig, apps
from django.apps.registry import Apps
from django.core import checks
from django.core.exceptions import FieldError
from django.db.models.signals import post_migrate
from django.urls import register_converter
from django.utils.module_loading import autodiscover_modules

from apps.content.converters import IdConverter, NameConverter


class ContentConfig(AppConfig):
    name = "apps.content"

    def ready(self) -> None:
        autodiscover_modules("kinds", "balance", "upgrades")
        register_converter(IdConverter, "id")
        register_converter(NameConverter, "name")
        post_migrate.connect(_create_published_workspace, sender=self)
        _prepare_game_apps()


def _prepare_game_apps() -> None:
    from apps.content.checks import TAG, check_kinds
    from apps.content.views.stock_admins import check_admins, complete_admins

    checks.register(check_kinds, TAG)
    if apps.is_installed("django.contrib.admin"):
        complete_admins()
        checks.register(check_admins, TAG)


def _create_published_workspace(using: str, apps: Apps = apps, **kwargs: Any) -> None:
    from apps.content.models import PUBLISHED

    with suppress(LookupError, FieldError):  # the database has not been migrated that far
        workspaces = apps.get_model("content", "Workspace").objects.using(using)
        workspaces.get_or_create(pk=PUBLISHED, is_published=True)
