"""What was typed outlives an expired login, the Back button, and the page's other buttons."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from apps.content.actions import delete_records, duplicate_record
from apps.content.models import Note
from tests.acting import DAMAGE, content_in, logged_in, page_of, value_in
from tests.browsing import press

PEA_SHOOTER = DAMAGE[:2]


def damage(page):
    return page.get_by_label("Damage", exact=True).last


def log_in(page, user, password):
    page.locator("[name=username]").fill(user.username)
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Log in").click()


def type_into(page):
    """A new row, which no stored record has an input for, and a note."""
    press(page, "+ Add action")
    damage(page).fill("9")
    page.get_by_text("Write a note").click()
    page.get_by_label("New note").fill("Nine is a test.")
    return page


def delete(draft, actor, record):
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=actor, kind=record.kind, seen=seen)


@pytest.fixture
def page(browse, draft, editor):
    page = browse(editor)
    page.goto(page_of(draft, *PEA_SHOOTER))
    return type_into(page)


def test_a_note_posted_after_the_login_expired_keeps_the_edit(page, draft, editor, password):
    Session.objects.all().delete()
    press(page, "Post note")
    log_in(page, editor, password)
    expect(page.get_by_text("The form has your changes again")).to_be_visible()
    expect(page.locator(".record-note p")).to_have_text("Nine is a test.")
    expect(page.get_by_label("New note")).to_have_value("")
    press(page, "Save")
    expect(page.get_by_text("Saved Pea Shooter")).to_be_visible()
    expect(page.locator("#unsent .notice:visible")).to_have_count(0)
    assert value_in(draft, *PEA_SHOOTER, ("basicAttack", "actions", -1, "damage")) == 9


def test_back_from_the_login_keeps_the_edit_and_the_note(page, editor, password):
    for button in ("Post note", "Save"):
        Session.objects.all().delete()
        press(page, button)
        expect(page.get_by_text("Your session has ended")).to_be_visible()
        page.go_back()
        log_in(page, editor, password)
        expect(page.get_by_text("The form has your changes again")).to_be_visible()
        expect(damage(page)).to_have_value("9")
        expect(page.get_by_label("New note")).to_have_value("Nine is a test.")
    assert not Note.objects.exists()


def test_back_keeps_the_text_of_any_form(browse, admin, password):
    page = browse(admin)
    page.goto(f"/admin/auth/user/{admin.pk}/change/")
    page.locator("[name=email]").fill("ada@example.com")
    Session.objects.all().delete()
    page.locator("[name=email]").press("Enter")
    expect(page.get_by_text("Your session has ended")).to_be_visible()
    page.go_back()
    log_in(page, admin, password)
    expect(page.locator("[name=email]")).to_have_value("ada@example.com")


def test_an_edit_waits_while_another_button_leads_elsewhere(page):
    press(page, "Duplicate")
    expect(page.get_by_text("You have unsaved changes to Pea Shooter.")).to_be_visible()
    press(page, "Go back to them")
    expect(damage(page)).to_have_value("9")
    press(page, "Duplicate")
    press(page, "Forget them")
    page.reload()
    expect(page.locator("#unsent .notice:visible")).to_have_count(0)


def test_a_note_on_a_record_that_is_gone_stays_in_its_form(browse, draft, editor, other_editor):
    record = content_in().named(*PEA_SHOOTER)
    copy = duplicate_record(workspace_id=draft.pk, actor=editor, kind=record.kind, uid=record.uid)
    page = browse(editor)
    page.goto(page_of(draft, "weapons", copy.name))
    delete(draft, other_editor, copy)
    press(type_into(page), "Post note")
    expect(page.get_by_text("The record has been deleted")).to_be_visible()
    expect(page.get_by_label("New note")).to_have_value("Nine is a test.")
    expect(damage(page)).to_have_value("9")


def test_a_note_on_a_record_that_only_the_draft_deletes_is_saved(draft, editor):
    record = content_in().named(*PEA_SHOOTER)
    delete(draft, editor, record)
    client = logged_in(editor)
    client.post(f"/draft/{draft.pk}/admin/notes/weapons/{record.uid}/", {"text": "Keep it!"})
    assert "Keep it!" in client.get(page_of(None, *PEA_SHOOTER)).text
