from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.admin import site
from django.urls import reverse

from apps.channels.models import Channel
from apps.content.models.rows import Row
from apps.content.views.base import Request
from apps.content.views.kind_admin import record_admins

_WORK = [
    ("Home", "home", "admin:index", ""),
    ("Drafts", "rate_review", "review:drafts", "review.view_draft"),
    ("Releases", "deployed_code", "releases:list", "releases.view_release"),
    ("Channels", "cell_tower", "channels:list", "channels.view_channel"),
    ("Problems", "warning", "content:problems", "review.view_draft"),
    ("Upload and download", "swap_vert", "review:files", "review.view_draft"),
]
_SERVICE = [
    ("Users", "group", "admin:auth_user_changelist", "auth.view_user"),
    ("API tokens", "key", "admin:accounts_token_changelist", ""),
    ("Webhooks", "webhook", "admin:api_webhook_changelist", "api.view_webhook"),
]


def _ordinary_admins() -> Iterator[tuple[str, tuple[str, str, str, str]]]:
    """The models of a team's own apps that are not content, each under its app's name."""
    for model in apps.get_models():
        meta, app = model._meta, model._meta.app_config
        is_teams = any(f"{name}.".startswith(f"{app.name}.") for name in settings.CONTENTDB_APPS)
        if is_teams and site.is_registered(model) and not issubclass(model, Row):
            link = reverse(f"admin:{app.label}_{meta.model_name}_changelist")
            title, needs = str(meta.verbose_name_plural), f"{app.label}.view_{meta.model_name}"
            yield str(app.verbose_name), (title.capitalize(), "table", link, needs)


def sidebar(request: Request) -> list[dict[str, Any]]:
    groups: dict[str, list[tuple[str, str, str, str]]] = defaultdict(list, {"": [], "Content": []})
    unused = set() if Channel.objects.exists() else {"Channels"}
    groups[""] = [
        (title, icon, reverse(name), needs)
        for title, icon, name, needs in _WORK
        if title not in unused
    ]
    for admin in record_admins():
        link, needs = admin.address("changelist"), admin.kind.permission("view")
        groups[admin.section].append((admin.plural.capitalize(), admin.icon, link, needs))
    for heading, item in _ordinary_admins():
        groups[heading].append(item)
    groups["Service"] = [
        (title, icon, reverse(name), needs) for title, icon, name, needs in _SERVICE
    ]
    return [
        {
            "title": heading,
            "items": [
                {"title": title, "icon": icon, "link": link}
                for title, icon, link, needs in items
                if not needs or request.user.has_perm(needs)
            ],
        }
        for heading, items in groups.items()
    ]
