import pytest
from django.contrib.messages import get_messages

from apps.content.views.consequences import report_outcome
from apps.documents.files.overlay import overlay
from apps.documents.refusals import WrongState
from apps.review.actions.import_files import import_files
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    api_as,
    content_in,
    force,
    form_of,
    logged_in,
    page_of,
    propose,
    release,
)
from tests.making import edited, mutation, upload

HUGE = (*DAMAGE, 10_001)


def test_a_crash_stands_out_in_the_form_the_list_and_review(published, editor):
    draft, client = propose(editor, *HUGE), logged_in(editor)
    root = f"/draft/{draft.pk}/admin/"
    assert 'class="note crash warning"' in client.get(page_of(draft, *DAMAGE[:2])).text
    assert "1 crash warning" in client.get(f"{root}weapons/weapon/").text
    review = client.get(f"/admin/drafts/{draft.pk}/", follow=True).text
    assert "This draft adds 1 way to crash the game." in review
    assert "It can crash the game." in review


def test_a_release_remembers_the_crashes_that_it_added_and_no_others(published, editor):
    release(editor, *HUGE)
    release(editor, *COOLDOWN, 900)
    api, client = api_as(editor), logged_in(editor)
    (crash,) = api.get("/api/v1/releases/2/").json()["added_crashes"]
    assert (crash["code"], crash["crash"], crash["record"]) == ("huge-number", True, "Pea Shooter")
    assert api.get("/api/v1/releases/3/").json()["added_crashes"] == []
    assert "This release added 1 way to crash" in client.get("/admin/releases/2/").text
    assert client.get("/admin/releases/").text.count("adds 1 crash warning") == 1


@pytest.mark.parametrize("denied", ["crash", "huge-number"])
def test_a_denied_warning_stops_even_an_admin_who_silenced_it(published, editor, settings, denied):
    settings.CONTENTDB_DENY, settings.CONTENTDB_IGNORE = {denied}, {"huge-number"}
    draft = propose(editor, *HUGE)
    with pytest.raises(WrongState, match=r"CONTENTDB_DENY.*huge-number: Pea Shooter"):
        force(draft)
    review = logged_in(editor).get(f"/admin/drafts/{draft.pk}/", follow=True)
    assert "Publishing is refused" in review.text
    assert not review.context["is_sound"]


def test_a_denied_warning_that_is_published_already_blocks_nothing(published, editor, settings):
    release(editor, *HUGE)
    settings.CONTENTDB_DENY = {"crash"}
    assert release(editor, *DAMAGE, 20_000).added_crashes == []


def test_a_save_says_that_another_record_can_now_crash_the_game(draft, editor):
    client, page = logged_in(editor), page_of(draft, "effects", "sticky_sap")
    sent = {
        name: ["speed"] if value == ["size"] else value
        for name, value in form_of(client.get(page)).items()
    }
    assert (
        "Now the game can crash: sir_turnip has burrow" in client.post(page, sent, follow=True).text
    )


def test_a_rename_adds_no_crash_although_it_changes_the_message(published, editor, settings):
    release(editor, "effects", "sticky_sap", ("player_attributes", 0, "attribute"), "speed")
    settings.CONTENTDB_DENY = {"crash"}
    assert release(editor, "effects", "sticky_sap", ("name",), "resin").added_crashes == []


def update(draft, user):
    return logged_in(user).post(f"/draft/{draft.pk}/admin/drafts/{draft.pk}/update/", follow=True)


def test_an_update_says_what_both_sides_break_together(published, editor):
    def needing(name, other):
        files = [upload({name: mutation(needs=other)})]
        return import_files(actor=editor, uploads=files).draft

    force(needing("a", ""))
    force(needing("b", ""))
    draft = needing("a", "b")
    force(needing("b", "a"))
    assert "latest release. That caused 1 error to mend" in update(draft, editor).text


def test_an_update_is_not_blamed_for_a_crash_that_others_published(published, editor):
    draft = propose(editor, *COOLDOWN, 900)
    release(editor, *HUGE)
    assert [message.level_tag for message in update(draft, editor).context["messages"]] == [
        "success"
    ]


def test_an_error_does_not_hide_a_crash_that_came_with_it(draft, editor):
    request, before = logged_in(editor).get("/admin/").wsgi_request, content_in()
    cycle = upload({"a": mutation(needs="b"), "b": mutation(needs="a")})
    report_outcome(request, "Saved.", before, overlay(edited(before, *HUGE), [cycle]).content)
    error, crash = map(str, get_messages(request))
    assert ("caused 1 error" in error, "can crash: Pea Shooter" in crash) == (True, True)
