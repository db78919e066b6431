"""Where a slip looks like another version of the engine, an import offers to fit the schemas."""

import json

import pytest
from playwright.sync_api import expect

from apps.documents.catalogue import render_files
from apps.documents.checks.content import find_problems
from apps.documents.refusals import Invalid
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.models import Draft
from apps.skills.pictures.zone import phases_of
from tests.acting import api_as, content_in, form_of, logged_in, page_of
from tests.making import upload
from tests.skills.making import character, config, game, loot, zone

FLOATS = config(game=game(zone(min_radius=500.0), zone()))
LESSON = "the schema of game: zone_modifications › min_radius: type whole number → number."


def learnt(editor, file, **options):
    return import_files(actor=editor, uploads=[upload(file)], learn=True, **options)


def test_the_api_names_learn_and_takes_it(editor):
    draft, api = open_draft(actor=editor), api_as(editor)
    route = f"/api/v1/drafts/{draft.pk}/import/"
    refusal = api.post(route, FLOATS, "application/json").json()
    assert (refusal["status"], refusal["learn"]) == (422, [LESSON])
    assert "learn=true" in refusal["detail"]
    assert [problem["guess"] for problem in refusal["problems"]] == [True]
    assert refusal["problems"][0]["pointer"] == "/game/zone_modifications/0/min_radius"
    answer = api.post(f"{route}?learn=true", FLOATS, "application/json").json()
    assert (answer["notes"], answer["problems"]) == ([f"Fitted {LESSON}"], [])
    assert api.post(route, FLOATS, "application/json").json()["changes"] == []


def test_a_learnt_float_is_drawn_and_survives_a_save(editor):
    draft, client = learnt(editor, FLOATS).draft, logged_in(editor)
    page = page_of(draft, "sections", "game")
    client.post(page, form_of(client.get(page)) | {"record.value.width": "901"})
    written = render_files(content_in(draft))["config.json"]
    assert b'"min_radius": 500.0' in written
    assert b'"width": 901' in written
    assert len(phases_of(json.loads(written)["game"])) == 2


def test_learning_gives_up_no_more_than_it_must(editor):
    heroes = [character(base_size=...), character(name="foe", base_speed=2.5), character(name="c")]
    loots = [loot("burn"), loot("burn", name="pie", pickup_mechanic="Eat")]
    first = learnt(editor, config(characters=heroes, loots=loots))
    assert "base_speed: type whole number → number; base_size: required yes → no." in first.notes[0]
    slips = config(
        characters=[*heroes, character(name="d", base_size=0.5, base_speed=-1)],
        loots=[*loots, loot("burn", name="ale", pickup_mechanic="Drink")],
    )
    with pytest.raises(Invalid, match="3 errors"):
        import_files(actor=editor, uploads=[upload(slips)], draft_id=first.draft.pk)


def test_learning_changes_nothing_where_all_fits(editor):
    imported = learnt(editor, config(characters=[character(mana=7)]))
    assert not content_in(imported.draft).of("config-schemas")


def test_an_error_that_is_no_guess_still_refuses_and_nothing_is_fitted(editor):
    file, draft = FLOATS | {"loots": [loot("nothing")]}, open_draft(actor=editor)
    with pytest.raises(Invalid) as refusal:
        import_files(actor=editor, uploads=[upload(file)], draft_id=draft.pk)
    guesses = {problem.code.name: problem.is_guess for problem in refusal.value.problems}
    assert guesses == {"unknown-reference": False, "wrong-type": True}
    with pytest.raises(Invalid, match="1 error"):
        learnt(editor, file, draft_id=draft.pk)
    assert list(content_in(draft)) == []


def test_the_upload_page_fits_the_schemas_with_one_press(browse, editor):
    page = browse(editor)
    page.goto("/admin/files/")
    fit = page.get_by_role("button", name="Relax the checks and upload")
    expect(fit).to_be_hidden()
    file = {"name": "config.json", "mimeType": "application/json", "buffer": upload(FLOATS).data}
    page.set_input_files("[name=files]", file)
    expect(page.locator("#lessons")).to_contain_text("min_radius")
    page.get_by_label("Title of the draft").press("Enter")
    expect(page.get_by_text("Nothing was uploaded")).to_be_visible()
    fit.click()
    expect(page.get_by_text(f"Fitted {LESSON}")).to_be_visible()
    assert find_problems(content_in(Draft.objects.get())) == []
