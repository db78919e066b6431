"""An approval covers what is published, so it ends where a later release changes that."""

from importlib import import_module

import pytest
from django.apps import apps

from apps.content.actions import save_record
from apps.documents.diff.altered import altered
from apps.documents.diff.changes import compare
from apps.documents.kinds import KINDS
from apps.documents.refusals import Stale, WrongState
from apps.documents.values import Ref, without_uids
from apps.review.actions.drafts import open_draft, update_draft
from apps.review.actions.publish import publish_draft
from apps.review.actions.verdicts import approve_draft
from apps.review.approvals import awaiting, standing_of
from apps.review.badges import badges_of
from apps.review.models import Verdict
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    api_as,
    approve,
    change,
    content_in,
    force,
    logged_in,
    propose,
    release,
    value_in,
)
from tests.making import edited

NEEDS = ("mutations", "leaves.flytrap", ("required", "mutations"))


@pytest.fixture
def pair(published, editor):
    """Two drafts that add no warning each, and a crash together."""
    draft = open_draft(actor=editor)
    spare = without_uids(content_in().named("effects", "fresh_water").doc) | {"name": "spare"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["effects"], raw=spare, seen=None)
    force(draft)
    given = ("mechanics", 0, "Hit", "on_hit_effects"), [Ref("spare", "effects")]
    return (
        propose(editor, "effects", "spare", ("effect_time_type",), "Permanent"),
        propose(editor, "skills", "nettle_slap", *given),
    )


def page_of(draft, user):
    return logged_in(user).get(f"/admin/drafts/{draft.pk}/", follow=True).text


def digest_of(draft):
    return proposal_of(get_draft(draft.pk)).digest


def also_needing(name):
    return [*value_in(None, *NEEDS), Ref(name, "mutations")]


@pytest.mark.parametrize("is_updated", [False, True])
def test_a_warning_that_the_merge_adds_needs_another_look(pair, editor, reviewer, is_updated):
    first, second = (approve(draft, reviewer) for draft in pair)
    publish_draft(draft_id=first.pk, actor=editor)
    if is_updated:
        update_draft(draft_id=second.pk, actor=editor)
    with pytest.raises(WrongState, match="a later release"):
        publish_draft(draft_id=second.pk, actor=editor, accept_crashes=True)
    assert list(awaiting(reviewer)) == [second]
    badges = {badge.text for badge in badges_of(get_draft(second.pk))}
    assert {"approval is stale", "adds 1 crash warning"} <= badges
    page = page_of(second, editor)
    assert "Since rita approved, later releases" in page
    assert "New crash warning: " in page
    approve(second, reviewer)
    assert not awaiting(reviewer)
    assert publish_draft(draft_id=second.pk, actor=editor, accept_crashes=True).added_crashes


def test_skipping_the_review_does_not_revive_an_overtaken_approval(pair, reviewer):
    releases = [force(draft) for draft in [approve(draft, reviewer) for draft in pair]]
    assert [release.approvers.count() for release in releases] == [1, 0]
    assert [len(standing_of(get_draft(draft.pk)).approvals) for draft in pair] == [1, 0]


def test_an_approval_from_a_page_with_other_warnings_is_refused(pair, reviewer):
    first, second = pair
    api, address = api_as(reviewer), f"/api/v1/drafts/{second.pk}/"
    sent = {"digest": api.get(address).json()["digest"], "accept_crashes": True}
    force(first)
    assert api.post(f"{address}approve/", sent, "application/json").status_code == 412


def test_an_unrelated_release_keeps_an_approval_and_its_warnings(published, editor, reviewer):
    draft = change(propose(editor, *DAMAGE, 9), editor, *DAMAGE[:2], ("zeal",), 1)
    seen = digest_of(draft)
    release(editor, *COOLDOWN[:2], ("awe",), 1)
    approve_draft(draft_id=draft.pk, actor=reviewer, digest=seen)
    release(editor, *DAMAGE[:2], ("basicAttack", "name"), "Pop")
    assert not awaiting(reviewer)
    assert list(publish_draft(draft_id=draft.pk, actor=editor).approvers.all()) == [reviewer]


@pytest.mark.parametrize("is_updated", [False, True])
def test_a_value_that_the_merge_changes_needs_another_look(published, editor, reviewer, is_updated):
    draft = approve(propose(editor, *NEEDS, also_needing("peel.waxy")), reviewer)
    release(editor, *NEEDS, also_needing("roots.tap"))
    if is_updated:
        update_draft(draft_id=draft.pk, actor=editor)
    with pytest.raises(WrongState, match="a later release"):
        publish_draft(draft_id=draft.pk, actor=editor)
    assert "roots.tap" in page_of(draft, reviewer).partition("Since rita approved")[2][:600]


def test_a_reviewer_sees_and_approves_what_the_merge_makes_of_a_value(published, editor, reviewer):
    draft = propose(editor, *NEEDS, also_needing("peel.waxy"))
    seen = digest_of(draft)
    release(editor, *NEEDS, also_needing("roots.tap"))
    with pytest.raises(Stale):
        approve_draft(draft_id=draft.pk, actor=reviewer, digest=seen)
    assert "changes this draft’s values" in page_of(draft, reviewer)
    approve(draft, reviewer)
    release(editor, *COOLDOWN, 900)
    assert publish_draft(draft_id=draft.pk, actor=editor).number == 4


@pytest.mark.parametrize(
    ("merged", "is_altered"),
    [([9, 2, 3], False), ([9, 2, 7], False), ([2, 9, 3], True), ([9, 2, 3, 4], True)],
)
def test_each_position_in_a_list_is_a_value_of_its_own(published, merged, is_altered):
    base, mine, result = (
        edited(content_in(), *DAMAGE[:2], ("stats",), stats)
        for stats in ([1, 2, 3], [9, 2, 3], merged)
    )
    assert bool(altered(compare(base, mine), result)) == is_altered


def test_publishing_refuses_a_digest_from_before_an_edit(published, editor, settings):
    settings.CONTENTDB_REQUIRED_APPROVALS = 0
    draft = propose(editor, *DAMAGE, 9)
    seen = digest_of(draft)
    change(draft, editor, *DAMAGE, 99)
    with pytest.raises(Stale):
        publish_draft(draft_id=draft.pk, actor=editor, digest=seen)
    assert value_in(None, *DAMAGE) == 2


@pytest.mark.parametrize("has_seen_it", [True, False])
def test_an_upgrade_works_out_which_release_an_approver_saw(pair, reviewer, has_seen_it):
    first, second = pair
    approve(second, reviewer)
    force(first)
    if has_seen_it:
        approve(second, reviewer)
    Verdict.objects.update(latest=0)
    import_module(
        "apps.review.migrations.0004_acceptances_imports_and_dismissals"
    ).note_latest_releases(apps, None)
    assert bool(standing_of(get_draft(second.pk)).approvals) == has_seen_it
