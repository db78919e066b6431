"""A file that one side has removed, and to which the other has added records."""

from apps.documents.catalogue import DefinesKinds, catalogue_of, file_kinds
from apps.documents.content import Content
from apps.documents.formats import Format
from apps.documents.merge.conflicts import Referee
from apps.documents.phrases import listed
from apps.documents.records import Record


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
        if not (added := _lacking(base, file.owned(adder))):
            continue
        names = listed((each.title for each in added), most=5)
        keeping, removing = f"kept, with {names}", f"deleted, and {names} with it"
        outcomes = (keeping, removing) if i_removed else (removing, keeping)
        reason = f"One side removed this file, the other added {names} to it."
        identity = [record.uid, *(each.version for each in added)]
        if i_removed == referee.my_outcome_wins(record, reason, outcomes, identity):
            adder = adder.without(added)
        else:
            remover = remover.with_records(_lacking(remover, _with_types(file, base)))
    return remover, adder


def _removed(base: Content, remover: Content, adder: Content) -> list[tuple[Record, Format]]:
    """As the side has them that has not removed them."""
    records = (
        record
        for kind in file_kinds()
        for record in adder.some(kind.slug, base.of(kind.slug).keys() - remover.of(kind.slug))
        if not remover.named(kind.slug, record.name)
    )
    return [(record, file) for record in records if (file := catalogue_of(adder).files.get(record))]


def _with_types(file: Format, content: Content) -> list[Record]:
    types = (record for record in content.declaring if isinstance(record.kind, DefinesKinds))
    owned = [content.get(each.kind.slug, each.uid) for each in file.owned(content)]
    return [*filter(None, owned), *(each for each in types if each.name in file.slugs)]


def _lacking(content: Content, records: list[Record]) -> list[Record]:
    return [record for record in records if not content.get(record.kind.slug, record.uid)]
