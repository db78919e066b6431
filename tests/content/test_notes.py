import pytest
from playwright.sync_api import expect

from apps.content.models import Note
from apps.content.notes import add_note, change_note, delete_note
from apps.documents.refusals import Forbidden, WrongState
from apps.releases.exports import export_release
from apps.review.actions.drafts import close_draft
from apps.review.models import Draft
from tests.acting import DAMAGE, content_in, force, logged_in, page_of, propose, value_in

PEA_SHOOTER = DAMAGE[:2]


def test_a_note_needs_no_draft_follows_a_rename_shows_in_review_and_never_ships(published, editor):
    client, drafts = logged_in(editor), Draft.objects.count()
    uid = content_in().named(*PEA_SHOOTER).uid
    page = client.post(f"/admin/notes/weapons/{uid}/", {"text": "<Keep> it weak"}, follow=True)
    assert "&lt;Keep&gt; it weak" in page.text
    assert Draft.objects.count() == drafts

    draft = propose(editor, *PEA_SHOOTER, ("weaponId",), "Pea Gun")
    assert "it weak" in client.get(f"/admin/drafts/{draft.pk}/", follow=True).text
    files = export_release(force(draft).number).files.values()
    assert "it weak" in client.get(page_of(None, "weapons", "Pea Gun")).text
    assert not any(b"it weak" in file.data for file in files)


def test_a_note_is_saved_although_the_pages_draft_has_ended(draft, editor):
    uid = content_in().named(*PEA_SHOOTER).uid
    close_draft(draft_id=draft.pk, actor=editor)
    address = f"/draft/{draft.pk}/admin/notes/weapons/{uid}/"
    assert "Too late?" in logged_in(editor).post(address, {"text": "Too late?"}, follow=True).text


def test_who_may_write_change_and_delete_a_note(published, viewer, editor, other_editor, admin):
    record = content_in().named(*PEA_SHOOTER)
    first, second = (add_note(actor=editor, record=record, text="Mine").pk for _ in range(2))
    for refused in [
        lambda: add_note(actor=viewer, record=record, text="A word"),
        lambda: change_note(actor=admin, note_id=first, text="Not yours"),
        lambda: delete_note(actor=other_editor, note_id=first),
    ]:
        with pytest.raises(Forbidden):
            refused()
    for text in (" \n", "x" * (Note.LONGEST + 1)):
        with pytest.raises(WrongState):
            change_note(actor=editor, note_id=first, text=text)
    assert change_note(actor=editor, note_id=first, text="Better").edited_at
    delete_note(actor=editor, note_id=first)
    delete_note(actor=admin, note_id=second)
    assert not Note.objects.exists()


def test_notes_and_the_records_form_do_not_wipe_each_other(browse, draft, editor):
    page = browse(editor)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(page_of(draft, *PEA_SHOOTER))
    page.get_by_label("Damage", exact=True).first.fill("9")
    page.get_by_text("Write a note").click()
    page.get_by_label("New note").fill("Nine is a test.")
    page.get_by_role("button", name="Post note").click()
    expect(page.locator(".record-note p")).to_have_text("Nine is a test.")

    page.get_by_text("Write a note").click()
    page.get_by_label("New note").fill("Half a thought")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved Pea Shooter")).to_be_visible()
    expect(page.get_by_label("New note")).to_have_value("Half a thought")
    assert value_in(draft, *DAMAGE) == 9

    page.get_by_text("Change or delete").click()
    page.get_by_role("button", name="Delete note").click()
    expect(page.locator(".record-note")).to_have_count(0)
