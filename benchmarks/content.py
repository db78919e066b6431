"""Generated weapons. The same size always gives the same file, and begins any larger one."""

from random import Random

from apps.documents.values import Json

_COLOURS = ["RED", "BLUE", "YELLOW"]


def weapons(count: int) -> Json:
    """Two attacks and three and a half actions each, on average."""
    dice = Random(1)
    file = []
    for number in range(count):
        weapon = {"weaponId": f"Weapon {number}", "basicAttack": _attack("basic", 2, dice)}
        other = _attack("other", 1 + number % 2, dice)
        file.append(
            weapon | ({"alternativeAttack": other} if number % 3 else {"advancedAttacks": [other]})
        )
    return file


def _attack(name: str, actions: int, dice: Random) -> Json:
    first = {
        "damage": dice.randint(1, 3),
        "targets": "FIND",
        "targetAmount": dice.choice(["ONE", "BLOCK", "ALL"]),
        "skippable": False,
        "targetPosition": dice.choice(["VISIBLE", "FIXED"]),
        "targetDistance": {"min": dice.randint(0, 1), "max": dice.randint(1, 3)},
        "startingPoint": "ACTIVE_PLAYER",
    }
    effect: Json = dice.choice([{"mark": 1}, {"damage": 1}, {"move": {"min": 1, "max": 2}}])
    second = {**effect, "targets": "INHERIT_LAST", "targetAmount": "ONE", "skippable": False}
    cost = dice.choices(_COLOURS, k=dice.randint(1, 3))
    return {"name": name, "cost": cost, "actions": [first, second][:actions]}
