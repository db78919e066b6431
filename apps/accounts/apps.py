from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate


class AccountsConfig(AppConfig):
    name = "apps.accounts"
    verbose_name = "Service"

    def ready(self) -> None:
        from apps.accounts import deactivation  # noqa: F401  (connects its receiver)

        apps.get_app_config("auth").verbose_name = self.verbose_name
        # Django creates permissions app by app, so they all exist only after the last one.
        last = [app for app in apps.get_app_configs() if app.models_module][-1]
        post_migrate.connect(_update_roles, sender=last)


def _update_roles(**kwargs: Any) -> None:
    from apps.accounts.roles import update_roles

    try:
        kwargs.get("apps", apps).get_model("auth", "Permission")
    except LookupError:
        return  # a partial migration, which has not reached these tables
    update_roles()
