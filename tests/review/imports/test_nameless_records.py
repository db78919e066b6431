"""An older copy brings back no record that a colleague removed, even if nothing names it."""

import json

import pytest

from apps.content.actions import delete_records, save_record
from apps.documents.merge.conflicts import Conflicting
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import content_in, force, release
from tests.adopting import adopt, text_of, uploads

A, B, C, NEW = ({"foes": n, "pause": 10 * n, "gate": 1, "speed": 2} for n in (1, 2, 3, 9))


def send(actor, *waves, draft=None, **options):
    files = uploads({"waves.json": json.dumps(waves)})
    where = {"draft_id": draft.pk} if draft else {"publish_reason": "A test"}
    return import_files(actor=actor, uploads=files, **where, **options)


def waves():
    return json.loads(text_of(content_in(), "waves.json"))


def without(position, actor):
    draft, record = open_draft(actor=actor), list(content_in().of("waves").values())[position]
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=actor, kind=record.kind, seen=seen)
    return draft


@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize(
    "older", [[A, B, C], [A, B, A], [[1, 2], [3, 4], [5, 6]]], ids=["objects", "twins", "rows"]
)
def test_it_stops_wherever_the_record_stood(editor, admin, older, position):
    adopt({"waves.json": json.dumps(older)})
    force(without(position, editor))
    send(admin, *waves(), prune=True)
    with pytest.raises(Conflicting) as refusal:
        send(admin, *older)
    (conflict,) = refusal.value.conflicts
    assert "a change by eddie" in conflict.reason
    send(admin, *older, base=2)
    assert waves() == older


@pytest.mark.parametrize("options", [{"prune": True}, {"base": 1}])
@pytest.mark.parametrize("position", [1, 2, 3])
@pytest.mark.parametrize("sent", [[B, A, A, C], [NEW, A, A, C], [B, A, C]])
def test_one_of_several_equal_records_that_both_sides_remove_goes_once(
    editor, admin, sent, position, options
):
    adopt({"waves.json": json.dumps([B, A, A, A, C])})
    force(without(position, editor))
    for _ in range(2):
        send(admin, *sent, **options)
        assert waves() == sent


def test_so_it_does_among_records_that_have_names(editor, admin):
    named = [A | {"id": f"wave_{letter}"} for letter in "abcdefghijklmnopqrstuvwxyz"]
    adopt({"waves.json": json.dumps([B, C, *named])})
    assert content_in().named("waves", "wave_a")
    force(without(0, editor))
    send(admin, *waves(), prune=True)
    with pytest.raises(Conflicting):
        send(admin, B, C, *named)
    send(admin, NEW, C, *named, prune=True)
    assert waves() == [NEW, C, *named]


class TestOfThreeWaves:
    @pytest.fixture(autouse=True)
    def _waves(self, editor):
        adopt({"waves.json": json.dumps([A, B, C])})

    def test_it_stops_at_a_removal_in_the_draft(self, editor, admin):
        draft = without(0, editor)
        send(admin, B, C, draft=draft, prune=True)
        with pytest.raises(Conflicting):
            send(admin, A, B, C, draft=draft)

    def test_it_stops_though_the_record_was_edited_before_it_went(self, editor, admin):
        release(editor, "waves", "1", ("pause",), 15)
        force(without(0, editor))
        send(admin, B, C, prune=True)
        with pytest.raises(Conflicting):
            send(admin, A, B, C)

    @pytest.mark.parametrize("added", [NEW, C | {"pause": 5}])
    def test_it_stops_though_another_has_taken_its_place(self, editor, admin, added):
        force(without(2, editor))
        send(admin, A, B, prune=True)
        draft, kind = open_draft(actor=editor), content_in().kinds["waves"]
        raw = kind.from_request(added, "7", None, content_in().declared)
        save_record(workspace_id=draft.pk, actor=editor, kind=kind, raw=raw, seen=None)
        force(draft)
        send(admin, A, B, added, prune=True)
        with pytest.raises(Conflicting):
            send(admin, A, B, C)

    @pytest.mark.parametrize("sent", [[NEW, B, C], [B, C, NEW], [B, B, C], [A, C]])
    def test_another_addition_or_an_edit_goes_in(self, editor, admin, sent):
        force(without(0, editor))
        send(admin, B, C, prune=True)
        send(admin, *sent, prune=True)
        assert waves() == sent

    def test_so_does_a_twin_of_one_that_has_come_back(self, editor, admin):
        force(without(2, editor))
        send(admin, A, B, C, base=2)
        send(admin, A, B, C, C)
        assert waves() == [A, B, C, C]

    def test_and_one_that_the_sender_removed(self, admin):
        send(admin, B, C, prune=True)
        assert len(send(admin, A, B, C).undone) == 1
