"""Going back while others carry on."""

from importlib import import_module

import pytest
from django.apps import apps

from apps.content.actions import delete_records
from apps.documents.refusals import WrongState
from apps.releases.exports import export_release
from apps.review.actions.drafts import open_draft, submit_draft, update_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.publish import publish_draft
from apps.review.actions.restore import restore_release, revert_release
from apps.review.addresses import draft_address
from apps.review.approvals import awaiting
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    approve,
    change,
    content_in,
    force,
    logged_in,
    propose,
    release,
    value_in,
)
from tests.making import hit, skill, upload


def files_of(number):
    return {name: file.data for name, file in export_release(number).files.items()}


def resolve(draft, actor, side):
    conflicts = proposal_of(get_draft(draft.pk)).merged.conflicts
    return update_draft(draft_id=draft.pk, actor=actor, choices={c.id: side for c in conflicts})


@pytest.mark.parametrize("between", [COOLDOWN, DAMAGE])
def test_a_restore_gives_exactly_its_release_or_waits(published, editor, reviewer, between):
    release(editor, *DAMAGE, 9)
    draft = submit_draft(draft_id=restore_release(number=1, actor=editor).pk, actor=editor)
    approve(draft, reviewer)
    release(editor, *between, 5)
    assert "undoes that too" in logged_in(editor).get(draft_address(draft)).text
    with pytest.raises(WrongState, match="Update the draft"):
        force(draft)
    update_draft(draft_id=draft.pk, actor=reviewer)
    with pytest.raises(WrongState, match="no longer counts"):
        publish_draft(draft_id=draft.pk, actor=editor)
    assert list(awaiting(reviewer)) == [draft]
    approve(draft, reviewer)
    assert files_of(publish_draft(draft_id=draft.pk, actor=editor).number) == files_of(1)


def test_a_restore_that_was_open_before_the_upgrade_is_known_as_one(published, editor):
    release(editor, *DAMAGE, 9)
    drafts = restore_release(number=1, actor=editor), revert_release(number=2, actor=editor)
    Draft.objects.update(restores=None)
    import_module("apps.review.migrations.0003_mark_restoring_drafts").mark_restoring_drafts(
        apps, None
    )
    assert [get_draft(draft.pk).restores for draft in drafts] == [1, None]


def test_reverting_an_effect_keeps_later_changes_to_the_skill_that_uses_it(editor):
    def publish(*files):
        force(import_files(actor=editor, uploads=[upload(file) for file in files]).draft)

    publish([skill()])
    publish([skill(hit(on_hit_effects=["burn"]), name="other")])
    publish([skill(hit(on_hit_effects=["burn"]), cooldown_ms=7)])
    force(resolve(revert_release(number=2, actor=editor), editor, "mine"))
    assert [record.doc for record in content_in().of("skills").values()] == [skill(cooldown_ms=7)]
    assert not content_in().of("effects")


def test_discard_spares_an_edit_that_the_page_did_not_show(published, editor, other_editor):
    draft, client = propose(editor, *DAMAGE, 9), logged_in(editor)
    address = f"{draft_address(draft)}discard/weapons/{content_in().named(*DAMAGE[:2]).uid}/"

    def shown():
        page = client.get(draft_address(draft))
        assert "makes you one of its authors" not in page.text
        return {"digest": page.context["proposal"].digest}

    earlier = shown()
    change(draft, other_editor, *DAMAGE[:2], ("basicAttack", "name"), "Pop")
    assert "has changed since you read it" in client.post(address, earlier, follow=True).text
    assert value_in(draft, *DAMAGE) == 9
    client.post(address, shown())
    assert value_in(draft, *DAMAGE) == 2


def test_a_reviewer_is_warned_that_discarding_makes_them_an_author(published, editor, reviewer):
    page = logged_in(reviewer).get(draft_address(propose(editor, *DAMAGE, 9)))
    assert "makes you one of its authors" in page.text


def test_a_record_whose_name_was_taken_comes_back_under_another(draft, editor):
    record, client = content_in().named("weapons", "Garden Rake"), logged_in(editor)
    history = f"/admin/history/weapons/{record.uid}/"
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=editor, kind=record.kind, seen=seen)
    force(draft)
    assert "New name" not in client.get(history).text
    release(editor, *DAMAGE[:2], ("weaponId",), "Garden Rake")
    assert 'name="name" value="Garden Rake_2"' in client.get(history).text
    client.post(f"/admin/releases/1/restore/weapons/{record.uid}/", {"name": "Old Rake"})
    force(Draft.objects.get(state="open"))
    assert content_in().named("weapons", "Old Rake").uid == record.uid


@pytest.mark.parametrize(
    ("side", "then", "changed", "overruled"),
    [
        ("mine", None, [], ["5 → 9 (+80%)"]),
        ("theirs", None, ["9 → 5 (-44%)"], []),
        ("mine", 7, ["9 → 7 (-22%)"], []),
    ],
)
def test_changed_since_a_review_lists_only_what_did(
    published, editor, reviewer, side, then, changed, overruled
):
    draft = change(propose(editor, *DAMAGE, 9), editor, *DAMAGE[:2], ("basicAttack", "name"), "Pop")
    approve(draft, reviewer)
    force(change(change(open_draft(actor=editor), editor, *DAMAGE, 5), editor, *COOLDOWN, 5))
    resolve(draft, editor, side)
    if then:
        change(draft, editor, *DAMAGE, then)
    since = dict(logged_in(reviewer).get(draft_address(draft)).context["since"])
    sections = since.pop("Changed since your review", []), next(iter(since.values()), [])
    assert [[line.split("damage ")[1] for line in each] for each in sections] == [
        changed,
        overruled,
    ]
