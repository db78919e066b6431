"""A file that one side has removed, and to which the other has added records or texts."""

from collections.abc import Sequence

from apps.documents.catalogue import DefinesKinds, catalogue_of, file_kinds
from apps.documents.content import Content
from apps.documents.diff.changes import differs
from apps.documents.diff.difference import difference
from apps.documents.formats import Format
from apps.documents.merge.conflicts import Referee
from apps.documents.phrases import listed
from apps.documents.records import Record
from apps.documents.shared_formats import SharedFormat
from apps.documents.values import ABSENT, public, with_value

_Work = dict[Record, Record | None]  # each with what it is without that work


def agreeing_on_files(
    base: Content, theirs: Content, mine: Content, referee: Referee
) -> tuple[Content, Content]:
    """Both sides, of which one gives up removing such a file, or adding to it."""
    theirs, mine = _agreed(base, theirs, mine, referee, i_removed=False)
    mine, theirs = _agreed(base, mine, theirs, referee, i_removed=True)
    return theirs, mine


def _agreed(
    base: Content, remover: Content, adder: Content, referee: Referee, *, i_removed: bool
) -> tuple[Content, Content]:
    for record, file in _removed(base, remover, adder):
        is_back = remover.get(record.kind.slug, record.uid)  # as another language was kept
        if is_back or not (work := _work_in(file, base, remover, adder)):
            continue
        paths = [record.name, *(each.name for each in _files_with(file, base, remover))]
        reason = (
            f"One side removed {listed(dict.fromkeys(paths), most=5)}, the other added or changed "
            f"{listed((each.title for each in work), most=5)}."
        )
        keeping, removing = "kept, with those changes", "deleted, and those changes too"
        outcomes = (keeping, removing) if i_removed else (removing, keeping)
        identity = [record.uid, *(each.version for each in work)]
        if i_removed == referee.my_outcome_wins(record, reason, outcomes, identity):
            added = [each for each in work if not work[each]]
            adder = adder.without(added).with_records(filter(None, work.values()))
        else:
            remover = _with_file(base.of(record.kind.slug)[record.uid], base, remover)
    return remover, adder


def _work_in(file: Format, base: Content, remover: Content, adder: Content) -> _Work:
    """What would be lost with the file."""
    if not file.column:  # an edit of a record that goes is a conflict of its own
        return dict.fromkeys(_lacking(base, file.owned(adder)))
    if languages := _files_with(file, adder, remover):
        files = [record for each in languages for record in each.owned(adder)]
        return _changed(base, [*adder.of(file.slugs[0]).values(), *files, *_types(file, adder)])
    return _changed(base, file.owned(adder)) | _translated(file, base, adder)


def _changed(base: Content, records: list[Record]) -> _Work:
    pairs = ((each, base.get(each.kind.slug, each.uid)) for each in records)
    return {now: was for now, was in pairs if differs(was, now)}


def _translated(file: Format, base: Content, adder: Content) -> _Work:
    """The strings that have a new text in the file's language."""
    work: _Work = {}
    for was, now in difference(base, adder).replaced.get(file.slugs[0], ()):
        text = was.doc.get(file.column, ABSENT) if was else ABSENT
        if now and now.doc.get(file.column, text) != text:
            doc = with_value(now.doc, (file.column,), text)
            work[now] = Record(now.kind, doc) if public(doc) else None
    return work


def _files_with(file: Format, side: Content, remover: Content) -> Sequence[Format]:
    """All the side's languages if the remover has none. Then they and the strings go as one."""
    has_all_gone = file.column and not catalogue_of(remover).files_of(file.slugs[0])
    return catalogue_of(side).files_of(file.slugs[0]) if has_all_gone else ()


def _with_file(record: Record, base: Content, remover: Content) -> Content:
    file = catalogue_of(base).files[record]
    if file.column and isinstance(file, SharedFormat):
        return file.restored([record], base, remover)
    return remover.with_records(_lacking(remover, [*file.owned(base), *_types(file, base)]))


def _removed(base: Content, remover: Content, adder: Content) -> list[tuple[Record, Format]]:
    """As the side has them that has not removed them."""
    records = (
        record
        for kind in file_kinds()
        for record in adder.some(kind.slug, base.of(kind.slug).keys() - remover.of(kind.slug))
        if not remover.named(kind.slug, record.name)
    )
    return [(record, file) for record in records if (file := catalogue_of(adder).files.get(record))]


def _types(file: Format, content: Content) -> list[Record]:
    types = (record for record in content.declaring if isinstance(record.kind, DefinesKinds))
    return [each for each in types if each.name in file.slugs]


def _lacking(content: Content, records: list[Record]) -> list[Record]:
    return [record for record in records if not content.get(record.kind.slug, record.uid)]
