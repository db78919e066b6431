"""References to a record that the other side has removed."""

from itertools import takewhile

from apps.documents.checks.linking import affected, dangling
from apps.documents.content import Content
from apps.documents.merge.clashes import Retreat
from apps.documents.merge.conflicts import Referee
from apps.documents.merge.numbers import free_name
from apps.documents.merge.record import edits_in_words, written
from apps.documents.records import Record


def mend_references(content: Content, theirs: Content, mine: Content, referee: Referee) -> Content:
    """The merged content, in which each such reference has gone, or has its target back."""
    dropped: set[tuple[str, str]] = set()
    while broken := _first_broken(content, theirs, mine):
        user, target, i_removed = broken
        remover, keeper = (mine, theirs) if i_removed else (theirs, mine)
        unused = remover.get(user.kind.slug, user.uid)
        without = Retreat(user, unused, content.declared).without_use_of(target)
        using = edits_in_words(without, user, content.declared)
        removing = f"{target.title} deleted, and {'this use' if without else user.title} with it"
        reason = (
            f"One side uses the {target.kind.noun} “{target.title}” here, which the other "
            "removed. Choosing the side that uses it brings it back."
        )
        outcomes = (using, removing) if i_removed else (removing, using)
        use = user.uid, target.uid
        if use in dropped or i_removed != referee.my_outcome_wins(user, reason, outcomes, use):
            content = in_its_place(content, keeper, target)
            continue
        dropped.add(use)
        if without:
            content = content.with_records([written(without, content.declared)])
        else:
            content = content.without([user])
    return content


def _first_broken(
    content: Content, theirs: Content, mine: Content
) -> tuple[Record, Record, bool] | None:
    """A record, the one that it names, and whether it was my side that removed that."""
    for user, (_, _, ref, *_) in dangling(content, affected(theirs, content)):
        if content.get(ref.kind, ref.uid):
            continue  # a row that has gone, or a stale copy, is for the checks to judge
        i_removed = ref.uid in theirs.of(ref.kind)
        remover, keeper = (mine, theirs) if i_removed else (theirs, mine)
        kept = remover.get(user.kind.slug, user.uid)
        if kept and (ref.kind, ref) in ((each.kind, each) for _, each in kept.refs):
            continue  # the side that removed it left this use, which is for the checks to judge
        if target := keeper.get(ref.kind, ref.uid):
            taken = {record.name for record in content.of(ref.kind).values()}
            return user, free_name(target, taken), i_removed
    return None


def in_its_place(content: Content, source: Content, record: Record) -> Content:
    """A record that is gone returns behind the nearest one that precedes it in the source."""
    slug = record.kind.slug
    records = content.of(slug)
    if record.uid in records:
        return content.with_records([record])
    earlier = takewhile(lambda uid: uid != record.uid, source.of(slug))
    survivors = [uid for uid in earlier if uid in records]
    index = list(records).index(survivors[-1]) + 1 if survivors else 0
    ordered = list(records.values())
    return content.with_kind(slug, [*ordered[:index], record, *ordered[index:]])
