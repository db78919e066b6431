"""Each sort of reference on a record's form: its picker, its link, its users and its rename."""

import html
import json
import re

import pytest
from playwright.sync_api import expect

from apps.adopted.documents import value_of
from apps.balance.sheets.actions import import_sheet
from apps.content.actions import editing, save_record
from apps.documents.checks.content import find_problems
from apps.documents.refusals import WrongState
from apps.documents.values import with_value
from apps.review.actions.drafts import open_draft
from tests.acting import change, content_in, force, form_of, logged_in, page_of
from tests.adopted.test_references import FILES, GAME, SCHEMAS, WASP, declared
from tests.adopting import adopt, uploads
from tests.balance.grids import sheet_of
from tests.balance.sheets.editing import as_csv, rows_of, typed
from tests.browsing import press, sees

VOLE = {
    "id": "vole",
    "hint": "Netting stops it, and so does [Netting]. Nettings do not.",
    "diet": {"apple": "apple", "sloe": "orchard/apple.png", "bark": "crab_apple"},
    "lore": {"tech": "Netting", "month": "Thaw"},
}
LORE = {"lore": {"type": "object"}, "diet": {"type": "object"}}


@pytest.fixture
def game(editor, monkeypatch):
    pests, season = SCHEMAS["pests"], SCHEMAS["pests"]["properties"]["season"]["properties"]
    season = season | {"name": {"type": "string"}, "days": {"type": "integer"}}
    pests = with_value(pests, ("properties", "season", "properties"), season)
    monkeypatch.setitem(SCHEMAS, "pests", pests | {"properties": pests["properties"] | LORE})
    adopt(FILES | {"pests.json": json.dumps([WASP, VOLE])})
    draft = open_draft(actor=editor)
    with editing(draft.pk, editor) as writer:
        writer.store(declared(writer.content))
    force(draft)
    return open_draft(actor=editor)


@pytest.fixture
def client(editor):
    return logged_in(editor)


def pest(draft, name):
    return value_of(content_in(draft).named("pests", name).doc)


def offered(client, page, name, words=""):
    address = re.search(rf'name="{name}"[^>]*data-names="(.*?)"', page.text)[1]
    options = client.get(f"{html.unescape(address)}&q={words}").context["options"]
    return [text for text, *_ in options]


def test_each_sort_offers_its_names_as_the_game_writes_them_and_links_to_its_target(client, game):
    address = page_of(game, "pests", "wasp")
    page = client.get(address)
    assert offered(client, page, "record.drop", "PEA") == ["farm:pear"]
    assert offered(client, page, "record.fears", "r") == ["pear", "trap", "fire"]
    assert offered(client, page, "record.tech") == ["Sowing", "Netting", "Pressing"]
    assert offered(client, page, "record.hint", "et") == ["Netting", "Wet"]
    assert offered(client, page, "record.resists.0.name") == ["apple", "pear"]
    assert offered(client, page, "record.spell") == ["0", "-1", "1", "2"]
    links = re.findall(r'title="Open the (.*?)"', page.text)
    assert sorted(links) == [
        *("fruit apple", "fruit apple", "fruit pear", "season thaw", "spell 2"),
        *("tech Netting", "tech Netting", "tool smoke"),
    ]
    assert "Nothing had changed" in client.post(address, form_of(page), follow=True).text


def test_a_list_shows_each_sort_and_a_sheet_edits_it(client, game, editor):
    listed = client.get(f"/draft/{game.pk}/admin/records/pests/?q=netting")
    assert "Netting" in next(e.cells for e in listed.context["entries"] if e.record.name == "wasp")
    rows = rows_of(sheet_of("pests", content_in(game), ".csv"))
    cells = {"drop": "wild:pear", "hint": "[Sowing]", "spell": "1", "season index": "frost"}
    for column, text in (cells | {"resists apple": "3"}).items():
        typed(rows, "wasp", column, text)
    (sheet,) = uploads({"pests.csv": as_csv(rows)})
    import_sheet(actor=editor, upload=sheet, draft_id=game.pk)
    assert pest(game, "wasp") == WASP | {
        "drop": "wild:pear",
        "hint": "[Sowing]",
        "spell": 1,
        "season": GAME["seasons.json"][1],
        "resists": {"apple": 3, "pear": 2},
    }


def test_used_by_and_the_delete_page_name_the_nested_item(client, game):
    address = page_of(game, "columns", "a")
    uid = content_in(game).named("columns", "a").uid
    for page in (address, address.replace(f"{uid}/change/", f"delete/?uid={uid}")):
        words = " ".join(re.sub("<.*?>", "", client.get(page).text).split())
        assert "The tech Netting is used by the pest wasp, the pest vole" in words


def test_one_press_adds_an_unknown_name(client, game, editor):
    change(game, editor, "pests", "wasp", ("hint",), "[Damp] or [Dry] ")
    page = client.get(page_of(game, "pests", "wasp"))
    _, dry = re.findall(r'form="offers" formaction="(.*?)"', page.text)
    assert client.post(html.unescape(dry)).url == page_of(game, "pests", "wasp")
    assert ["Damp" in problem.text for problem in find_problems(content_in(game))] == [True]


def rename(client, draft, kind, name, inputs):
    """The address, the form that the page would send back, and the mentions' ids."""
    address = page_of(draft, kind, name)
    asked = client.post(address, form_of(client.get(address)) | inputs)
    mentions = asked.context["forecast"].mentions
    return address, form_of(asked), {(m.path, m.is_key): m.id for m in mentions}


def test_a_rename_changes_the_ticked_mentions_and_says_that_others_stay(client, game):
    address, form, ids = rename(client, game, "fruit", "apple", {"record.id": "red apple"})
    key, value, path = (
        (("diet", "apple"), True),
        (("diet", "apple"), False),
        (("diet", "sloe"), False),
    )
    assert list(ids) == [key, value, path]
    assert "mentions" not in form
    saved = client.post(address, form | {"mentions": [ids[key], ids[value]]}, follow=True)
    assert "The old name still stands in 1 place." in saved.text
    assert list(pest(game, "vole")["diet"].items()) == [
        ("red apple", "red apple"),
        *list(VOLE["diet"].items())[1:],
    ]
    assert pest(game, "wasp")["drop"] == "farm:red apple"


def test_a_mention_is_ticked_if_references_under_the_same_key_follow(client, game):
    address, form, ids = rename(client, game, "columns", "a", {"record.techs.1.name": "Nets"})
    assert form["mentions"] == [ids[("lore", "tech"), False]]
    client.post(address, form | {"mentions": list(ids.values())})
    assert pest(game, "vole")["hint"] == "Nets stops it, and so does [Nets]. Nettings do not."
    assert pest(game, "vole")["lore"]["tech"] == "Nets"
    assert find_problems(content_in(game)) == []


def test_a_copied_value_has_plain_mentions_too(client, game):
    _, _, ids = rename(client, game, "seasons", "thaw", {"record.name": "Melt"})
    assert list(ids) == [(("lore", "month"), False)]


def test_a_ticked_key_never_takes_the_place_of_another(client, game):
    address, form, ids = rename(client, game, "fruit", "apple", {"record.id": "sloe"})
    refused = client.post(address, form | {"mentions": list(ids.values())})
    assert "already. Untick it." in refused.text
    assert form_of(refused)["mentions"] == list(ids.values())
    assert pest(game, "vole") == VOLE


def test_a_mention_that_somebody_changed_meanwhile_is_asked_about_again(client, game, other_editor):
    address, form, ids = rename(client, game, "fruit", "apple", {"record.id": "quince"})
    change(game, other_editor, "pests", "vole", ("diet", "apple"), "no apple")
    asked = client.post(address, form | {"mentions": list(ids.values())})
    assert "look again" in asked.text
    assert "mentions" not in form_of(asked)
    seen = content_in(game).named("fruit", "apple")
    with pytest.raises(WrongState, match="changed a record that you ticked"):
        save_record(
            workspace_id=game.pk,
            actor=other_editor,
            kind=seen.kind,
            raw=with_value(seen.doc, ("id",), "quince"),
            seen=seen,
            mentions=set(ids.values()),
        )


def test_picking_and_ticking_by_keyboard(browse, game, editor):
    page = browse(editor)
    page.goto(page_of(game, "pests", "wasp"))

    def pick(name, text, option):
        page.locator(f'[name="record.{name}"]').fill(text)
        expect(page.locator("#choices [role=option]").first).to_contain_text(option)
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator("#choices")).to_be_hidden()

    pick("drop", "pea", "farm:pear")
    pick("hint", "[Wet] needs [sow", "Sowing")
    pick("season.0.index", "fro", "frost")
    pick("spell", "0", "none")
    expect(page.locator('[name="record.season.0.days"]')).to_have_value("85")
    expect(page.get_by_title("Open the season")).to_contain_text("frost")
    press(page, "Save")
    sees(page, "Saved wasp")
    assert pest(game, "wasp") == WASP | {
        "drop": "farm:pear",
        "hint": "[Wet] needs [Sowing]",
        "season": GAME["seasons.json"][1],
        "spell": 0,
    }
    page.goto(page_of(game, "fruit", "apple"))
    page.locator('[name="record.id"]').fill("quince")
    page.keyboard.press("Enter")
    page.get_by_label("Tick all: within sloe").press("Space")
    page.keyboard.press("Control+s")
    sees(page, "Changed 1 plain mention too")
    assert pest(game, "vole")["diet"]["sloe"] == "orchard/quince.png"
