import pytest

from apps.accounts.users import command_line_user
from apps.content.actions import delete_records
from apps.content.models.querysets import allow_direct_writes
from apps.content.storage.snapshots import forget_all
from apps.documents.diff.words import lines
from apps.documents.refusals import WrongState
from apps.releases.exports import export_release
from apps.releases.history import content_at
from apps.releases.lines import start_line
from apps.releases.models import Blob, ReleaseFile
from apps.releases.revisions import record_history
from apps.releases.verify import files_unlike
from apps.review.actions.drafts import open_draft
from apps.review.actions.restore import restore_record, restore_release, revert_release
from apps.review.proposals import proposal_of
from apps.weapons.models import Action
from tests.acting import COOLDOWN, DAMAGE, change, content_in, force, logged_in, release, value_in
from tests.adopting import adopt
from tests.damage import find_damage


def files_of(number):
    return {name: file.data for name, file in export_release(number).files.items()}


def delete(actor, kind, name):
    draft, record = open_draft(actor=actor), content_in().named(kind, name)
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=actor, kind=record.kind, seen=seen)
    force(draft)
    return record


def test_a_restored_release_exports_the_same_bytes(published, editor):
    release(editor, *DAMAGE, 9)
    release(editor, "effects", "fresh_water", ("name",), "rain")
    delete(editor, "weapons", "Garden Rake")
    forget_all()
    assert files_of(force(restore_release(number=1, actor=editor)).number) == files_of(1)
    assert list(find_damage()) == []
    with pytest.raises(WrongState):
        restore_release(number=1, actor=editor)


def test_reverting_keeps_later_changes(published, editor):
    release(editor, *DAMAGE, 9)
    release(editor, *COOLDOWN, 5)
    force(revert_release(number=2, actor=editor))
    assert (value_in(None, *DAMAGE), value_in(None, *COOLDOWN)) == (2, 5)


def test_reverting_what_has_changed_again_is_a_conflict(published, editor):
    release(editor, *DAMAGE, 9)
    release(editor, *DAMAGE, 5)
    assert len(proposal_of(revert_release(number=2, actor=editor)).merged.conflicts) == 1


def test_a_deleted_record_comes_back_to_its_place(published, editor):
    record = delete(editor, "weapons", "Garden Rake")
    history = logged_in(editor).get(f"/admin/history/weapons/{record.uid}/").text
    assert f"/releases/1/restore/weapons/{record.uid}/" in history
    force(restore_record(number=1, kind="weapons", uid=record.uid, actor=editor))
    assert files_of(3) == files_of(1)


def test_a_release_is_the_same_whichever_other_one_is_in_memory(published, editor):
    record = delete(editor, "weapons", "Garden Rake")
    release(editor, "effects", "fresh_water", ("name",), "rain")
    adopt({"tolls.json": '[{"id": "bridge", "coins": 2}]'})
    force(restore_record(number=1, kind="weapons", uid=record.uid, actor=editor))
    release(editor, *DAMAGE, 9)
    start_line(name="1.0", number=2, actor=command_line_user())
    force(change(open_draft(actor=editor, line="1.0"), editor, *DAMAGE, 5))

    def frozen(number, after):
        forget_all()
        content_at(after)
        return [record.frozen for record in content_at(number)]

    for number in range(1, 8):
        alone = frozen(number, after=0)
        assert files_unlike(number, content_at(number)) == []
        assert [other for other in range(1, 8) if frozen(number, other) != alone] == []


def test_history_follows_a_record_across_a_rename(published, editor, other_editor):
    uid = content_in().named(*DAMAGE[:2]).uid
    release(editor, *DAMAGE, 3)
    release(other_editor, *DAMAGE[:2], ("weaponId",), "Pea Gun")
    history = record_history("weapons", uid, content_in().declared)
    assert [(each.editors, *lines(each.change)) for each in history[:2]] == [
        (["olga"], "Pea Gun: renamed “Pea Shooter” → “Pea Gun”"),
        (["eddie"], "Pea Shooter › Single pea › action 1: damage 2 → 3 (+50%)"),
    ]


def test_any_two_releases_give_patch_notes(published, editor):
    release(editor, *DAMAGE, 3)
    release(editor, *DAMAGE, 4)
    notes = logged_in(editor).get("/admin/releases/3/?since=1&tab=notes").context["markdown"]
    assert notes == "## Weapons\n\n- Pea Shooter › Single pea › action 1: damage 2 → 4 (+100%)\n"


@pytest.mark.alters_rows
def test_damage_to_a_file_or_a_row_is_found(published):
    Blob.objects.filter(pk=ReleaseFile.objects.get(name="skills.json").blob_id).update(
        gzipped=b"junk"
    )
    with allow_direct_writes():
        Action.objects.filter(damage=4).update(damage=5)
    assert list(find_damage()) == [
        "Release 1: skills.json does not match its hash.",
        "Published: Garden Rake › Step on it › action 1: damage 4 → 5 (+25%)",
    ]


def test_a_release_is_never_without_files(published, editor):
    with pytest.raises(WrongState, match="none of the game's files"):
        force(revert_release(number=1, actor=editor))
