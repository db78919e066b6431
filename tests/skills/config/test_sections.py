"""Characters and loots are records, and still one list to whoever asks for their section."""

import pytest

from apps.content.storage.snapshots import forget_all
from apps.documents.catalogue import render_files
from apps.documents.kinds import KINDS
from apps.documents.records import Record
from apps.documents.values import Doc
from apps.skills.upgrades import split_characters_and_loots
from tests.acting import api_as, change, content_in, form_of, logged_in, page_of
from tests.making import content, exported
from tests.skills.making import character, config, loot


@pytest.fixture
def section(draft, editor):
    """`section()` reads the characters through the API, and `section(list)` writes them."""
    api, url = api_as(editor), f"/api/v1/drafts/{draft.pk}/sections/characters/"

    def call(value=None, etag=None):
        if value is None:
            return api.get(url)
        headers = {"If-Match": etag or api.get(url)["ETag"]}
        return api.put(url, {"value": value}, "application/json", headers=headers)

    return call


def changed(draft):
    return sorted(draft.workspace.changes.exclude(uid="").values_list("kind", "name"))


def test_the_section_reads_and_writes_the_whole_list(section, draft):
    first, second, third = section().json()["value"]
    assert [first, second, third] == exported(content_in(draft), "config.json")["characters"]
    value = [second | {"base_health": 1}, first, character(name="foe")]
    assert section(value).json() == {"name": "characters", "value": value}
    assert exported(content_in(draft), "config.json")["characters"] == value
    assert changed(draft) == [("characters", n) for n in ("foe", second["name"], third["name"])]
    assert (
        section([]).json()["value"]
        == exported(content_in(draft), "config.json")["characters"]
        == []
    )


def test_writing_the_list_overwrites_no_edit_of_one_character(section, draft, editor):
    seen = section()
    change(draft, editor, "characters", "sir_turnip", ("base_health",), 1)
    assert section(seen.json()["value"], seen["ETag"]).status_code == 412


@pytest.mark.parametrize(
    ("value", "code"),
    [([character(), character()], "duplicate-name"), ([character(), 7], "wrong-type")],
)
def test_a_list_with_a_slip_is_refused_whole(section, draft, value, code):
    assert [problem["code"] for problem in section(value).json()["problems"]] == [code]
    assert changed(draft) == []


def test_what_is_no_list_of_records_is_kept_as_json_until_it_is_one(section, draft):
    assert section({"hero": 1}).json()["value"] == {"hero": 1}
    assert not content_in(draft).of("characters")
    section([character()])
    assert content_in(draft).named("characters", "hero")


def test_an_import_without_prune_removes_neither_a_list_nor_an_item():
    held = content(config(characters=[character(), character(name="foe")], loots=[loot("burn")]))
    after = exported(
        content(config(characters=[character(name="foe")], loots=...), onto=held),
        "config.json",
    )
    assert after["characters"] == [character(), character(name="foe")]
    assert after["loots"] == [loot("burn")]


def test_the_name_keeps_its_place_among_the_keys(section, draft):
    backwards = dict(reversed(character().items()))
    section([backwards])
    forget_all()
    assert list(exported(content_in(draft), "config.json")["characters"][0]) == list(backwards)


def test_saving_the_sections_own_page_keeps_its_records(draft, editor):
    client, page = logged_in(editor), page_of(draft, "sections", "characters")
    assert client.post(page, form_of(client.get(page))).status_code == 302
    assert changed(draft) == []


def test_deleting_the_section_deletes_its_records(section, draft, editor):
    url = f"/api/v1/drafts/{draft.pk}/sections/characters/"
    assert api_as(editor).delete(url, headers={"If-Match": section()["ETag"]}).status_code == 204
    assert "characters" not in exported(content_in(draft), "config.json")


def test_a_character_follows_a_rename_and_is_among_the_skills_users(draft, editor):
    held = content_in(change(draft, editor, "skills", "burrow", ("name",), "dig"))
    (user,) = held.users(held.named("skills", "dig"))
    assert (user.kind.slug, user.name, user.doc["skills"]["2"]) == (
        "characters",
        "sir_turnip",
        "dig",
    )


@pytest.mark.parametrize(
    ("value", "records"),
    [
        ([loot("burn"), {"size": 1.0, "é": None, "name": "b"}], 2),
        ([], 0),
        ([loot("burn"), 7, {}], 0),
        ([loot("burn"), loot("burn")], 0),
        ([{"name": " padded"}], 0),
        ([{"name": "a", "Name": "b"}], 0),
        ([{"name": "x" * 201}], 0),
        ({"cup": 1}, 0),
        (None, 0),
    ],
)
def test_the_upgrade_splits_what_it_can_and_changes_no_byte(value, records):
    rest = content(config(loots=...))
    whole = Doc({"name": "loots", "value": value}, "0" * 16)
    pieces = [Record(KINDS[kind], doc) for kind, doc in split_characters_and_loots(whole)]
    after = rest.with_records(pieces)
    assert len(after.of("loots")) == records
    assert render_files(after) == render_files(
        rest.with_records([Record(KINDS["sections"], whole)])
    )
