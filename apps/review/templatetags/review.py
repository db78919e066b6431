from collections.abc import Mapping, Sequence

from django import template

from apps.review.addresses import draft_address
from apps.review.models import Comment

register = template.Library()
register.filter("address", draft_address)


@register.filter
def on(threads: Mapping[str, Sequence[Comment]], field: str) -> Sequence[Comment]:
    return threads.get(field, ())
