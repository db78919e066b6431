"""For showing what a reference names or can name, and what names a record."""

from collections import Counter

from django import template
from django.template import RequestContext
from django.utils.text import capfirst

from apps.content.forms.inputs import Typed
from apps.content.forms.pickers import as_query
from apps.content.mapping.reference_settings import adopted_targets
from apps.content.name_lists import NAME_LISTS
from apps.content.views.base import shown_content
from apps.content.views.kind_admin import admin_of
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.targets import Referent, bound_to, written_as
from apps.documents.content import Content
from apps.documents.conversions import converted
from apps.documents.phrases import quoted
from apps.documents.schemas.references import Target
from apps.documents.values import Json, refs_in

register = template.Library()
register.filter(as_query)


@register.filter
def targets(typed: Typed, content: Content) -> list[tuple[str, Referent]]:
    """By the name as it is written. Only what is stored knows which of two namesakes it means."""
    stored = refs_in([typed.initial] if typed.is_untouched else [])
    found = {str(ref): named for _, ref in stored if (named := bound_to(ref, content))}
    if reference := typed.reference:
        for _, ref in refs_in([reference.marked(typed.text, None)]):
            for named, _ in written_as(ref, reference, content):
                found.setdefault(str(ref), named)
    return list(found.items())


@register.filter
def beyond_name(named: Referent) -> str:
    """What its title says that its name does not."""
    return "" if named.item else named.record.title.removeprefix(named.name).removeprefix(" · ")


@register.filter
def picture_of(named: Referent, content: Content) -> str:
    return "" if named.item else admin_of(named.record.kind.slug).thumbnail(named.record, content)


@register.simple_tag(takes_context=True)
def target_labels(context: RequestContext, chosen: list[str]) -> list[tuple[str, str]]:
    """Of all that a reference can name, from A to Z. The kinds without records come last."""
    content = shown_content(context.request)
    kinds = [slug for slug, kind in catalogue_of(content).kinds.items() if kind.is_referable]
    targets = {*map(Target.of, kinds + chosen), *adopted_targets(content.declared)}
    labels = {target: capfirst(_label(target, content)) for target in targets}
    repeats = Counter(labels.values())
    labels |= {t: f"{label} ({t})" for t, label in labels.items() if repeats[label] > 1}
    order = sorted(targets, key=lambda target: (not content.of(target.kind), labels[target]))
    return [(str(target), labels[target]) for target in order]


@register.simple_tag(takes_context=True)
def list_titles(context: RequestContext) -> list[str]:
    return sorted(shown_content(context.request).declared.names)


@register.inclusion_tag("references/words.html", takes_context=True)
def reference_words(context: RequestContext, settings: dict[str, Json]) -> dict[str, Json]:
    """`settings` are as a custom field has them."""
    content = shown_content(context.request)
    several = {name: converted(value, "array") for name, value in settings.items()}
    targets = map(Target.of, several.get("refers_to", ()))
    spelling = settings.get("spelling", [])
    spelling = (
        spelling if isinstance(spelling, dict) else dict.fromkeys(converted(spelling, "array"))
    )
    return settings | {
        "targets": [(target.kind, _label(target, content)) for target in targets],
        "spellings": list(spelling.items()),
        "copies": several.get("copies"),
        "nones": [quoted(each) for each in several.get("none", ())],
        "list": content.named(NAME_LISTS.slug, settings.get("outside", "")),
    }


def _label(target: Target, content: Content) -> str:
    kind = catalogue_of(content).kinds.get(target.kind)
    label = kind.plural_label(content.declared) if kind else target.kind
    return f"{label} › {target.noun}" if target.noun else label
