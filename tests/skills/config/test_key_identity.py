"""A key of a config schema has an identity, as a type's has, and so has each key that we ship."""

import json

import pytest

from apps.documents.checks.content import find_problems
from apps.documents.files.offline import read_declarations
from apps.documents.frozen import freeze, thaw
from apps.documents.upgrades import UPGRADES
from apps.documents.values import Doc, value_at, with_key, with_value
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.skills.config.shipped_schemas import SHIPPED
from tests.acting import api_as, content_in, force, form_of, logged_in, page_of
from tests.making import exported, skill, upload
from tests.skills.config.test_references import delete, strays
from tests.skills.making import character, config, game, zone

FILE = config(skill(), characters=[character("poke")], game=game(zone(), zone()))
CHARACTER = SHIPPED["characters"]


def renamed(schema, old, new, at=()):
    schema = with_value(schema, (*at, "properties", old, "x-renamed-from"), old)
    required = [new if name == old else name for name in value_at(schema, (*at, "required"))]
    schema = with_value(schema, (*at, "required"), required)
    return with_key(schema, (*at, "properties", old), new)


def put(draft, editor, address, body):
    api, url = api_as(editor), f"/api/v1/drafts/{draft.pk}/{address}/"
    seen = api.get(url)
    headers = {"If-Match": seen["ETag"]} if seen.status_code == 200 else {}
    response = api.put(url, body, "application/json", headers=headers)
    assert response.status_code in (200, 201), response.json()
    return response.json()


def put_schema(draft, editor, schema, section="characters"):
    return put(draft, editor, f"config-schemas/{section}", {"schema": schema})["schema"]


def file_in(draft=None):
    held = content_in(draft) if draft else content_in()
    assert find_problems(held) == strays(draft) == []
    return exported(held, "config.json")


@pytest.fixture
def own(editor):
    force(import_files(actor=editor, uploads=[upload(FILE)]).draft)
    return open_draft(actor=editor)


def test_values_follow_each_rename_and_go_back_with_our_schema(own, editor):
    schema = put_schema(own, editor, renamed(CHARACTER, "skills", "slots"))
    put_schema(own, editor, renamed(schema, "slots", "moves"))
    assert file_in(own) == with_key(FILE, ("characters", 0, "skills"), "moves")
    assert content_in(own).users(content_in(own).named("skills", "poke"))
    delete(own, editor, "config-schemas", "characters")
    assert file_in(own) == FILE


def test_a_rename_within_the_games_settings_reaches_each_object(own, editor):
    phase = ("properties", "zone_modifications", "items")
    put_schema(own, editor, renamed(SHIPPED["game"], "min_radius", "least", phase), "game")
    assert [each["least"] for each in file_in(own)["game"]["zone_modifications"]] == [100, 100]


def test_two_drafts_rename_two_keys_while_a_third_adds_a_record(own, editor):
    second, third = open_draft(actor=editor), open_draft(actor=editor)
    put_schema(own, editor, renamed(CHARACTER, "base_speed", "speed"))
    put_schema(second, editor, renamed(CHARACTER, "base_size", "size"))
    put(third, editor, "characters/foe", character(name="foe", base_speed=7, base_size=8))
    for draft in (own, second, third):
        force(draft)
    assert [(each["speed"], each["size"]) for each in file_in()["characters"]] == [(20, 80), (7, 8)]


@pytest.mark.parametrize("query", ["", "?section=characters"])
def test_the_form_shows_a_plain_schema_and_takes_a_rename(own, editor, query):
    client, schema = logged_in(editor), CHARACTER
    page = f"/draft/{own.pk}/admin/skills/configschema/add/{query}"
    for old, new in ("base_speed", "speed"), ("speed", "pace"):
        typed = {
            "record.name": "characters",
            "record.schema": json.dumps(renamed(schema, old, new)),
        }
        forecast = client.post(page, form_of(client.get(page)) | typed)
        client.post(page, form_of(forecast))
        assert file_in(own)["characters"][0][new] == 20
        page = page_of(own, "config-schemas", "characters")
        schema = json.loads(form_of(client.get(page))["record.schema"][0])
    assert "renamed “base_speed” → “pace”" in client.get(page).text
    review = client.get(f"/admin/drafts/{own.pk}/", follow=True).text
    assert review.count("At the start of a match.") == 1


@pytest.mark.parametrize(
    "schema",
    [
        renamed(CHARACTER, "name", "id"),
        with_value(CHARACTER, ("properties", "base_size"), {"type": "string"}),
    ],
)
def test_a_records_name_stays_and_no_value_is_converted(own, editor, schema):
    put_schema(own, editor, schema)
    assert exported(content_in(own), "config.json") == FILE


def test_a_key_that_stands_twice_is_refused_and_not_lost(own, editor):
    url = f"/api/v1/drafts/{own.pk}/config-schemas/loots/"
    body = '{"schema": {"properties": {"size": {}, "size": {"type": "string"}}}}'
    answer = api_as(editor).put(url, body, "application/json").json()
    assert [problem["code"] for problem in answer["problems"]] == ["duplicate-key"]


def test_a_schema_that_version_2_stored_has_the_keys_that_its_lock_gives():
    raw = {"name": "characters", "schema": CHARACTER}
    upgrade = UPGRADES["config-schemas.give_keys_uids"]
    texts = upgrade.apply({"config-schemas": {"1": freeze(Doc(raw, "1"))}})
    (locked,) = read_declarations({"config-schemas": [raw]})
    assert texts["config-schemas"] == {"1": freeze(Doc(locked.doc, "1"))}
    assert locked.kind.to_game(thaw(texts["config-schemas"]["1"])) == raw
