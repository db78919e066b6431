"""How adopted files and their types look in the admin."""

from urllib.parse import urlencode

from django.contrib import admin
from django.urls import URLPattern, reverse

from apps.adopted import models
from apps.adopted.documents import VALUE
from apps.adopted.files.format import AdoptedFile
from apps.adopted.models import FileType
from apps.adopted.types.shapes import record_shape
from apps.adopted.views.kind_admin import AdoptedAdmin
from apps.content.forms.offers import Offer, register_offer
from apps.content.views.kind_admin import Facet, KindAdmin, ListColumn, Tab
from apps.content.views.record_admin import RecordAdmin
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.problems import UNKNOWN_KEY, Problem
from apps.documents.records import Record
from apps.documents.values import by_value, without_uids


def _labels_in(file: Record, content: Content) -> str:
    return ", ".join(AdoptedAdmin(slug, content).plural for slug in AdoptedFile(file).slugs)


def _count_in(file: Record, content: Content) -> int:
    adopted = AdoptedFile(file)
    return sum(len(adopted.records(content, slug)) for slug in adopted.slugs)


@admin.register(FileType)
class FileTypeAdmin(RecordAdmin):
    icon, section = "folder_open", "Game setup"
    about = "The game’s own JSON files. Upload more to adopt them."
    columns = [ListColumn("holds", _labels_in), ListColumn("records", _count_in)]
    facets = [Facet("folder", lambda record: [record.name.rpartition("/")[0] or "/"])]

    def address(self, view: str, *args: str) -> str:
        """A file comes by upload, and has a page of its own in place of the usual form."""
        if view in ("add", "change"):
            return reverse("review:files" if view == "add" else "adopted:file", args=args)
        return super().address(view, *args)

    def get_urls(self) -> list[URLPattern]:
        kept = ("_changelist", "_delete")
        return [route for route in super().get_urls() if str(route.name).endswith(kept)]


@admin.register(models.RecordType)
class RecordTypeAdmin(RecordAdmin):
    icon, section = "category", "Game setup"
    about = "What the records of the game’s own files hold. A type leads to its keys."
    is_fixed = True
    name_column = ListColumn("type", lambda record, _: record.title)
    columns = [
        ListColumn("slug", lambda record, _: record.name),
        ListColumn("records", lambda record, content: len(content.of(record.name))),
        ListColumn("files", lambda r, content: len(catalogue_of(content).files_of(r.name))),
    ]

    @property
    def tabs(self) -> list[Tab]:
        return [Tab("regroup", "Join and split", reverse("adopted:regroup"))]

    def for_kind(self, slug: str, content: Content | None) -> KindAdmin:
        return self if slug == self.kind.slug else AdoptedAdmin(slug, content)

    def address(self, view: str, *args: str) -> str:
        if view in ("add", "change"):
            return reverse("review:files" if view == "add" else "adopted:type", args=args)
        return super().address("changelist" if view == "delete" else view, *args)

    def get_urls(self) -> list[URLPattern]:
        return [route for route in super().get_urls() if str(route.name).endswith("_changelist")]


@register_offer
def offer_to_declare(problem: Problem, content: Content) -> Offer | None:
    slug = problem.kind or ""
    if problem.code != UNKNOWN_KEY or not record_shape(slug, content.declared):
        return None
    path = by_value([step for step in without_uids(list(problem.path)) if step != VALUE])
    return Offer(
        "Declare this key", f"{reverse('adopted:key', args=[slug])}?{urlencode({'found': path})}"
    )
