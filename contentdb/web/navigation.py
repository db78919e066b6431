from collections import defaultdict
from typing import Any

from django.urls import reverse

from apps.content.views.base import Request
from apps.content.views.kind_admin import record_admins

_WORK = [
    ("Home", "home", "admin:index", ""),
    ("Drafts", "rate_review", "review:drafts", "review.view_draft"),
    ("Releases", "deployed_code", "releases:list", "releases.view_release"),
    ("Problems", "warning", "content:problems", "review.view_draft"),
    ("Upload and download", "swap_vert", "review:files", "review.view_draft"),
]
_SERVICE = [
    ("Users", "group", "admin:auth_user_changelist", "auth.view_user"),
    ("API tokens", "key", "admin:accounts_token_changelist", ""),
    ("Webhooks", "webhook", "admin:api_webhook_changelist", "api.view_webhook"),
]


def sidebar(request: Request) -> list[dict[str, Any]]:
    groups: dict[str, list[tuple[str, str, str, str]]] = defaultdict(list, {"": [], "Content": []})
    groups[""] = [(title, icon, reverse(name), needs) for title, icon, name, needs in _WORK]
    for admin in record_admins():
        link, needs = admin.address("changelist"), admin.kind.permission("view")
        groups[admin.section].append((admin.plural.capitalize(), admin.icon, link, needs))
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
