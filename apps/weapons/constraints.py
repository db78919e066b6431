"""The rules that one action can break by itself."""

from django.db.models import BaseConstraint, CheckConstraint, F, Q

from apps.documents.problems import ONE_EFFECT
from apps.documents.sentences import Term
from apps.weapons.codes import SELF_WITH_AREA
from contentdb.plugin import MISSING_KEY, OUT_OF_RANGE, Rule, sentence

_DAMAGES, _MARKS, _MOVES = Q(damage__isnull=False), Q(mark__isnull=False), Q(has_move=True)
_FINDS = Q(targets="FIND")


def _needs(column: str, key: str, when: Q, why: str) -> Rule:
    text = sentence("{}, but lacks {}, and the game crashes without it. Add it.", why, Term(key))
    return Rule(f"action_needs_{column}", MISSING_KEY, when=when, text=text, at=(key,))


def _range(column: str, key: str) -> list[BaseConstraint]:
    unbounded = Q((f"{column}_min__isnull", True), (f"{column}_max__isnull", True))
    return [
        Rule(
            f"action_{column}_in_order",
            OUT_OF_RANGE,
            when=Q((f"{column}_min__gt", F(f"{column}_max"))),
            text=sentence(
                "has a {} whose min is above its max, so the game uses the min alone. Swap them.",
                Term(key),
            ),
            at=(key, "min"),
        ),
        CheckConstraint(
            name=f"action_{column}_present", condition=Q((f"has_{column}", True)) | unbounded
        ),
    ]


ACTION_RULES = [
    Rule(
        "action_has_an_effect",
        ONE_EFFECT,
        when=Q(damage__isnull=True, mark__isnull=True, has_move=False),
        text="does nothing, and the game crashes on it. Give it one of damage, mark and move.",
    ),
    Rule(
        "action_has_only_one_effect",
        ONE_EFFECT,
        when=_DAMAGES & _MARKS | _DAMAGES & _MOVES | _MARKS & _MOVES,
        text="has more than one of damage, mark and move, and the game applies only one. "
        "Give each an action of its own.",
    ),
    _needs("starting_point", "startingPoint", _FINDS & Q(starting_point=""), "finds new targets"),
    _needs(
        "target_position", "targetPosition", _FINDS & Q(target_position=""), "finds new targets"
    ),
    _needs(
        "distance",
        "targetDistance",
        _FINDS & Q(target_position="FIXED", has_distance=False),
        "finds targets at a distance",
    ),
    _needs(
        "direction",
        "targetDirection",
        _FINDS & Q(target_position="STRAIGHT", direction=""),
        "finds targets in a straight line",
    ),
    _needs(
        "final_distance",
        "targetFinalDistance",
        _MOVES & Q(final_position="FIXED", has_final_distance=False),
        "moves its targets to a fixed position",
    ),
    Rule(
        "action_self_with_area",
        SELF_WITH_AREA,
        when=Q(targets="SELF", amount__in=["BLOCK", "ROOM"], veto="", and_targets=""),
        text=sentence(
            "targets the shooter with a whole block or room, which the game cannot group. "
            "Set {targetAmount} to {targetAmount:ONE}, or find targets at distance 0."
        ),
        at=("targetAmount",),
    ),
    *_range("move", "move"),
    *_range("distance", "targetDistance"),
    *_range("final_distance", "targetFinalDistance"),
]
