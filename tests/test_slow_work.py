"""What takes long in a large game shows that it is under way, and cannot be started twice."""

import json
import re

from playwright.sync_api import expect

BUSY = re.compile("busy")


def press_twice_and_wait(page, label):
    """An answer without content leaves the page as it is while it waits."""
    page.wait_for_load_state()
    button, sent = page.get_by_role("button", name=label, exact=True), []
    page.route("**/*", lambda route: (sent.append(route.request.method), route.fulfill(status=204)))
    with page.expect_response("**/*"):
        button.click()
    expect(button).to_have_class(BUSY)
    button.click()
    page.unroute("**/*")
    assert sent.count("POST") == 1
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    with page.expect_navigation():
        button.click()


def test_uploading_renaming_a_key_publishing_and_opening_a_draft(browse, admin, tmp_path):
    foes = tmp_path / "foes.json"
    foes.write_text(json.dumps([{"id": "rat", "hp": 1}, {"id": "bat", "hp": 2}]))
    page, waiting = browse(admin), []
    page.goto("/admin/")
    preview = "**" + page.locator("#upload").get_attribute("data-preview")
    page.route(preview, lambda route: waiting.append(route))
    with page.expect_request(preview):
        page.locator("[name=files]").set_input_files(foes)
    expect(page.get_by_text("Reading foes.json…")).to_have_class(BUSY)
    expect(page.locator("#send")).to_be_disabled()
    waiting[0].continue_()
    press_twice_and_wait(page, "Upload")

    review = page.get_by_role("link", name="Review the draft").get_attribute("href")
    page.goto(review)
    draft = page.url.partition("/admin/")[0]
    page.goto(f'{draft}/admin/records/foes/keys/edit/?at=["properties","hp"]')
    page.get_by_label("Key", exact=True).fill("health")
    press_twice_and_wait(page, "Save")
    press_twice_and_wait(page, "Apply to the draft")

    page.goto(review)
    page.get_by_text("Publish without review").click()
    page.locator("[name=reason]").fill("It is the first.")
    press_twice_and_wait(page, "Publish now")

    page.goto("/admin/records/foes/")
    page.get_by_role("link", name="rat", exact=True).click()
    press_twice_and_wait(page, "Edit")
    assert "/draft/" in page.url
