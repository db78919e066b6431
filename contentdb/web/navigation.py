import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from django.apps import apps
from django.conf import settings
from django.contrib.admin import site
from django.urls import reverse, reverse_lazy
from django.utils.html import escape
from django.utils.text import capfirst
from django_stubs_ext import StrOrPromise

from apps.adopted.models import RecordType
from apps.adopted.types.shapes import RecordShape, record_shapes
from apps.channels.models import Channel
from apps.content.addresses import workspace_of
from apps.content.models.rows import Row
from apps.content.storage.snapshots import recall
from apps.content.views.base import Request, shown_content
from apps.content.views.kind_admin import KindAdmin, admin_of, record_admins
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.values import is_private
from apps.releases.history import content_at


class Link(NamedTuple):
    title: str
    icon: str
    address: StrOrPromise
    needs: str = ""  # a permission


_CONTENT, _OTHERS, _UNUSED = "Content", "Smaller kinds, A to Z", "Not in this game"
_LARGEST, _FEW, _MOST_KINDS = 20, 5, 120  # no heading is worth a few
_MANY_KEYS = 10
_WORK = [
    Link("Home", "home", reverse_lazy("admin:index")),
    Link("Drafts", "rate_review", reverse_lazy("review:drafts"), "review.view_draft"),
    Link("Releases", "deployed_code", reverse_lazy("releases:list"), "releases.view_release"),
    Link("Channels", "cell_tower", reverse_lazy("channels:list"), "channels.view_channel"),
    Link("Problems", "warning", reverse_lazy("content:problems"), "review.view_draft"),
    Link("References", "link", reverse_lazy("adopted:references"), "adopted.view_filetype"),
    Link("Upload and download", "swap_vert", reverse_lazy("review:files"), "review.view_draft"),
]
_SERVICE = [
    Link("Users", "group", reverse_lazy("admin:auth_user_changelist"), "auth.view_user"),
    Link("API tokens", "key", reverse_lazy("admin:accounts_token_changelist")),
    Link("Webhooks", "webhook", reverse_lazy("admin:api_webhook_changelist"), "api.view_webhook"),
]


def _ordinary_admins() -> Iterator[tuple[str, Link]]:
    """The models of a team's own apps that are not content, each under its app's name."""
    for model in apps.get_models():
        meta, app = model._meta, model._meta.app_config
        is_teams = any(f"{name}.".startswith(f"{app.name}.") for name in settings.CONTENTDB_APPS)
        if is_teams and site.is_registered(model) and not issubclass(model, Row):
            link = reverse(f"admin:{app.label}_{meta.model_name}_changelist")
            title, needs = str(meta.verbose_name_plural), f"{app.label}.view_{meta.model_name}"
            yield str(app.verbose_name), Link(title.capitalize(), "table", link, needs)


def _kinds(content: Content) -> Iterator[tuple[str, Link]]:
    """Each under its heading: the game's kinds, its setup, and the built-in ones that it lacks."""
    registered = record_admins()
    used = [a for a in registered if a.section == _CONTENT and content.of(a.kind.slug)]
    yield from ((_CONTENT, _link(admin)) for admin in used)
    shapes = sorted(record_shapes(content.declared), key=lambda s: _usefulness(s, content))
    labels = Counter(
        name.casefold() for name in chain((a.plural for a in used), (s.label for s in shapes))
    )
    first = len(shapes) if len(shapes) <= _LARGEST + _FEW else _LARGEST
    others = sorted(shapes[first:_MOST_KINDS], key=lambda shape: shape.label.casefold())
    for heading, listed in (_CONTENT, shapes[:first]), (_OTHERS, others):
        for shape in listed:
            link = _link(admin_of(shape.slug, content))
            if shape.naming == "string":
                link = link._replace(address=reverse("balance:translate", args=[shape.slug]))
            if labels[shape.label.casefold()] > 1:
                link = link._replace(title=f"{link.title} ({_source(shape.slug, content)})")
            yield heading, link
    if len(shapes) > _MOST_KINDS:
        yield _OTHERS, _link(admin_of(RecordType.kind))._replace(title=f"All {len(shapes):,} kinds")
    for admin in (admin for admin in registered if admin not in used):
        is_setup = admin.section != _CONTENT
        is_needed = is_setup and (used or not shapes or content.of(admin.kind.slug))
        is_needed = is_needed or admin.suits_any_game
        link = _link(admin)
        if labels[admin.plural.casefold()]:
            link = link._replace(title=f"{link.title} (built in)")
        yield admin.section if is_needed else _UNUSED, link


def _usefulness(shape: RecordShape, content: Content) -> tuple[bool, int, str]:
    """To sort by: many records with keys come before one-off files and tables of plain values."""
    records = len(content.of(shape.slug))
    keys = sum(not is_private(key.name) for key in shape.keys)
    size = (records * min(keys, _MANY_KEYS)).bit_length()  # rough, so that the order seldom changes
    return records < 2 or not keys, -size, shape.label.casefold()


def _source(slug: str, content: Content) -> str:
    """The file or the folder that tells a kind from another of its name."""
    paths = [file.name for file in catalogue_of(content).files_of(slug)]
    return (paths and posixpath.commonpath(paths)) or slug


def _link(admin: KindAdmin) -> Link:
    needs = admin.kind.permission("view")
    return Link(capfirst(admin.plural), admin.icon, admin.address("changelist"), needs)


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
    groups[""] = [link for link in _WORK if link.title != "Channels" or Channel.objects.exists()]
    for heading, link in (*_kinds(_content(request)), *_ordinary_admins()):
        groups[heading].append(link)
    groups["Service"] = _SERVICE
    groups[_UNUSED] = groups.pop(_UNUSED, [])  # last
    return [
        {
            "title": heading,
            "collapsible": heading == _UNUSED,
            "items": [
                # Unfold takes a title for HTML.
                {"title": escape(title), "icon": icon, "link": str(link)}
                for title, icon, link, needs in items
                if not needs or request.user.has_perm(needs)
            ],
        }
        for heading, items in groups.items()
    ]
