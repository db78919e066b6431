"""Going back. Each way back is a change in a draft, and is reviewed like any other.

The draft is on the given line, or by default on the release's own.
"""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db import transaction

from apps.adopted.files.format import adopted_files
from apps.content.actions import editing
from apps.documents.catalogue import file_kinds
from apps.documents.checks.declarations import follow_renames
from apps.documents.checks.linking import dangling
from apps.documents.content import Content
from apps.documents.merge.references import in_its_place
from apps.documents.records import Record
from apps.documents.refusals import NotFound, WrongState
from apps.documents.relations import owned_by
from apps.releases.history import content_at, get_release
from apps.review.actions.drafts import open_draft, set_back, update_draft
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft

GOING_BACK = "going back"


@transaction.atomic
def restore_release(*, number: int, actor: User, line: str = "") -> Draft:
    content, draft = content_at(number), _open(actor, f"Restore release {number}", number, line)
    Draft.objects.filter(pk=draft.pk).update(restores=number)
    with editing(draft.pk, actor) as writer:
        if not writer.store(content, f"restored release {number}", values="stay", source=content):
            raise WrongState(f"The published content is the same as release {number} already.")
    return get_draft(draft.pk)


@transaction.atomic
def revert_release(*, number: int, actor: User, line: str = "") -> Draft:
    """Undo one release's changes and keep later ones. Where they collide, there are conflicts."""
    release = get_release(number)
    draft = _open(actor, f"Revert release {number}: {release.title}", number, line)
    summary = f"reverted release {number}"
    if undone := apply_between(draft, actor, number, release.previous, summary):
        return undone
    raise WrongState(f"The changes of release {number} have been undone already.")


def apply_between(draft: Draft, actor: User, start: int, end: int, summary: str) -> Draft | None:
    """Give a new draft the changes from one release to another. None if its line has them.

    With conflicts the draft stays based on `start`, until somebody has decided them.
    """
    set_back(draft.workspace, start, content_at(start))
    with editing(draft.pk, actor) as writer:
        writer.store(content_at(end), summary, values="stay", source=content_at(end))
    draft = get_draft(draft.pk)
    if proposal_of(draft).merged.conflicts:
        return draft
    draft = update_draft(draft_id=draft.pk, actor=actor)
    return draft if proposal_of(draft).changes else None


@transaction.atomic
def restore_record(
    *, number: int, kind: str, uid: str, actor: User, name: str = "", line: str = ""
) -> Draft:
    """Bring back a record as it was in a release, with whatever it needs that has since gone.

    A `name` replaces the one that it had then, which another record may have taken.
    """
    source = content_at(number)
    record = source.get(kind, uid)
    if record is None:
        raise NotFound(f"Release {number} does not have that record.")
    if name and name != record.name:
        record = Record(record.kind, record.kind.with_name(record.doc, name))
        renamed = source.with_records([record])
        for each in file_kinds():  # a file that is called after it follows
            renamed = each.in_step(source, renamed, follow=True)
        source, record = renamed, renamed.of(kind)[uid]
    title = f"Restore {record.title} from release {number}"
    draft = _open(actor, title, number, line)
    with editing(draft.pk, actor) as writer:
        content = _put_back(writer.content, source, record)
        if not writer.store(content, f"restored {record.name}", source=source):
            raise WrongState(f"{record.name} is the same as in release {number} already.")
    return get_draft(draft.pk)


def discard_change(
    *, draft_id: int, actor: User, kind: str, uid: str, digest: str | None = None
) -> None:
    """`digest`, if given, names the changes that the actor saw."""
    with editing(draft_id, actor) as writer:
        proposal = proposal_of(get_draft(draft_id))
        if digest is not None:
            proposal.require_seen(digest)
        changes = (c for c in proposal.changes if (c.kind.slug, c.record.uid) == (kind, uid))
        change = next(changes, None)
        if change is None:
            raise NotFound("The draft no longer changes that record.")
        content = writer.content
        record = change.record
        if not change.old:
            content = content.without([record, *owned_by(record, content)])
        else:
            content = content.without([record]) if change.move else content
            content = _put_back(content, proposal.base, change.old)
        summary = f"discarded the change to {record.name}"
        if not writer.store(content, summary, source=proposal.base):
            raise WrongState(
                f"{record.name} only follows a change to its keys. Discard that change instead."
            )


def _open(actor: User, title: str, number: int, line: str) -> Draft:
    release = get_release(number)
    return open_draft(actor=actor, title=title, origin=GOING_BACK, line=line or release.line)


def _put_back(content: Content, source: Content, record: Record) -> Content:
    """The record of the source under today's keys, with all that it needs and that has gone."""
    source = follow_renames(source.with_records([record]), content)
    wanted = [source.of(record.kind.slug)[record.uid]]
    while wanted:
        content = _with_files_of(wanted, content, source)
        for each in wanted:
            content = in_its_place(content, source, each)
        missing = (source.get(kind, uid) for kind, uid in _lacking(content))
        wanted = list(dict.fromkeys(filter(None, missing)))
    return content


def _lacking(content: Content) -> Iterator[tuple[str, str]]:
    named = ((mention.ref.kind, mention.ref.uid) for _, mention in dangling(content))
    return (each for each in named if not content.get(*each))


def _with_files_of(records: list[Record], content: Content, source: Content) -> Content:
    for file in adopted_files(source).values():
        if not file.is_used(content):
            content = file.restored(records, source, content)
    return content
