from django.contrib.auth.models import User
from playwright.sync_api import expect


def test_a_person_logs_in_from_the_front_page(browse, editor, password):
    page = browse()
    page.goto("/")
    page.get_by_label("Username").fill(editor.username)
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Log in").click()

    expect(page).to_have_url("/admin/")
    assert User.objects.get(pk=editor.pk).last_login


def test_a_logged_in_page_gets_all_its_static_files(browse, viewer):
    page = browse(viewer)
    statuses = {}
    page.on("response", lambda response: statuses.update({response.url: response.status}))
    page.goto("/admin/")

    assert any("/static/" in url for url in statuses)
    assert set(statuses.values()) == {200}


def test_the_health_check_needs_no_login(client, db):
    assert client.get("/healthz").json() == {"status": "ok"}
