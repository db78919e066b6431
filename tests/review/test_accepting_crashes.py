"""A release that adds a crash warning needs somebody to accept it."""

import re

import pytest
from playwright.sync_api import expect

from apps.documents.refusals import Stale, UnacceptedCrashes, WrongState
from apps.releases.crashes import count_in_old_releases
from apps.releases.models import Release
from apps.review.actions.import_files import import_files
from apps.review.actions.publish import publish_draft
from apps.review.actions.restore import restore_release, revert_release
from apps.review.actions.verdicts import approve_draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    api_as,
    change,
    force,
    form_of,
    logged_in,
    page_of,
    propose,
    release,
    value_in,
)
from tests.making import action, mutation, upload, weapon

HUGE = (*DAMAGE, 60_000)
RAKE = ("weapons", "Garden Rake", DAMAGE[2], 70_000)


def digest_of(draft):
    return proposal_of(get_draft(draft.pk)).digest


def accepted_by(number):
    return sorted(map(str, Release.objects.get(pk=number).crashes_accepted_by.all()))


def ticks_on(page):
    return re.findall(r'name="accept_crashes" value="(\w+)"', page.text)


def weapons_file(**damages):
    return [upload([weapon(action(damage=n), name=name) for name, n in damages.items()])]


@pytest.mark.parametrize(("step", "who"), [("approve", "rita"), ("publish", "eddie")])
def test_the_approver_or_the_publisher_accepts(published, editor, reviewer, step, who):
    draft, api = propose(editor, *HUGE), api_as(editor)
    address = f"/api/v1/drafts/{draft.pk}/"
    sent = {"digest": digest_of(draft), "accept_crashes": step == "approve"}
    assert api_as(reviewer).post(f"{address}approve/", sent, "application/json").status_code == 200
    answer = api.post(f"{address}publish/")
    if step == "publish":
        assert (answer.status_code, answer.json()["problems"][0]["code"]) == (409, "huge-number")
        assert "Pea Shooter" in answer.json()["detail"]
        answer = api.post(f"{address}publish/", {"accept_crashes": True}, "application/json")
    assert answer.json() == {"release": 2}
    assert api.get("/api/v1/releases/2/").json()["crashes_accepted_by"] == [who]
    assert f"Accepted by {who}." in logged_in(editor).get("/admin/releases/2/").text


def test_each_tick_accepts_one_warning(published, editor, reviewer):
    draft = change(propose(editor, *HUGE), editor, *RAKE)
    address, sent = f"/draft/{draft.pk}/admin/drafts/{draft.pk}/", {"digest": digest_of(draft)}
    rita, eddie = logged_in(reviewer), logged_in(editor)
    first, second = ticks_on(rita.get(address))
    page = rita.post(f"{address}approve/", sent | {"accept_crashes": first}, follow=True)
    assert "still has to accept 1 crash warning" in page.text
    page = eddie.post(f"{address}publish/", sent | {"accept_crashes": first}, follow=True)
    assert ("not published" in page.text, ticks_on(page)) == (True, [second])
    eddie.post(f"{address}publish/", sent | {"accept_crashes": second})
    assert accepted_by(2) == ["eddie", "rita"]


def test_an_acceptance_ends_with_an_edit(published, editor, reviewer, admin):
    draft = propose(editor, *HUGE)
    seen = digest_of(draft)
    approve_draft(draft_id=draft.pk, actor=reviewer, digest=seen, accept_crashes=True)
    change(draft, editor, *DAMAGE, 90_000)
    with pytest.raises(UnacceptedCrashes):
        publish_draft(draft_id=draft.pk, actor=admin, reason="Hurry")
    with pytest.raises(Stale):
        publish_draft(draft_id=draft.pk, actor=admin, reason="Go", digest=seen, accept_crashes=True)


def test_nobody_is_named_where_there_was_nothing_to_accept(published, editor):
    release(editor, *HUGE)
    draft = propose(editor, *COOLDOWN, 900)
    assert accepted_by(force(draft).number) == []


def test_save_and_publish_saves_and_then_asks(draft, editor, settings):
    settings.CONTENTDB_REQUIRED_APPROVALS = 0
    client, address = logged_in(editor), page_of(draft, *DAMAGE[:2])
    sent = form_of(client.get(address))
    sent[next(name for name in sent if name.endswith(".damage"))] = "60000"
    page = client.post(address, sent | {"publish": ""}, follow=True)
    assert "The draft is saved, but not published." in page.text
    assert (len(ticks_on(page)), value_in(draft, *DAMAGE), value_in(None, *DAMAGE)) == (
        1,
        60_000,
        2,
    )


@pytest.mark.parametrize(("go_back", "number"), [(restore_release, 2), (revert_release, 3)])
def test_going_back_to_a_crash_adds_it_again(published, editor, admin, go_back, number):
    release(editor, *HUGE)
    release(editor, *DAMAGE, 3)
    with pytest.raises(UnacceptedCrashes):
        publish_draft(draft_id=go_back(number=number, actor=editor).pk, actor=admin, reason="Hurry")


def test_only_a_files_first_import_needs_no_acceptance(admin):
    import_files(actor=admin, uploads=[upload({"a": mutation()})], publish_reason="First")
    first = import_files(actor=admin, uploads=weapons_file(Fork=60_000), publish_reason="First")
    assert (len(first.release.added_crashes), accepted_by(2)) == (1, [])
    with pytest.raises(UnacceptedCrashes, match="Hoe"):
        import_files(actor=admin, uploads=weapons_file(Hoe=60_000), publish_reason="Second")


def test_an_edit_on_top_of_a_first_import_needs_it(admin):
    draft = import_files(actor=admin, uploads=weapons_file(Fork=60_000, Hoe=1)).draft
    change(draft, admin, "weapons", "Hoe", DAMAGE[2], 60_000)
    with pytest.raises(UnacceptedCrashes) as refusal:
        publish_draft(draft_id=draft.pk, actor=admin, reason="First")
    assert [problem.record for problem in refusal.value.problems] == ["Hoe"]


def test_a_file_that_was_removed_has_had_its_first_import(admin):
    import_files(actor=admin, uploads=[upload({"a": mutation()})], publish_reason="First")
    import_files(actor=admin, uploads=weapons_file(Fork=1), publish_reason="First")
    force(restore_release(number=1, actor=admin))
    with pytest.raises(UnacceptedCrashes):
        import_files(
            actor=admin, uploads=weapons_file(Fork=60_000), publish_reason="Again", overwrite=True
        )


def test_a_denied_crash_cannot_be_accepted(published, editor, admin, settings):
    settings.CONTENTDB_DENY = {"crash"}
    draft = propose(editor, *HUGE)
    assert not ticks_on(logged_in(admin).get(f"/admin/drafts/{draft.pk}/", follow=True))
    with pytest.raises(WrongState, match="CONTENTDB_DENY"):
        publish_draft(draft_id=draft.pk, actor=admin, reason="Hurry", accept_crashes=True)


@pytest.mark.parametrize(
    ("address", "adding", "inheriting"),
    [("", 2, 2), ("drafts/", 1, 1), ("drafts/?state=published", 1, 1), ("releases/", 1, 1)],
)
def test_lists_mark_added_and_inherited_crashes(published, editor, address, adding, inheriting):
    release(editor, *HUGE)
    release(editor, *COOLDOWN, 900)
    propose(editor, *RAKE)
    page = logged_in(editor).get(f"/admin/{address}").text
    assert page.count("adds 1 crash warning") == adding
    assert page.count("inherits 1 crash warning") == inheriting


def test_an_upgrade_counts_the_crashes_of_older_releases(published, editor):
    release(editor, *HUGE)
    release(editor, *COOLDOWN, 900)
    Release.objects.update(crash_count=None)
    count_in_old_releases()
    assert [each.inherited_crashes for each in Release.objects.order_by("pk")] == [0, 0, 1]


def test_many_warnings_are_ticked_at_once(published, admin, browse):
    many = weapons_file(**{f"Hoe {n}": 60_000 for n in range(6)})
    draft, page = import_files(actor=admin, uploads=many).draft, browse(admin)
    page.goto(f"/admin/drafts/{draft.pk}/")
    page.get_by_text("Publish without review").click()
    page.get_by_label("Reason").fill("A test")
    page.get_by_role("button", name="Tick all 6").click()
    page.get_by_role("button", name="Publish now").click()
    expect(page.get_by_text("Accepted by ada.")).to_be_visible()
