"""Rows that were changed round the write path are shown or refused, and never shipped unseen."""

from contextlib import contextmanager
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection, models

from apps.content.actions import save_record
from apps.content.models.querysets import SPAN
from apps.content.storage.snapshots import forget_all
from apps.content.storage.write import Unstorable
from apps.documents.diff.words import as_text
from apps.documents.refusals import WrongState
from apps.releases.history import changes_between, content_at
from apps.releases.rewrite import repair_rows
from apps.releases.verify import files_unlike
from apps.review.actions.drafts import close_draft, reopen_draft, update_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.publish import publish_draft
from apps.review.approvals import standing_of
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from apps.skills.models import Skill
from apps.weapons.models import Action
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    api_as,
    approve,
    change,
    force,
    logged_in,
    propose,
    release,
    value_in,
)
from tests.damage import find_damage
from tests.making import action, exported, upload, weapon

RAKE = ("weapons", "Garden Rake", ("alternativeAttack", "actions", 0, "damage"))  # 4 when published
ALTERED = "Garden Rake › Step on it › action 1: damage 4 → 77 (+1,825%)"


def run_script(sql="UPDATE weapons_action SET damage = 77 WHERE damage = 4"):
    """And restart the server."""
    with connection.cursor() as cursor:
        cursor.execute(sql)
    forget_all()


def rake_damage(number):
    rake = content_at(number).named(*RAKE[:2])
    return rake.doc["alternativeAttack"]["actions"][0]["damage"]


@pytest.fixture
def approved(published, editor, reviewer):
    return approve(propose(editor, *COOLDOWN, 900), reviewer)


def test_a_row_changed_after_approval_stops_the_publish_by_name(approved, reviewer):
    run_script()
    with pytest.raises(WrongState, match=r"outside contentdb: Garden Rake .* 4 → 77"):
        publish_draft(draft_id=approved.pk, actor=reviewer)
    assert [verdict.reviewer for verdict in standing_of(get_draft(approved.pk)).stale] == [reviewer]
    assert rake_damage(1) == 4


def test_a_drafts_own_row_is_found_although_the_sound_version_is_in_memory(approved, reviewer):
    run_script(f"UPDATE weapons_action SET damage = 77 WHERE damage = 4 AND id > {SPAN}")
    assert value_in(None, *RAKE) == rake_damage(1) == 4
    with pytest.raises(WrongState, match="4 → 77"):
        publish_draft(draft_id=approved.pk, actor=reviewer)


def test_skipping_the_review_does_not_ship_it_unseen(approved):
    run_script()
    with pytest.raises(WrongState, match="outside contentdb"):
        force(approved)


def test_a_large_drafts_row_that_the_server_has_not_read_again_never_ships(published, editor):
    files = [upload([weapon(action(damage=4), name=f"W{n}") for n in range(600)], "attacks.json")]
    draft = import_files(actor=editor, uploads=files).draft
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE weapons_action SET damage = 77 WHERE damage = 4 AND id > {SPAN}")
    force(draft)
    forget_all()
    assert (rake_damage(2), files_unlike(2, content_at(2))) == (4, [])
    assert not Action.objects.published().filter(damage=77).exists()
    served = api_as(editor).get("/api/v1/weapons/W0/").json()
    assert served["basicAttack"]["actions"][0]["damage"] == 4
    assert list(find_damage()) == []


def test_it_shows_in_review_and_once_approved_enters_history(approved, reviewer):
    run_script()
    page = logged_in(reviewer).get(f"/admin/drafts/{approved.pk}/", follow=True)
    assert page.context["strays"] == [ALTERED]
    assert "Changed outside contentdb" in page.text
    publish_draft(draft_id=approve(approved, reviewer).pk, actor=reviewer)
    forget_all()
    assert ALTERED in as_text(changes_between(1, 2))
    assert list(find_damage()) == []


def test_repair_puts_it_back_and_the_approval_counts_again(approved, reviewer):
    run_script()
    found = [f"Published: {ALTERED}", f"Draft {approved.pk}: {ALTERED}"]
    assert list(find_damage()) == found
    assert list(repair_rows()) == found
    assert (list(find_damage()), value_in(None, *RAKE)) == ([], 4)
    assert rake_damage(publish_draft(draft_id=approved.pk, actor=reviewer).number) == 4


def test_an_edit_on_top_does_not_launder_it(draft, editor):
    run_script()
    change(draft, editor, *RAKE[:2], ("basicAttack", "name"), "Prod")
    with pytest.raises(WrongState, match="4 → 77"):
        force(draft)
    list(repair_rows())
    assert rake_damage(force(draft).number) == 4
    assert value_in(None, *RAKE[:2], ("basicAttack", "name")) == "Prod"


def test_typing_the_sound_value_again_mends_the_row(draft, editor):
    run_script()
    change(draft, editor, *RAKE, 4)
    forget_all()
    assert value_in(draft, *RAKE) == 4


def test_updating_the_draft_does_not_revive_the_approval(approved, editor):
    release(editor, *DAMAGE, 9)
    run_script()
    update_draft(draft_id=approved.pk, actor=editor)
    assert standing_of(get_draft(approved.pk)).approvals == []


def test_repair_brings_back_deleted_rows_and_unreadable_ones(published):
    run_script("DELETE FROM skills_section")
    run_script("UPDATE weapons_weapon SET extra = '{'")
    assert "cannot be read" in next(find_damage())
    list(repair_rows())
    assert list(find_damage()) == []


def test_a_reference_saved_before_its_target_follows_a_later_rename(draft, editor):
    seed, effect = (next(iter(content_at(1).of(k).values())) for k in ("projectiles", "effects"))
    change(draft, editor, "projectiles", seed.name, ("on_hit_effects",), ["itch"])
    raw = {**effect.doc, "name": "itch"}
    save_record(workspace_id=draft.pk, actor=editor, kind=effect.kind, raw=raw, seen=None)
    force(draft)
    release(editor, "effects", "itch", ("name",), "rash")
    forget_all()
    assert exported(content_at(3), "config.json")["projectiles"][0]["on_hit_effects"] == ["rash"]


@contextmanager
def cooldowns_up_to(limit):
    condition = models.Q(cooldown_ms__lte=limit) | ~models.Q(name=COOLDOWN[1])
    constraint = models.CheckConstraint(name="quick_skills", condition=condition)
    before = Skill._meta.constraints
    Skill._meta.constraints = [*before, constraint]  # SQLite remakes the table from the model
    with connection.schema_editor() as schema:
        schema.add_constraint(Skill, constraint)
    try:
        yield
    finally:
        Skill._meta.constraints = before
        with connection.schema_editor() as schema:
            schema.remove_constraint(Skill, constraint)


@pytest.mark.django_db(transaction=True)
def test_reopening_after_a_new_constraint(published, editor):
    innocent, guilty = propose(editor, *DAMAGE, 9), propose(editor, *COOLDOWN, 900)
    for draft in (innocent, guilty):
        close_draft(draft_id=draft.pk, actor=editor)
    release(editor, *COOLDOWN, 100)
    with cooldowns_up_to(500):
        reopen_draft(draft_id=innocent.pk, actor=editor)
        with pytest.raises(Unstorable, match=r"seed_spit.*quick_skills"):
            reopen_draft(draft_id=guilty.pk, actor=editor)
    assert (value_in(innocent, *DAMAGE), value_in(innocent, *COOLDOWN)) == (9, 100)
    assert as_text(proposal_of(get_draft(guilty.pk)).changes).startswith("seed_spit: cooldown")


def test_references_that_version_1_stored_without_a_uid_get_one(published, editor):
    migration = import_module("apps.releases.migrations.0003_history_stands_alone")
    uid = content_at(1).named("effects", "fresh_water").uid
    for row in published.workspace.changes.filter(after__contains=f'"effects","{uid}"'):
        row.after = row.after.replace(f'"effects","{uid}"', '"effects",""')
        row.save()
    release(editor, "effects", "fresh_water", ("name",), "rain")
    forget_all()
    assert files_unlike(2, content_at(2)) != []
    migration.resolve_references(apps, None)
    forget_all()
    assert files_unlike(2, content_at(2)) == []
