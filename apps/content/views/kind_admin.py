"""How a kind looks in the admin. The views read this, and know nothing of its model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from django.contrib import admin
from django.http import QueryDict

from apps.content.forms.builder import Arrangement
from apps.content.forms.record import RecordForm
from apps.content.mapping.kinds import StoredKind, defining_kind, stored_kinds
from apps.content.problems import problems_of
from apps.documents.content import Content
from apps.documents.phrases import listed
from apps.documents.problems import Problem
from apps.documents.records import Record
from apps.documents.values import ABSENT, Json


@dataclass(frozen=True)
class ListColumn:
    """`value` gives text or a number, by which the list can be sorted. `html` replaces it."""

    label: str
    value: Callable[[Record, Content], Json]
    html: Callable[[Record], str] | None = None


@dataclass(frozen=True)
class Facet:
    """A filter, whose options are the values that the records have.

    They are remembered, so `values` must always give the same for one record.
    """

    label: str
    values: Callable[[Record], Iterable[str]]

    @property
    def name(self) -> str:
        return self.label.replace(" ", "_")

    def matches(self, record: Record, chosen: str) -> bool:
        return chosen.casefold() in map(str.casefold, self.values(record))


USED_BY = ListColumn(
    "used by", lambda record, content: listed((user.name for user in content.users(record)), most=8)
)


class Tab(NamedTuple):
    name: str
    label: str
    address: str


class KindAdmin:
    icon = "description"  # a Material Symbol
    section = "Content"  # its heading in the sidebar
    suits_any_game = False  # it is in the sidebar even if the game has no built-in kinds
    about = ""  # a line above the list
    stylesheet = ""  # a static file for its pictures and inputs
    name_column = ListColumn("name", lambda record, _: record.name)
    columns: list[ListColumn] = []
    facets: list[Facet] = []
    arrangements: Mapping[str, Arrangement] = {}  # by the noun of an object
    sample: Sequence[Record] = ()  # from which a form learns what a new row starts with
    overview_title = ""

    @property
    def kind(self) -> StoredKind:
        raise NotImplementedError

    @property
    def plural(self) -> str:
        raise NotImplementedError

    @property
    def tabs(self) -> list[Tab]:
        """Further pages beside its list."""
        return []

    @property
    def is_fixed(self) -> bool:
        """Whether its records are given, so that none is added, duplicated or deleted."""
        return False

    def address(self, view: str, *args: str) -> str:
        """Of one of its pages: "changelist", "add", "change" and so on."""
        raise NotImplementedError

    def problems(self, content: Content) -> list[Problem]:
        """What to show on its records."""
        return [problem for problem in problems_of(content) if problem.kind == self.kind.slug]

    def picture(self, record: Record, content: Content) -> str:
        """Safe HTML, for the record's page and for before and after in review."""
        return ""

    def thumbnail(self, record: Record, content: Content) -> str:
        """The address of the game's own image for the record, made small. Empty if it has none."""
        return admin_of("game_assets").thumbnail(record, content)

    def complete_form(self, form: RecordForm, content: Content) -> str:
        """Safe HTML to follow the inputs, which this may also adjust to the content."""
        return ""

    def whereabouts(self, record: Record) -> str:
        """Safe HTML that says where in the game's files the record lies."""
        return ""

    def warning_on_deleting(self, records: Sequence[Record]) -> str:
        """What deleting these does to their file besides, which no reference shows."""
        return ""

    def overview(self, content: Content, query: QueryDict) -> str:
        """Safe HTML that shows all the records. It gets a tab if there is an `overview_title`."""
        return ""

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        """What the form for a new record starts with."""
        return ABSENT

    def proposal(self, record: Record, content: Content, query: QueryDict) -> Json:
        """What the form of a stored record starts with. An offer's link may ask for a change."""
        return record.doc

    def for_kind(self, slug: str, content: Content | None) -> "KindAdmin":
        """The admin of the records that define kinds gives the admin of such a kind."""
        return self


def admin_of(kind: str, content: Content | None = None) -> KindAdmin:
    """The admin of an adopted kind needs the content for anything but its addresses."""
    model = stored_kinds()[kind if kind in stored_kinds() else defining_kind().slug].model
    return cast(KindAdmin, admin.site.get_model_admin(model)).for_kind(kind, content)


def record_admins() -> list[KindAdmin]:
    return [admin_of(kind) for kind in stored_kinds()]
