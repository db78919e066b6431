from pathlib import Path

from playwright.sync_api import expect

from tests.acting import COOLDOWN, change, content_in, value_in

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""


def test_review_shows_exactly_what_the_grid_and_a_sheet_changed(
    browse, published, editor, tmp_path
):
    page = browse(editor)
    page.goto("/admin/balance/skills/")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    sheet = tmp_path / "skills.csv"
    text = Path(download.value.path()).read_bytes()
    sheet.write_bytes(text.replace(b"base_damage,12,", b"base_damage,15,"))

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
            "base_damage 12 → 15 (+25%)",
        ]
    )
    expect(page.get_by_label("Balance figures")).to_contain_text("damage per second")


def test_the_grid_is_worked_from_the_keyboard_and_saved_whole(browse, draft, editor, other_editor):
    page = browse(editor)
    page.goto(f"/draft/{draft.pk}/admin/balance/skills/")
    page.get_by_role("button", name="cooldown (ms)", exact=True).click()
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
    page.get_by_role("button", name="Save 5 cells").click()
    expect(page.get_by_text("Saved 3 changed records.")).to_be_visible()
    assert value_in(draft, *COOLDOWN) == 701
    expect(page.locator("#grid td:focus")).to_have_text("700701")
