"""The rules across the attacks and actions of one weapon."""

from collections.abc import Iterator

from apps.documents.problems import HUGE_NUMBER, NO_EFFECT
from apps.documents.values import leaves
from apps.weapons import codes
from apps.weapons.attacks import AREAS, Slot, attacks_of, ends_at_fixed_position
from apps.weapons.choices import AttackRole
from apps.weapons.orders_of_play import check_orders_of_play
from apps.weapons.reach import advice_on_reach
from contentdb.plugin import BAD, DUPLICATE_NAME, Doc, Finding, Json, Path, sentence

MAX_ATTACKS = 20
HUGE = 10_000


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
            text = sentence(
                "has {basicMustBeFirst}, which the game only reads on an advanced attack. "
                "Remove it."
            )
            yield Finding(NO_EFFECT, (*slot.path, "basicMustBeFirst"), text)
        yield from _check_actions(
            slot, has_advanced="advancedAttacks" in weapon, malformed=malformed
        )
    if not malformed:
        yield from check_orders_of_play(weapon, slots)


def _check_actions(slot: Slot, *, has_advanced: bool, malformed: bool) -> Iterator[Finding]:
    finder: Json = None  # the nearest earlier action that finds targets; BAD if that is unknown
    earlier: list[Doc] = []  # those that could be read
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
        yield from _check_risks(action, at, is_first=index == 0)
        yield from _check_reach(action, earlier, at) if len(earlier) == index else ()
        yield from _check_sizes(action, at)
        earlier.append(action)
        if action["targets"] == "FIND":
            finder = action if "targetPosition" in action else BAD


def _check_direction(action: Doc, finder: Json, at: Path) -> Iterator[Finding]:
    inherits = _is_straight(action) and action.get("targetDirection") == "INHERIT"
    if inherits and finder is not BAD and not (finder and _is_straight(finder)):
        text = sentence(
            "inherits a direction, but the last action of this attack to find targets did not go "
            "in a straight line, so the game crashes. Make that one {targetPosition:STRAIGHT}, or "
            "this one {targetDirection:FIXED}."
        )
        yield Finding(codes.DIRECTION_NOT_INHERITABLE, (*at, "targetDirection"), text)


def _is_straight(action: Doc) -> bool:
    return action["targets"] == "FIND" and action.get("targetPosition") == "STRAIGHT"


def _check_risks(action: Doc, at: Path, *, is_first: bool) -> Iterator[Finding]:
    if not (is_first or action["skippable"]) and (action["targets"] == "FIND" or "veto" in action):
        text = sentence(
            "is mandatory, but may find nobody after the attack has begun, and then the game "
            "crashes. Turn on {skippable}."
        )
        yield Finding(codes.MAY_FIND_NOBODY, (*at, "skippable"), text)
    elif _is_around_shooter(action) and "andTargets" in action and "veto" not in action:
        text = sentence(
            "affects those around the shooter, and the game crashes when nobody is there. Set "
            "{targets} to {targets:FIND} at a {targetDistance} of 0 instead{}.",
            "" if is_first or action["skippable"] else sentence(", and turn on {skippable}"),
        )
        yield Finding(codes.MAY_FIND_NOBODY, (*at, "targetAmount"), text)
    if not is_first and action.get("startingPoint") == "VISIBLE":
        text = sentence(
            "asks for a visible block after the attack has begun, and the game crashes when none "
            "has a target. Set {startingPoint} to {startingPoint:INHERIT_IF_PRESENT}. Only the "
            "first action can safely ask."
        )
        yield Finding(codes.MAY_HAVE_NO_START, (*at, "startingPoint"), text)


def _is_around_shooter(action: Doc) -> bool:
    return action["targets"] == "SELF" and action["targetAmount"] in AREAS


def _check_reach(action: Doc, earlier: list[Doc], at: Path) -> Iterator[Finding]:
    if ends_at_fixed_position(action) and (advice := advice_on_reach(action, earlier)):
        text = sentence(
            "moves its targets to a fixed position that they may be unable to reach, and then the "
            "game crashes. {}",
            advice,
        )
        yield Finding(codes.MAY_NOT_REACH, (*at, "targetFinalPosition"), text)


def _check_sizes(action: Doc, at: Path) -> Iterator[Finding]:
    for key in ("damage", "mark", "move", "targetDistance", "targetFinalDistance"):
        for path, number in leaves(action[key], (key,)) if key in action else ():
            if path[1:] in ((), ("min",), ("max",)) and number > HUGE:
                advice = "Leave it out to mean the whole board" if "max" in path else "Lower it"
                text = (
                    f"has more than {HUGE:,} for {' '.join(map(str, path))}. The game makes an "
                    f"object or a loop of each unit, and runs out of memory or time. {advice}."
                )
                yield Finding(HUGE_NUMBER, (*at, *path), text)
