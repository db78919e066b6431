"""Two people with the same record's form open."""

from functools import partial

import pytest

from apps.content.actions import save_record
from apps.documents.kinds import KINDS
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import change, content_in, force, form_of, logged_in, page_of, value_in
from tests.making import attack, mutation, upload, weapon


@pytest.fixture
def client(editor):
    return logged_in(editor)


@pytest.fixture
def game(editor):
    files = [
        [
            weapon(name="Hoe", alternativeAttack=attack(name="old")),
            weapon(advancedAttacks=[attack(name="old")]),
        ],
        {name: mutation() for name in "abz"},
        {
            "effects": [{"name": "burn"}],
            "skills": [],
            "loots": [{"name": "a", "effects": ["burn"]}],
        },
    ]
    force(import_files(actor=editor, uploads=[upload(file) for file in files]).draft)
    return open_draft(actor=editor)


def test_two_new_prerequisites_are_both_in_the_form(client, game):
    address, key = page_of(game, "mutations", "z"), "record.required.mutations"
    sent = form_of(client.get(address))
    client.post(address, sent | {key: "n1", f"{key}.n1": "a"})
    refused = client.post(address, sent | {key: "n2", f"{key}.n2": "b"})
    assert "has their changes and yours" in refused.text
    client.post(address, form_of(refused))
    assert value_in(game, "mutations", "z", ("required", "mutations")) == ["a", "b"]


def test_the_headline_says_when_my_value_replaces_theirs(client, game):
    address, key = page_of(game, "weapons", "Fork"), "record.basicAttack.cost"
    sent = form_of(client.get(address))
    client.post(address, sent | {key: "n1", f"{key}.n1": "RED"})
    headline = client.post(address, sent | {key: "n2", f"{key}.n2": "BLUE"}).context["refusal"]
    assert "yours replaces theirs in jab: cost" in headline
    assert "their changes and yours" not in headline


@pytest.mark.parametrize(
    ("name", "key"), [("Fork", "advancedAttacks"), ("Hoe", "alternativeAttack")]
)
def test_a_row_added_in_a_form_is_a_new_row(client, game, editor, name, key):
    other, row = open_draft(actor=editor), (key, 0) if name == "Fork" else (key,)
    change(other, editor, "weapons", name, (*row, "actions", 0, "damage"), 9)
    address, old, new = page_of(game, "weapons", name), f"record.{key}.0", f"record.{key}.n1"
    sent = {k.replace(old, new): v for k, v in form_of(client.get(address)).items()}
    client.post(address, sent | {f"record.{key}": "n1", f"{new}.name": "new"})
    (replaced,) = proposal_of(get_draft(game.pk)).changes
    assert sorted(field.verb for field in replaced.fields) == ["added", "removed"]
    force(game)
    assert len(proposal_of(get_draft(other.pk)).merged.conflicts) == 1


@pytest.mark.parametrize("also_edited", [False, True])
def test_a_name_typed_again_after_a_rename_becomes_the_new_one(
    client, game, other_editor, also_edited
):
    address = page_of(game, "loots", "a")
    sent = form_of(client.get(address))
    sent |= {"record.effects": "n1", "record.effects.n1": "burn", "record.size": "2"}
    change(game, other_editor, "effects", "burn", ("name",), "scorch")
    if also_edited:
        change(game, other_editor, "loots", "a", ("rare",), True)
        sent = form_of(client.post(address, sent))
    client.post(address, sent)
    loot = content_in(game).named("loots", "a").doc
    assert (loot["effects"], loot["size"], "rare" in loot) == (["scorch"], 2, also_edited)


def test_a_section_saved_after_a_rename_has_the_new_name(game, editor, other_editor):
    def section(width):
        zones = [{"outside_radius_effects": ["burn"]}]
        return {"name": "game", "value": {"width": width, "zone_modifications": zones}}

    save = partial(save_record, workspace_id=game.pk, actor=editor, kind=KINDS["sections"])
    seen = save(raw=section(100), seen=None).record
    change(game, other_editor, "effects", "burn", ("name",), "scorch")
    assert [name for _, name in save(raw=section(200), seen=seen).record.refs] == ["scorch"]
