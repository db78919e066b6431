import re
from typing import Any

from django import template
from django.template import RequestContext
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from apps.content.addresses import moved_to, on_line, workspace_of
from apps.content.grids import grid_showing
from apps.content.problems import problems_of
from apps.content.search import key_of
from apps.content.views.base import DraftEnded, content_of
from apps.content.views.kind_admin import admin_of, record_admins
from apps.content.views.notes import notes_context
from apps.documents.content import Content
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.values import Json

_SHORT = 20  # characters

register = template.Library()
register.simple_tag(moved_to)
register.simple_tag(on_line)


@register.simple_tag
def admin_url(kind: str, view: str, *args: str) -> str:
    return admin_of(kind).address(view, *args)


@register.simple_tag
def grid_url(kind: str, **query: str) -> str:
    """Of the grid that shows this kind, and then only this kind. Empty if there is none."""
    if not (grid := grid_showing(kind)):
        return ""
    only = {} if grid.kind == kind else {"kind": kind}
    return reverse("balance:grid", args=[grid.kind], query=only | query)


@register.simple_tag
def stylesheets() -> list[str]:
    return [admin.stylesheet for admin in record_admins() if admin.stylesheet]


@register.simple_tag
def thumbnail(asset: Record) -> str:
    address = admin_of(asset.kind.slug).thumbnail(asset, Content())
    return address and format_html(
        '<img class="thumbnail" src="{}" alt="" loading="lazy">', address
    )


@register.inclusion_tag("content/edit_link.html", takes_context=True)
def edit_link(context: RequestContext, address: str, label: str, style: str = "") -> dict[str, Any]:
    """A link to a page that edits. Outside a draft, it goes to one first."""
    return {
        "in_draft": workspace_of(context.request).editable,
        "may_draft": context.request.user.has_perm("review.add_draft"),
        "address": address,
        "label": label,
        "style": style,
    }


@register.filter
def number(value: Json) -> Json:
    """A figure for people: at most two decimals. Anything else passes."""
    return f"{value:,.2f}".rstrip("0").rstrip(".") if type(value) is float else value


@register.filter
def long_name(name: str) -> str:
    """Lets a line break between the words of an id or a path."""
    words = re.split("(?<=[_./:])", name) if len(name) > _SHORT else [name]
    return format_html_join(mark_safe("<wbr>"), "{}", ([word] for word in words))


@register.filter
def long_text(cell: object) -> object:
    """Keeps a list's row to two lines."""
    if isinstance(cell, SafeString) or not isinstance(cell, str) or len(cell) <= _SHORT:
        return cell
    return format_html('<span class="long-text" title="{}">{}</span>', cell, long_name(cell))


@register.inclusion_tag("content/notes.html", takes_context=True)
def notes(context: RequestContext, record: Record) -> dict[str, object]:
    return {"user": context["user"], "perms": context["perms"], **notes_context(*key_of(record))}


@register.inclusion_tag("content/error_count.html", takes_context=True)
def error_count(context: RequestContext) -> dict[str, int]:
    try:
        return {"count": len(errors(problems_of(content_of(context.request))))}
    except DraftEnded:  # while the page was being made
        return {"count": 0}
