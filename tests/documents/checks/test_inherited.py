from apps.documents.checks.inherited import excused
from apps.documents.content import Content
from apps.documents.kinds import KINDS
from apps.documents.records import Record
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Doc
from tests.making import action, weapon


def fork(**changes):
    record, _ = Record.read(KINDS["weapons"], weapon(action(**changes)), NOTHING_DECLARED)
    return Record(record.kind, Doc(record.doc, "fork"))


def test_a_released_error_excuses_itself_and_no_other():
    released = [Content().with_records([fork(veto="HIT_BY_ADVANCED")])]
    assert excused(fork(veto="HIT_BY_ADVANCED", damage=2), released, NOTHING_DECLARED)
    assert not excused(fork(startingPoint="INHERIT"), released, NOTHING_DECLARED)
