import pytest

from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.skills.pictures.diagram import cone, fan
from tests.making import codes, content, exported, hit, skill, upload
from tests.skills.making import (
    character,
    config,
    game,
    gives,
    leap,
    loot,
    projectile,
    shoots,
    volley,
    zone,
)


def hero(slot, *mechanics):
    return config(leap(slot), skill(*mechanics), characters=[character("leap", "poke")])


def in_each_carried_place(name, skill_name):
    return [
        config(projectiles=[projectile(on_hit_effects=[name])]),
        config(loots=[loot(name)]),
        config(game=game(zone(outside_radius_effects=[name]))),
        config(skill(), characters=[character(skill_name)]),
    ]


CASES = [
    ("bad-choice", [skill({"Dash": {}})], [skill(hit())]),
    ("bad-choice", [skill(hit() | gives("burn"))], [skill(hit(), gives("burn"))]),
    ("out-of-range", [skill(volley(count=0))], [skill(volley(count=1))]),
    ("out-of-range", [skill(hit(cone_angle=361))], [skill(hit(cone_angle=360))]),
    ("out-of-range", [skill(cooldown_ms=2**31)], [skill(cooldown_ms=2**31 - 1)]),
    ("out-of-range", [skill(gives())], [skill(gives("burn"))]),
    ("out-of-range", [skill(gives("burn", "burn"))], [skill(gives("burn", "slow"))]),
    ("out-of-range", config(loots=[loot()]), config(loots=[loot("burn")])),
    ("out-of-range", config(loots=[loot("burn", "burn")]), config(loots=[loot("burn")])),
    ("out-of-range", config(game=game(width=1)), config(game=game(width=2))),
    (
        "out-of-range",
        config(game=game(zone(max_radius=99))),
        config(game=game(zone(max_radius=100))),
    ),
    (
        "duplicate-name",
        config(characters=[character(), character()]),
        config(characters=[character(), character(name="foe")]),
    ),
    (
        "duplicate-name",
        config(loots=[loot("burn"), loot("burn")]),
        config(loots=[loot("burn"), loot("burn", name="mug")]),
    ),
    ("passive-mechanic", [skill(is_passive=True)], [skill(gives("burn"), is_passive=True)]),
    ("unknown-reference", config(skill(gives("slow"))), config(skill(gives("burn")))),
    *(
        ("unknown-reference", *pair)
        for pair in zip(
            in_each_carried_place("x", "x"), in_each_carried_place("burn", "poke"), strict=True
        )
    ),
    ("huge-number", [skill(volley(count=10_001))], [skill(volley(count=10_000))]),
    ("unknown-slot", hero("9"), hero("2")),
    (
        "arrival-unsupported",
        hero("2", volley()),
        hero("2", shoots()),
    ),
    ("no-effect", [skill(mechanics=[])], [skill()]),
]


@pytest.mark.parametrize(("code", "broken", "near_miss"), CASES, ids=[case[0] for case in CASES])
def test_rule(code, broken, near_miss):
    assert codes(broken) == [code]
    assert codes(near_miss) == []


def test_the_older_shapes_are_filled_in():
    fanned = {"Shoot": {"projectile": "dart", "multishot_count": 2, "multishot_cone_angle": 10}}
    mechanics = [fanned, {"Shoot": {"projectile": "dart"}}, hit(on_hit_effects=...)]
    file = [skill(*mechanics, is_passive=..., execution_duration_ms=...)]
    assert set(codes(file)) == {"converted"}
    assert exported(content(file), "skills.json") == [skill(volley(), shoots(), hit())]


def test_a_bare_list_creates_the_names_that_it_needs():
    result = overlay(Content(), [upload([skill(gives("burn"), volley())])])
    assert "Created the effect burn and the projectile dart, which the file names." in result.notes


def test_of_two_files_with_the_skills_the_edited_one_wins():
    held = content(config(skill()))
    merged = content(config(skill()), [skill(cooldown_ms=7)], onto=held)
    assert exported(merged, "config.json")["skills"] == [skill(cooldown_ms=7)]
    both = overlay(held, [upload(config(skill(cooldown_ms=8))), upload([skill(cooldown_ms=7)])])
    assert [problem.code.name for problem in both.problems] == ["duplicate-key"]


def test_a_cone_opens_equally_to_both_sides():
    assert cone(10, 180) == "M0 0L0.0 -10.0A10.0 10.0 0 0 1 10.0 0.0A10.0 10.0 0 0 1 0.0 10.0Z"


def test_a_fan_spans_its_angle():
    assert fan(3, 180) == "M0 0L0.0 -50.0M0 0L50.0 0.0M0 0L0.0 50.0"
