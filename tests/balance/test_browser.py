from pathlib import Path

from playwright.sync_api import expect

from apps.review.actions.import_files import import_files
from tests.acting import COOLDOWN, change, content_in, value_in
from tests.balance.browsing import PASTE, cell_of
from tests.balance.sheets import as_csv, rows_of, typed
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
