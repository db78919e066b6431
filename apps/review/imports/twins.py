"""A record that the sender and contentdb have both added, with the same values, is one record."""

from collections.abc import Iterable

from apps.adopted.documents import TEXT
from apps.documents.content import Content
from apps.documents.jsontext.syntax import comment_spans
from apps.documents.records import Record
from apps.documents.values import by_value


def without_twins(
    start: Content, current: Content, sent: Content, laid: Iterable[tuple[str, str]]
) -> Content:
    """The `sent` side of a merge, in which today's record stands for each twin among those `laid`.

    Their stored texts may differ, and today's may count as a like record under a new name.
    """
    added = filter(None, (sent.get(*key) for key in laid if not start.get(*key)))
    pairs = ((new, current.named(new.kind.slug, new.name)) for new in added)
    twins = [(new, old) for new, old in pairs if old and _says_all_of(old, new)]
    renamed = [new for new, old in twins if new.uid != old.uid and _is_renamed(old, start)]
    return sent.without(renamed).with_records(old for new, old in twins if new.uid == old.uid)


def _is_renamed(record: Record, start: Content) -> bool:
    was = start.get(record.kind.slug, record.uid)
    return was is not None and was.name != record.name


def _says_all_of(one: Record, other: Record) -> bool:
    first, second = (by_value(each.kind.without_name(each.doc)) for each in (one, other))
    return first == second and _comments(one) >= _comments(other)


def _comments(record: Record) -> set[str]:
    text = record.doc.get(TEXT, "")
    return {text[start:end] for start, end in comment_spans(text)}
