"""How adopted files and their records look in the admin."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from urllib.parse import urlencode

from django.contrib import admin
from django.http import QueryDict
from django.urls import URLPattern, reverse

from apps.adopted import models
from apps.adopted.documents import ID, VALUE
from apps.adopted.files.format import AdoptedFile
from apps.adopted.models import FileType
from apps.adopted.records import next_number
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.content.forms.offers import Offer, register_offer
from apps.content.mapping.kinds import StoredKind, stored_kind
from apps.content.views.kind_admin import Facet, KindAdmin, ListColumn, Tab
from apps.content.views.record_admin import RecordAdmin
from apps.documents.catalogue import catalogue_of
from apps.documents.diff.words import show
from apps.documents.phrases import listed, plural, shortened
from apps.documents.problems import UNKNOWN_KEY, Problem
from apps.documents.records import Content, Record
from apps.documents.schemas.shapes import SuggestedText
from apps.documents.shapes.base import Key
from apps.documents.shapes.containers import ListOf
from apps.documents.shapes.scalars import Boolean, Bounded, Choice, Reference, Text
from apps.documents.values import ABSENT, Json, Ref, by_value, is_private, without_uids

_COLUMNS, _FACETS, _OPTIONS, _SAMPLE = 6, 3, 30, 200
_PARAMETERS = {"q", "search", "sort", "page", "page size", "line", "problems"}  # of any list


class AdoptedAdmin(KindAdmin):
    """Without content, or for a kind that it lacks, this knows only the slug and its addresses."""

    icon = "table_rows"

    def __init__(self, slug: str, content: Content | None = None) -> None:
        self.slug, self.content = slug, content or Content()
        self.type: RecordShape | None = record_shape(slug, self.content.declared)

    @property
    def kind(self) -> StoredKind:
        return stored_kind(self.slug)

    @property
    def plural(self) -> str:
        return self.type.label if self.type else plural(self.kind.noun)

    @property
    def is_fixed(self) -> bool:
        return bool(self.type and self.type.naming == "file" and self.content.of(self.slug))

    @property
    def tabs(self) -> list[Tab]:
        return [
            Tab("keys", "Keys", self.address("keys")),
            Tab("schema", "JSON Schema", self.address("schema")),
        ]

    def address(self, view: str, *args: str) -> str:
        return reverse(f"adopted:{view}", args=[self.slug, *args])

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        """The keys that are required, and the next number if records are numbered."""
        if self.type is None:
            return ABSENT
        doc = {key.name: key.initial for key in self.type.keys if key.initial is not ABSENT}
        sample = next(iter(content.of(self.slug).values()), None)
        if self.type.naming == "file":
            doc[ID] = self.type.label
        elif self.type.naming == "number":
            doc[ID] = str(next_number(content, self.slug))
        elif self.type.naming == "position" or (sample and self.kind.is_numbered(sample.doc)):
            number = next_number(content, self.slug)
            doc[self.type.named_by] = str(number) if self.type.named_by == ID else number
        return {key.name: doc[key.name] for key in self.type.keys if key.name in doc}

    @cached_property
    def about(self) -> str:  # type: ignore[override]
        paths = [file.name for file in catalogue_of(self.content).files_of(self.slug)]
        return f"From {listed(paths, most=3)}" if paths else ""

    @cached_property
    def name_column(self) -> ListColumn:  # type: ignore[override]
        key = self.type and self.type.by_name.get(self.type.named_by)
        return ListColumn(
            key.label if key else "name",
            lambda record, _: int(record.name) if record.name.isdecimal() else record.name,
        )

    @cached_property
    def columns(self) -> list[ListColumn]:  # type: ignore[override]
        return [ListColumn(key.label, _cell(key)) for key in self._telling_keys[:_COLUMNS]]

    @cached_property
    def facets(self) -> list[Facet]:  # type: ignore[override]
        free = (key for key in self._telling_keys if key.label not in _PARAMETERS)
        keys = (key for key in free if _has_few_values(key, self._values(key)))
        return [Facet(key.label, _options(key)) for key in islice(keys, _FACETS)]

    @cached_property
    def _telling_keys(self) -> list[Key]:
        """The plain keys that tell records apart, those that most records have first."""
        if self.type is None:
            return []
        titles = self.type.named_by, self.type.shown_as
        keys = [key for key in self.type.keys if _is_plain(key) and key.name not in titles]

        def rank(key: Key) -> tuple[bool, float, bool]:
            values = self._values(key)
            is_prose = any(len(str(value)) > 60 for value in values)
            share = round(3 * len(values) / (len(self._sample) or 1))
            return len(set(map(by_value, values))) < 2, -share, is_prose

        return sorted(keys, key=rank)

    @cached_property
    def _sample(self) -> list[Record]:
        return list(islice(self.content.of(self.slug).values(), _SAMPLE))

    def _values(self, key: Key) -> list[Json]:
        return [record.doc[key.name] for record in self._sample if key.name in record.doc]


def _is_plain(key: Key) -> bool:
    shape = key.shape.item if isinstance(key.shape, ListOf) else key.shape
    is_shown = key.name == VALUE or not is_private(key.name)
    return is_shown and isinstance(shape, (Boolean, Bounded, Choice, Text))


def _has_few_values(key: Key, values: list[Json]) -> bool:
    is_suggested = isinstance(key.shape, SuggestedText) and key.shape.suggestions
    is_category = is_suggested or isinstance(key.shape, (Boolean, Choice, Reference))
    return bool(is_category) and 1 < len(set(map(by_value, values))) <= min(
        _OPTIONS, len(values) / 2
    )


def _cell(key: Key) -> Json:
    def cell(record: Record, content: Content) -> Json:
        value = record.doc.get(key.name)
        if type(value) in (int, float):
            return value
        words = (_word(each, key, content) for each in _each(value))
        return shortened(", ".join(words), 80)

    return cell


def _options(key: Key) -> Json:
    return lambda record: [
        _word(each, key) for each in _each(record.doc.get(key.name)) if each != ""
    ]


def _each(value: Json) -> Iterable[Json]:
    return () if value is None else value if isinstance(value, list) else [value]


def _word(value: Json, key: Key, content: Content | None = None) -> str:
    target = content.target(value) if content and isinstance(value, Ref) else None
    return target.title if target else value if isinstance(value, str) else show(value, key.shape)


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
        kept = ("_changelist", "_names", "_delete")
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
        kept = ("_changelist", "_names")
        return [route for route in super().get_urls() if str(route.name).endswith(kept)]


@register_offer
def offer_to_declare(problem: Problem, content: Content) -> Offer | None:
    slug = problem.kind or ""
    if problem.code != UNKNOWN_KEY or not record_shape(slug, content.declared):
        return None
    path = by_value([step for step in without_uids(list(problem.path)) if step != VALUE])
    return Offer(
        "Declare this key", f"{reverse('adopted:key', args=[slug])}?{urlencode({'found': path})}"
    )
