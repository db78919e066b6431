"""What references can name, in words."""

from collections import Counter

from django import template
from django.template import RequestContext
from django.utils.text import capfirst

from apps.content.mapping.reference_settings import adopted_targets
from apps.content.name_lists import NAME_LISTS
from apps.content.views.base import shown_content
from apps.documents.catalogue import catalogue_of
from apps.documents.conversions import converted
from apps.documents.phrases import quoted
from apps.documents.records import Content
from apps.documents.schemas.references import Target
from apps.documents.values import Json

register = template.Library()


@register.simple_tag(takes_context=True)
def target_labels(context: RequestContext, chosen: list[str]) -> list[tuple[str, str]]:
    """Of all that a reference can name, from A to Z. The kinds without records come last."""
    content = shown_content(context.request)
    kinds = [slug for slug, kind in catalogue_of(content).kinds.items() if kind.is_referable]
    targets = {*map(_target, kinds + chosen), *adopted_targets(content.declared)}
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
    targets = map(_target, several.get("refers_to", ()))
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


def _target(text: str) -> Target:
    return Target(*text.split("/", 1))


def _label(target: Target, content: Content) -> str:
    kind = catalogue_of(content).kinds.get(target.kind)
    label = kind.plural_label(content.declared) if kind else target.kind
    return f"{label} › {target.noun}" if target.noun else label
