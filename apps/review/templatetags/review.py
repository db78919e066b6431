from collections.abc import Mapping, Sequence

from django import template

from apps.review.addresses import draft_address
from apps.review.models import Comment, Draft
from apps.review.standing import standing_of

register = template.Library()
register.filter("address", draft_address)


@register.inclusion_tag("review/badges.html")
def badges(draft: Draft) -> dict[str, object]:
    if not draft.is_live:
        return {}
    threads = draft.comments.filter(parent=None, resolved_by=None).count()
    return {"standing": standing_of(draft), "threads": threads}


@register.filter
def on(threads: Mapping[str, Sequence[Comment]], field: str) -> Sequence[Comment]:
    return threads.get(field, ())
