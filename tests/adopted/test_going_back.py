"""Discarding and restoring, where a record and its file depend on each other."""

import pytest

from apps.adopted.documents import ID
from apps.adopted.types.change import change_types
from apps.adopted.types.shapes import record_shape
from apps.content.actions import delete_records
from apps.content.storage.snapshots import get_workspace
from apps.documents.refusals import WrongState
from apps.review.actions.drafts import open_draft
from apps.review.actions.restore import discard_change, restore_record
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import change, content_in, force
from tests.adopting import adopt, text_of

FOES = '[\n  {"name": "rat", "hp": 1}, // small\n  {"name": "orc", "hp": 2}\n]'
RENAMED = FOES.replace("hp", "life")
FILE, RAT = ("file-types", "foes.json"), ("foes", "rat")


@pytest.fixture
def draft(editor):
    """Builds on release 1."""
    adopt({"foes.json": FOES, "items.json": '[{"id": 1, "hp": 1}, {"id": 2, "hp": 2}]'})
    return open_draft(actor=editor)


def delete(draft, actor, kind, name):
    record = content_in(draft).named(kind, name)
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=actor, kind=record.kind, seen=seen)
    return record


def rename_hp(draft, actor):
    shape = record_shape("foes", content_in(draft).declared)
    properties = {"name": {"type": "string"}, "life": {"type": "integer", "x-renamed-from": "hp"}}
    change_types(
        workspace_id=draft.pk,
        actor=actor,
        stamp=get_workspace(draft.pk).stamp,
        change=lambda retyping: retyping.set_schema(shape, {"properties": properties}),
        summary="renamed a key",
    )


def discard(draft, actor, record):
    discard_change(draft_id=draft.pk, actor=actor, kind=record.kind.slug, uid=record.uid)


def restore(actor, record, **options):
    return restore_record(number=1, kind=record.kind.slug, uid=record.uid, actor=actor, **options)


@pytest.mark.parametrize("chosen", [FILE, RAT])
def test_a_removed_file_comes_back_whole(draft, editor, chosen):
    record = content_in().named(*chosen)
    delete(draft, editor, *FILE)
    discard(draft, editor, record)
    assert proposal_of(get_draft(draft.pk)).changes == []
    delete(draft, editor, *FILE)
    force(draft)
    assert text_of(content_in(restore(editor, record)), "foes.json") == FOES


def test_discarding_an_adoption_takes_its_records_along(draft, editor):
    adopt({"more.json": FOES}, draft)
    discard(draft, editor, content_in(draft).named("file-types", "more.json"))
    assert proposal_of(get_draft(draft.pk)).changes == []


def test_a_restored_record_follows_a_key_that_was_renamed_since(draft, editor):
    rename_hp(draft, editor)
    force(change(draft, editor, *RAT, ("life",), 9))
    assert text_of(content_in(restore(editor, content_in().named(*RAT))), "foes.json") == RENAMED


def test_discarding_an_edit_leaves_the_rename_of_its_key(draft, editor):
    rename_hp(draft, editor)
    change(draft, editor, *RAT, ("life",), 9)
    discard(draft, editor, content_in().named(*RAT))
    assert text_of(content_in(draft), "foes.json") == RENAMED
    with pytest.raises(WrongState, match="only follows a change to its keys"):
        discard(draft, editor, content_in().named(*RAT))


@pytest.mark.parametrize(
    ("kind", "key", "gone", "taker", "new"),
    [("foes", "name", "rat", "orc", "mouse"), ("items", "id", 1, 2, 3)],
)
def test_a_record_whose_name_is_taken_comes_back_under_another(
    draft, editor, kind, key, gone, taker, new
):
    record = delete(draft, editor, kind, str(gone))
    force(change(draft, editor, kind, str(taker), (key,), gone))
    restored = content_in(restore(editor, record, name=str(new)))
    assert restored.get(kind, record.uid).doc[key] == new


@pytest.mark.parametrize("pattern", ["pests/{}.json", "pests/{}/stats.json"])
def test_a_record_that_comes_back_under_another_name_takes_its_file_along(editor, pattern):
    adopt(
        {pattern.format(name): f'{{"hp": {hp}}}' for hp, name in enumerate(["ant", "bee", "fly"])}
    )
    draft = open_draft(actor=editor)
    ant = delete(draft, editor, "pests", "ant")
    force(change(draft, editor, "pests", "bee", (ID,), "ant"))
    draft = restore_record(actor=editor, number=1, kind="pests", uid=ant.uid, name="elk")
    texts = [text_of(content_in(draft), pattern.format(name)) for name in ("elk", "ant")]
    assert texts == ['{"hp": 0}', '{"hp": 1}']
