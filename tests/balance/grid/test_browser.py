import json
from pathlib import Path

from playwright.sync_api import expect

from apps.review.actions.import_files import import_files
from tests.acting import COOLDOWN, change, content_in, value_in
from tests.adopting import adopt, text_of
from tests.balance.grid.browsing import PASTE, button, cell_of, open_grid, type_over
from tests.balance.sheets.editing import as_csv, rows_of, typed
from tests.making import action, upload, weapon


def test_review_shows_exactly_what_the_grid_and_a_sheet_changed(
    browse, published, editor, tmp_path
):
    page = browse(editor)
    page.goto("/admin/balance/skills/")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    sheet = tmp_path / "skills.csv"
    rows = rows_of(Path(download.value.path()).read_bytes())
    sheet.write_text(as_csv(typed(rows, "pumpkin_seed", "damage", "15")))

    page.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Select all cooldown (ms)").click()
    page.get_by_label("Amount").fill("10")
    expect(page.get_by_label("Preview")).to_contain_text("seed_spit: 700 → 770")
    page.get_by_role("button", name="Apply").click()
    page.get_by_role("button", name="Save 6 cells").click()
    expect(page.get_by_text("Saved 6 changed records.")).to_be_visible()
    expect(page.get_by_title("Published: 700", exact=True)).to_have_text("700770")
    page.get_by_label("Upload a sheet").set_input_files(sheet)

    cooldowns = [record.doc["cooldown_ms"] for record in content_in().of("skills").values()]
    expect(page.locator(".field-change")).to_have_text(
        [
            *(f"cooldown (ms) {old} → {old * 11 // 10} (+10%)" for old in cooldowns if old),
            "damage 12 → 15 (+25%)",
        ]
    )
    expect(page.get_by_label("Balance figures")).to_contain_text("damage per second")


def test_the_grid_is_worked_from_the_keyboard_and_saved_whole(browse, draft, editor, other_editor):
    page = browse(editor)
    page.goto(f"/draft/{draft.pk}/admin/balance/skills/")
    page.get_by_role("button", name="cooldown (ms)", exact=True).click()
    expect(page.locator("#grid [aria-sort]")).to_be_visible()
    page.locator("#grid td.cell").first.click()  # thick_peel, then seed_spit, then nettle_slap
    page.keyboard.type("-5\n")
    page.evaluate(PASTE, "701\t121\r\n1201\t301\r\n")
    change(draft, other_editor, *COOLDOWN, 650)
    page.keyboard.press("Control+s")
    expect(page.locator("td.faulty")).to_have_text(["0-5", "700701"])
    expect(page.get_by_role("alert")).to_contain_text('has since become "650"')
    assert value_in(draft, "skills", "nettle_slap", ("cooldown_ms",)) == 1200

    page.keyboard.press("ArrowUp")
    page.keyboard.type("5\n")
    page.keyboard.type("%1")
    expect(page.get_by_label("Preview")).to_contain_text(
        "seed_spit: 701 → 708 (rounded from 708.01)"
    )
    page.get_by_role("button", name="Replace their value with mine").click()
    expect(page.get_by_text("Saved 3 changed records.")).to_be_visible()
    assert value_in(draft, *COOLDOWN) == 701
    expect(page.locator("#grid td:focus")).to_have_text("700701")


def test_the_grid_behaves_like_a_spreadsheet(browse, draft, editor, other_editor):
    page = browse(editor, viewport={"width": 1280, "height": 800})
    page.goto(f"/draft/{draft.pk}/admin/balance/skills/")
    unsaved = page.locator("td.unsaved")
    cell_of(page, "seed_spit", "700").click()
    page.keyboard.type("900")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("400")
    page.keyboard.press("ArrowLeft")
    expect(unsaved).to_have_text(["700900", "120400"])
    for key in ["Enter", "ArrowLeft", "1", "Tab"]:  # in a cell that was opened, arrows stay inside
        page.keyboard.press(key)
    expect(unsaved).to_have_text(["7009010", "120400"])

    cell_of(page, "nettle_slap", "1200").dblclick()
    page.evaluate(PASTE, "1201\t301\n")
    expect(unsaved).to_have_text(["12001201", "300301", "7009010", "120400"])

    change(draft, other_editor, "skills", "nettle_slap", ("cooldown_ms",), 1100)
    page.get_by_label("Filter rows").fill("burrow")
    expect(unsaved).to_have_count(0)
    page.get_by_role("button", name="Save 4 cells").click()
    page.get_by_role("button", name="nettle_slap: cooldown (ms) is a conflict").click()
    expect(page.locator("#grid td.faulty:focus")).to_have_text("12001201")
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Save 2 cells").click()
    expect(page.get_by_text("Saved 1 changed record.")).to_be_visible()
    assert value_in(draft, "skills", "nettle_slap", ("cooldown_ms",)) == 1100

    page.get_by_label("Filter rows").fill("")
    expect(page.locator("#grid tbody")).to_contain_text("burrow")
    heading, name = page.locator("#grid th.figure").last, page.locator("#grid tbody th").first
    expect(heading).to_be_in_viewport(ratio=0.9)
    page.locator(".grid-frame").evaluate("frame => frame.scrollTo(9999, 0)")
    expect(name).to_be_in_viewport(ratio=0.9)
    page.locator(".grid-frame").evaluate("frame => frame.scrollTo(0, 9999)")
    expect(heading).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("figure", name="Damage per second")).to_contain_text("nettle_slap")


def test_typed_input_outlives_leaving_and_logging_in_again(browse, draft, editor, password):
    page = browse(editor)
    page.goto(f"/draft/{draft.pk}/admin/balance/skills/")
    cell_of(page, "seed_spit", "700").click()
    page.keyboard.type("900")
    with page.expect_event("dialog") as prompt:
        page.close(run_before_unload=True)
    assert prompt.value.type == "beforeunload"
    prompt.value.dismiss()

    page.context.clear_cookies()
    page.keyboard.press("Control+s")
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Log in again").click()
    popup.value.get_by_label("Username").fill(editor.username)
    popup.value.locator("[name=password]").fill(password)
    with popup.value.expect_navigation():
        popup.value.keyboard.press("Enter")
    page.get_by_role("button", name="Save 1 cell").click()
    expect(page.get_by_text("Saved 1 changed record.")).to_be_visible()
    assert value_in(draft, *COOLDOWN) == 900


def test_scrolling_and_select_all_reach_the_rows_that_were_not_sent(browse, draft, editor):
    weapons = [weapon(action(damage=2), name=f"w{n}") for n in range(250)]
    weapons.append(weapon(action(damage=2, reach=4), name="last"))
    import_files(actor=editor, uploads=[upload(weapons)], draft_id=draft.pk, prune=True)
    page = browse(editor)
    page.goto(f"/draft/{draft.pk}/admin/balance/weapons/")
    expect(page.locator("#count")).to_have_text("503 rows")
    expect(page.get_by_role("button", name="Select all value")).to_be_visible()
    page.locator(".grid-frame").evaluate("frame => frame.scrollTo(0, 99999)")
    expect(page.locator("#grid tbody")).to_contain_text("w149")

    page.get_by_role("button", name="Select all damage").click()
    expect(page.get_by_text("251 cells selected")).to_be_visible()
    page.evaluate(PASTE, "3")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved 251 changed records.")).to_be_visible()
    assert value_in(draft, "weapons", "last", ("basicAttack", "actions", 0, "damage")) == 3


def test_a_save_far_down_keeps_the_sort_the_filter_and_the_place(browse, draft, editor):
    foes = [{"name": f"foe{n}", "hp": 10 * n, "home": "cave" if n else "den"} for n in range(800)]
    adopt({"foes.json": json.dumps(foes)}, draft)
    query = "?q=cave&sort=hp&descending=true"
    page = open_grid(browse(editor), draft, "foes", query)
    focus = page.locator("#grid td:focus")
    page.locator("#grid td.cell").first.click()
    page.keyboard.press("Control+End")
    expect(page.get_by_role("link", name="foe1", exact=True)).to_be_in_viewport()
    page.keyboard.press("Home")
    page.keyboard.type("11")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved 1 changed record.")).to_be_visible()
    expect(focus).to_have_text("11")
    expect(focus).to_be_in_viewport()
    expect(page.locator("#count")).to_have_text("799 rows")
    assert page.url.endswith(query)

    names = page.locator("#grid tbody th:first-child")
    expect(names.first).to_have_text("foe151")
    page.locator(".grid-frame").evaluate("frame => frame.scrollTo(0, 0)")
    expect(names.first).to_have_text("foe301")
    cell_of(page, "foe200", "2000").click()
    expect(focus).to_have_text("2000")
    page.keyboard.press("Control+Home")
    expect(focus).to_have_text("7990")


def test_undo_and_shortcuts_need_no_focused_cell_and_no_latin_letters(browse, draft, editor):
    def press(key, code):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code, "ctrlKey": True})

    page = open_grid(browse(editor), draft)
    unsaved = page.locator("td.unsaved")
    expect(button(page, "Undo")).to_be_disabled()
    type_over(page, "seed_spit", "700", "900")
    button(page, "Undo").click()
    expect(unsaved).to_have_count(0)
    button(page, "Redo").click()
    expect(unsaved).to_have_count(1)
    # Russian, English with Caps Lock, and German, in which Y and Z have changed places.
    for key, code, count in [
        ("я", "KeyZ", 0),
        ("Y", "KeyY", 1),
        ("z", "KeyY", 0),
        ("н", "KeyY", 1),
    ]:
        press(key, code)
        expect(unsaved).to_have_count(count)
    press("S", "KeyS")
    expect(page.get_by_text("Saved 1 changed record.")).to_be_visible()


def test_set_takes_texts_and_switches_and_a_refused_amount_says_why(browse, draft, editor):
    foes = [{"name": name, "hp": 5, "boss": False, "cry": f"{name}!"} for name in "xy"]
    adopt({"foes.json": json.dumps(foes)}, draft)
    page = open_grid(browse(editor), draft, "foes")

    def enter(column, operation, amount):
        button(page, f"Select all {column}").click()
        page.get_by_label("Operation").select_option(operation)
        page.get_by_label("Amount").fill(amount)

    for *entry, why in [
        ("hp", "add", "ten", "“ten” is not a number"),
        ("hp", "set", "1,250", "could mean 1.25 or 1250"),
        ("hp", "add", "10%", "choose “Change by %”"),
        ("cry", "add", "1", "choose “Set to”"),
        ("boss", "set", "maybe", "true or false"),
    ]:
        enter(*entry)
        expect(page.get_by_label("Preview")).to_contain_text(why)
        expect(button(page, "Apply")).to_be_disabled()
    for column, value in [("boss", "Yes"), ("cry", "10%")]:
        enter(column, "set", value)
        button(page, "Apply").click()
    button(page, "Save 4 cells").click()
    expect(page.get_by_text("Saved 2 changed records.")).to_be_visible()
    saved = json.loads(text_of(content_in(draft), "foes.json"))
    assert saved == [foe | {"boss": True, "cry": "10%"} for foe in foes]


def test_numbers_in_quotes_change_by_a_percentage_and_stay_text(browse, draft, editor):
    waits = {"a": "20", "b": "never", "c": ["10", "30"], "d": ["50", "70"]}
    adopt({"spells.json": json.dumps([{"id": k, "wait": v} for k, v in waits.items()])}, draft)
    page = open_grid(browse(editor), draft, "spells")
    for column in "wait", "wait 2":
        page.get_by_label(f"Select all {column}", exact=True).click()
        page.get_by_label("Amount").fill("10")
        button(page, "Apply").click()
    button(page, "Save 3 cells").click()
    expect(page.get_by_text("Saved 3 changed records.")).to_be_visible()
    saved = json.loads(text_of(content_in(draft), "spells.json"))
    assert [each["wait"] for each in saved] == ["22", "never", ["10", "33"], ["50", "77"]]


def test_a_long_id_breaks_between_its_words(browse, draft, editor):
    name = "very_long_name_of_an_extraordinarily_sleepy_dormouse"
    adopt({"mice.json": json.dumps([{"id": each, "hp": 1} for each in (name, "b")])}, draft)
    link = open_grid(browse(editor), draft, "mice").locator("#grid a", has_text=name)
    assert link.inner_html() == name.replace("_", "_<wbr>")
