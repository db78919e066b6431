"""A button leaves the browser on an address that can be reloaded, even when it is refused."""

import pytest

from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import COOLDOWN, DAMAGE, change, logged_in, propose, release, value_in


def test_a_refused_approval_goes_back_to_the_review_page(published, editor, reviewer):
    draft = propose(editor, *DAMAGE, 9)
    page = f"/draft/{draft.pk}/admin/drafts/{draft.pk}/"
    response = logged_in(reviewer).post(f"{page}approve/", {"digest": "older"}, follow=True)
    assert response.redirect_chain == [(page, 302)]
    assert "The draft has changed since you read it." in response.text


def test_conflicts_that_are_left_are_asked_on_the_review_page(published, editor):
    draft = change(propose(editor, *DAMAGE, 9), editor, *COOLDOWN, 900)
    release(editor, *DAMAGE, 8)
    release(editor, *COOLDOWN, 800)
    first, second = proposal_of(get_draft(draft.pk)).merged.conflicts
    client, page = logged_in(editor), f"/draft/{draft.pk}/admin/drafts/{draft.pk}/"

    assert client.post(f"{page}update/", {first.id: "mine"}).url == page
    for _ in ("load", "reload"):
        context = client.get(page).context
        assert [conflict.id for conflict in context["conflicts"]] == [second.id]
    client.post(f"{page}update/", {**dict(context["choices"]), second.id: "mine"})
    assert (value_in(draft, *DAMAGE), value_in(draft, *COOLDOWN)) == (9, 900)
    assert not proposal_of(get_draft(draft.pk)).is_behind


@pytest.mark.parametrize("asked", ["httpd", "admin", "https://elsewhere.example/admin/"])
def test_a_way_back_that_is_no_page_of_this_site_leads_home(draft, editor, asked):
    response = logged_in(editor).post(f"/admin/edit/?next={asked}")
    assert response["Location"] == f"/draft/{draft.pk}/admin/"
