"""Two people with the same record's form open."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from apps.content.actions import save_record
from apps.documents.kinds import KINDS
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import DAMAGE, change, content_in, force, form_of, page_of, value_in
from tests.making import attack, mutation, upload, weapon

DAMAGE_INPUT = "record.basicAttack.actions.0.damage"
COST = (*DAMAGE[:2], ("basicAttack", "cost"))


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


def button(page, name):
    return {name: re.search(f'name="{name}" value="(.*?)"', page.text)[1]}


@pytest.fixture
def clash(client, draft, other_editor):
    """The page after I typed damage 5 and a name, and a colleague saved damage 9 and a cost."""
    address = page_of(draft, *DAMAGE[:2])
    sent = form_of(client.get(address)) | {DAMAGE_INPUT: "5", "record.basicAttack.name": "Mine"}
    change(draft, other_editor, *DAMAGE, 9)
    change(draft, other_editor, *COST, ["BLUE"])
    return client.post(address, sent)


def answer(page, **pressed):
    return page.client.post(page.request["PATH_INFO"], form_of(page) | pressed)


def test_saving_again_never_replaces_their_value(clash, draft):
    again = answer(answer(clash))
    assert [row[1:] for row in again.context["clash"].rows] == [("9", "5")]
    assert value_in(draft, *DAMAGE) == 9


@pytest.mark.parametrize(("pressed", "damage"), [("replace", 5), ("keep", 9)])
def test_each_choice_keeps_the_other_changes_of_both(clash, draft, pressed, damage):
    assert answer(clash, **button(clash, pressed)).status_code == 302
    saved = value_in(draft, *DAMAGE[:2], ("basicAttack",))
    assert (saved["actions"][0]["damage"], saved["name"]) == (damage, "Mine")
    assert saved["cost"] == ["BLUE"]


@pytest.mark.parametrize("meanwhile", [(*DAMAGE, 11), (*DAMAGE[:2], ("basicAttack", "name"), "X")])
def test_only_the_values_that_were_shown_are_replaced(clash, draft, other_editor, meanwhile):
    change(draft, other_editor, *meanwhile)
    again = answer(clash, **button(clash, "replace"))
    assert value_in(draft, *meanwhile[:3]) == meanwhile[3]
    answer(again, **button(again, "replace"))
    assert value_in(draft, *DAMAGE) == 5


def test_neither_a_double_click_nor_enter_replaces_their_value(browse, draft, editor, other_editor):
    page = browse(editor)
    page.goto(page_of(draft, *DAMAGE[:2]))
    damage = page.get_by_label("Damage", exact=True).first
    replace = page.get_by_role("button", name="Replace theirs with mine")
    damage.fill("5")
    change(draft, other_editor, *DAMAGE, 9)
    for save in [page.get_by_role("button", name="Save", exact=True).click] * 2 + [
        partial(damage.press, "Enter"),
        partial(damage.press, "Control+s"),
    ]:
        with page.expect_navigation():
            save()
    replace.hover()
    page.mouse.down(click_count=2)  # as if the page had loaded between the two clicks
    page.mouse.up(click_count=2)
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    assert value_in(draft, *DAMAGE) == 9
    replace.click()
    expect(page.get_by_text("Saved Pea Shooter")).to_be_visible()
    assert value_in(draft, *DAMAGE) == 5


def test_a_rename_first_says_whose_text_will_follow(client, game):
    address = page_of(game, "effects", "burn")
    asked = client.post(address, form_of(client.get(address)) | {"record.name": "scorch"})
    assert "This also changes 1 other record." in asked.text
    (example,) = asked.context["forecast"].examples
    assert re.fullmatch("a: effects.*burn.* → .*scorch.*", example)
    assert value_in(game, "loots", "a", ("effects",)) == ["burn"]
    client.post(address, form_of(asked))
    assert value_in(game, "loots", "a", ("effects",)) == ["scorch"]


def test_a_rename_that_nothing_follows_asks_nothing(client, game):
    address = page_of(game, "weapons", "Hoe")
    sent = form_of(client.get(address)) | {"record.weaponId": "Spade"}
    assert client.post(address, sent).status_code == 302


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
