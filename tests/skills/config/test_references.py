"""The names in config.json: the engine's, and those that a team's own schema marks."""

import json

import pytest

from apps.content.actions import delete_records
from apps.content.storage.snapshots import forget_all, get_workspace
from apps.documents.checks.content import find_problems
from apps.documents.kinds import KINDS
from apps.documents.refusals import InUse
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import value_at
from apps.releases.verify import alterations
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.skills.models import Character
from tests.acting import api_as, change, content_in, force, form_of, logged_in, page_of
from tests.making import content, exported, skill, upload
from tests.skills.making import character, config, effect, game, loot, projectile, zone

EFFECT = {"type": "string", "x-reference": {"kind": "effects"}}
AURA = {"type": "object", "properties": {"aura": EFFECT}}
FILE = config(
    skill(),
    effects=[effect(aura="glow"), effect(name="glow")],
    characters=[character("poke", aura="glow")],
    game=game(aura="glow"),
)
PLACES = {
    "effects": ("effects", 0, "aura"),
    "characters": ("characters", 0, "aura"),
    "game": ("game", "aura"),
}


@pytest.fixture
def own(editor):
    return import_files(actor=editor, uploads=[upload(FILE)]).draft


def put_schema(draft, editor, section, schema):
    url = f"/api/v1/drafts/{draft.pk}/config-schemas/{section}/"
    assert api_as(editor).put(url, {"schema": schema}, "application/json").status_code == 201


def delete(draft, editor, slug, name):
    record = content_in(draft).named(slug, name)
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=editor, kind=record.kind, seen=seen)


def strays(draft=None):
    forget_all()
    return alterations(get_workspace(draft.pk if draft else 0))


@pytest.mark.parametrize("section", PLACES)
def test_a_teams_reference_guards_its_target_and_follows_a_rename(own, editor, section):
    put_schema(own, editor, section, AURA)
    assert strays(own) == []
    force(own)
    draft = open_draft(actor=editor)
    assert strays() == []
    with pytest.raises(InUse):
        delete(draft, editor, "effects", "glow")
    change(draft, editor, "effects", "glow", ("name",), "shine")
    force(draft)
    assert strays() == []
    assert value_at(exported(content_in(), "config.json"), PLACES[section]) == "shine"


def test_a_teams_reference_has_a_picker_is_among_the_users_and_is_checked(own, editor):
    put_schema(own, editor, "characters", AURA)
    client, page = logged_in(editor), page_of(own, "characters", "hero")
    assert f'href="{page}"' in client.get(page_of(own, "effects", "glow")).text
    assert "names/?kind=effects" in client.get(page).text
    client.post(page, form_of(client.get(page)) | {"record.aura": "glw"})
    assert [each.code.name for each in find_problems(content_in(own))] == ["unknown-reference"]


def test_without_the_schema_the_name_is_text_again_and_the_row_is_plain_json(own, editor):
    put_schema(own, editor, "characters", AURA)
    delete(own, editor, "config-schemas", "characters")
    delete(own, editor, "effects", "glow")
    assert strays(own) == []
    extra = json.loads(Character.objects.get(workspace=own.pk).extra)
    assert (extra["aura"], extra["skills"]) == ("glow", {"1": "poke"})


def test_records_stored_before_references_counted_show_no_stray_change(own, editor, monkeypatch):
    kind, read = KINDS["characters"], KINDS["characters"].read
    with monkeypatch.context() as version_2:
        version_2.setattr(kind, "read", lambda raw, _: read(raw, NOTHING_DECLARED))
        put_schema(own, editor, "characters", AURA)
        force(own)
    assert strays() == []
    assert content_in().users(content_in().named("effects", "glow")) == []
    held = content_in(import_files(actor=editor, uploads=[upload(FILE)]).draft)
    assert [user.name for user in held.users(held.named("effects", "glow"))] == ["hero"]


@pytest.mark.parametrize(
    "schema", [{}, {"properties": {"skills": {"additionalProperties": EFFECT}}}]
)
def test_the_engines_references_hold_whatever_the_schema_says(own, editor, schema):
    put_schema(own, editor, "characters", schema)
    change(own, editor, "skills", "poke", ("name",), "prod")
    assert strays(own) == []
    assert content_in(own).named("characters", "hero").doc["skills"] == {"1": "prod"}


def test_the_engines_references_are_found_in_lists_and_in_maps():
    held = content(
        config(
            skill(),
            projectiles=[projectile(on_hit_effects={"first": "burn"})],
            characters=[character(skills=["poke"])],
            loots={"cup": loot("burn")},
            game=game(zone_modifications={"early": zone(outside_radius_effects=["burn"])}),
        )
    )
    users = held.users(held.named("effects", "burn")) + held.users(held.named("skills", "poke"))
    assert {user.name for user in users} == {"dart", "hero", "loots", "game"}


def test_a_records_own_name_and_a_number_are_no_references(own, editor):
    number = EFFECT | {"type": "integer"}
    put_schema(own, editor, "characters", {"properties": {"name": EFFECT, "base_size": number}})
    assert strays(own) == find_problems(content_in(own)) == []
    assert exported(content_in(own), "config.json") == FILE
