"""The rules across the attacks and actions of one weapon."""

import math
from collections.abc import Iterator

from apps.weapons import codes
from apps.weapons.attacks import AREAS, Slot, attacks_of, ends_at_fixed_position
from apps.weapons.choices import AttackRole
from apps.weapons.play import check_orders_of_play
from contentdb.plugin import BAD, DUPLICATE_NAME, NO_EFFECT, Doc, Finding, Json, Path, leaves

MAX_ATTACKS = 20


def check_weapon(weapon: Doc, *, malformed: bool) -> Iterator[Finding]:
    slots = attacks_of(weapon)
    if "alternativeAttack" in weapon and "advancedAttacks" in weapon:
        malformed = True
        text = (
            "cannot stand beside advanced attacks: the game loads only one sort. Remove it, or "
            "make it an advanced attack."
        )
        yield Finding(codes.ALTERNATIVE_AND_ADVANCED, ("alternativeAttack",), text)
    names = set()
    for slot in slots:
        if (name := slot.attack.get("name")) and name in names:
            text = "has the name of another attack of this weapon. Rename one."
            yield Finding(DUPLICATE_NAME, (*slot.path, "name"), text)
        names.add(name)
        if slot.role != AttackRole.ADVANCED and slot.attack.get("basicMustBeFirst"):
            text = (
                "has basicMustBeFirst, which the game only reads on an advanced attack. Remove it."
            )
            yield Finding(NO_EFFECT, (*slot.path, "basicMustBeFirst"), text)
        yield from _check_actions(
            slot, has_advanced="advancedAttacks" in weapon, malformed=malformed
        )
    if not malformed:
        yield from check_orders_of_play(weapon, slots)


def _check_actions(slot: Slot, *, has_advanced: bool, malformed: bool) -> Iterator[Finding]:
    finder: Json = None  # the nearest earlier action that finds targets; BAD if that is unknown
    for index, action in enumerate(slot.attack.get("actions") or ()):
        if action is BAD or (malformed and any(value is BAD for _, value in leaves(action))):
            finder = BAD
            continue
        at = (*slot.path, "actions", index)
        if action.get("veto") == "HIT_BY_ADVANCED" and not has_advanced:
            text = (
                "rules out those hit by an advanced attack, but the weapon has none, and the game "
                "crashes looking for them. Choose another veto."
            )
            yield Finding(codes.VETO_NEEDS_ADVANCED, (*at, "veto"), text)
        yield from _check_direction(action, finder, at)
        yield from _check_risks(action, finder, at, is_first=index == 0)
        if action["targets"] == "FIND":
            finder = action if "targetPosition" in action else BAD


def _check_direction(action: Doc, finder: Json, at: Path) -> Iterator[Finding]:
    inherits = _is_straight(action) and action.get("targetDirection") == "INHERIT"
    if inherits and finder is not BAD and not (finder and _is_straight(finder)):
        text = (
            "inherits a direction, but the last action of this attack to find targets did not go "
            "in a straight line, so the game crashes. Make that one STRAIGHT, or this one FIXED."
        )
        yield Finding(codes.DIRECTION_NOT_INHERITABLE, (*at, "targetDirection"), text)


def _is_straight(action: Doc) -> bool:
    return action["targets"] == "FIND" and action.get("targetPosition") == "STRAIGHT"


def _check_risks(action: Doc, finder: Json, at: Path, *, is_first: bool) -> Iterator[Finding]:
    if not (is_first or action["skippable"]) and (action["targets"] == "FIND" or "veto" in action):
        text = (
            "is mandatory, but may find nobody after the attack has begun, and then the game "
            "crashes. Make it skippable."
        )
        yield Finding(codes.MAY_FIND_NOBODY, (*at, "skippable"), text)
    elif _is_around_shooter(action) and "andTargets" in action and "veto" not in action:
        text = (
            "affects those around the shooter, and the game crashes when nobody is there. Find "
            "targets at distance 0 instead."
        )
        yield Finding(codes.MAY_FIND_NOBODY, (*at, "targetAmount"), text)
    if ends_at_fixed_position(action) and finder is not BAD and not _surely_reaches(action, finder):
        text = (
            "moves its targets to a fixed position that they may be unable to reach, and then the "
            "game crashes. Let the move cover the distance at which they are found."
        )
        yield Finding(codes.MAY_NOT_REACH, (*at, "targetFinalPosition"), text)
    if not is_first and action.get("startingPoint") == "VISIBLE":
        text = (
            "asks for a visible block after the attack has begun, and the game crashes when none "
            "has a target. Move it to the first action, or inherit the start."
        )
        yield Finding(codes.MAY_HAVE_NO_START, (*at, "startingPoint"), text)


def _is_around_shooter(action: Doc) -> bool:
    return action["targets"] == "SELF" and action["targetAmount"] in AREAS


def _surely_reaches(action: Doc, finder: Doc | None) -> bool:
    """Whether the move can always bring its target onto the starting point."""
    if action["targets"] == "FIND" and action.get("targetPosition") == "FIXED":
        finder = action
    elif (action["targets"], action.get("startingPoint")) != ("SELF", "PREVIOUS_TARGET"):
        return False
    if not finder or "andTargets" in action or _bounds(action, "targetFinalDistance")[0] > 0:
        return False
    (shortest, longest), (nearest, farthest) = (
        _bounds(action, "move"),
        _bounds(finder, "targetDistance"),
    )
    return shortest <= nearest and farthest <= longest


def _bounds(action: Doc, key: str) -> tuple[float, float]:
    bounds = action.get(key, {})
    return bounds.get("min", 0), bounds.get("max", math.inf)
