import json

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import F
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from apps.content.actions import delete_records, duplicate_record, save_record
from apps.content.models.querysets import allow_direct_writes
from apps.content.storage.load import load_content
from apps.content.storage.snapshots import forget_all, published_workspace
from apps.content.storage.write import copy_rows
from apps.documents.catalogue import render_files
from apps.documents.files.match import identified
from apps.documents.frozen import freeze
from apps.documents.records import Record
from apps.documents.refusals import Forbidden, InUse, Invalid, Stale, WrongState
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import with_value
from apps.review.actions.drafts import close_draft, open_draft
from apps.review.actions.import_files import import_files
from apps.weapons.models import Action
from benchmarks.content import weapons
from tests import strategies
from tests.acting import COOLDOWN, DAMAGE, change, content_in, value_in
from tests.damage import find_damage
from tests.making import content, exported, upload


@pytest.mark.parametrize("name", strategies.FILES)
@settings(suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_the_rows_give_back_the_same_bytes(admin, name, data):
    file = upload(data.draw(strategies.FILES[name]), name)
    with transaction.atomic():
        imported = import_files(actor=admin, uploads=[file], publish_reason="A test")
        forget_all()
        files = render_files(load_content(0))
        assert files == render_files(content(file))
        assert import_files(actor=admin, uploads=[upload(files[name], name)]).changes == []
        assert len(imported.release.files) == len(files)
        transaction.set_rollback(True)


def test_a_copy_keeps_every_uid(draft):
    assert [freeze(r.doc) for r in load_content(draft.pk)] == [freeze(r.doc) for r in content_in()]


@pytest.mark.parametrize("fault", [{"targets": "NOBODY"}, {"attack_id": F("attack_id") + 999}])
def test_the_checks_are_in_force_again_after_a_copy_and_a_drop(draft, editor, fault):
    close_draft(draft_id=open_draft(actor=editor).pk, actor=editor)
    with allow_direct_writes(), pytest.raises(IntegrityError), transaction.atomic():  # noqa: PT012
        Action.objects.update(**fault)
        connection.check_constraints()


def test_the_checks_are_in_force_again_after_a_copy_that_fails(draft):
    with pytest.raises(IntegrityError), transaction.atomic():
        copy_rows(published_workspace(), draft.workspace)  # which has these rows already
    with allow_direct_writes(), pytest.raises(IntegrityError), transaction.atomic():  # noqa: PT012
        Action.objects.update(attack_id=F("attack_id") + 999)
        connection.check_constraints()


def test_a_large_draft_replaces_the_published_rows_and_leaves_other_drafts_alone(draft, admin):
    files = [upload(weapons(600), "attacks.json")]
    import_files(actor=admin, uploads=files, prune=True, publish_reason="A test")
    forget_all()
    assert exported(content_in(), "attacks.json") == exported(content(*files), "attacks.json")
    assert (value_in(None, *COOLDOWN), value_in(draft, *DAMAGE)) == (700, 2)
    assert list(find_damage()) == []


@pytest.mark.alters_rows
def test_an_extra_key_survives_being_given_a_column(published):
    with allow_direct_writes():
        Action.objects.filter(damage=4).update(extra='{"veto": "LAST_HIT"}')
    rake = load_content(0).named("weapons", "Garden Rake")
    assert rake.doc["alternativeAttack"]["actions"][0]["veto"] == "LAST_HIT"


def test_a_draft_changes_neither_the_published_content_nor_another_draft(draft, editor):
    other = open_draft(actor=editor)
    change(draft, editor, *DAMAGE, 9)
    forget_all()
    assert [value_in(each, *DAMAGE) for each in (draft, other, None)] == [9, 2, 2]


def test_a_rename_reaches_columns_and_carried_json(draft, editor):
    change(draft, editor, "effects", "fresh_water", ("name",), "rain")
    config = exported(load_content(draft.pk), "config.json")
    assert config["loots"][0]["effects"] == ["rain"]
    assert "fresh_water" not in str(config)


def test_what_is_in_use_cannot_be_deleted(draft, editor):
    record = content_in(draft).named("effects", "fresh_water")
    seen = {record.uid: record.version}
    with pytest.raises(InUse, match="the skill photosynthesis and the loot dewdrop"):
        delete_records(workspace_id=draft.pk, actor=editor, kind=record.kind, seen=seen)


def test_a_duplicate_is_deep(draft, editor):
    record = content_in(draft).named("weapons", "Pea Shooter")
    copy = duplicate_record(workspace_id=draft.pk, actor=editor, kind=record.kind, uid=record.uid)
    change(draft, editor, "weapons", copy.name, DAMAGE[2], 9)
    forget_all()
    assert (value_in(draft, *DAMAGE), value_in(draft, "weapons", copy.name, DAMAGE[2])) == (2, 9)


def test_a_stale_version_is_refused(draft, editor, other_editor):
    seen = content_in(draft).named("weapons", "Pea Shooter")
    change(draft, other_editor, *DAMAGE, 9)
    with pytest.raises(Stale):
        save_record(workspace_id=draft.pk, actor=editor, kind=seen.kind, raw=seen.doc, seen=seen)


def test_the_write_path_checks_role_workspace_and_rules(draft, editor, viewer):
    with pytest.raises(Forbidden):
        change(draft, viewer, *DAMAGE, 9)
    with pytest.raises(WrongState):
        change(None, editor, *DAMAGE, 9)
    with pytest.raises(Invalid):
        change(draft, editor, *DAMAGE, 0)
    with pytest.raises(Invalid):
        change(draft, editor, "weapons", "Pea Shooter", ("weaponId",), "Garden Rake")
    assert not draft.workspace.changes.exists()


def test_an_edit_that_is_undone_is_no_change(draft, editor):
    change(draft, editor, *COOLDOWN, 1)
    change(draft, editor, *COOLDOWN, 700)
    assert not draft.workspace.changes.exists()


def test_a_record_cannot_be_edited_and_saving_one_leaves_its_input_alone(draft, editor):
    seen = content_in(draft).named(*DAMAGE[:2])
    with pytest.raises(AttributeError, match="never edited"):
        seen.doc = {}
    record, _ = Record.read(seen.kind, json.loads(json.dumps(seen.doc)), NOTHING_DECLARED)
    before = freeze(record.doc)
    assert freeze(identified(record, seen).doc) == freeze(seen.doc) != before == freeze(record.doc)


def test_a_save_looks_at_no_other_record_of_its_kind(draft, editor, monkeypatch):
    change(draft, editor, *DAMAGE, 8)
    seen, looked_at = content_in(draft).named(*DAMAGE[:2]), set()

    def watch(record, name):
        held = object.__getattribute__(record, "__dict__")
        if held and held["kind"].slug == "weapons":
            looked_at.add(held["name"])
        return object.__getattribute__(record, name)

    with monkeypatch.context() as patch:
        patch.setattr(Record, "__getattribute__", watch)
        raw = with_value(seen.doc, DAMAGE[2], 9)
        save_record(workspace_id=draft.pk, actor=editor, kind=seen.kind, raw=raw, seen=seen)
    assert looked_at == {seen.name}
