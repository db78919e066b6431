"""Each built-in file, in any size."""

from random import Random

from benchmarks.content import weapons


def skills(count):
    dice = Random(2)
    return [
        {
            "name": f"skill_{number}",
            "cooldown_ms": dice.randrange(100, 9000, 50),
            "is_passive": False,
            "mechanics": [_mechanic(dice) for _ in range(1 + number % 2)],
            "execution_duration_ms": dice.randrange(0, 900, 50),
        }
        for number in range(count)
    ]


def _mechanic(dice):
    effects, projectile = [f"effect_{dice.randrange(8)}"], f"projectile_{dice.randrange(4)}"
    hit = {"damage": dice.randint(1, 50), "range": 300, "cone_angle": 90, "on_hit_effects": effects}
    return dice.choice(
        [
            {"Hit": hit},
            {"GiveEffect": {"effects_to_give": effects}},
            {"MultiShoot": {"projectile": projectile, "count": 3, "cone_angle": 40}},
        ]
    )


def mutations(count):
    """In families of ten, each a small tree."""
    dice = Random(3)
    file = {}
    for number in range(count):
        family, index = f"family_{number // 10}", number % 10
        needs = [f"{family}.part_{dice.randrange(index)}"] if index else []
        stats = {"speed": float(dice.randint(1, 9)), "health": float(dice.randint(-3, 9))}
        file[f"{family}.part_{index}"] = {
            "name": f"Part {number}",
            "required": {"knowledge": 1.0, "mutations": needs, "size": 0.0},
            "exclude": [f"{family}.part_8"] if index == 9 and "8" not in needs[0][-1] else [],
            "size": 1.5,
            "effects": [{"target": "self", "activation": "always", "chance": 1.0, "stats": stats}],
            "biomass_cost": float(dice.randint(5, 50)),
            "description": "A generated mutation.",
        }
    return file


GENERATORS = {
    "attacks.json": weapons,
    "skills.json": skills,
    "mutations.json": mutations,
}
