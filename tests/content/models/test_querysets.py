import doctest
from pathlib import Path

import pytest
from django.core.management import call_command

from apps.weapons.models import Action, Attack, Coin, Weapon
from contentdb.plugin import DirectWriteError, allow_direct_writes
from tests.acting import DAMAGE, change


def test_records_and_their_children_are_chosen_by_copy(draft, editor):
    change(draft, editor, *DAMAGE, 77)
    hard = Action.objects.filter(damage=77)
    assert (hard.published().count(), hard.in_draft(draft.pk).count()) == (0, 1)
    for model in (Weapon, Attack, Coin):
        counts = model.objects.published().count(), model.objects.in_draft(draft).count()
        assert counts == (model.objects.count() / 2,) * 2 != (0, 0)


def test_every_way_to_write_fails_and_names_the_write_path(published):
    weapon, attack = Weapon.objects.first(), Attack.objects.last()
    writes = [
        weapon.save,
        weapon.delete,
        Coin.objects.all().delete,
        lambda: Action.objects.update(damage=77),
        lambda: Weapon.objects.bulk_create([Weapon(name="Hoe")]),
        lambda: Weapon.objects.bulk_update([weapon], ["name"]),
        lambda: weapon.attacks.add(attack),
        lambda: weapon.attacks.create(name="poke"),
    ]
    for write in writes:
        with pytest.raises(DirectWriteError, match=r"in a draft, with .*save_record"):
            write()


def test_a_test_can_write_for_the_length_of_a_block(published):
    rake = Weapon.objects.filter(name="Garden Rake")
    with allow_direct_writes():
        assert rake.update(name="Garden Rake") == 1
    with pytest.raises(DirectWriteError):
        rake.update(name="Garden Rake")


def test_the_models_need_no_new_migration(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_the_manuals_queries_give_what_it_says(published, editor):
    page = Path(__file__).parents[3] / "docs/extending.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, globs={"user": editor})
    assert (failed, attempted > 10) == (0, True)
