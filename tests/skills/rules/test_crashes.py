"""What loads and then panics, each with a near miss that plays."""

import pytest

from apps.documents.checks.content import find_problems
from contentdb.demo.load import demo_files
from tests.making import codes, content, hit, skill
from tests.skills.making import (
    LASTING,
    PERIODIC,
    character,
    config,
    effect,
    game,
    gives,
    leap,
    loot,
    projectile,
    shoots,
    volley,
    zone,
)

SLOW = effect("speed Multiplicative 0.9", LASTING, is_reversable=True)
REPEATS = effect("", PERIODIC, skills_keys_to_execute=["1"])
IDLE = skill(hit(), name="jab")

# The ways in which a character that does nothing itself gets an effect.
FROM_OUTSIDE = {
    "loot": {"loots": [loot("burn")]},
    "zone": {"game": game(zone(outside_radius_effects=["burn"]))},
    "hit": {"skills": [leap(), skill(hit(on_hit_effects=["burn"]))]},
    "projectile": {
        "skills": [leap(), skill(volley())],
        "projectiles": [projectile(on_hit_effects=["burn"])],
    },
}


@pytest.mark.parametrize(
    ("broken", "near_miss"),
    [
        (effect(when="Permanent"), effect(when="Instant")),
        (effect("armour Additive 1"), effect("size Additive 1")),
        (effect("size Additive 1", PERIODIC), effect("size Additive 1", LASTING)),
        (
            effect("health Multiplicative 0.5", PERIODIC),
            effect("health Multiplicative 2", PERIODIC),
        ),
        (effect("health Additive 2.0"), effect("health Additive +2")),
        (effect("health Additive ٣"), effect("health Additive 3")),
        (effect("health Override -1"), effect("health Override 0")),
        (effect("size Multiplicative 1,5"), effect("size Multiplicative 15e-1")),
        (
            effect("size Override 9", LASTING, is_reversable=True),
            effect("size Override 9", "Instant", is_reversable=True),
        ),
    ],
)
def test_an_effect_is_unsupported_once_something_gives_it(broken, near_miss):
    assert codes(config(skill(gives("burn")), effects=[broken])) == ["effect-unsupported"]
    assert codes(config(skill(gives("burn")), effects=[near_miss])) == []
    assert codes(config(skill(), effects=[broken])) == []


@pytest.mark.parametrize("way", FROM_OUTSIDE)
@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (effect(when="Permanent"), ["effect-unsupported"]),
        (SLOW, ["dash-without-speed"]),
        (REPEATS, ["slot-unsupported"]),
        (effect(), []),
    ],
)
def test_an_effect_reaches_a_character_from_outside(way, given, expected):
    characters = [character("leap"), character("poke", name="foe")]
    file = config(leap(), skill(shoots()), effects=[given], characters=characters)
    found = codes(file | FROM_OUTSIDE[way])
    assert sorted(set(found)) == expected


@pytest.mark.parametrize(
    ("given", "code"), [(SLOW, "dash-without-speed"), (REPEATS, "slot-unsupported")]
)
def test_what_a_skill_gives_its_user_reaches_no_other_character(given, code):
    def played_by(*characters):
        skills = leap(), IDLE, skill(gives("burn"))
        return codes(config(*skills, effects=[given], characters=list(characters)))

    assert played_by(character("leap", "poke")) == [code]
    assert played_by(character("leap"), character("jab", "poke", name="foe")) == []


def test_only_a_periodic_effect_runs_its_slots():
    once = REPEATS | {"effect_time_type": LASTING}
    assert codes(config(skill(gives("burn")), effects=[once], characters=[character("poke")])) == []


@pytest.mark.parametrize(
    ("speed", "change", "stops"),
    [
        (0, "", True),
        (1, "", False),
        (20, "speed Additive -1", True),
        (20, "speed Additive 0", False),
        (20, "speed Multiplicative 1", False),
        (20, "speed Override 0", True),
        (20, "speed Override 1", False),
    ],
)
def test_a_dash_needs_a_speed_that_cannot_reach_zero(speed, change, stops):
    hero = character("leap", base_speed=speed)
    file = config(leap(), effects=[effect(change)], loots=[loot("burn")], characters=[hero])
    assert codes(file) == ["dash-without-speed"] * stops


def test_the_sample_game_has_no_problem():
    assert find_problems(content(*demo_files())) == []
