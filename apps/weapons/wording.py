"""An attack as rules text. A key that the game ignores where it stands is not mentioned."""

from apps.documents.phrases import counted
from apps.weapons.attacks import AREAS, ends_at_fixed_position
from contentdb.plugin import Doc, Json

_STARTS = {
    "ACTIVE_PLAYER": "your block",
    "VISIBLE": "a block you can see",
    "PREVIOUS_TARGET": "the block of the last enemy hit",
    "INHERIT": "the previous starting point",
    "INHERIT_IF_PRESENT": "the previous starting point or else your block",
}
_VETOES = {
    "LAST_HIT": "the last enemy hit",
    "ALL_PREVIOUS": "anyone already hit",
    "ALL_PREVIOUS_BLOCKS": "anyone on a block already hit",
    "HIT_BY_ADVANCED": "anyone hit by an advanced attack",
}
_TIMES = {1: "once", 2: "twice"}


def rules_text(attack: Doc) -> str:
    """Such as "Deal 2 damage to one target you can see, then mark it once."."""
    text, previous = "", None
    for action in attack["actions"]:
        clause = _clause(action, previous)
        if action["skippable"]:
            text += f". Then you may {clause}" if text else f"You may {clause}"
        else:
            text += f", then {clause}" if text else clause[0].upper() + clause[1:]
        previous = action
    return f"{text}."


def _clause(action: Doc, previous: Doc | None) -> str:
    whom = "it" if _is_same_enemy(action, previous) else _whom(action)
    if "damage" in action:
        clause = f"deal {action['damage']} damage to {whom}"
    elif action.get("mark") in _TIMES and whom == "it":
        clause = f"mark it {_TIMES[action['mark']]}"
    elif "mark" in action:
        clause = f"put {counted(action['mark'], 'mark')} on {whom}"
    elif action["targets"] == "FIND":
        is_one = action["targetAmount"] == "ONE" and "andTargets" not in action
        clause = f"choose {whom} and move {'it' if is_one else 'them'} {_move(action)}"
    else:
        clause = f"move {whom} {_move(action)}"
    only_sets_start = action["targets"] != "FIND" and not ends_at_fixed_position(action)
    if only_sets_start and action.get("startingPoint") in ("VISIBLE", "PREVIOUS_TARGET"):
        clause += f" (from here on, count from {_start(action)})"
    return clause


def _is_same_enemy(action: Doc, previous: Doc | None) -> bool:
    def is_one(each: Doc, *targets: str) -> bool:
        plain = "andTargets" not in each and (each is previous or "veto" not in each)
        return each["targets"] in targets and each["targetAmount"] == "ONE" and plain

    if previous is None or (previous["skippable"] and action["skippable"]):
        return False  # a skipped action hits nobody
    return is_one(action, "INHERIT_LAST") and is_one(previous, "FIND", "INHERIT_LAST")


def _whom(action: Doc) -> str:
    amount = action["targetAmount"]
    match action["targets"]:
        case "FIND":
            whom = f"{'every' if amount == 'ALL' else 'one'} target {_where(action)}"
        case "INHERIT_ALL":
            whom = f"{'every' if amount == 'ALL' else 'one'} enemy hit so far"
        case "INHERIT_LAST":
            whom = "the last enemy hit"
        case _:
            whom = "you" if amount in AREAS else "yourself"
    if (action["targets"], amount, action.get("targetPosition")) == ("FIND", "BLOCK", "FIXED"):
        is_here = action["targetDistance"].get("max") == 0
        whom = f"every enemy {'' if is_here else 'on one block '}{_where(action)}"
    elif amount in AREAS:
        area = "on the same block" if amount == "BLOCK" else "in the same room"
        whom = f"every enemy {area} as {whom}"
    if "veto" in action:
        whom += f" (except {_VETOES[action['veto']]})"
    return whom + (", as well as the last enemy hit" if "andTargets" in action else "")


def _start(action: Doc) -> str:
    start = action.get("startingPoint", "INHERIT")
    other = start == "VISIBLE" and "andNotStartingPoint" in action
    return _STARTS[start] + (" (not your own)" if other else "")


def _where(action: Doc) -> str:
    start, distance = _start(action), action.get("targetDistance", {})
    if action["targetPosition"] == "FIXED":
        return _away_from(distance, start)
    if action["targetPosition"] == "VISIBLE":
        seen = action.get("visibility", True)
        if action["startingPoint"] == "ACTIVE_PLAYER":
            where = "you can see" if seen else "you cannot see"
        else:
            where = f"{'visible' if seen else 'hidden'} from {start}"
    elif action["targetDirection"] == "INHERIT":
        where = f"in the same direction from {start}"
    else:
        walls = ", through walls" if action.get("goesThroughWalls") else ""
        where = f"in a straight line from {start}{walls}"
    return f"{where} ({_steps(distance)} away)" if _is_limited(distance) else where


def _move(action: Doc) -> str:
    steps = _steps(action["move"])
    if not ends_at_fixed_position(action):
        return f"{steps} in a straight line" if "targetFinalPosition" in action else steps
    start = "that block" if action["targets"] == "FIND" else _start(action)
    return f"{steps}, ending {_away_from(action['targetFinalDistance'], start)}"


def _away_from(bounds: Json, start: str) -> str:
    return f"on {start}" if bounds.get("max") == 0 else f"{_steps(bounds)} from {start}"


def _is_limited(bounds: Json) -> bool:
    return "max" in bounds or bounds.get("min", 0) > 0


def _steps(bounds: Json) -> str:
    low, high = bounds.get("min", 0), bounds.get("max")
    if high is None:
        return f"at least {counted(low, 'step')}" if low else "any number of steps"
    if low == high:
        return f"exactly {counted(low, 'step')}"
    return f"{low} to {high} steps" if low else f"up to {counted(high, 'step')}"
