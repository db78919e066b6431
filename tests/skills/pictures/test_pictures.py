import pytest

from apps.skills.damage import damage_of
from apps.skills.pictures.wording import effect_in_words, projectile_in_words
from apps.skills.pictures.zone import phases_of
from tests.making import content, hit, skill
from tests.skills.making import (
    LASTING,
    PERIODIC,
    character,
    config,
    effect,
    game,
    gives,
    leap,
    projectile,
    shoots,
    volley,
    zone,
)

DELAYED = {"Periodic": {"instant_application": False, "interval_ms": 300, "trigger_count": 1}}
REPEATS = effect("", PERIODIC, skills_keys_to_execute=["2"])


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (effect(when=PERIODIC), "every second, five times: 10 damage"),
        (effect("health Override 7", DELAYED), "after 300 ms: 7 damage"),
        (effect("health Additive 30"), "at once: heals 30"),
        (
            effect("speed Multiplicative 1.2", LASTING, is_reversable=True),
            "for 2.4 seconds: speed × 1.2",
        ),
        (
            effect("size Additive -4", LASTING),
            "at once, and not undone when it ends after 2.4 seconds: size − 4",
        ),
        (REPEATS, "every second, five times: uses the skill in slot 2"),
        (effect(when=[1, None], player_attributes=7), ""),
    ],
)
def test_an_effect_in_words(given, words):
    assert effect_in_words(given) == words


def test_a_projectile_in_words_leaves_out_what_it_cannot_read():
    assert projectile_in_words(projectile(base_speed="fast", duration_ms=...)) == (
        "3 damage, for a distance of 900 at most, stopping at the first hit"
    )


@pytest.mark.parametrize(
    ("mechanic", "given", "damage"),
    [
        (hit(damage=0, on_hit_effects=["burn"]), effect(when=DELAYED), 10),
        (hit(on_hit_effects=["burn"]), effect("health Additive 2", PERIODIC), 5 + 2 * 5),
        (hit(on_hit_effects=["burn"]), effect("health Additive 2"), 5),
        (hit(on_hit_effects=["burn"]), effect(when=LASTING, is_reversable=True), 5),
        (volley(), effect(), 2 * (3 + 10)),
        (gives("burn"), effect(), 0),
        (gives("burn"), REPEATS, 5 * 3),
        (leap("2")["mechanics"][0], effect(""), 3),
    ],
)
def test_damage_counts_effects_and_the_slots_that_a_skill_uses(mechanic, given, damage):
    held = content(
        config(
            skill(mechanic),
            skill(shoots(), name="spit"),
            effects=[given],
            projectiles=[projectile(on_hit_effects=["burn"])],
            characters=[character("poke", name="weakling"), character("poke", "spit")],
        )
    )
    assert damage_of(held.named("skills", "poke"), held) == damage


def test_the_zone_goes_on_from_phase_to_phase_within_its_limits():
    zones = zone(), zone(), zone("Multiplicative", 1e18), zone(interval_ms="soon"), zone()
    ends = [phase.points[-1] for phase in phases_of(game(*zones))]
    assert ends == [(60_000, 400), (120_000, 100), (180_000, 1000)]
