"""How the records of an adopted kind look in the admin."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import dropwhile, islice

from django.http import Http404, QueryDict
from django.urls import reverse
from django.utils.html import format_html

from apps.adopted.documents import ID, NAMING, VALUE
from apps.adopted.files.format import AdoptedFile
from apps.adopted.files.parts import FilePart
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.content.forms.builder import Arrangement
from apps.content.forms.inputs import needs_a_box
from apps.content.forms.starting_values import starting_values
from apps.content.mapping.kinds import StoredKind, stored_kind
from apps.content.views.kind_admin import USED_BY, Facet, KindAdmin, ListColumn, Tab
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.diff.words import show
from apps.documents.merge.numbers import has_number
from apps.documents.phrases import counted, listed, plural, shortened
from apps.documents.records import Record
from apps.documents.renames import keys_repeating_name
from apps.documents.schemas.shapes import SuggestedText, alternatives_of
from apps.documents.shapes.base import Key
from apps.documents.shapes.containers import ListOf
from apps.documents.shapes.scalars import Boolean, Bounded, Choice, Reference, Text
from apps.documents.values import ABSENT, Doc, Json, Ref, by_value, is_private

_COLUMNS, _FACETS, _OPTIONS, _SAMPLE = 6, 3, 30, 200
_COLUMNS_BESIDE_FILES = 4
# Any list has these in its address.
_PARAMETERS = {"q", "search", "sort", "page", "page size", "line", "problems", "file", "folder"}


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
    def shape(self) -> RecordShape:
        """For the pages of its type."""
        if self.type is None:
            raise Http404("Its file has been removed from the game.")
        return self.type

    @property
    def plural(self) -> str:
        return self.type.label if self.type else plural(self.kind.noun)

    @property
    def is_fixed(self) -> bool:
        return bool(self.type and self.type.naming == "file" and self.content.of(self.slug))

    @property
    def tabs(self) -> list[Tab]:
        if self.type and self.type.naming == "string":  # whose keys follow from its files
            return [Tab("translate", "Translate", reverse("balance:translate", args=[self.slug]))]
        return [
            Tab("keys", "Keys", self.address("keys")),
            Tab("schema", "JSON Schema", self.address("schema")),
        ]

    def address(self, view: str, *args: str) -> str:
        return reverse(f"adopted:{view}", args=[self.slug, *args])

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        """A numbered record has a stand-in for its number, which the form's page replaces."""
        if self.type is None:
            return ABSENT
        naming, name_key = self.type.naming, self.type.named_by
        keys = (key for key in self.type.keys if key.name not in (name_key, self.type.shown_as))
        doc = {key.name: key.initial for key in self.type.keys if key.initial is not ABSENT}
        doc |= starting_values(keys, [record.doc for record in self.sample])
        doc[NAMING] = self.type.naming_of({})
        is_numbered = self.sample and has_number(self.kind, self.sample[0].doc)
        if naming == "file":
            doc[ID] = self.type.label
        elif naming in ("number", "position") or is_numbered:
            doc[name_key] = "1" if name_key == ID else 1
        return Doc({key.name: doc[key.name] for key in self.type.keys if key.name in doc})

    def whereabouts(self, record: Record) -> str:
        for file, part, held in self._lists:
            if record in held and not file.column:
                address = reverse("adopted:file", args=[file.record.uid])
                words = format_html('In <a href="{}">{}</a>', address, file.name)
                if part.path:
                    return format_html("{}, under <code>{}</code>", words, part.path[0])
                return words
        return ""

    def warning_on_deleting(self, records: Sequence[Record]) -> str:
        going, shifted = set(records), {}
        for file, part, _ in self._lists:
            if part.layout == "unnamed":
                later = dropwhile(lambda r: r not in going, file.list_with(self.content, part.slug))
                if number := sum(record not in going for record in later):
                    shifted[file.name] = number
        if not shifted:
            return ""
        return (
            f"The later positions shift, for {counted(sum(shifted.values()), 'record')} in "
            f"{listed(shifted, most=3)}. Whatever finds them by their position gets another record."
        )

    @property
    def _lists(self) -> Iterator[tuple[AdoptedFile, FilePart, list[Record]]]:
        """Where the kind's records lie."""
        for file in catalogue_of(self.content).files_of(self.slug):
            assert isinstance(file, AdoptedFile)
            part = next(part for part in file.parts if part.slug == self.slug)
            yield file, part, file.records(self.content, self.slug)

    @cached_property
    def arrangements(self) -> dict[str, Arrangement]:  # type: ignore[override]
        """A key gets a box in every record if some records need one."""
        keys = self.type.keys if self.type else ()
        names = (self.type.named_by, self.type.shown_as) if self.type else ()
        texts = (k for k in keys if isinstance(k.shape, SuggestedText) and k.name not in names)
        boxes = [key.name for key in texts if any(map(needs_a_box, self._values(key)))]
        return {self.kind.noun: Arrangement(boxes=boxes)}

    @cached_property
    def about(self) -> str:  # type: ignore[override]
        paths = [file.name for file in catalogue_of(self.content).files_of(self.slug)]
        files = counted(len(paths), "file") if len(paths) > 2 else listed(paths)
        return f"From {files}" if paths else ""

    @cached_property
    def name_column(self) -> ListColumn:  # type: ignore[override]
        key = self.type and self.type.by_name.get(self.type.named_by)
        return ListColumn(
            key.label if key else "name",
            lambda record, _: int(record.name) if record.name.isdecimal() else record.name,
        )

    @cached_property
    def columns(self) -> list[ListColumn]:  # type: ignore[override]
        if self.type and self.type.naming == "string":  # whose languages have a page of their own
            return [USED_BY]
        has_files = len(catalogue_of(self.content).files_of(self.slug)) > 1
        keys = self._telling_keys[: _COLUMNS_BESIDE_FILES if has_files else _COLUMNS]
        return [ListColumn(key.label, _cell(key)) for key in keys]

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
        keys = [key for key in self.type.keys if _is_column(key) and key.name not in titles]
        repeating = keys_repeating_name(self.sample[0], self.content) if self.sample else ()

        def rank(key: Key) -> tuple[bool, float, bool, bool]:
            values = self._values(key)
            is_prose = any(len(str(value)) > 60 for value in values)
            share = round(3 * len(values) / (len(self.sample) or 1))
            is_idle = key.name in repeating or len(set(map(by_value, values))) < 2
            return is_idle, -share, is_prose, not key.name.endswith("name")

        return sorted(keys, key=rank)

    @cached_property
    def sample(self) -> list[Record]:  # type: ignore[override]
        return list(islice(self.content.of(self.slug).values(), _SAMPLE))

    def _values(self, key: Key) -> list[Json]:
        return [record.doc[key.name] for record in self.sample if key.name in record.doc]


def _is_column(key: Key) -> bool:
    items = [each.item if isinstance(each, ListOf) else each for each in alternatives_of(key.shape)]
    is_shown = bool(items) and (key.name == VALUE or not is_private(key.name))
    return is_shown and all(isinstance(item, (Boolean, Bounded, Choice, Text)) for item in items)


def _has_few_values(key: Key, values: list[Json]) -> bool:
    is_suggested = isinstance(key.shape, SuggestedText) and key.shape.suggestions
    is_category = is_suggested or isinstance(key.shape, (Boolean, Choice, Reference))
    most = min(_OPTIONS, len(values) / 2)
    return bool(is_category) and 1 < len(set(map(by_value, values))) <= most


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
    is_copy = not isinstance(getattr(key.shape, "item", key.shape), Reference)
    names_a_record = isinstance(value, Ref) and not (value.item or is_copy)
    target = content.target(value) if content and names_a_record else None
    return target.title if target else value if isinstance(value, str) else show(value, key.shape)
