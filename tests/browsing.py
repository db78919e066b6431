"""What a person does on a page in the browser."""

from playwright.sync_api import expect


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
