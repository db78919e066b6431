from playwright.sync_api import expect

from apps.releases.exports import export_release
from apps.review.actions.drafts import close_draft
from tests.acting import DAMAGE, page_of, propose, release, value_in
from tests.browsing import press, sees


def set_damage(page, text):
    page.get_by_label("Damage", exact=True).first.fill(text)
    press(page, "Save")
    sees(page, "Saved Pea Shooter")
    page.get_by_role("link", name="Review changes").click()


def test_three_people_take_a_change_through_review(browse, published, editor, reviewer, admin):
    eddie, rita, ada = browse(editor), browse(reviewer), browse(admin)
    eddie.goto(page_of(None, *DAMAGE[:2]))
    press(eddie, "Edit")
    set_damage(eddie, "9")
    sees(eddie, "damage 2 → 9 (+350%)")
    press(eddie, "Submit for review")
    sees(eddie, "Submitted for review.")

    rita.goto("/admin/")
    rita.locator(".cdb").get_by_role("link", name="Changes by eddie").click()
    rita.get_by_label("A word with your verdict").fill("Halve it.")
    press(rita, "Comment")
    rita.get_by_label("Comment on this change").fill("Nine is a lot.")
    press(rita.locator("#change-comment"), "Post")
    sees(rita, "Reply")
    press(rita, "Request changes")  # with the word that she typed before she commented
    sees(rita, "You requested changes.")

    eddie.reload()
    sees(eddie, "rita requested changes: Halve it.")
    eddie.get_by_label("Reply to rita").fill("Agreed.")
    press(eddie, "Reply")
    eddie.get_by_label("Reply to rita").fill("Done.")
    press(eddie, "Resolve")
    sees(eddie, "resolved by eddie")
    expect(eddie.locator(".reply p")).to_have_text(["Agreed.", "Done."])
    eddie.get_by_role("link", name="Pea Shooter").click()
    set_damage(eddie, "4")

    verdict = rita.get_by_label("A word with your verdict")
    expect(verdict).to_be_empty()
    verdict.fill("Fine after all.")
    press(rita, "Approve")  # her page still shows 9
    sees(rita, "The draft has changed since you read it.")
    assert not rita.url.endswith("/approve/")
    expect(verdict).to_have_value("Fine after all.")
    expect(rita.get_by_label("Since your review")).to_contain_text("damage 9 → 4")
    press(rita, "Approve")
    sees(rita, "You approved.")

    eddie.get_by_role("link", name="Pea Shooter").click()
    set_damage(eddie, "5")
    sees(eddie, "rita approved before the last edit")
    expect(eddie.get_by_role("button", name="Publish")).to_have_count(0)

    release(admin, *DAMAGE, 3)
    eddie.reload()
    sees(eddie, "1 conflict with what has been published since")
    eddie.get_by_label("Mine, in this draft").check()
    press(eddie, "Resolve conflicts")
    sees(eddie, "damage 3 → 5")

    ada.goto(eddie.url)
    press(ada, "Approve")
    sees(ada, "You approved.")
    eddie.reload()
    eddie.get_by_role("button", name="Publish", exact=True).dblclick()
    sees(eddie, "Published release 3.")
    assert value_in(None, *DAMAGE) == 5

    eddie.goto("/admin/releases/1/")
    press(eddie, "Restore this release")
    press(eddie, "Submit for review")
    sees(eddie, "Submitted for review.")
    rita.goto(eddie.url)
    press(rita, "Approve")
    press(rita, "Publish")
    sees(rita, "Published release 4.")
    assert export_release(4).manifest["files"] == export_release(1).manifest["files"]


def test_typed_words_outlast_other_forms_and_the_drafts_end(browse, published, editor, reviewer):
    draft, rita = propose(editor, *DAMAGE, 9), browse(reviewer)
    rita.goto(f"/admin/drafts/{draft.pk}/")
    press(rita, "Comment")
    rita.get_by_label("Comment on this change").fill("Half a thought")
    rita.get_by_label("Comment on the draft").fill("In general, fine.")
    rita.get_by_role("button", name="Post").last.click()
    sees(rita, "Reply")
    expect(rita.get_by_label("Comment on the draft")).to_be_empty()
    expect(rita.locator(".change #change-comment textarea")).to_have_value("Half a thought")

    rita.get_by_label("A word with your verdict").fill("A long verdict")
    close_draft(draft_id=draft.pk, actor=editor)
    press(rita, "Approve")
    expect(rita.locator("#unsent")).to_contain_text("A long verdict")
