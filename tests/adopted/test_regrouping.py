"""Kinds that span files in a draft: their forms, the API, and joining and splitting them."""

import json

import pytest

from apps.adopted.inference.collections import Collection
from apps.adopted.inference.plan import Adoption
from apps.content.notes import add_note, notes_on
from apps.content.search import key_of
from apps.documents.catalogue import file_of, render_files
from apps.documents.checks.content import find_problems
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import content_in, form_of, logged_in, page_of
from tests.adopted.test_kinds import GAME, HERDS, PESTS, kinds, texts
from tests.adopting import adopt, uploads

FARMS = {"farms.json": [{"id": f"farm_{n}", "herd": n} for n in ("goat", "ram", "cow")]}


@pytest.fixture
def draft(editor):
    adopt(texts(GAME | FARMS))
    return open_draft(actor=editor)


def regroup(editor, draft, **sent):
    return logged_in(editor).post(f"/draft/{draft.pk}/admin/adopted/regroup/", sent, follow=True)


def test_a_form_adds_and_duplicates_a_record_with_its_file(draft, editor):
    client, address = logged_in(editor), page_of(draft, "pests", "vole")
    assert (
        "Nothing had changed"
        in client.post(address, form_of(client.get(address)), follow=True).text
    )
    client.post(address.replace("/change/", "/duplicate/"))
    address = f"/draft/{draft.pk}/admin/records/pests/add/"
    typed = {"record.-0-id": "ant", "record.hp": "1", "record.-0-file": "winter/pests/ant.json"}
    client.post(address, form_of(client.get(address)) | typed)
    added = render_files(content_in(draft)).keys() - GAME.keys() - FARMS.keys()
    assert added == {"winter/pests/ant.json", "winter/pests/vole_copy.json"}


def test_the_api_shows_and_changes_the_file_of_a_record(draft, editor):
    client, address = logged_in(editor), f"/api/v1/drafts/{draft.pk}/charms/glow/"
    read = client.get(address)
    assert read.json()["_file"] == "wood.json"
    body = read.json() | {"_file": "sea/deep.json"}
    client.put(address, body, "application/json", headers={"If-Match": read["ETag"]})
    content = content_in(draft)
    assert file_of(content.named("charms", "glow"), content) == "sea/deep.json"


def test_a_dry_run_says_which_kinds_it_found(editor):
    files = uploads(texts(GAME | FARMS))
    notes = import_files(actor=editor, uploads=files, adopt=Adoption(), dry_run=True).notes
    assert "Charms, 2 records in wood.json: glow, hush." in notes
    assert any(note.endswith("farm_cow. Refers to herds.") for note in notes)


def test_joined_kinds_can_be_split_again(draft, editor):
    regroup(editor, draft, join="", into="beasts", kinds=["charms"], label="wonders")
    assert kinds(content_in(draft))["beasts"] == ["eel", "fish", "fox", "glow", "hush"]
    regroup(editor, draft, split="", way=json.dumps(["beasts", "type"]))
    content = content_in(draft)
    assert (kinds(content)["charms"], find_problems(content)) == (["glow", "hush"], [])


def test_a_reference_follows_a_join(editor):
    hill = {"farms.json": [{"id": f"farm_{n}", "guard": n} for n in ("old_goat", "old_ram_")]}
    herds = HERDS | {"herds/hill.json": {"old_goat": {"milk": 1}, "old_ram_": {"milk": 2}}}
    adopt(texts(herds | hill), collections={path: [Collection(None, "keyed")] for path in herds})
    draft = open_draft(actor=editor)
    regroup(editor, draft, join="", into="herds-vale", kinds=["herds-hill"])
    [(_, ref)] = content_in(draft).named("farms", "farm_old_goat").refs
    assert content_in(draft).target(ref).kind.slug == "herds-vale"


def test_a_reference_follows_a_split_into_every_kind(draft, editor):
    regroup(editor, draft, split="", way=json.dumps(["herds", None]))
    named = {ref.kind for farm in content_in(draft).of("farms").values() for _, ref in farm.refs}
    assert (named, find_problems(content_in(draft))) == ({"hill-herds", "vale-herds"}, [])
    assert kinds(content_in(draft))["hill-herds"] == ["goat", "ram"]


def test_unlike_kinds_are_not_joined(draft, editor):
    assert "not named alike" in regroup(editor, draft, join="", into="pests", kinds="herds").text


def test_a_game_with_a_kind_for_each_file_gets_its_lists_in_a_draft(editor):
    adopt(texts(PESTS), collections={path: [Collection(None, "single")] for path in PESTS})
    draft = open_draft(actor=editor)
    assert len(kinds(content_in(draft))) == len(PESTS)
    regroup(editor, draft, find="", folder="")
    assert kinds(content_in(draft)) == {"pests": ["flying/moth", "slug", "snail", "vole"]}


def test_nothing_is_lost_before_somebody_has_agreed(editor):
    herds = HERDS | {"herds/dale.json": {"hen": {"milk": 0}, "cock": {"milk": 0}}}
    adopt(texts(herds), collections={path: [Collection(None, "keyed")] for path in herds})
    draft = open_draft(actor=editor)
    logged_in(editor).post(f"/draft/{draft.pk}/admin/records/herds-hill/keys/", {"confirm": "all"})
    sent = {"join": "", "into": "herds-hill", "kinds": ["herds-dale"]}
    page = regroup(editor, draft, **sent)
    assert "The hill herds cannot all be required to have wool." in page.text
    assert len(kinds(content_in(draft))) == 3
    regroup(editor, draft, **sent, accepted=page.context["unaccepted"].token)
    assert len(kinds(content_in(draft))) == 2


def noted(content):
    notes = notes_on(content)
    return {r.name: [(n.text, n.at) for n in ns] for r in content if (ns := notes[key_of(r)])}


@pytest.mark.parametrize("sent", [{"find": ""}, {"join": "", "into": "herds-vale"}])
def test_a_note_follows_its_record_once_however_many_drafts_regroup_it(editor, sent):
    adopt(texts(HERDS), collections={path: [Collection(None, "keyed")] for path in HERDS})
    note = add_note(actor=editor, record=content_in().named("herds-hill", "goat"), text="Weak.")
    for draft in open_draft(actor=editor), open_draft(actor=editor):
        regroup(editor, draft, **sent, kinds=["herds-hill"])
        assert len(kinds(content_in(draft))) == 1
        assert noted(content_in(draft)) == noted(content_in()) == {"goat": [("Weak.", note.at)]}


def test_a_note_on_a_record_that_falls_into_several_is_named(editor):
    adopt(texts(FARMS | HERDS), collections={"herds/hill.json": [Collection(None, "single")]})
    (whole,) = (r for r in content_in() if "goat" in r.doc)
    add_note(actor=editor, record=whole, text="Weak.")
    page = regroup(editor, open_draft(actor=editor), find="")
    assert f"The notes on {whole.title} have no record to go to." in page.text
