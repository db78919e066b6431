"""Whether a move to a fixed position is sure to have a block to end on."""

import math
from collections.abc import Sequence

from contentdb.plugin import Doc


def surely_reaches(action: Doc, earlier: Sequence[Doc]) -> bool:
    """Whether the move can always bring its target onto the starting point.

    `earlier` holds the actions of the same attack that come before it.
    """
    if "andTargets" in action or _bounds(action, "targetFinalDistance")[0] > 0:
        return False
    finder = _measured_by(action, earlier)
    if finder is None or finder["targetAmount"] == "ROOM":  # a room reaches past the distance
        return False
    shortest, longest = _bounds(action, "move")
    nearest, farthest = _bounds(finder, "targetDistance")
    return shortest <= nearest and farthest <= longest


def _measured_by(action: Doc, earlier: Sequence[Doc]) -> Doc | None:
    """The action whose `targetDistance` says how far this move has to go, if any does."""
    if action["targets"] == "FIND":
        return action if action.get("targetPosition") == "FIXED" else None
    if (action["targets"], action.get("startingPoint")) != ("SELF", "PREVIOUS_TARGET"):
        return None
    for index in reversed(range(len(earlier))):
        other = earlier[index]
        if "move" in other or other["targetAmount"] == "ROOM":
            return None
        if other["targets"] == "FIND":
            following = [*earlier, action][index + 1]
            may_be_passed_over = other["skippable"] and following["skippable"]
            from_shooter = other.get("startingPoint") == "ACTIVE_PLAYER"
            is_sure = from_shooter and not may_be_passed_over and "andTargets" not in other
            return other if is_sure else None
    return None


def _bounds(action: Doc, key: str) -> tuple[float, float]:
    bounds = action.get(key, {})
    return bounds.get("min", 0), bounds.get("max", math.inf)
