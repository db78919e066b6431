"""A file that one side has removed, and to which the other has added records or texts."""

from collections.abc import Iterable

from apps.documents.catalogue import DefinesKinds, catalogue_of, file_kinds
from apps.documents.content import Content
from apps.documents.diff.changes import differs
from apps.documents.formats import Format
from apps.documents.merge.conflicts import Referee
from apps.documents.phrases import listed
from apps.documents.records import Record
from apps.documents.shared_formats import SharedFormat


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
        added = _lacking(base, held := file.owned(adder))
        if file.column and _lacking(remover, [record]):  # or else it came back with another
            held = _going_with(file, remover, adder)
            added = [each for each in held if differs(base.get(each.kind.slug, each.uid), each)]
        if not added:
            continue
        names = listed((each.title for each in added), most=5)
        keeping, removing = f"kept, with {names}", f"deleted, and {names} with it"
        reason = f"One side removed this file, the other added {names} to it."
        if file.column:
            paths = listed((r.name for r in _as_in(base, held) if r.kind is record.kind), most=5)
            keeping, removing = "kept, with those changes", "deleted, and those changes too"
            reason = f"One side removed {paths}, the other added or changed {names}."
        outcomes = (keeping, removing) if i_removed else (removing, keeping)
        identity = [record.uid, *(each.version for each in added)]
        if i_removed == referee.my_outcome_wins(record, reason, outcomes, identity):
            adder = adder.without(_lacking(base, added)).with_records(_as_in(base, added))
        else:
            remover = _with_file(base.of(record.kind.slug)[record.uid], base, remover)
    return remover, adder


def _going_with(file: Format, remover: Content, adder: Content) -> list[Record]:
    """The strings and their type go only with the last language, and then all go or stay as one."""
    (slug,) = file.slugs
    if catalogue_of(remover).files_of(slug):
        return file.owned(adder)
    files = (record for each in catalogue_of(adder).files_of(slug) for record in each.owned(adder))
    return [*adder.of(slug).values(), *files, *_types(file, adder)]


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


def _as_in(content: Content, records: Iterable[Record]) -> list[Record]:
    return [found for each in records if (found := content.get(each.kind.slug, each.uid))]


def _lacking(content: Content, records: list[Record]) -> list[Record]:
    return [record for record in records if not content.get(record.kind.slug, record.uid)]
