"""Reading the parts of a weapon's document."""

from typing import NamedTuple

from apps.weapons.choices import AttackRole
from contentdb.plugin import Doc, Path, rows

INHERITING = ("INHERIT_LAST", "INHERIT_ALL")
AREAS = ("BLOCK", "ROOM")


class Slot(NamedTuple):
    role: AttackRole
    path: Path
    attack: Doc


def attacks_of(weapon: Doc) -> list[Slot]:
    """The attacks that could be read, the basic one first."""
    singles = ((AttackRole.BASIC, "basicAttack"), (AttackRole.ALTERNATIVE, "alternativeAttack"))
    return [
        *(Slot(role, (key,), weapon[key]) for role, key in singles if weapon.get(key)),
        *(
            Slot(AttackRole.ADVANCED, ("advancedAttacks", i), a)
            for i, a in rows(weapon, "advancedAttacks")
        ),
    ]


def damage_of(attack: Doc) -> int:
    return sum(action.get("damage", 0) for action in attack["actions"])


def ends_at_fixed_position(action: Doc) -> bool:
    return "move" in action and action.get("targetFinalPosition") == "FIXED"
