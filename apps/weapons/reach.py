"""Whether a move to a fixed position is sure to have a block to end on, and what would make it."""

import math
from collections.abc import Iterator, Sequence

from contentdb.plugin import Doc, sentence

_END_ANYWHERE = sentence("clear {targetFinalPosition} and {targetFinalDistance}")


def advice_on_reach(action: Doc, earlier: Sequence[Doc]) -> str:
    """All that must change before the move can always bring its target onto the starting point.

    Empty if it can already. `earlier` holds the actions of the same attack that come before it.
    """
    finder = action if action["targets"] == "FIND" else _measured_by(action, earlier)
    if finder is None:
        return sentence(
            "Nothing makes sure how far away they are by then, so {}, which lets the move end "
            "anywhere.",
            _END_ANYWHERE,
        )
    if not (steps := list(_steps(action, finder))):
        return ""
    all_steps = sentence(", and ".join(["{}"] * len(steps)), *steps)
    return sentence("To make sure, {}. Or {}.", all_steps, _END_ANYWHERE)


def _steps(action: Doc, finder: Doc) -> Iterator[str]:
    if finder is action and action.get("targetPosition") != "FIXED":
        distance = "" if "targetDistance" in action else sentence(" with any {targetDistance}")
        yield sentence("set {targetPosition} to {targetPosition:FIXED}{}", distance)
    if finder["targetAmount"] == "ROOM":  # a room reaches past the distance
        yield sentence("set {targetAmount} to {targetAmount:BLOCK}")
    if "andTargets" in action:
        yield sentence("clear {andTargets}")
    if _bounds(action, "targetFinalDistance")[0] > 0:
        yield sentence("let {targetFinalDistance} start at 0")
    shortest, longest = _bounds(action, "move")
    nearest, farthest = _bounds(finder, "targetDistance")
    if shortest > nearest:
        yield sentence("lower the min of {move} to {}", str(nearest))
    if farthest == math.inf > longest:
        yield sentence("clear the max of {move}")
    elif farthest > longest:
        yield sentence("raise the max of {move} to {}", str(farthest))


def _measured_by(action: Doc, earlier: Sequence[Doc]) -> Doc | None:
    """The earlier action whose `targetDistance` says how far this move has to go, if any does."""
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
