import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from playwright.sync_api import expect

from apps.review.models import Draft
from contentdb.demo.load import demo_files
from tests.acting import DAMAGE, page_of, value_in

BROWSER = {"Origin": "http://testserver", "Accept": "text/html"}


def log_in(page, user, password):
    page.locator("[name=username]").fill(user.username)
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Log in").click()


def test_a_form_is_saved_after_logging_in_again(browse, draft, editor, password):
    page = browse(editor)
    page.goto(page_of(draft, *DAMAGE[:2]))

    def save(damage):
        page.get_by_label("Damage", exact=True).first.fill(str(damage))
        page.get_by_role("button", name="Save", exact=True).click()

    Session.objects.all().delete()
    save(9)
    expect(page.get_by_text("Your session has ended")).to_be_visible()
    log_in(page, editor, "a slip")
    log_in(page, editor, password)
    expect(page.get_by_text("Saved Pea Shooter")).to_be_visible()
    assert value_in(draft, *DAMAGE) == 9

    page.context.clear_cookies()
    other_tab = page.context.new_page()
    other_tab.goto("/admin/")
    log_in(other_tab, editor, password)
    expect(other_tab.get_by_text("My drafts")).to_be_visible()
    save(7)
    page.get_by_role("button", name="Send it").click()
    expect(page.get_by_text("Saved Pea Shooter")).to_be_visible()
    assert value_in(draft, *DAMAGE) == 7


def test_an_upload_asks_only_for_its_files_again(browse, editor, password):
    page, file = browse(editor), demo_files()[0]
    files = [{"name": file.name, "mimeType": "application/json", "buffer": file.data}]
    page.goto("/admin/files/")
    page.get_by_label("Title of the draft").fill("From the build")
    page.get_by_label("Choose files or a zip").set_input_files(files)
    expect(page.get_by_text("Found in 1 file")).to_be_visible()
    page.context.clear_cookies()
    page.get_by_role("button", name="Upload", exact=True).click()
    log_in(page, editor, password)
    page.get_by_label("Choose the files again").set_input_files(files)
    page.get_by_role("button", name="Send it").click()
    expect(page.get_by_text("Review the draft")).to_be_visible()
    assert Draft.objects.get().title == "From the build"


@pytest.mark.parametrize(
    ("headers", "form"),
    [
        (BROWSER | {"Origin": "https://elsewhere.example"}, {"title": "typed"}),
        (BROWSER, {"password1": "typed"}),
    ],
)
def test_another_sites_form_is_not_held_and_neither_is_a_password(editor, headers, form):
    client = Client(enforce_csrf_checks=True, headers=headers)
    client.force_login(editor)
    response = client.post("/admin/drafts/new/", form)
    assert "This form has expired" in response.text
    assert "typed" not in response.text
