"""Going back. Each way back is a change in a draft, and is reviewed like any other."""

from itertools import takewhile

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import editing
from apps.documents.checks.references import dangling
from apps.documents.records import Content, Record
from apps.documents.refusals import NotFound, WrongState
from apps.releases.history import content_at, get_release
from apps.review.actions.drafts import open_draft, set_back, update_draft
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft

GOING_BACK = "going back"


@transaction.atomic
def restore_release(*, number: int, actor: User) -> Draft:
    content = content_at(get_release(number).number)
    draft = open_draft(actor=actor, title=f"Restore release {number}", origin=GOING_BACK)
    with editing(draft.pk, actor) as writer:
        if not writer.store(content, f"restored release {number}"):
            raise WrongState(f"The published content is the same as release {number} already.")
    return get_draft(draft.pk)


@transaction.atomic
def revert_release(*, number: int, actor: User) -> Draft:
    """Undo one release's changes and keep later ones. Where they collide, there are conflicts."""
    release = get_release(number)
    draft = open_draft(
        actor=actor, title=f"Revert release {number}: {release.title}", origin=GOING_BACK
    )
    set_back(draft.workspace, number, content_at(number))
    with editing(draft.pk, actor) as writer:
        writer.store(content_at(release.previous), f"reverted release {number}")
    draft = get_draft(draft.pk)
    if proposal_of(draft).merged.conflicts:
        return draft
    draft = update_draft(draft_id=draft.pk, actor=actor)
    if not proposal_of(draft).changes:
        raise WrongState(f"The changes of release {number} have been undone already.")
    return draft


@transaction.atomic
def restore_record(*, number: int, kind: str, uid: str, actor: User) -> Draft:
    """Bring back a record as it was in a release, with whatever it needs that has since gone."""
    source = content_at(number)
    record = source.get(kind, uid)
    if record is None:
        raise NotFound(f"Release {number} does not have that record.")
    title = f"Restore {record.name} from release {number}"
    draft = open_draft(actor=actor, title=title, origin=GOING_BACK)
    with editing(draft.pk, actor) as writer:
        if not writer.store(_put_back(writer.content, source, record), f"restored {record.name}"):
            raise WrongState(f"{record.name} is the same as in release {number} already.")
    return get_draft(draft.pk)


def discard_change(*, draft_id: int, actor: User, kind: str, uid: str) -> None:
    with editing(draft_id, actor) as writer:
        proposal = proposal_of(get_draft(draft_id))
        changes = (c for c in proposal.changes if (c.kind.slug, c.record.uid) == (kind, uid))
        change = next(changes, None)
        if change is None:
            raise NotFound("The draft no longer changes that record.")
        content = writer.content
        if change.move or not change.old:
            content = content.without([change.record])
        if change.old:
            content = _put_back(content, proposal.base, change.old)
        writer.store(content, f"discarded the change to {change.record.name}")


def _put_back(content: Content, source: Content, record: Record) -> Content:
    wanted = [record]
    while wanted:
        for each in wanted:
            content = _in_its_place(content, source, each)
        missing = (source.get(ref.kind, ref.uid) for _, _, ref in dangling(content))
        wanted = list(dict.fromkeys(filter(None, missing)))
    return content


def _in_its_place(content: Content, source: Content, record: Record) -> Content:
    """A record that is gone returns behind the nearest one that used to precede it."""
    slug = record.kind.slug
    records = content.of(slug)
    if record.uid in records:
        return content.with_records([record])
    earlier = takewhile(lambda uid: uid != record.uid, source.of(slug))
    survivors = [uid for uid in earlier if uid in records]
    index = list(records).index(survivors[-1]) + 1 if survivors else 0
    ordered = list(records.values())
    return content.with_kind(slug, [*ordered[:index], record, *ordered[index:]])
