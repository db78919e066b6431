"""A number that a record has had is never given to another."""

import json

import pytest

from apps.content.actions import delete_records, duplicate_record
from apps.documents.files.overlay import overlay
from apps.documents.merge.conflicts import Conflicting
from apps.documents.merge.content import merge
from apps.review.actions.drafts import open_draft, update_draft
from apps.review.actions.import_files import import_files
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import change, content_in, force, form_of, logged_in
from tests.adopting import adopt, held, text_of, uploads


def listing(*names):
    """Each id is its position. A record's name of None stands for a null."""
    items = [name and {"id": i, "name": name} for i, name in enumerate([None, *names])]
    return "[\n" + ",\n".join(map(json.dumps, items)) + "\n]"


SPELLS = "Fire", "Ice", "Heal"
SPELL_ID = {"type": "integer", "x-reference": {"kind": "spells"}}
BY_ID = json.dumps([{"id": 10 * n, "hp": 1} for n in (1, 2, 3)])


def delete(draft, actor, name, slug="spells"):
    record = content_in(draft).named(slug, name)
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=actor, kind=record.kind, seen=seen)
    return draft


def duplicate(draft, actor, name="1", slug="spells"):
    record = content_in(draft).named(slug, name)
    return duplicate_record(workspace_id=draft.pk, actor=actor, kind=record.kind, uid=record.uid)


def offered(draft, actor):
    page = logged_in(actor).get(f"/draft/{draft.pk}/admin/records/spells/add/")
    return form_of(page)["record.id"][0]


@pytest.fixture
def draft(editor):
    mages = [{"name": name, "spellId": 1, "dataId": 0} for name in ("Ann", "Bo")]
    keys = {"name": {"type": "string"}, "spellId": SPELL_ID, "dataId": {"type": "integer"}}
    schema = json.dumps({"type": "array", "items": {"type": "object", "properties": keys}})
    adopt({"spells.json": listing(*SPELLS)})
    adopt({"mages.json": json.dumps(mages)}, schema=uploads({"schema.json": schema})[0])
    return open_draft(actor=editor)


@pytest.mark.parametrize(
    ("text", "first", "gone", "expected"),
    [
        (listing(*SPELLS), "1", "2", "4"),
        (listing(*SPELLS), "1", "3", "4"),
        (listing(*SPELLS, None, None), "1", "3", "6"),
        (BY_ID, "10", "30", "31"),
    ],
)
def test_add_and_duplicate_pass_over_deleted_ids(editor, text, first, gone, expected):
    adopt({"spells.json": text})
    draft = delete(open_draft(actor=editor), editor, gone)
    assert offered(draft, editor) == expected
    force(draft)
    later = open_draft(actor=editor)
    assert offered(later, editor) == duplicate(later, editor, first).name == expected


def test_a_record_that_was_added_and_deleted_leaves_no_change_but_uses_up_its_id(draft, editor):
    delete(draft, editor, duplicate(draft, editor).name)
    assert proposal_of(get_draft(draft.pk)).changes == []
    assert offered(draft, editor) == "5"


def test_the_last_record_leaves_its_null_until_a_file_comes_without_it(draft, editor):
    force(delete(draft, editor, "3"))
    assert text_of(content_in(), "spells.json") == listing("Fire", "Ice", None)
    shorter = {"spells.json": listing("Fire", "Ice")}
    later = import_files(actor=editor, uploads=uploads(shorter)).draft
    assert text_of(content_in(later), "spells.json") == shorter["spells.json"]
    assert offered(later, editor) == "4"


def test_it_does_so_too_when_a_new_record_stood_behind_it_for_a_while(draft, editor):
    duplicate(draft, editor)
    delete(delete(draft, editor, "3"), editor, "4")
    assert text_of(content_in(draft), "spells.json") == listing("Fire", "Ice", None)


def with_spell(draft, actor, name):
    return change(draft, actor, "spells", duplicate(draft, actor).name, ("name",), name)


def test_one_release_edits_the_newest_record_of_one_kind_and_adds_to_another(draft, editor):
    force(with_spell(change(draft, editor, "mages", "Bo", ("dataId",), 7), editor, "New"))
    assert text_of(content_in(), "spells.json") == listing(*SPELLS, "New")


@pytest.mark.parametrize("side", ["theirs", "mine"])
def test_the_unreleased_record_is_renumbered_and_its_uses_follow_or_are_named(draft, editor, side):
    with_spell(draft, editor, "Mine")
    change(draft, editor, "mages", "Ann", ("spellId",), 4)
    change(draft, editor, "mages", "Bo", ("dataId",), 4)
    other = with_spell(open_draft(actor=editor), editor, "Released")
    force(change(other, editor, "mages", "Bo", ("spellId",), 4))
    with pytest.raises(Conflicting) as refusal:
        force(draft)
    (conflict,) = refusal.value.conflicts
    assert "has to become 5. Its uses follow, in the mage Ann." in conflict.reason
    assert conflict.reason.endswith("this record: the mage Bo › data id.")
    force(update_draft(draft_id=draft.pk, actor=editor, choices={conflict.id: side}))
    assert text_of(content_in(), "spells.json") == listing(*SPELLS, "Released", "Mine")
    assert [m["spellId"] for m in json.loads(text_of(content_in(), "mages.json"))] == [5, 4]


@pytest.mark.parametrize(
    ("extra", "place"),
    [
        ("Taught by \\N[4].", "extra"),
        ("<spell:04>", "extra"),
        ("4", "extra"),
        (4.0, "extra"),
        ({"4": {}}, "extra 4"),
        ([{"spell_4": 1}], "extra 1 spell_4"),
        ("14 or 40 or 4.5 or 0.4", None),
    ],
)
def test_so_are_those_in_a_text_or_a_key(extra, place):
    def with_files(content, spell, **keys):
        mages = json.dumps([{"name": "Ann", **keys}, {"name": "Bo"}])
        files = {"spells.json": listing(*SPELLS, spell), "mages.json": mages}
        return overlay(content, uploads(files)).content

    base = held(
        {"spells.json": listing(*SPELLS), "mages.json": '[{"name": "Ann"}, {"name": "Bo"}]'}
    )
    sides = with_files(base, "Released"), with_files(base, "Mine", extra=extra)
    (conflict,) = merge(base, *sides).conflicts
    assert conflict.reason.endswith(f"record: the mage Ann › {place}." if place else "become 5.")


def test_so_is_one_whose_id_was_released_and_deleted_in_the_meantime(draft, editor):
    with_spell(draft, editor, "Mine")
    force(with_spell(open_draft(actor=editor), editor, "Released"))
    force(delete(open_draft(actor=editor), editor, "4"))
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/drafts/{draft.pk}/"
    assert "has been used and deleted" in client.get(address).text
    merged = proposal_of(get_draft(draft.pk)).merged.content
    assert text_of(merged, "spells.json") == listing(*SPELLS, None, "Mine")


@pytest.mark.parametrize("base", [None, 2])
def test_an_import_whose_own_record_has_a_published_id_stops(draft, editor, base):
    force(with_spell(draft, editor, "Released"))
    with pytest.raises(Conflicting):
        import_files(
            actor=editor, uploads=uploads({"spells.json": listing(*SPELLS, "Own")}), base=base
        )


@pytest.mark.parametrize(("index", "shifts"), [(0, True), (2, False)])
def test_deleting_from_a_list_without_names_says_that_later_positions_shift(editor, index, shifts):
    adopt({"waves.json": '[{"size": 1}, {"size": 1}, {"size": 2}]'})
    draft = open_draft(actor=editor)
    uid = list(content_in().of("waves"))[index]
    page = logged_in(editor).get(f"/draft/{draft.pk}/admin/records/waves/delete/?uid={uid}")
    assert ("The later positions shift, for 2 records in waves.json." in page.text) == shifts


def test_two_records_that_lack_a_name_are_both_kept(editor):
    named = [{"id": f"foe_{n}", "type": "foe", "hp": n} for n in range(12)]
    adopt({"foes.json": json.dumps([*named, {"type": "foe", "hp": 50}])})
    drafts = [open_draft(actor=editor) for _ in range(2)]
    for hp, draft in enumerate(drafts, 51):
        copy = duplicate(draft, editor, "unnamed (1)", "foes")
        change(draft, editor, "foes", copy.name, ("hp",), hp)
    for draft in drafts:
        force(draft)
    unnamed = json.loads(text_of(content_in(), "foes.json"))[12:]
    assert unnamed == [{"type": "foe", "hp": hp} for hp in (50, 51, 52)]
