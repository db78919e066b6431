"""A rename changes the text of the records that name the renamed one."""

from apps.documents.values import Ref, private
from tests.acting import COOLDOWN, api_as, change, force, logged_in, propose, release

RENAME = ("mutations", "roots.tap", (private("id"),), "roots.deep")
NEEDS_IT = ("required", "mutations"), [Ref("roots.tap", "mutations")]
FOLLOWERS = ["roots.walking", "roots.network", "peel.bark"]


def followed(user, address):
    changes = api_as(user).get(f"/api/v1/{address}/changes/").json()["changes"]
    return {c["record"]: [f["record"] for f in c["followed"]] for c in changes if "followed" in c}


def test_a_draft_and_its_release_list_and_count_what_follows(published, editor):
    draft, client = change(propose(editor, *RENAME), editor, *COOLDOWN, 900), logged_in(editor)
    change(draft, editor, "mutations", "peel.bark", ("biomass_cost",), 99.0)
    pages = [client.get(f"/admin/drafts/{draft.pk}/", follow=True)]
    assert followed(editor, f"drafts/{draft.pk}") == {"roots.deep": FOLLOWERS}
    force(draft)
    pages.append(client.get("/admin/releases/2/"))
    assert followed(editor, "releases/2") == {"roots.deep": FOLLOWERS}
    for page in pages:
        assert "also changes the text of 3 other records" in page.text
        assert page.context["count"] == 5


def test_a_use_that_was_published_since_follows_too(published, editor):
    draft = propose(editor, *RENAME)
    release(editor, "mutations", "peel.waxy", *NEEDS_IT)
    assert set(followed(editor, f"drafts/{draft.pk}")["roots.deep"]) == {*FOLLOWERS, "peel.waxy"}


def test_a_use_that_the_draft_adds_is_a_change_of_its_own(published, editor):
    draft = change(propose(editor, "mutations", "peel.waxy", *NEEDS_IT), editor, *RENAME)
    assert followed(editor, f"drafts/{draft.pk}") == {"roots.deep": FOLLOWERS}
