"""Saving one record never makes errors of the others."""

import pytest

from apps.content.actions import save_record
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.files.match import identified
from apps.documents.kinds import KINDS
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid
from apps.review.actions.import_files import import_files
from tests.acting import content_in, form_of, logged_in, page_of
from tests.making import content, skill, upload
from tests.skills.config.test_schemas import MISFITS, OLDER, fitted
from tests.skills.making import character, config, game, gives, loot, projectile, zone


def saved(held, slug, raw):
    record = Record.read(KINDS[slug], raw, held.declared)[0]
    return settle(held, held.with_records([identified(record, held.named(slug, record.name))]))


def refused(held, slug, raw):
    with pytest.raises(Invalid) as refusal:
        saved(held, slug, raw)
    return {(problem.record, problem.code.name) for problem in refusal.value.problems}


@pytest.fixture
def older(editor):
    return import_files(actor=editor, uploads=[upload(OLDER)]).draft


@pytest.mark.parametrize(("section", "make", "changes"), [each[1:] for each in MISFITS])
def test_a_record_of_our_version_is_refused_among_those_of_another(section, make, changes):
    held = content(config(**{section: [make(**changes), make(**changes, name="two")]}))
    for name in ("new", "two"):
        assert refused(held, section, make(name=name)) == {(name, "mixed-versions")}
    assert not errors(find_problems(saved(held, section, make(**changes, name="new"))))
    after = saved(fitted(held), section, make(name="new"))
    assert {problem.record for problem in find_problems(after)} <= {"new"}


def test_an_ordinary_save_does_not_survey_the_section(monkeypatch):
    held = content(config(projectiles=[projectile(), projectile(name="two")]))
    monkeypatch.delattr("apps.skills.rules.schemas.Survey")
    after = saved(held, "projectiles", projectile(base_size=1))
    assert after.named("projectiles", "dart").doc["base_size"] == 1


def test_the_only_misfit_can_be_mended():
    held = content(config(characters=[character(base_size=...)]))
    assert find_problems(saved(held, "characters", character())) == []


def test_a_new_row_is_judged_as_a_new_record_is():
    held = content(config(game=game(zone(value=0.5))))
    raw = {"name": "game", "value": game(zone(value=0.5), zone())}
    assert refused(held, "sections", raw) == {("game", "mixed-versions")}


def test_a_record_that_its_section_cannot_hold_has_the_error_itself():
    after = saved(content(config(loots={"pie": loot("burn")})), "loots", loot("burn"))
    assert [problem.record for problem in errors(find_problems(after))] == ["cup"]


def test_a_config_is_not_begun_while_skills_use_bare_names():
    held = content([skill(gives("burn"))])
    assert refused(held, "characters", character()) == {("hero", "unknown-reference")}


@pytest.mark.parametrize("model", ["effect", "character"])
def test_a_new_record_starts_as_the_others_are(older, editor, model):
    client, page = logged_in(editor), f"/draft/{older.pk}/admin/skills/{model}/add/"
    client.post(page, form_of(client.get(page)) | {"record.name": "fresh"})
    held = content_in(older)
    first, fresh = held.of(f"{model}s").values()
    assert fresh.doc.keys() == first.doc.keys()
    assert not errors(find_problems(held))


def test_filling_in_what_is_missing_adds_only_what_the_others_have(older, editor):
    kind, raw = KINDS["characters"], {"name": "foe"}
    save_record(workspace_id=older.pk, actor=editor, kind=kind, raw=raw, seen=None)
    client, page = logged_in(editor), page_of(older, "characters", "foe")
    client.post(page, form_of(client.get(f"{page}?complete")))
    assert not errors(find_problems(content_in(older)))


def test_the_form_says_why_and_offers_to_fit_the_schemas(older, editor):
    client, page = logged_in(editor), f"/draft/{older.pk}/admin/skills/character/add/"
    typed = {"record.name": "foe", "record.max_inventory_size": "2"}
    answer = client.post(page, form_of(client.get(page)) | typed).text
    assert "as the schema asks, unlike hero." in answer
    assert "configschema/fitting/" in answer
