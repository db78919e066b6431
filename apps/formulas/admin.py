from collections import Counter
from typing import cast

from django.contrib import admin
from django.http import QueryDict
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.text import capfirst

from apps.content.forms.builder import Arrangement
from apps.content.forms.inputs import Select
from apps.content.forms.record import RecordForm
from apps.content.views.base import page
from apps.content.views.kind_admin import Facet, ListColumn
from apps.content.views.record_admin import RecordAdmin
from apps.documents.catalogue import file_of
from apps.documents.content import Content
from apps.documents.values import Json
from apps.formulas.models import Figure, TeamRule
from apps.formulas.preview import preview


def _columns(**labels: str) -> list[ListColumn]:
    def column(key: str) -> ListColumn:
        return ListColumn(labels[key], lambda record, _: record.doc.get(key, ""))

    return list(map(column, labels))


class FormulaAdmin(RecordAdmin):
    section, suits_any_game = "Game setup", True
    stylesheet = "formulas/formulas.css"
    facets = [Facet("kind", lambda record: [record.doc["kind"]])]

    def get_urls(self) -> list[URLPattern]:
        view, name = page(self.kind.permission("view"))(preview), self.opts.model_name
        own = path("preview/", view, {"kind": self.kind}, name=f"formulas_{name}_preview")
        return [own, *super().get_urls()]

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        start = {key.name: key.initial for key in self.kind.shape.keys if key.initial}
        return start | ({"kind": query["kind"]} if "kind" in query else {})

    def complete_form(self, form: RecordForm, content: Content) -> str:
        """It offers the kinds that this game has."""
        select = cast(Select, next(each for each in form.root.inputs if each.key.name == "kind"))
        used = (k for k in content.kinds.values() if k.is_referable and content.of(k.slug))
        labels = {kind.slug: capfirst(kind.plural_label(content.declared)) for kind in used}
        repeats = Counter(labels.values())
        for slug in [slug for slug, label in labels.items() if repeats[label] > 1]:
            labels[slug] += f" ({file_of(next(iter(content.of(slug).values())), content)})"
        options = {select.text: select.text or "—"} | labels
        select.options = sorted(options.items(), key=lambda each: (bool(each[0]), each[1]))
        return render_to_string("formulas/panel.html", {"address": self.address("preview")})


@admin.register(TeamRule)
class RuleAdmin(FormulaAdmin):
    icon = "rule"
    about = "Conditions of your own that every record of a kind must meet, such as min <= max."
    columns = _columns(kind="for all", must="condition", severity="severity")
    arrangements = {"rule": Arrangement(order=["name", "kind", "severity"])}


@admin.register(Figure)
class FigureAdmin(FormulaAdmin):
    icon = "function"
    about = (
        "Numbers worked out from a record’s keys, such as damage / cooldown. Each is a column in "
        "the list and the grid, has a chart, and shows in review."
    )
    columns = _columns(kind="for all", formula="formula")
