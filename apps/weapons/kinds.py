"""attacks.json. The keys stand in the order in which they are written."""

from collections.abc import Iterator
from typing import Unpack

from apps.documents.shapes.base import Applies
from apps.weapons.models import Action, Attack, Coin, Weapon
from apps.weapons.rules import MAX_ATTACKS, check_weapon
from contentdb.plugin import (
    ABSENT,
    Absent,
    Child,
    Children,
    Column,
    Doc,
    Finding,
    Group,
    Json,
    KeyOptions,
    ListFormat,
    StoredKind,
    Table,
    Values,
    register_format,
    register_kind,
    sentence,
)

OPTIONAL = Absent.LEFT_OUT

FINDING = Applies({"targets": ("FIND",)}, sentence("when {targets} is {targets:FIND}"))
IN_SIGHT = Applies(
    {**FINDING.siblings, "targetPosition": ("VISIBLE",)},
    sentence("when finding {targetPosition:VISIBLE} targets"),
)
IN_LINE = Applies(
    {**FINDING.siblings, "targetPosition": ("STRAIGHT",)},
    sentence("when finding {targetPosition:STRAIGHT} targets"),
)
IN_NEW_LINE = Applies(
    {**IN_LINE.siblings, "targetDirection": ("FIXED",)},
    sentence(
        "when finding {targetPosition:STRAIGHT} targets in a {targetDirection:FIXED} direction"
    ),
)
FROM_VISIBLE = Applies(
    {"startingPoint": ("VISIBLE",)}, sentence("when {startingPoint} is {startingPoint:VISIBLE}")
)
MOVING = Applies({"move": None}, "for a move")
MOVING_TO_FIXED = Applies(
    {"move": None, "targetFinalPosition": ("FIXED",)},
    sentence("for a move to a {targetFinalPosition:FIXED} final position"),
)


def _range(name: str, column: str, bound: Json = ABSENT, **options: Unpack[KeyOptions]) -> Group:
    bounds = [
        Column(side, f"{column}_{side}", absent=OPTIONAL, initial=bound) for side in ("min", "max")
    ]
    return Group(name, bounds, present=(f"has_{column}", True), noun="range", **options)


ACTION = Table(
    Action,
    [
        Column("damage", absent=OPTIONAL, initial=1),
        Column("targets", initial="FIND"),
        Column("targetAmount", "amount", initial="ONE"),
        Column("skippable"),
        Column(
            "targetPosition", "target_position", absent=OPTIONAL, applies=FINDING, initial="VISIBLE"
        ),
        _range(
            "targetDistance",
            "distance",
            label="distance",
            help="Steps from the start.",
            applies=FINDING,
        ),
        Column("startingPoint", "starting_point", absent=OPTIONAL, initial="ACTIVE_PLAYER"),
        Column("mark", absent=OPTIONAL),
        _range("move", "move", bound=1, help="Steps for each target."),
        Column("targetDirection", "direction", absent=OPTIONAL, applies=IN_LINE),
        Column("goesThroughWalls", "through_walls", absent=OPTIONAL, applies=IN_NEW_LINE),
        Column("targetFinalPosition", "final_position", absent=OPTIONAL, applies=MOVING),
        _range(
            "targetFinalDistance",
            "final_distance",
            label="final distance",
            help="Steps from the start to where the move ends.",
            applies=MOVING_TO_FIXED,
            document_spelling="targetFinalDestination",
        ),
        Column("veto", absent=OPTIONAL),
        Column("andTargets", "and_targets", absent=OPTIONAL),
        Column("andNotStartingPoint", "not_starting_point", absent=OPTIONAL, applies=FROM_VISIBLE),
        Column("visibility", absent=OPTIONAL, applies=IN_SIGHT),
    ],
    declarable=True,
)

ATTACK = Table(
    Attack,
    [
        Column("name"),
        Values("cost", Coin, "colour", absent=OPTIONAL, help="The coins to pay. None is free."),
        Children("actions", ACTION, may_be_empty=False, most=50, help="What happens, in order."),
        Column("basicMustBeFirst", "basic_first", absent=OPTIONAL),
    ],
    name_key="name",
    declarable=True,
)

WEAPON = Table(
    Weapon,
    [
        Column("weaponId", "name", help="The weapon's unique name."),
        Child(
            "basicAttack",
            ATTACK,
            where={"role": "basic"},
            label="basic attack",
            help="The attack that every weapon has.",
        ),
        Child(
            "alternativeAttack",
            ATTACK,
            where={"role": "alternative"},
            absent=OPTIONAL,
            label="alternative attack",
            help="Used instead of the basic attack. Not together with advanced attacks.",
        ),
        Children(
            "advancedAttacks",
            ATTACK,
            where={"role": "advanced"},
            absent=OPTIONAL,
            most=MAX_ATTACKS - 1,
            label="advanced attacks",
            help="Used in addition to the basic attack.",
        ),
        Column(
            "mustExecuteInOrder",
            "in_order",
            absent=OPTIONAL,
            applies=Applies({"advancedAttacks": None}, "on a weapon with advanced attacks"),
        ),
    ],
    name_key="weaponId",
    declarable=True,
)


class Weapons(StoredKind):
    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        return check_weapon(doc, malformed=malformed)


WEAPONS = register_kind(Weapons(WEAPON))


class AttacksFile(ListFormat):
    name = "attacks.json"
    defining_keys = ("weaponId", "basicAttack")
    kind = WEAPONS


register_format(AttacksFile())
