"""For showing what a reference names, and what names a record."""

from django import template

from apps.content.forms.inputs import Typed
from apps.content.forms.pickers import as_query
from apps.content.views.kind_admin import admin_of
from apps.documents.checks.targets import Named, bound_to, written_as
from apps.documents.records import Content
from apps.documents.values import refs_in

register = template.Library()
register.filter(as_query)


@register.filter
def targets(typed: Typed, content: Content) -> list[tuple[str, Named]]:
    """By the name as it is written. Only what is stored knows which of two namesakes it means."""
    stored = refs_in([typed.initial] if typed.is_untouched else [])
    found = {str(ref): named for _, ref in stored if (named := bound_to(ref, content))}
    if reference := typed.reference:
        for _, ref in refs_in([reference.marked(typed.text, None)]):
            for named, _ in written_as(ref, reference, content):
                found.setdefault(str(ref), named)
    return list(found.items())


@register.filter
def beyond_name(named: Named) -> str:
    """What its title says that its name does not."""
    return "" if named.item else named.record.title.removeprefix(named.name).removeprefix(" · ")


@register.filter
def picture_of(named: Named, content: Content) -> str:
    return "" if named.item else admin_of(named.record.kind.slug).thumbnail(named.record, content)
