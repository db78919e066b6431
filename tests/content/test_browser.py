import difflib
import re

from playwright.sync_api import expect

from apps.releases.exports import export_release
from apps.review.actions.drafts import open_draft
from tests.acting import COOLDOWN, DAMAGE, change, content_in, page_of, value_in
from tests.browsing import press
from tests.making import action, aimed_at, attack, effect, exported, hit, mutation, skill, weapon


def field(scope, label):
    return scope.get_by_label(label, exact=True).locator("visible=true")


def box(scope, label):
    return scope.get_by_role("region", name=label, exact=True)


def save(page):
    press(page, "Save")
    expect(page.get_by_text(re.compile(r"^\s*Saved "))).to_be_visible()


def test_a_designer_builds_records_from_empty_forms_and_publishes(browse, published, admin):
    page = browse(admin)
    page.goto("/admin/weapons/weapon/")
    press(page, "Add weapon")
    field(page, "Name").first.fill("Fork")
    basic = box(page, "Basic attack")
    field(basic, "Name").fill("jab")
    for colour in ("red", "blue", "yellow", "red"):
        press(basic, f"Add {colour}")
    press(basic, "Remove blue")
    press(page, "+ Add advanced attack")
    advanced = box(page, "Advanced attack")
    field(advanced, "Name").fill("twist")
    field(advanced, "Only after the basic attack").check()
    field(advanced, "Does").select_option("mark")
    field(advanced, "Marks").fill("2")
    field(advanced, "Targets").select_option("INHERIT_LAST")
    expect(field(advanced, "Where")).to_have_count(0)
    field(advanced, "Start from").select_option("")
    save(page)

    page.get_by_role("link", name="Skills").first.click()
    page.get_by_role("link", name="Add skill").click()
    for label, text in [("Name", "poke"), ("Cooldown (ms)", "100"), ("Execution (ms)", "0")]:
        field(page, label).fill(text)
    press(page, "+ Add mechanic")
    field(page, "Type").select_option("Hit")
    for label, text in [("Damage", "5"), ("Range", "9"), ("Cone angle", "30")]:
        field(page, label).fill(text)
    press(page.get_by_role("group", name="Effects on hit"), "+ Add")
    page.keyboard.type("stick")
    expect(page.locator("#choices [role=option]")).to_contain_text(["sticky_sap"])
    page.keyboard.type("y_sap")
    save(page)

    page.get_by_role("link", name="Mutations").first.click()
    page.get_by_role("link", name="Add mutation").click()
    for label, text in [("Id", "gills"), ("Name", "Gills"), ("Size", "1"), ("Biomass cost", "2")]:
        field(page, label).fill(text)
    press(page, "+ Add effect")
    stats = page.get_by_role("group", name="Stats")
    field(stats, "Name").fill("swim")
    field(stats, "Value").fill("1,5")
    save(page)

    page.get_by_role("link", name="Weapons").first.click()
    page.get_by_role("link", name="Pea Shooter").click()
    field(page, "Damage").fill("3")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Deal 3 damage")).to_be_visible()
    page.get_by_role("link", name="Review changes").click()
    page.get_by_text("Publish without review").click()
    field(page, "Reason").fill("Alone today")
    press(page, "Publish now")
    expect(page.get_by_text("Published release 2.")).to_be_visible()

    held = content_in()
    twist = attack(
        aimed_at("INHERIT_LAST", damage=..., mark=2), name="twist", basicMustBeFirst=True
    )
    fork = weapon(
        basicAttack=attack(action(), cost=["RED", "YELLOW", "RED"]), advancedAttacks=[twist]
    )
    assert exported(held, "attacks.json")[-1] == fork
    assert exported(held, "skills.json")[-1] == skill(hit(on_hit_effects=["sticky_sap"]))
    assert exported(held, "mutations.json")["gills"] == mutation(
        effect(heal=..., stats={"swim": 1.5})
    )
    old, new = (export_release(n).file("attacks.json").data.decode().splitlines() for n in (1, 2))
    changed = [line for line in difflib.ndiff(old[:-2], new[: len(old) - 2]) if line[0] in "+-"]
    assert [" ".join(line.split()) for line in changed] == ['- "damage": 2,', '+ "damage": 3,']


def test_moving_and_removing_rows_keeps_what_was_typed(browse, draft, editor):
    page = browse(editor)
    page.goto(page_of(draft, *DAMAGE[:2]))
    for damage in ("7", "8"):
        press(page, "+ Add action")
        field(page, "Damage").last.fill(damage)
    page.get_by_role("button", name="Remove action").nth(1).click()
    page.get_by_role("button", name="Move action up").last.click()
    save(page)
    actions = value_in(draft, *DAMAGE[:2], ("basicAttack", "actions"))
    assert [each["damage"] for each in actions] == [2, 8, 7]


def test_a_field_that_holds_a_value_is_never_hidden(browse, draft, editor):
    page = browse(editor)
    page.goto(page_of(draft, "weapons", "Runner Bean"))
    first = box(page, "Action").first
    field(first, "Where").select_option("VISIBLE")
    expect(
        first.get_by_text("The game ignores this here.").locator("visible=true").first
    ).to_be_visible()
    field(first, "Direction").select_option("")
    expect(field(first, "Direction")).to_have_count(0)


def test_two_tabs_in_two_drafts_never_mix(browse, draft, editor):
    other, first = open_draft(actor=editor), browse(editor)
    second = first.context.new_page()
    for page, each in [(first, draft), (second, other)]:
        page.goto(page_of(each, *COOLDOWN[:2]))
    for page, text in [(first, "11"), (second, "22")]:
        field(page, "Cooldown (ms)").fill(text)
        save(page)
    assert [value_in(each, *COOLDOWN) for each in (draft, other)] == [11, 22]
    first.locator(".banner summary").click()
    first.locator(".banner").get_by_role("link", name=str(other)).click()
    expect(field(first, "Cooldown (ms)")).to_have_value("22")


def test_an_unknown_key_is_declared_from_its_warning(browse, draft, editor):
    change(draft, editor, *COOLDOWN[:2], ("charges",), 2)
    page = browse(editor)
    page.goto(page_of(draft, *COOLDOWN[:2]))
    page.get_by_role("link", name="Declare this field").click()
    save(page)
    page.goto(page_of(draft, *COOLDOWN[:2]))
    expect(field(page, "Charges")).to_have_value("2")
    expect(page.locator(".note")).to_have_count(0)
