"""A programmer's copy of a file undoes nothing that was done in contentdb."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from apps.content.actions import editing, save_record
from apps.documents.merge.conflicts import Conflicting
from apps.documents.refusals import Invalid
from apps.releases.models import Release
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.models import Draft, Import
from tests.acting import DAMAGE, api_as, content_in, force, logged_in, release, value_in
from tests.adopted.types.test_key_identity import renamed
from tests.adopting import adopt, text_of, uploads

AXE, BOW = {"id": 1, "price": 60, "weight": 5}, {"id": 2, "price": 10, "weight": 1}


@pytest.fixture(autouse=True)
def _price_of_75(editor):
    adopt({"items.json": json.dumps([AXE, BOW]), "waves.json": '[{"n": 1}, {"n": 2}]'})
    release(editor, "items", "1", ("price",), 75)


@pytest.fixture
def send(admin):
    def send(*items, path="items.json", **options):
        files = uploads({path: json.dumps(items)})
        return import_files(actor=admin, uploads=files, publish_reason="A test", **options)

    return send


def items(path="items.json"):
    return json.loads(text_of(content_in(), path))


def add_item(actor, **values):
    draft = open_draft(actor=actor)
    kind = content_in().kinds["items"]
    save_record(workspace_id=draft.pk, actor=actor, kind=kind, raw=values, seen=None)
    force(draft)


def test_a_published_value_survives_every_older_copy(send):
    for weight in (6, 7):
        imported = send(AXE | {"weight": weight}, BOW)
        assert items() == [AXE | {"price": 75, "weight": weight}, BOW]
        assert imported.kept == ["1: price 60 → 75 (+25%)"]


def test_so_does_one_in_a_built_in_file(published, editor, admin):
    older = api_as(admin).get("/api/v1/export/attacks.json").content
    release(editor, *DAMAGE, 5)
    imported = import_files(actor=admin, uploads=uploads({"attacks.json": older}))
    assert (imported.draft, len(imported.kept), value_in(None, *DAMAGE)) == (None, 1, 5)


def test_a_copy_from_before_the_last_import_stops_until_its_release_is_given(send):
    assert send(AXE | {"price": 75}, BOW).release is None
    with pytest.raises(Conflicting) as refusal:
        send(AXE, BOW | {"weight": 2})
    (conflict,) = refusal.value.conflicts
    assert "a change by eddie: 1: price 60 → 75 (+25%) (release 2). If they" in conflict.reason
    send(AXE, BOW | {"weight": 2}, base=1)
    assert items() == [AXE | {"price": 75}, BOW | {"weight": 2}]


def test_a_copy_of_the_release_that_made_a_change_can_take_it_back(send):
    send(AXE | {"price": 75}, BOW)
    send(AXE, BOW, base=2)
    assert items() == [AXE, BOW]


def test_an_own_change_does_not_hide_a_later_one_by_a_colleague(send, editor):
    send(AXE, BOW | {"price": 20})
    release(editor, "items", "2", ("price",), 25)
    send(AXE, BOW | {"price": 25})
    with pytest.raises(Conflicting) as refusal:
        send(AXE, BOW)
    (conflict,) = refusal.value.conflicts
    assert "by eddie: 2: price 20 → 25 (+25%) (release 4)" in conflict.reason


def test_the_release_that_is_advised_takes_back_a_row_of_changes(send, editor):
    release(editor, "items", "1", ("price",), 90)
    send(AXE | {"price": 90}, BOW)
    with pytest.raises(Conflicting) as refusal:
        send(AXE, BOW)
    assert [c.reason.endswith("give release 3.") for c in refusal.value.conflicts] == [True, True]
    send(AXE, BOW, base=3)
    assert items() == [AXE, BOW]


def test_a_new_record_may_get_the_number_of_one_that_a_colleague_removed(send, editor):
    waves = [{"n": 1}, {"n": 1}, {"n": 2}]
    adopt({"raids.json": json.dumps(waves)})
    fewer = uploads({"raids.json": json.dumps(waves[:2])})
    force(import_files(actor=editor, uploads=fewer, prune=True).draft)
    with pytest.raises(Conflicting):
        send(*waves, path="raids.json")
    send(*waves[:2], {"n": 9}, path="raids.json")
    assert items("raids.json") == [*waves[:2], {"n": 9}]


def test_a_file_that_a_colleague_removed_can_be_adopted_again(editor):
    adopt({"rules.json": '{"lives": 3}'})
    force(import_files(actor=editor, uploads=[], deleted=["items.json"], base=2).draft)
    adopt({"items.json": json.dumps([AXE, BOW])})
    assert items() == [AXE, BOW]


def test_a_sender_can_take_back_their_own_change(send):
    send(AXE, BOW | {"price": 20})
    assert send(AXE, BOW).undone == ["2: price 10 → 20 (+100%) (release 3)"]
    assert items() == [AXE | {"price": 75}, BOW]


def test_a_file_that_was_pulled_and_pushed_untouched_is_not_the_last_import(send):
    send(AXE | {"price": 75}, BOW, base=2)
    send(AXE, BOW | {"weight": 2})
    assert items() == [AXE | {"price": 75}, BOW | {"weight": 2}]


def test_his_own_record_under_her_id_stops_the_import(send, editor):
    add_item(editor, id=11, price=1, weight=1)
    with pytest.raises(Conflicting) as refusal:
        send(AXE, BOW, {"id": 11, "price": 99, "weight": 9})
    assert refusal.value.conflicts[0].where == "Item 11"


def test_overwrite_names_a_published_value_that_it_replaces_with_a_third(send):
    undone = send(AXE | {"price": 80}, BOW, overwrite=True).undone
    assert undone == ["Item 1 › price, where contentdb had: 75"]


def test_overwrite_takes_the_file_as_it_is_and_says_what_that_undoes(send):
    assert send(AXE, BOW, overwrite=True).undone == ["1: price 60 → 75 (+25%) (release 2)"]
    assert items() == [AXE, BOW]


def test_prune_removes_only_what_the_sender_removed(send, editor):
    add_item(editor, id=11, price=1, weight=1)
    send(AXE, prune=True)
    assert [item["id"] for item in items()] == [1, 11]


@pytest.mark.parametrize(("path", "kept"), [("items.json", BOW), ("waves.json", {"n": 2})])
def test_without_prune_a_missing_record_stays_and_is_named(send, path, kept):
    before = items(path)
    (note,) = send(kept, path=path).notes
    assert (items(path), note.split(".")[0]) == (before, f"The files lack the {path[:4]} 1")


def test_a_copy_with_a_keys_former_name_follows_the_rename(send, admin):
    draft = open_draft(actor=admin)
    with editing(draft.pk, admin) as writer:
        writer.store(renamed(writer.content, ("weight", "mass"), required=True))
    force(draft)
    send(AXE | {"weight": 8}, BOW)
    assert items()[0] == {"id": 1, "price": 75, "mass": 8}
    send(items()[0], {"id": 2, "price": 10, "mass": 2})
    assert [item["mass"] for item in items()] == [8, 2]


def test_a_copy_is_checked_against_todays_type(send, admin):
    with pytest.raises(Invalid) as refusal:
        send(AXE, {"id": 2, "price": 10}, base=1)
    assert [(p.code.name, p.file) for p in refusal.value.problems] == [
        ("missing-key", "items.json")
    ]
    draft = open_draft(actor=admin)
    with editing(draft.pk, admin) as writer:
        writer.store(renamed(writer.content, ("weight", "weight"), required=False))
    force(draft)
    send(AXE, {"id": 2, "price": 10}, base=1)
    assert items() == [AXE | {"price": 75}, {"id": 2, "price": 10}]


def test_an_import_that_an_earlier_version_made_is_found_in_history(send):
    Import.objects.all().delete()
    send(AXE | {"weight": 6}, BOW)
    assert items()[0] == AXE | {"price": 75, "weight": 6}


def test_a_dry_run_says_what_would_happen_and_stores_nothing(admin):
    body, counts = [AXE | {"weight": 6}, BOW], [m.objects.count() for m in (Draft, Import, Release)]
    address = "/api/v1/drafts/import/?name=items.json&dry_run=true&publish=true"
    answer = api_as(admin).post(address, body, content_type="application/json").json()
    assert (len(answer["changes"]), len(answer["kept"]), answer["draft"]) == (1, 1, None)
    assert counts == [model.objects.count() for model in (Draft, Import, Release)]


def test_the_upload_page_says_beforehand_what_changes_and_what_stays(editor):
    file = SimpleUploadedFile("items.json", json.dumps([AXE | {"weight": 6}, BOW]).encode())
    page = logged_in(editor).post(reverse("review:preview"), {"files": file}).text
    assert page.index("weight 5 → 6") < page.index("and kept") < page.index("price 60 → 75")
