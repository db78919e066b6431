"""The merge of one record that both sides have edited: its fields first, then what clashes."""

from apps.documents.diff.changes import Change
from apps.documents.diff.words import lines
from apps.documents.merge.clashes import Retreat, new_faults
from apps.documents.merge.conflicts import AS_IT_WAS, Referee
from apps.documents.merge.fields import Blend
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations


def merge_edits(
    base: Record, theirs: Record, mine: Record, declared: Declarations, referee: Referee
) -> Record:
    """The record with the edits of both sides, less those that lose a conflict."""
    undecided = len(referee.open)
    record = Record(mine.kind, Blend(base, theirs, mine, declared, referee).document())
    # What clashes depends on how the fields are decided, so it is asked only after them.
    if len(referee.open) > undecided:
        referee = Referee({})
    while faults := new_faults(record, (theirs, mine), declared):
        if_theirs = Retreat(record, theirs, declared).mending(faults[0], mine)
        if_mine = Retreat(record, mine, declared).mending(faults[0], theirs)
        outcomes = [edits_in_words(each, record, declared) for each in (if_mine, if_theirs)]
        reason = f"Together the changes break it: {record.problem(faults[0], declared).message}"
        mine_wins = referee.my_outcome_wins(record, reason, outcomes, [record.uid, *faults[0].path])
        record = if_mine if mine_wins else if_theirs
    return written(record, declared)


def edits_in_words(old: Record | None, new: Record, declared: Declarations) -> str:
    return "; ".join(lines(Change(new.kind, old, new, declared))) or AS_IT_WAS


def written(record: Record, declared: Declarations) -> Record:
    """In its one written form. Reading a record that has errors would lose values."""
    read = Record.read(record.kind, record.doc, declared)[0]
    return record if read.was_refused else read
