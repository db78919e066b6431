from collections.abc import Mapping, Sequence
from typing import cast

from django import template
from django.contrib import messages
from django.template import RequestContext

from apps.adopted.strings.checks import removed_translations
from apps.content.addresses import draft_id_of, line_of, workspace_of
from apps.content.problems import unsilenced
from apps.content.storage.numbers import with_unused_number
from apps.content.storage.snapshots import published_content
from apps.content.views.base import Request
from apps.documents.merge.numbers import free_name
from apps.documents.problems import Problem
from apps.documents.records import Record
from apps.review.addresses import draft_address
from apps.review.badges import badges_of
from apps.review.models import Comment, Draft
from apps.review.proposals import is_blank, proposal_of
from apps.review.queries import drafts_changing, releases_behind

register = template.Library()
register.filter("address", draft_address)


@register.inclusion_tag("review/badges.html")
def badges(draft: Draft) -> dict[str, object]:
    return {"badges": badges_of(draft)}


@register.simple_tag
def lost_translations(draft: Draft) -> list[Problem]:
    """They are problems of a change, which no check of the content alone can find."""
    proposal = proposal_of(draft)
    return unsilenced(removed_translations(proposal.base, proposal.content))


@register.inclusion_tag("review/behind.html", takes_context=True)
def behind(context: RequestContext, draft: Draft) -> dict[str, object]:
    request = context.request
    count = releases_behind(draft)
    # The answer to a POST may hold typed input, and an error may be why the last try failed.
    has_error = any(message.level == messages.ERROR for message in messages.get_messages(request))
    may_reload = request.method == "GET" and not has_error
    return {
        "draft": draft,
        "count": count,
        "may_update": request.user.has_perm("review.change_draft"),
        "here": request.get_full_path(),
        "at_once": count and may_reload and is_blank(draft),
    }


@register.inclusion_tag("review/changed_elsewhere.html", takes_context=True)
def changed_elsewhere(context: RequestContext, record: Record) -> dict[str, object]:
    request = cast(Request, context.request)
    here = draft_id_of(request)
    drafts = drafts_changing(record, request.user, line_of(request)).exclude(pk=here)
    return {"drafts": drafts, "name": record.title, "in_draft": here}


@register.simple_tag(takes_context=True)
def name_to_restore_as(context: RequestContext, record: Record) -> str:
    """A free name if another published record has taken this one's; otherwise empty."""
    content, slug = published_content(line_of(context.request)), record.kind.slug
    owner = content.named(slug, record.name)
    if owner is None or owner.uid == record.uid:
        return ""
    doc = with_unused_number(record.doc, record.kind, workspace_of(context.request), content)
    return free_name(
        Record(record.kind, doc), {other.name for other in content.of(slug).values()}
    ).name


@register.filter
def on(threads: Mapping[str, Sequence[Comment]], field: str) -> Sequence[Comment]:
    return threads.get(field, ())
