"""The admin of a kind. A game app subclasses it to say how its records look."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict
from django.urls import URLPattern, path, reverse

from apps.content.addresses import workspace_id_of
from apps.content.editor.building import Layout
from apps.content.kinds import StoredKind, stored_kinds
from apps.content.pages import View, action, page
from apps.documents.records import Content, Record
from apps.documents.values import ABSENT, Json


@dataclass(frozen=True)
class ListColumn:
    """`value` gives text or a number, by which the list can be sorted. `html` replaces it."""

    label: str
    value: Callable[[Record, Content], Json]
    html: Callable[[Record], str] | None = None


@dataclass(frozen=True)
class Facet:
    """A filter, whose options are the values that the records have."""

    label: str
    values: Callable[[Record], Iterable[str]]

    @property
    def name(self) -> str:
        return self.label.replace(" ", "_")

    def matches(self, record: Record, chosen: str) -> bool:
        return chosen.casefold() in map(str.casefold, self.values(record))


USED_BY = ListColumn(
    "used by", lambda record, content: ", ".join(user.name for user in content.users(record)[:8])
)


class RecordAdmin(admin.ModelAdmin[Any]):
    """Its pages read snapshots and save documents, so the stock views and forms are not routed."""

    icon = "description"  # a Material Symbol
    section = "Content"  # its heading in the sidebar
    about = ""  # a line above the list
    stylesheet = ""  # a static file for its pictures and inputs
    columns: list[ListColumn] = []
    facets: list[Facet] = []
    layouts: Mapping[str, Layout] = {}  # by the noun of an object
    overview_title = ""

    @property
    def kind(self) -> StoredKind:
        return stored_kinds()[self.model.kind]

    @property
    def plural(self) -> str:
        return str(self.opts.verbose_name_plural)

    def picture(self, record: Record, content: Content) -> str:
        """Safe HTML, for the record's page and for before and after in review."""
        return ""

    def overview(self, content: Content, query: QueryDict) -> str:
        """Safe HTML that shows all the records. It gets a tab if there is an `overview_title`."""
        return ""

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        """What the form for a new record starts with."""
        return ABSENT

    def address(self, view: str, *args: str) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return self.kind.model._default_manager.filter(workspace=workspace_id_of(request))

    def get_urls(self) -> list[URLPattern]:
        from apps.content import listing, removing
        from apps.content.editor import views

        may = self.kind.permission
        routes: list[tuple[str, str, Callable[[View], View], View]] = [
            ("", "changelist", page(may("view")), listing.show_list),
            ("overview/", "overview", page(may("view")), listing.show_overview),
            ("names/", "names", page(may("view")), listing.suggest_names),
            ("add/", "add", page(may("add")), views.edit),
            ("delete/", "delete", page(may("delete")), removing.delete),
            ("<slug:uid>/change/", "change", page(may("view")), views.edit),
            ("<slug:uid>/duplicate/", "duplicate", action(may("add")), views.duplicate),
        ]
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            path(route, guard(partial(view, admin=self)), name=f"{prefix}_{name}")
            for route, name, guard, view in routes
        ]


def admin_of(kind: str) -> RecordAdmin:
    return cast(RecordAdmin, admin.site.get_model_admin(stored_kinds()[kind].model))


def record_admins() -> list[RecordAdmin]:
    return [admin_of(kind) for kind in stored_kinds()]
