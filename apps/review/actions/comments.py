from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import require
from apps.documents.diff.words import field_line
from apps.documents.refusals import NotFound
from apps.documents.values import pointer
from apps.review.models import Comment, Draft, Event
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from apps.review.signals import announce


@transaction.atomic
def add_comment(
    *,
    draft_id: int,
    actor: User,
    text: str,
    parent_id: int | None = None,
    kind: str = "",
    uid: str = "",
    field: str = "",
) -> Comment:
    """Reply to `parent_id`, or start a thread. `field` is the pointer of a FieldChange's key.

    A comment on a change that has just gone is kept, as one on the draft.
    """
    require(actor, "review.add_comment", "comment")
    draft = get_draft(draft_id)
    comment = Comment(draft=draft, author=actor, text=text)
    if parent_id is not None:
        parent = _get_comment(draft_id, parent_id)
        comment.parent = parent.parent or parent
    elif uid and (subject := _subject(draft, kind, uid, field)):
        comment.kind, comment.uid, comment.field, comment.subject = kind, uid, field, subject
    comment.save()
    announce(draft, actor, Event.Verb.COMMENTED, text)
    return comment


def resolve_comment(
    *, draft_id: int, actor: User, comment_id: int, resolved: bool = True
) -> Comment:
    require(actor, "review.add_comment", "resolve a comment")
    comment = _get_comment(draft_id, comment_id)
    thread = comment.parent or comment
    thread.resolved_by = actor if resolved else None
    thread.save(update_fields=["resolved_by"])
    return thread


def _get_comment(draft_id: int, comment_id: int) -> Comment:
    comment = Comment.objects.filter(draft_id=draft_id, pk=comment_id).first()
    if comment is None:
        raise NotFound(f"Draft {draft_id} has no comment {comment_id}.")
    return comment


def _subject(draft: Draft, kind: str, uid: str, field: str) -> str:
    for change in proposal_of(draft).changes:
        if (change.kind.slug, change.record.uid) == (kind, uid):
            lines = (field_line(change, f) for f in change.fields if pointer(f.key) == field)
            return next(lines, change.record.name)
    return ""
