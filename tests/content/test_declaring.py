"""Custom fields and mechanics."""

import json

import pytest

from apps.content.actions import delete_records, save_record
from apps.content.forms.offers import suggest_field
from apps.content.problems import problems_of
from apps.content.storage.load import load_content
from apps.documents.kinds import KINDS
from apps.documents.refusals import InUse, Invalid
from apps.documents.values import Doc
from apps.releases.exports import export_release
from apps.review.actions.import_files import import_files
from tests.acting import (
    COOLDOWN,
    api_as,
    change,
    content_in,
    force,
    form_of,
    logged_in,
    page_of,
    propose,
    value_in,
)
from tests.balance.grids import columns_in
from tests.making import action, content, exported, skill, upload, weapon

CHARGES = {
    "owner": "skill",
    "key": "charges",
    "type": "integer",
    "min": 1,
    "help": "Uses in a row.",
}
DASH = {"name": "Dash", "fields": [{"key": "speed", "type": "number", "required": True}]}


@pytest.fixture
def save(draft, editor):
    def save(kind, raw):
        return save_record(
            workspace_id=draft.pk, actor=editor, kind=KINDS[kind], raw=raw, seen=None
        )

    return save


def test_a_declared_field_stops_warning_and_is_checked(draft, editor, save):
    change(draft, editor, *COOLDOWN[:2], ("charges",), 2)
    assert [problem.code.name for problem in problems_of(content_in(draft))] == ["unknown-key"]
    save("fields", CHARGES)
    assert problems_of(content_in(draft)) == []
    with pytest.raises(Invalid):
        change(draft, editor, *COOLDOWN[:2], ("charges",), 0)


def test_a_declared_field_has_an_input_a_column_and_a_place_in_the_schema(draft, editor, save):
    save("fields", CHARGES)
    assert "record.charges" in form_of(logged_in(editor).get(page_of(draft, *COOLDOWN[:2])))
    assert "charges" in columns_in("skills", content_in(draft))
    schema = api_as(editor).get(f"/api/v1/schemas/skills.json?draft={draft.pk}").json()
    assert schema["$defs"]["Skill"]["properties"]["charges"]["description"] == "Uses in a row."


def test_a_required_field_fills_in_its_default_or_blocks_publishing(draft, editor, save):
    save("fields", CHARGES | {"required": True, "default": 3})
    assert {each["charges"] for each in exported(load_content(draft.pk), "skills.json")} == {3}
    save("fields", CHARGES | {"key": "weight", "required": True})
    with pytest.raises(Invalid):
        force(draft)


@pytest.mark.parametrize(
    "changes",
    [{"key": "Cooldown_ms"}, {"default": 0}, {"max": 0}, {"type": "choice"}, {"owner": "x"}],
)
def test_a_declaration_is_checked_too(save, changes):
    with pytest.raises(Invalid):
        save("fields", CHARGES | changes)


def test_an_unreadable_declaration_is_refused_beside_sound_ones(save):
    save("fields", CHARGES)
    for kind, raw in [
        ("fields", CHARGES | {"key": "b", "min": "x"}),
        ("mechanics", DASH | {"fields": [1]}),
    ]:
        with pytest.raises(Invalid):
            save(kind, raw)


def test_a_declared_mechanic_is_stored_checked_and_released(draft, editor, save):
    dashes = skill({"Dash": {"speed": 2.5}})
    with pytest.raises(Invalid):
        save("skills", dashes)
    save("mechanics", DASH)
    with pytest.raises(Invalid):
        save("skills", skill({"Dash": {}}))
    import_files(actor=editor, uploads=[upload([dashes])], draft_id=draft.pk)
    assert exported(load_content(draft.pk), "skills.json")[-1] == dashes
    assert "Dash" in logged_in(editor).get(page_of(draft, "skills", "poke")).text
    force(draft)
    assert json.loads(export_release().file("manifest.json").data)["declarations"] == {
        "mechanics": [DASH]
    }


@pytest.mark.parametrize(
    ("values", "suggested"),
    [
        ([1, 3, 3], {"type": "integer", "min": 0, "required": True, "default": 3}),
        ([-1, 0.5, ...], {"type": "number"}),
        ([True, ...], {"type": "boolean"}),
        (["b", "a", "a", "b", ...], {"type": "choice", "choices": ["a", "b"]}),
        (["a", "b", ...], {"type": "text"}),
        ([[1, 2], [], 3, ...], {"type": "integer", "min": 0, "list": True}),
        ([["a"], ["b"]], {"type": "text", "list": True, "required": True, "default": ["a"]}),
        ([2, None], {"type": "integer", "min": 0}),
    ],
)
def test_a_declaration_is_suggested_from_the_values_in_use(values, suggested):
    held = content([weapon(*(action(zeal=value) for value in values))])
    assert suggest_field(held, "action", "zeal") == {"owner": "action", "key": "zeal", **suggested}


def test_a_form_that_is_open_keeps_a_value_whose_declaration_goes(draft, editor, save):
    field, client = save("fields", CHARGES).record, logged_in(editor)
    change(draft, editor, *COOLDOWN[:2], ("charges",), 2)
    page = page_of(draft, *COOLDOWN[:2])
    sent = form_of(client.get(page)) | {"record.cooldown_ms": "5"}
    delete_records(
        workspace_id=draft.pk, actor=editor, kind=field.kind, seen={field.uid: field.version}
    )
    assert client.post(page, sent).status_code == 302
    assert value_in(draft, *COOLDOWN[:2], ("charges",)) == 2


def test_a_declaration_applies_to_what_another_draft_added(draft, editor, save):
    other = import_files(
        actor=editor, uploads=[upload([skill(), skill(name="b", charges="2")])]
    ).draft
    save("fields", CHARGES | {"required": True, "default": 3})
    force(draft)
    force(other)
    assert [each["charges"] for each in exported(content_in(), "skills.json")[-2:]] == [3, 2]


def test_a_declared_mechanic_merges_follows_a_rename_and_stays_while_in_use(draft, editor, save):
    other, path = propose(editor, *COOLDOWN, 5), ("mechanics", 0)
    save("mechanics", DASH)
    change(draft, editor, *COOLDOWN[:2], path, Doc({"Dash": {"speed": 1}}, "new"))
    change(draft, editor, "mechanics", "Dash", ("name",), "Rush")
    rush = content_in(draft).named("mechanics", "Rush")
    with pytest.raises(InUse, match="seed_spit"):
        delete_records(
            workspace_id=draft.pk, actor=editor, kind=rush.kind, seen={rush.uid: rush.version}
        )
    force(draft)
    force(other)
    assert (value_in(None, *COOLDOWN), value_in(None, *COOLDOWN[:2], path)) == (
        5,
        {"Rush": {"speed": 1}},
    )
