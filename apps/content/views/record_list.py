"""The list of a kind's records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.http import Http404, HttpResponse
from django.utils.html import format_html
from django.utils.text import capfirst, slugify

from apps.content.addresses import workspace_of
from apps.content.grids import OwnFigure, own_figures
from apps.content.notes import note_texts
from apps.content.search import best_first, key_of, search
from apps.content.views.base import Request, content_of, paginate, render_page
from apps.content.views.kind_admin import Facet, KindAdmin, ListColumn
from apps.content.views.record_files import RecordFiles, files_of_records
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.tallies import tally
from apps.documents.values import Json


@dataclass(frozen=True)
class Filter:
    name: str
    label: str
    options: list[str]
    chosen: str


@dataclass(frozen=True)
class ListRow:
    record: Record
    address: str
    cells: list[Json]
    problems: list[tuple[str, int]]  # counts by level
    change: str
    labels: Sequence[str] = ()
    thumbnail: str = ""

    @property
    def labelled(self) -> list[tuple[str, Json]]:
        return list(zip(self.labels, self.cells, strict=True))


def show_list(request: Request, admin: KindAdmin) -> HttpResponse:
    content, kind = content_of(request), admin.kind.slug
    problems: dict[str, Counter[str]] = defaultdict(Counter)
    for problem in admin.problems(content):
        problems[problem.uid or ""][problem.code.level] += 1
    changes = _changes(request, kind)
    everything, files = content.of(kind), files_of_records(content, kind)
    shown = [*admin.columns, *map(_figure_column, own_figures(content, kind))]
    if files.paths:
        shown.append(_file_column(files.paths))
    facets = [
        *_facets_of_kind(admin, content, files),
        _facet("problems", {u: [f"with {s}s" for s in levels] for u, levels in problems.items()}),
        _facet("in this draft", {u: [changes[u]] for u in changes if u in everything}),
    ]
    records, filters = list(everything.values()), []
    if query := request.GET.get("q", ""):
        records = _search(records, query, shown, content)
    for facet, options in facets:
        if chosen := request.GET.get(facet.name, ""):
            records = [record for record in records if facet.matches(record, chosen)]
        if options:
            filters.append(Filter(facet.name, facet.label, sorted(options), chosen))
    columns, order = _by_sort_name([admin.name_column, *shown]), request.GET.get("sort", "")
    if column := columns.get(order.removeprefix("-")):
        records.sort(key=_sort_key(column, content), reverse=order.startswith("-"))
    page, labels = paginate(request, records), [capfirst(each.label) for each in shown]
    entries = [
        ListRow(
            record,
            admin.address("change", record.uid),
            [c.html(record) if c.html else c.value(record, content) for c in shown],
            sorted(problems.get(record.uid, Counter()).items()),
            changes.get(record.uid, ""),
            labels,
            admin.thumbnail(record, content),
        )
        for record in page
    ]
    may_add = request.user.has_perm(admin.kind.permission("add")) and not admin.is_fixed
    return _render(
        request,
        "content/list.html",
        admin,
        page=page,
        entries=entries,
        has_thumbnails=any(entry.thumbnail for entry in entries),
        total=len(everything),
        filters=filters,
        columns=columns,
        order=order,
        may_add=may_add,
        may_select=may_add and workspace_of(request).editable,
    )


def show_overview(request: Request, admin: KindAdmin) -> HttpResponse:
    if not admin.overview_title:
        raise Http404
    overview = admin.overview(content_of(request), request.GET)
    return _render(request, "content/overview.html", admin, overview=overview)


def _figure_column(figure: OwnFigure) -> ListColumn:
    def cell(record: Record, content: Content) -> Json:
        return "" if (value := figure.value(record, content)) is None else value

    return ListColumn(figure.name, cell)


def _file_column(paths: dict[str, str]) -> ListColumn:
    html = '<span class="path" title="{0}"><bdi>{0}</bdi></span>'
    return ListColumn(
        "file",
        lambda record, _: paths.get(record.uid, ""),
        lambda record: format_html(html, paths.get(record.uid, "")),
    )


def _by_sort_name(columns: list[ListColumn]) -> dict[str, ListColumn]:
    named: dict[str, ListColumn] = {}
    for index, column in enumerate(columns):
        name = slugify(column.label)
        named[f"{name}-{index}" if name in named or not name else name] = column
    return named


def _facets_of_kind(
    admin: KindAdmin, content: Content, files: RecordFiles
) -> Iterator[tuple[Facet, Collection[str]]]:
    """Each with its options."""
    if files.groups:
        yield _facet(files.grouped_by, {uid: [group] for uid, group in files.groups.items()})
    for index, facet in enumerate(admin.facets):
        yield facet, tally(content, admin.kind.slug, (index, facet.label), facet.values).keys()


def _facet(label: str, by_uid: dict[str, list[str]]) -> tuple[Facet, set[str]]:
    """A facet whose values are known for the records that have any, with its options."""
    options = {value for values in by_uid.values() for value in values}
    return Facet(label, lambda record: by_uid.get(record.uid, ())), options


def _search(
    records: list[Record], query: str, columns: list[ListColumn], content: Content
) -> list[Record]:
    """Also by what the list's columns say, such as what uses a record."""
    texts = note_texts()
    for record in records:
        cells = (column.value(record, content) for column in columns)
        said = "\n".join(cell for cell in cells if isinstance(cell, str))
        texts[key_of(record)] = f"{texts.get(key_of(record), '')}\n{said}"
    return best_first(search(records, query, content.declared, texts), query)


def _render(request: Request, template: str, admin: KindAdmin, **context: object) -> HttpResponse:
    title = admin.plural.capitalize()
    return render_page(request, template, title, admin=admin, **context)


def _changes(request: Request, kind: str) -> dict[str, str]:
    changes = workspace_of(request).changes.filter(kind=kind).annotate(is_new=Q(before=""))
    return {uid: "added" if new else "changed" for uid, new in changes.values_list("uid", "is_new")}


def _sort_key(column: ListColumn, content: Content) -> Callable[[Record], Json]:
    def key(record: Record) -> Json:
        value = column.value(record, content)
        return (1, value) if isinstance(value, (int, float)) else (0, str(value).casefold())

    return key
