import pytest

from apps.accounts.roles import set_role
from apps.documents.diff.words import as_text
from apps.documents.merge.conflicts import Conflicting
from apps.documents.refusals import Forbidden, Invalid, Stale, WrongState
from apps.documents.values import Ref
from apps.releases.models import Release
from apps.review.actions.drafts import close_draft, reopen_draft, submit_draft, update_draft
from apps.review.actions.publish import publish_draft
from apps.review.actions.restore import discard_change
from apps.review.actions.verdicts import approve_draft, request_changes, withdraw_verdict
from apps.review.approvals import awaiting, edits_since, overruled_since
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from apps.weapons.models import Weapon
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    approve,
    change,
    content_in,
    force,
    propose,
    release,
    value_in,
)


@pytest.fixture
def proposed(published, editor):
    return propose(editor, *DAMAGE, 9)


@pytest.fixture
def publish(proposed, editor):
    return lambda: publish_draft(draft_id=proposed.pk, actor=editor)


def test_publishing_needs_an_approval(proposed, publish, editor, reviewer):
    with pytest.raises(WrongState, match="1 more approval"):
        publish()
    approve(proposed, reviewer)
    made = publish()
    assert (list(made.authors.all()), list(made.approvers.all())) == ([editor], [reviewer])
    assert (made.number, made.unreviewed_reason, value_in(None, *DAMAGE)) == (2, "", 9)
    assert not Weapon.objects.filter(workspace=proposed.pk).exists()


def test_one_reviewer_counts_once(proposed, publish, reviewer, admin, settings):
    settings.CONTENTDB_REQUIRED_APPROVALS = 2
    approve(proposed, reviewer)
    approve(proposed, reviewer)
    with pytest.raises(WrongState):
        publish()
    approve(proposed, admin)
    assert publish().approvers.count() == 2


def test_nobody_approves_what_they_created_or_edited(proposed, reviewer, admin, other_editor):
    admin.is_superuser = True
    change(proposed, admin, *COOLDOWN, 5)
    for draft, user in [
        (proposed, admin),
        (propose(reviewer, *DAMAGE, 3), reviewer),
        (proposed, other_editor),
    ]:
        with pytest.raises(Forbidden):
            approve(draft, user)


def test_an_approval_is_of_the_changes_that_were_on_the_page(proposed, editor, reviewer):
    seen = proposal_of(proposed).digest
    change(proposed, editor, *DAMAGE, 99)
    with pytest.raises(Stale):
        approve_draft(draft_id=proposed.pk, actor=reviewer, digest=seen)


def test_an_edit_after_approval_needs_a_new_approval(proposed, publish, editor, reviewer):
    approve(proposed, reviewer)
    assert not awaiting(reviewer)
    change(proposed, editor, *COOLDOWN, 350)
    with pytest.raises(WrongState, match="no longer counts"):
        publish()
    assert list(awaiting(reviewer)) == [proposed]
    since = edits_since(get_draft(proposed.pk).verdicts.get())
    assert as_text(since) == "seed_spit: cooldown (ms) 700 → 350 (-50%)\n"


def test_an_approval_ends_with_its_reviewers_role(proposed, publish, reviewer):
    approve(proposed, reviewer)
    set_role(reviewer, "viewer")
    with pytest.raises(WrongState):
        publish()


def test_a_standing_request_blocks_publishing(proposed, publish, editor, reviewer, admin):
    request_changes(draft_id=proposed.pk, actor=reviewer)
    change(proposed, editor, *DAMAGE, 4)
    approve(proposed, admin)
    with pytest.raises(WrongState, match="rita requested changes"):
        publish()
    withdraw_verdict(draft_id=proposed.pk, actor=reviewer)
    assert publish().number == 2


def test_only_an_admin_skips_review_and_the_release_says_so(proposed, reviewer, admin):
    with pytest.raises(Forbidden):
        publish_draft(draft_id=proposed.pk, actor=reviewer, reason="Hurry")
    with pytest.raises(WrongState):
        publish_draft(draft_id=proposed.pk, actor=admin, reason="  ")
    assert (
        publish_draft(draft_id=proposed.pk, actor=admin, reason="Hurry").unreviewed_reason
        == "Hurry"
    )


def test_a_clean_update_keeps_approvals(proposed, publish, editor, other_editor, reviewer):
    approve(proposed, reviewer)
    release(other_editor, *COOLDOWN, 5)
    update_draft(draft_id=proposed.pk, actor=editor)
    publish()
    assert (value_in(None, *DAMAGE), value_in(None, *COOLDOWN)) == (9, 5)


def test_resolving_a_conflict_counts_as_editing(proposed, publish, other_editor, reviewer):
    approve(proposed, reviewer)
    release(other_editor, *DAMAGE, 5)
    with pytest.raises(Conflicting) as refusal:
        publish()
    choices = {refusal.value.conflicts[0].id: "mine"}
    update_draft(draft_id=proposed.pk, actor=reviewer, choices=choices)
    assert as_text(proposal_of(get_draft(proposed.pk)).changes).endswith("damage 5 → 9 (+80%)\n")
    assert as_text(overruled_since(get_draft(proposed.pk).verdicts.get())).endswith(
        "5 → 9 (+80%)\n"
    )
    with pytest.raises(WrongState):
        publish()
    with pytest.raises(Forbidden):
        approve(proposed, reviewer)


def test_drafts_that_are_invalid_together_are_not_both_published(published, editor):
    def needs(name, other):
        path = ("required", "mutations")
        return propose(editor, "mutations", name, path, [Ref(other, "mutations")])

    first, second = needs("peel.waxy", "leaves.broad"), needs("leaves.broad", "peel.waxy")
    force(first)
    assert [p.code.name for p in proposal_of(second).checks.errors] == ["requirement-cycle"]
    with pytest.raises(Invalid):
        force(second)
    assert Release.objects.count() == 2


def test_checks_tell_new_warnings_from_old_ones(published, editor):
    release(editor, *DAMAGE[:2], ("zeal",), 1)
    release(editor, *COOLDOWN[:2], ("awe",), 1)
    draft = propose(editor, *DAMAGE[:2], ("mustExecuteInOrder",), True)
    change(draft, editor, *DAMAGE[:2], ("weaponId",), "Pea Gun")
    checks = proposal_of(get_draft(draft.pk)).checks
    assert ([p.code.name for p in checks.added], len(checks.old), checks.removed) == (
        ["no-effect"],
        2,
        [],
    )


def test_a_closed_draft_is_read_only_until_it_is_reopened(proposed, editor, other_editor):
    close_draft(draft_id=proposed.pk, actor=editor)
    with pytest.raises(WrongState):
        change(proposed, editor, *DAMAGE, 3)
    release(other_editor, *COOLDOWN, 5)
    reopen_draft(draft_id=proposed.pk, actor=editor)
    force(proposed)
    assert (value_in(None, *DAMAGE), value_in(None, *COOLDOWN)) == (9, 5)


def test_one_records_change_is_discarded(proposed, editor):
    change(proposed, editor, *COOLDOWN, 5)
    uid = content_in().named(*DAMAGE[:2]).uid
    discard_change(draft_id=proposed.pk, actor=editor, kind="weapons", uid=uid)
    assert (value_in(proposed, *DAMAGE), value_in(proposed, *COOLDOWN)) == (2, 5)


def test_an_empty_draft_is_neither_submitted_nor_published(draft, editor):
    with pytest.raises(WrongState):
        submit_draft(draft_id=draft.pk, actor=editor)
    with pytest.raises(WrongState):
        force(draft)
