import re

from playwright.sync_api import expect

from apps.releases.exports import export_release
from tests.browsing import press

CASTLE, CONFLUX = "creatures/castle.json", "creatures/conflux.json"


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible(timeout=30_000)


def test_a_real_game_moves_in_is_edited_and_ships_with_its_comments(
    browse, games, editor, reviewer
):
    folder, page = games / "vcmi", browse(editor)
    page.goto("/admin/")
    page.get_by_label("Choose a folder").set_input_files(folder)
    sees(page, "Found in 8 files")
    press(page, "Upload")
    page.get_by_role("link", name="Review the draft").click()

    page.goto(page.url.partition("/admin/")[0] + "/admin/records/creatures/")
    page.get_by_role("link", name="Add creature").click()
    typed = {
        "Id": "squire",
        "Index": "99",
        "Level": "1",
        "Faction": "castle",
        "Animation": "SQ.DEF",
        "File": CASTLE,
    }
    for label, text in typed.items():
        page.get_by_label(label, exact=True).fill(text)
    upgrades = page.get_by_role("group", name="Upgrades")
    press(upgrades, "+ Add")
    upgrades.get_by_role("combobox").fill("pikeman")
    press(page, "Save")
    sees(page, "Saved squire.")

    page.locator(".crumbs").get_by_role("link", name="Creatures").click()
    page.get_by_role("link", name="Keys").click()
    page.get_by_role("row", name="level").first.get_by_role("link", name="Change").click()
    page.get_by_label("Key", exact=True).fill("tier")
    press(page, "Save")
    sees(page, re.compile(r"\d+ records will change"))
    press(page, "Apply to the draft")

    page.get_by_role("link", name="Balance grid").click()
    press(page, "Select all shots")
    page.get_by_label("Amount").fill("50")
    press(page, "Apply")
    press(page, "Save 6 cells")
    sees(page, "Saved 6 changed records.")

    page.get_by_role("link", name="Review changes").click()
    press(page, "Submit for review")
    rita = browse(reviewer)
    rita.goto(page.url)
    press(rita, "Approve")
    press(rita, "Publish")
    sees(rita, "Published release 1.")

    shipped = {name: file.data.decode() for name, file in export_release().files.items()}
    expected = {
        f.relative_to(folder).as_posix(): f.read_bytes().decode() for f in folder.rglob("*.json")
    }
    for name in (CASTLE, CONFLUX):
        expected[name] = re.sub(r'(?m)^(\t\t)"level"', r'\1"tier"', expected[name])
        expected[name] = re.sub(
            r'("shots" ?: )(\d+)', lambda m: f"{m[1]}{int(m[2]) * 3 // 2}", expected[name]
        )
    castle = expected.pop(CASTLE)
    old, _, added = shipped.pop(CASTLE).partition(',\n\t"squire"')
    assert old == castle.rstrip().removesuffix("}").rstrip()
    assert '\t\t"upgrades": ["pikeman"],\n' in added
    assert shipped == expected
