"""The admin of a kind. A game app subclasses it to say how its records look."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path, reverse

from apps.content.addresses import workspace_id_of
from apps.content.mapping.kinds import StoredKind, stored_kinds
from apps.content.views import delete, edit, record_list
from apps.content.views.base import View, action, page
from apps.content.views.kind_admin import KindAdmin
from apps.documents.phrases import plural


class RecordAdmin(KindAdmin, admin.ModelAdmin[Any]):
    """Its pages read snapshots and save documents, so the stock views and forms are not routed."""

    @property
    def kind(self) -> StoredKind:
        return stored_kinds()[self.model.kind]

    @property
    def plural(self) -> str:
        is_given = "verbose_name_plural" in self.opts.original_attrs  # Django would say "enemys"
        return (
            str(self.opts.verbose_name_plural) if is_given else plural(self.opts.verbose_name_raw)
        )

    def address(self, view: str, *args: str) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return self.kind.model._default_manager.filter(workspace=workspace_id_of(request))

    def get_urls(self) -> list[URLPattern]:
        may, prefix = self.kind.permission, f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            path(route, guard(may(verb))(partial(view, admin=self)), name=f"{prefix}_{name}")
            for route, name, guard, verb, view in record_routes()
        ]


def record_routes() -> list[tuple[str, str, Callable[[str], Callable[[View], View]], str, View]]:
    """The pages of any kind: route, name, guard, what one must be allowed to do, and view."""
    return [
        ("", "changelist", page, "view", record_list.show_list),
        ("overview/", "overview", page, "view", record_list.show_overview),
        ("add/", "add", page, "add", edit.edit),
        ("delete/", "delete", page, "delete", delete.delete),
        ("<slug:uid>/change/", "change", page, "view", edit.edit),
        ("<slug:uid>/duplicate/", "duplicate", action, "add", edit.duplicate),
    ]
