"""The story of docs/live-game.md, in a browser."""

from playwright.sync_api import expect

from apps.releases.exports import export_release
from tests.acting import DAMAGE, api_as, value_in
from tests.browsing import press, sees
from tests.review.test_browser import set_damage


def follow(page, name):
    page.get_by_role("link", name=name).locator("visible=true").first.click()


def review_and_publish(author, reviewer, number):
    press(author, "Submit for review")
    sees(author, "Submitted for review.")
    reviewer.goto(author.url)
    press(reviewer, "Approve")
    press(reviewer, "Publish")
    sees(reviewer, f"Published release {number}.")


def test_a_shipped_game_is_fixed_and_rolled_back(browse, published, editor, reviewer, viewer):
    eddie, rita = browse(editor), browse(reviewer)
    game_server = api_as(viewer, "export", channel="production")

    def in_production():
        file = game_server.get("/api/v1/export/attacks.json")
        return file.json()[0]["basicAttack"]["actions"][0]["damage"], b'"Fork"' in file.content

    rita.goto("/admin/releases/1/")
    rita.get_by_text("Promote, or start a line").click()
    follow(rita, "Promote to a channel")
    rita.get_by_label("to channel").fill("production")
    press(rita, "Show what changes")
    press(rita, "Promote release 1 to production")
    sees(rita, "Channel production serves release 1.")

    eddie.goto("/admin/weapons/weapon/")
    press(eddie, "Add weapon")
    eddie.get_by_label("Name", exact=True).first.fill("Fork")
    basic = eddie.get_by_role("region", name="Basic attack", exact=True)
    basic.get_by_label("Name", exact=True).fill("jab")
    press(basic, "Add red")
    press(eddie, "Save")
    sees(eddie, "Saved Fork")
    follow(eddie, "Review changes")
    review_and_publish(eddie, rita, 2)
    assert in_production() == (2, False)

    rita.goto("/admin/releases/1/")
    rita.get_by_label("Name of the line").fill("1.0")
    press(rita, "Start the line")
    sees(rita, "Line 1.0")
    eddie.goto("/line/1.0/admin/weapons/weapon/")
    follow(eddie, "Pea Shooter")
    press(eddie, "Edit")
    set_damage(eddie, "9")
    review_and_publish(eddie, rita, 3)

    follow(rita, "Promote to a channel")
    follow(rita, "To production")
    expect(rita.get_by_role("article")).to_have_count(1)
    expect(rita.get_by_role("article", name="Pea Shooter")).to_contain_text("+350%")
    press(rita, "Promote release 3 to production")
    sees(rita, "Channel production serves release 3.")
    assert in_production() == (9, False)

    eddie.goto("/admin/releases/3/")
    press(eddie, "Carry")
    review_and_publish(eddie, rita, 4)
    assert value_in(None, *DAMAGE) == 9
    assert b'"Fork"' in export_release().file("attacks.json").data

    follow(rita, "Channels")
    press(rita, "Roll back to release 1")
    sees(rita, "Channel production serves release 1 again.")
    assert in_production() == (2, False)
