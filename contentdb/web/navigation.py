from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.apps import apps
from django.conf import settings
from django.contrib.admin import site
from django.urls import reverse
from django.utils.html import escape
from django.utils.text import capfirst

from apps.adopted.files.format import AdoptedFile
from apps.adopted.files.parts import FilePart
from apps.adopted.models import FileType
from apps.adopted.types.slugs import new_label
from apps.channels.models import Channel
from apps.content.addresses import workspace_of
from apps.content.models.rows import Row
from apps.content.storage.snapshots import recall
from apps.content.views.base import Request, shown_content
from apps.content.views.kind_admin import KindAdmin, admin_of, record_admins
from apps.documents.catalogue import catalogue_of
from apps.documents.records import Content
from apps.releases.history import content_at

Link = tuple[str, str, str, str]  # a title, an icon, an address, and the permission that it needs

_UNUSED = "Not in this game"
_MOST_IN_A_FOLDER, _FITS_THE_SCREEN = 25, 30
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


def _ordinary_admins() -> Iterator[tuple[str, Link]]:
    """The models of a team's own apps that are not content, each under its app's name."""
    for model in apps.get_models():
        meta, app = model._meta, model._meta.app_config
        is_teams = any(f"{name}.".startswith(f"{app.name}.") for name in settings.CONTENTDB_APPS)
        if is_teams and site.is_registered(model) and not issubclass(model, Row):
            link = reverse(f"admin:{app.label}_{meta.model_name}_changelist")
            title, needs = str(meta.verbose_name_plural), f"{app.label}.view_{meta.model_name}"
            yield str(app.verbose_name), (title.capitalize(), "table", link, needs)


def _kinds(content: Content) -> Iterator[tuple[str, Link]]:
    """Each under its heading: those in use, the adopted ones by folder, and last the unused."""
    built_in = [admin for admin in record_admins() if admin.section == "Content"]
    used = [admin for admin in built_in if content.of(admin.kind.slug)]
    yield from ((admin.section, _link(admin)) for admin in used)
    by_folder: dict[str, list[tuple[str, FilePart]]] = defaultdict(list)
    for path, file in sorted(catalogue_of(content).adopted.items(), key=lambda f: f[0].casefold()):
        assert isinstance(file, AdoptedFile)
        by_folder[path.rpartition("/")[0]] += [(path, p) for p in file.parts if not p.is_guest]
    for folder, shapes in sorted(by_folder.items()):
        taken = set() if folder else {admin.plural for admin in used}
        for link in _in_folder(folder, shapes, content, taken):
            yield f"{folder}/" if folder else "Content", link
    yield from ((a.section, _link(a)) for a in record_admins() if a not in built_in)
    yield from ((_UNUSED, _link(admin)) for admin in built_in if admin not in used)


def _in_folder(
    folder: str, shapes: list[tuple[str, FilePart]], content: Content, taken: set[str]
) -> Iterator[Link]:
    """A section, or a file that is called as a built-in kind is, also says which file it is."""
    for path, part in shapes[:_MOST_IN_A_FOLDER]:
        admin = admin_of(part.slug, content)
        title, icon, address, needs = _link(admin)
        if part.path:
            title = f"{capfirst(new_label(path, None))} › {admin.plural}"
        yield path if admin.plural in taken and not part.path else title, icon, address, needs
    if (more := len(shapes) - _MOST_IN_A_FOLDER) > 0:
        _, _, address, needs = _link(admin_of(FileType.kind))
        yield (
            f"{more} more",
            "more_horiz",
            f"{address}?{urlencode({'folder': folder or '/'})}",
            needs,
        )


def _link(admin: KindAdmin) -> Link:
    needs = admin.kind.permission("view")
    return capfirst(admin.plural), admin.icon, admin.address("changelist"), needs


def _content(request: Request) -> Content:
    """A line's history has the same kinds as its rows, which a release's page then never loads."""
    if not request.user.has_perm("review.view_draft"):
        return Content()
    workspace = workspace_of(request)
    if workspace.is_published:
        return recall(workspace.stamp) or content_at(workspace.base)
    return shown_content(request)


def sidebar(request: Request) -> list[dict[str, Any]]:
    groups: dict[str, list[Link]] = defaultdict(list)
    unused = set() if Channel.objects.exists() else {"Channels"}
    groups[""] = [
        (title, icon, reverse(name), needs)
        for title, icon, name, needs in _WORK
        if title not in unused
    ]
    for heading, link in (*_kinds(_content(request)), *_ordinary_admins()):
        groups[heading].append(link)
    groups["Service"] = [
        (title, icon, reverse(name), needs) for title, icon, name, needs in _SERVICE
    ]
    is_long = sum(map(len, groups.values())) > _FITS_THE_SCREEN
    return [
        {
            "title": heading,
            "collapsible": heading == _UNUSED or (is_long and heading.endswith("/")),
            "items": [
                {"title": escape(title), "icon": icon, "link": link}  # Unfold takes it for HTML
                for title, icon, link, needs in items
                if not needs or request.user.has_perm(needs)
            ],
        }
        for heading, items in groups.items()
    ]
