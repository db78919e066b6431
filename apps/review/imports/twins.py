"""What the sender and contentdb have both done, though to other uids, is done once."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from apps.adopted.documents import TEXT, value_of
from apps.adopted.names import given_name
from apps.documents.content import Content
from apps.documents.diff.difference import difference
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


def removed_twice(start: Content, current: Content, sent: Content) -> Iterator[Record]:
    """Of equal records side by side, a file does not say which has gone. These are the ones that
    contentdb has removed, where the sender only seems to have removed another."""
    gone = (was for was, now in difference(start, sent).pairs if was and not now)
    for slug in {each.kind.slug for each in gone if each.kind.as_written}:
        theirs, mine = current.of(slug), sent.of(slug)
        for _, run in groupby(start.of(slug).values(), lambda each: _as_in_file(each, start)):
            equal = list(run)
            by_them = [each for each in equal if each.uid in mine and each.uid not in theirs]
            yield from by_them[: sum(each.uid in theirs and each.uid not in mine for each in equal)]


def _as_in_file(record: Record, content: Content) -> object:
    name = "" if record.kind.is_nameless(content.declared) else given_name(record.doc)
    return record.file_key, name, by_value(value_of(record.doc)), _comments(record)


def _is_renamed(record: Record, start: Content) -> bool:
    was = start.get(record.kind.slug, record.uid)
    return was is not None and was.name != record.name


def _says_all_of(one: Record, other: Record) -> bool:
    first, second = (by_value(each.kind.without_name(each.doc)) for each in (one, other))
    return first == second and _comments(one) >= _comments(other)


def _comments(record: Record) -> set[str]:
    text = record.doc.get(TEXT, "")
    return {text[start:end] for start, end in comment_spans(text)}
