"""The shapes of config.json's other sections: slips, other versions, and fitting to those."""

import json

import pytest

from apps.documents.catalogue import render_files
from apps.documents.checks.content import find_problems
from apps.documents.files.learning import Contradicted
from apps.documents.files.offline import export_declarations, read_declarations, validate_files
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.skills.config.fitting import fitted_schemas, with_schemas
from tests.acting import api_as, content_in, form_of, logged_in, page_of
from tests.making import codes, content, exported, problems, skill, upload
from tests.skills.making import (
    PERIODIC,
    character,
    config,
    effect,
    game,
    gives,
    loot,
    projectile,
    zone,
)

NUMBER = [{"attribute": "size", "modifier": "Additive", "value": 3}]
MISFITS = [
    ("missing-key", "effects", effect, {"is_reversable": ...}),
    ("bad-choice", "effects", effect, {"when": "instant"}),
    ("bad-choice", "effects", effect, {"change": "health additive 1"}),
    ("wrong-type", "effects", effect, {"player_attributes": NUMBER}),
    ("wrong-type", "effects", effect, {"skills_keys_to_execute": [1]}),
    ("out-of-range", "projectiles", projectile, {"base_speed": -1}),
    ("wrong-type", "projectiles", projectile, {"base_speed": "50"}),
    ("wrong-type", "characters", character, {"base_speed": 22.5}),
    ("wrong-type", "characters", character, {"base_speed": 22.0}),
    ("wrong-type", "characters", character, {"skills": []}),
    ("bad-choice", "loots", lambda **changes: loot("burn", **changes), {"pickup_mechanic": "Eat"}),
]
OLDER = config(
    skill(gives("burn")),
    effects=[effect(when={"Duration": 500}, player_attributes=NUMBER, projectile_attributes=...)],
    characters=[character("poke", max_inventory_size=..., mana=7, base_speed=2.5)],
    loots=...,
    game=game(zone(value=0.5), initial_positions=...),
)


def fitted(held):
    return with_schemas(held, fitted_schemas(held))


@pytest.fixture
def older(editor):
    draft = open_draft(actor=editor)
    import_files(actor=editor, uploads=[upload(OLDER)], draft_id=draft.pk)
    return draft


@pytest.mark.parametrize(("code", "section", "make", "changes"), MISFITS)
def test_a_misfit_is_another_version_alone_and_an_error_beside_a_sound_one(
    code, section, make, changes
):
    alone = config(**{section: [make(**changes)]})
    assert codes(alone) == ["other-version"]
    assert codes(config(**{section: [make(**changes), make(name="sound")]})) == [code]
    assert find_problems(fitted(content(alone))) == []


@pytest.mark.parametrize(("code", "section", "make", "changes"), MISFITS)
def test_an_import_offers_to_learn_any_slip(editor, code, section, make, changes):
    file = config(**{section: [make(**changes), make(name="sound")]})
    with pytest.raises(Contradicted) as refusal:
        import_files(actor=editor, uploads=[upload(file)])
    assert [(each.code.name, each.is_guess) for each in refusal.value.problems] == [(code, True)]
    imported = import_files(actor=editor, uploads=[upload(file)], learn=True)
    assert imported.notes == [f"Fitted {lesson}" for lesson in refusal.value.lessons]
    assert find_problems(content_in(imported.draft)) == []
    assert json.dumps(
        exported(content_in(imported.draft), "config.json"), sort_keys=True
    ) == json.dumps(file, sort_keys=True)


def test_the_sorts_are_the_engines_wherever_their_objects_stand():
    assert codes(config(effects=[effect(projectile_attributes=NUMBER)])) == ["wrong-type"]
    brief = effect(when={"Periodic": PERIODIC["Periodic"] | {"trigger_count": "x"}}, name="brief")
    assert codes(config(effects=[effect(), brief])) == ["other-version"]
    assert codes(config(effects=[effect(when=PERIODIC), brief])) == ["wrong-type"]
    assert codes(config(game=game(zone("Multiplicative", 0.5), zone(value=0.5)))) == ["wrong-type"]


def test_other_keys_are_ignored_as_the_engine_ignores_them():
    assert codes(config(characters=[character(mana=7)], weather=[None])) == []


@pytest.mark.parametrize("section", ["effects", "projectiles", "characters", "loots", "game"])
@pytest.mark.parametrize("value", [..., [7]])
def test_a_section_that_is_missing_or_unlike_ours_comes_back_unchanged(section, value):
    file = config(**{section: value})
    if value is not ... and section in ("effects", "projectiles"):
        assert codes(file) == ["wrong-type"]
        return
    (problem,) = problems(file)
    assert (problem.code.name, problem.file) == ("other-version", "game.json")
    held = fitted(content(file))
    assert find_problems(held) == []
    assert exported(held, "config.json") == file


def test_fitting_leaves_a_slip_an_error():
    held = fitted(content(OLDER))
    slip = OLDER | {"characters": [*OLDER["characters"], character(name="foe", base_speed=1)]}
    declarations = read_declarations(json.loads(json.dumps(export_declarations(held))))
    assert validate_files([upload(OLDER)], declarations) == []
    (problem,) = validate_files([upload(slip)], declarations)
    assert problem.message.startswith("foe lacks mana")


def test_an_untouched_save_changes_nothing_on_another_version(older, editor):
    client, edits = logged_in(editor), older.workspace.log.count()
    for record in content_in(older):
        page = page_of(older, record.kind.slug, record.name)
        assert client.post(page, form_of(client.get(page))).status_code == 302
    assert older.workspace.log.count() == edits


def test_one_press_fits_the_schemas_and_a_new_record_has_the_teams_keys(older, editor):
    client, root = logged_in(editor), f"/draft/{older.pk}/admin/skills/"
    before = render_files(content_in(older))
    assert "configschema/fitting/" in client.get(page_of(older, "characters", "hero")).text
    preview = client.get(f"{root}configschema/fitting/").text
    for line in ["max_inventory_size: removed", "modification: takes other values"]:
        assert preview.count(line) == 1
    client.post(f"{root}configschema/fit/")
    assert find_problems(content_in(older)) == []
    assert render_files(content_in(older)) == before
    review = client.get(f"/admin/drafts/{older.pk}/", follow=True).text
    for line in ["max_inventory_size: removed", "mana: added", "base_speed: type whole number →"]:
        assert line in review
    assert "The schemas fit your file." in client.get(f"{root}configschema/fitting/").text

    form = form_of(client.get(f"{root}character/add/"))
    client.post(f"{root}character/add/", form | {"record.name": "foe"})
    added = content_in(older).named("characters", "foe").doc
    assert (added["mana"], "max_inventory_size" in added) == (7, False)
    assert find_problems(content_in(older)) == []


@pytest.mark.parametrize("model", ["effect", "projectile", "character"])
def test_a_new_record_needs_only_its_name(draft, editor, model):
    client, page = logged_in(editor), f"/draft/{draft.pk}/admin/skills/{model}/add/"
    client.post(page, form_of(client.get(page)) | {"record.name": "fresh"})
    assert content_in(draft).named(f"{model}s", "fresh")
    assert find_problems(content_in(draft)) == []


def test_an_effect_with_only_a_name_is_an_error_that_one_save_mends(draft, editor):
    url = f"/api/v1/drafts/{draft.pk}/effects/bare/"
    assert api_as(editor).put(url, {}, "application/json").status_code == 201
    assert {problem.code.name for problem in find_problems(content_in(draft))} == {"missing-key"}
    client, page = logged_in(editor), page_of(draft, "effects", "bare")
    assert "?complete" in client.get(page).text
    client.post(page, form_of(client.get(f"{page}?complete")))
    assert find_problems(content_in(draft)) == []


def test_a_bare_skills_file_needs_only_names_until_one_is_given_a_definition(editor):
    draft, client = open_draft(actor=editor), logged_in(editor)
    import_files(actor=editor, uploads=[upload([skill(gives("burn"))])], draft_id=draft.pk)
    page = f"/draft/{draft.pk}/admin/skills/effect/add/"
    client.post(page, form_of(client.get(page)) | {"record.name": "chill"})
    assert find_problems(content_in(draft)) == []
    assert list(render_files(content_in(draft))) == ["skills.json"]
    page = page_of(draft, "effects", "chill")
    assert "Give it a definition" in client.get(page).text
    client.post(page, form_of(client.get(f"{page}?complete")))
    assert content_in(draft).named("effects", "chill").doc == effect("", name="chill")


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "thing"},
        {"$ref": "#"},
        [],
        {"properties": {}, "required": [{}]},
        {"items": {"x-reference": {"kind": "hats"}}},
    ],
)
def test_a_broken_schema_is_refused(draft, editor, schema):
    url = f"/api/v1/drafts/{draft.pk}/config-schemas/loots/"
    response = api_as(editor).put(url, {"schema": schema}, "application/json")
    assert [problem["code"] for problem in response.json()["problems"]] == ["wrong-type"]


def test_one_save_fills_in_what_the_games_settings_lack(older, editor):
    client, page = logged_in(editor), page_of(older, "sections", "game")
    client.post(page, form_of(client.get(f"{page}?complete")))
    assert content_in(older).named("sections", "game").doc["value"]["initial_positions"] == []
