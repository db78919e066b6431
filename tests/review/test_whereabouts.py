"""People know where they are: in which draft, how old it is, and what waits for them."""

from playwright.sync_api import expect

from apps.review.actions.drafts import close_draft, open_draft, submit_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.verdicts import request_changes
from apps.review.approvals import awaiting
from apps.review.badges import badges_of
from apps.review.queries import get_draft
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    approve,
    change,
    content_in,
    force,
    logged_in,
    page_of,
    propose,
    release,
    value_in,
)
from tests.making import upload, weapon


def badges(draft):
    return [badge.text for badge in badges_of(get_draft(draft.pk))]


def publish_a_fork(actor):
    force(import_files(actor=actor, uploads=[upload([weapon()])]).draft)
    return page_of(None, "weapons", "Fork")


def test_edit_brings_a_leftover_empty_draft_up_to_date(draft, editor, other_editor):
    release(other_editor, *DAMAGE, 9)
    fork = publish_a_fork(other_editor)
    response = logged_in(editor).post(f"/admin/edit/?next={fork}", follow=True)
    assert response.redirect_chain == [(f"/draft/{draft.pk}{fork}", 302)]
    assert value_in(draft, *DAMAGE) == 9


def test_a_draft_with_changes_stays_behind_and_says_so(draft, editor, other_editor):
    change(draft, editor, *COOLDOWN, 900)
    client, fork = logged_in(editor), publish_a_fork(other_editor)
    page = client.post(f"/admin/edit/?next={fork}", follow=True).text
    assert "Fork was published after this draft began" in page
    assert "1 release behind" in page
    assert badges(draft) == ["behind"]

    in_draft = f"/draft/{draft.pk}{fork}"
    response = client.post(f"/admin/drafts/{draft.pk}/update/", {"next": in_draft}, follow=True)
    assert response.redirect_chain == [(in_draft, 302)]
    assert "release behind" not in response.text


def test_an_untouched_draft_catches_up_when_it_is_opened(browse, draft, editor, other_editor):
    release(other_editor, *DAMAGE, 9)
    page = browse(editor)
    page.goto(page_of(draft, *DAMAGE[:2]), wait_until="commit")
    expect(page.get_by_label("Damage", exact=True).first).to_have_value("9")


def test_a_page_that_shows_a_refusal_does_not_catch_up_over_it(draft, editor, other_editor):
    release(other_editor, *DAMAGE, 9)
    client, page = logged_in(editor), f"/draft/{draft.pk}/admin/drafts/{draft.pk}/"
    refused = client.post(f"{page}submit/", follow=True)
    assert "nothing to review" in refused.text
    assert not refused.context["at_once"]
    assert client.get(page).context["at_once"]


def test_a_records_page_names_the_other_drafts_that_change_it(draft, editor, other_editor):
    in_review = propose(editor, *DAMAGE, 7)
    mine = change(open_draft(actor=editor), editor, *DAMAGE, 8)
    theirs = propose(other_editor, *DAMAGE, 9)
    propose(other_editor, *COOLDOWN, 900)
    close_draft(draft_id=propose(other_editor, *DAMAGE, 5).pk, actor=other_editor)

    def named_in(here):
        page = logged_in(editor).get(page_of(here, *DAMAGE[:2])).text
        section = page.partition('aria-label="Other drafts"')[2].partition("</section>")[0]
        return [int(part.split()[0]) for part in section.split(">#")[1:]]

    assert named_in(None) == [in_review.pk, mine.pk, theirs.pk]
    assert named_in(mine) == [in_review.pk, theirs.pk]


def test_the_menu_offers_ones_own_drafts_first_by_last_work(draft, editor, other_editor):
    joined, older = open_draft(actor=other_editor), open_draft(actor=other_editor)
    untouched, newer = open_draft(actor=editor), open_draft(actor=other_editor)
    close_draft(draft_id=open_draft(actor=editor).pk, actor=editor)
    change(joined, editor, *DAMAGE, 7)
    change(older, other_editor, *DAMAGE, 8)
    offered = logged_in(editor).get("/admin/releases/").context["other_drafts"]
    assert list(offered) == [joined, untouched, draft, newer, older]


def test_asking_for_another_look_reaches_who_requested_changes(published, editor, reviewer, admin):
    draft = approve(propose(editor, *DAMAGE, 9), admin)
    for _ in range(2):
        request_changes(draft_id=draft.pk, actor=reviewer)
        assert (list(awaiting(reviewer)), badges(draft)) == ([], ["changes requested"])
        submit_draft(draft_id=draft.pk, actor=editor)
        assert (list(awaiting(reviewer)), badges(draft)) == ([draft], ["asked for another look"])
    assert not awaiting(admin)


def test_approved_is_shown_only_on_a_draft_that_can_be_published(draft, editor, reviewer):
    clashing, twin = (approve(propose(editor, *DAMAGE, n), reviewer) for n in (8, 9))
    apart = approve(propose(editor, *COOLDOWN, 900), reviewer)
    assert badges(clashing) == ["approved"]
    release(editor, *DAMAGE, 9)
    assert badges(clashing) == ["behind", "1 conflict"]
    assert badges(twin) == ["behind", "nothing left to publish"]
    assert badges(apart) == ["behind", "approved"]
    assert badges(draft) == ["no changes"]
    page = logged_in(editor).get(f"/admin/drafts/{twin.pk}/", follow=True)
    assert "nothing left to publish" in page.text
    assert not page.context["is_sound"]


def test_a_comparison_states_its_direction(published, editor):
    release(editor, *DAMAGE, 9)
    client = logged_in(editor)
    assert "From release 1 to release 2" in client.get("/admin/releases/2/").text
    assert "From release 2 back to release 1" in client.get("/admin/releases/1/?since=2").text


def test_the_history_of_what_only_a_draft_has_leads_to_the_list_outside_it(published, editor):
    draft = import_files(actor=editor, uploads=[upload([weapon()])]).draft
    uid = content_in(draft).named("weapons", "Fork").uid
    page = logged_in(editor).get(f"/admin/history/weapons/{uid}/", follow=True)
    assert page.redirect_chain[-1] == ("/admin/weapons/weapon/", 302)
    assert "That weapon is not in the published content." in page.text
