from playwright.sync_api import expect

from apps.documents.checks.content import find_problems
from tests.acting import content_in
from tests.browsing import press
from tests.content.test_browser import field
from tests.making import exported
from tests.skills.making import PERIODIC, character, effect


def add(page, plural, noun, name):
    page.get_by_role("link", name=plural).first.click()
    page.get_by_role("link", name=f"Add {noun}").click()
    field(page, "Name").first.fill(name)


def save(page, name):
    expect(page.locator(".editor textarea:visible")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_text(f"Saved {name}.")).to_be_visible()


def test_a_character_is_made_with_all_that_it_needs_and_no_json(draft, editor, browse):
    page = browse(editor)
    page.goto(f"/draft/{draft.pk}/admin/")

    add(page, "Effects", "effect", "burn")
    field(page.get_by_role("group", name="Timing"), "Type").select_option("Periodic")
    press(page, "+ Add change")
    field(page, "Value").fill("-10")
    save(page, "burn")

    add(page, "Projectiles", "projectile", "ember")
    press(page.get_by_role("group", name="Effects on hit"), "+ Add")
    page.keyboard.type("burn")
    save(page, "ember")

    add(page, "Skills", "skill", "kindle")
    field(page, "Cooldown (ms)").fill("2000")
    field(page, "Execution (ms)").fill("0")
    press(page, "+ Add mechanic")
    field(page, "Type").select_option("SimpleShoot")
    field(page, "Projectile").fill("ember")
    save(page, "kindle")

    add(page, "Characters", "character", "hero")
    field(page, "Size").fill("80")
    press(page, "+ Add slot")
    page.keyboard.type("1")
    page.keyboard.press("Tab")
    page.keyboard.type("kin")
    expect(page.locator("#choices [role=option]")).to_contain_text(["kindle"])
    page.keyboard.type("dle")
    save(page, "hero")

    page.get_by_role("link", name="Review changes").click()
    expect(page.get_by_role("article", name="burn")).to_contain_text(
        "Every second, five times: 10 damage"
    )
    expect(page.get_by_role("article", name="ember")).to_contain_text("Gives burn")
    expect(page.get_by_role("article", name="hero")).to_contain_text(
        "60 damage in all, 2 seconds to cool down"
    )
    held = content_in(draft)
    config = exported(held, "config.json")
    assert (config["effects"][-1], config["characters"][-1]) == (
        effect(when=PERIODIC),
        character("kindle"),
    )
    assert find_problems(held) == []
