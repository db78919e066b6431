"""Each rule, with a weapon that breaks it and a near miss that does not."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.making import action, aimed_at, attack, codes, problems, weapon

STRAIGHT = {"targetPosition": "STRAIGHT", "targetDirection": "FIXED"}
ONWARD = action(**STRAIGHT | {"targetDirection": "INHERIT"}, skippable=True)
INHERITS = action(startingPoint="INHERIT")
PULL = {"damage": ..., "targetPosition": "FIXED", "targetDistance": {"max": 2}}
PULL |= {"targetFinalPosition": "FIXED", "targetFinalDistance": {"max": 0}}
STEP = aimed_at("SELF", damage=..., move={"max": 1})


def advanced(*actions, basic=(), **options):
    return weapon(*basic, advancedAttacks=[attack(*actions, name="more", **options)])


def one(**changes):
    return weapon(action(**changes))


def charge(*between, found=(), **changes):
    """Hit somebody at distance 1, and step onto their block."""
    finder = action(**{"targetPosition": "FIXED", "targetDistance": {"max": 1}} | dict(found))
    onto = {"targetFinalPosition": "FIXED", "targetFinalDistance": {"max": 0}}
    step = STEP | onto | {"startingPoint": "PREVIOUS_TARGET"} | changes
    return weapon(action(), finder | {"skippable": True}, *between, step)


CASES = [
    ("one-effect", one(mark=1), one(mark=1, damage=...)),
    ("one-effect", one(damage=...), one(damage=..., move={})),
    ("out-of-range", one(damage=0), one(damage=1)),
    ("out-of-range", one(targetDistance={"min": -1}), one(targetDistance={"min": 0})),
    (
        "out-of-range",
        one(targetDistance={"min": 2, "max": 1}),
        one(targetDistance={"min": 1, "max": 1}),
    ),
    ("out-of-range", weapon(basicAttack=attack(actions=[])), weapon()),
    ("bad-choice", one(targetAmount="SOME"), one(targetAmount="ALL")),
    ("missing-key", one(startingPoint=...), weapon(aimed_at("SELF"))),
    ("missing-key", one(targetPosition=...), weapon()),
    ("missing-key", one(targetPosition="FIXED"), one(targetPosition="FIXED", targetDistance={})),
    ("missing-key", one(targetPosition="STRAIGHT"), one(**STRAIGHT)),
    ("missing-key", one(**PULL | {"targetFinalDistance": ...}, move={}), one(**PULL, move={})),
    (
        "alternative-and-advanced",
        advanced() | {"alternativeAttack": attack(name="or")},
        weapon(alternativeAttack=attack(name="or"), advancedAttacks=[]),
    ),
    ("duplicate-name", weapon(alternativeAttack=attack()), advanced()),
    (
        "direction-not-inheritable",
        weapon(action(), ONWARD),
        weapon(action(**STRAIGHT), STEP, ONWARD),
    ),
    (
        "direction-not-inheritable",
        advanced(ONWARD, basic=[action(**STRAIGHT)]),
        advanced(action(**STRAIGHT), ONWARD),
    ),
    (
        "veto-needs-advanced",
        one(veto="HIT_BY_ADVANCED"),
        advanced(basic=[action(veto="HIT_BY_ADVANCED")]),
    ),
    (
        "self-with-area",
        weapon(aimed_at("SELF", targetAmount="ROOM")),
        weapon(aimed_at("SELF", targetAmount="ROOM", veto="LAST_HIT")),
    ),
    ("no-starting-point", advanced(INHERITS), advanced(INHERITS, basicMustBeFirst=True)),
    ("no-starting-point", advanced(INHERITS), advanced(INHERITS) | {"mustExecuteInOrder": True}),
    (
        "no-starting-point",
        weapon(alternativeAttack=attack(INHERITS, name="or")),
        weapon(alternativeAttack=attack(action(startingPoint="INHERIT_IF_PRESENT"), name="or")),
    ),
    (
        "no-starting-point",
        advanced(aimed_at("INHERIT_LAST", startingPoint="INHERIT")),
        advanced(aimed_at("INHERIT_LAST")),
    ),
    (
        "no-previous-target",
        one(startingPoint="PREVIOUS_TARGET"),
        weapon(action(), action(startingPoint="PREVIOUS_TARGET", skippable=True)),
    ),
    (
        "no-previous-target",
        weapon(STEP, aimed_at("INHERIT_LAST")),
        weapon(STEP, aimed_at("INHERIT_LAST", skippable=True)),
    ),
    (
        "no-previous-target",
        advanced(
            action(startingPoint="PREVIOUS_TARGET"),
            basic=[action(skippable=True)],
            basicMustBeFirst=True,
        ),
        advanced(action(startingPoint="PREVIOUS_TARGET"), basicMustBeFirst=True),
    ),
    ("may-find-nobody", weapon(action(), action()), weapon(action(), action(skippable=True))),
    (
        "may-find-nobody",
        weapon(aimed_at("SELF", targetAmount="BLOCK", andTargets="INCLUDE_LAST")),
        weapon(aimed_at("SELF", andTargets="INCLUDE_LAST")),
    ),
    ("may-not-reach", one(**PULL, move={"max": 1}), one(**PULL, move={"max": 2})),
    (
        "may-not-reach",
        one(**PULL, move={"max": 2}, targetAmount="ROOM"),
        one(**PULL, move={"max": 2}, targetAmount="BLOCK"),
    ),
    ("may-not-reach", charge(skippable=True), charge()),
    (
        "may-not-reach",
        charge(found={"targetAmount": "ROOM"}),
        charge(found={"targetAmount": "ALL"}),
    ),
    ("may-not-reach", charge(found={"damage": ..., "move": {}}), charge()),
    ("may-not-reach", charge(found={"andTargets": "INCLUDE_LAST"}), charge()),
    ("may-not-reach", charge(found={"startingPoint": "PREVIOUS_TARGET"}), charge()),
    ("may-not-reach", charge(STEP), charge(aimed_at("INHERIT_LAST"))),
    (
        "may-not-reach",
        charge(aimed_at("INHERIT_LAST", targetAmount="ROOM")),
        charge(aimed_at("INHERIT_LAST", targetAmount="BLOCK")),
    ),
    ("huge-number", one(damage=10_001), one(damage=10_000)),
    ("huge-number", one(damage=..., mark=10_001), one(damage=..., mark=10_000)),
    ("huge-number", one(damage=..., move={"min": 10_001}), one(damage=..., move={"min": 10_000})),
    ("huge-number", one(targetDistance={"max": 10_001}), one(targetDistance={"max": 10_000})),
    (
        "may-have-no-start",
        weapon(action(), action(startingPoint="VISIBLE", skippable=True)),
        one(startingPoint="VISIBLE"),
    ),
    ("never-usable", weapon(aimed_at("INHERIT_LAST")), advanced(aimed_at("INHERIT_LAST"))),
    ("no-effect", weapon(aimed_at("SELF", targetDistance={})), one(targetDistance={})),
    ("no-effect", one(goesThroughWalls=True), one(goesThroughWalls=True, **STRAIGHT)),
    ("no-effect", one(visibility=False, **STRAIGHT), one(visibility=False)),
    (
        "no-effect",
        one(andNotStartingPoint="ACTIVE_PLAYER"),
        one(andNotStartingPoint="ACTIVE_PLAYER", startingPoint="VISIBLE"),
    ),
    (
        "no-effect",
        one(targetFinalPosition="STRAIGHT"),
        one(targetFinalPosition="STRAIGHT", damage=..., move={}),
    ),
    (
        "no-effect",
        weapon(basicAttack=attack(basicMustBeFirst=True)),
        advanced(basicMustBeFirst=True),
    ),
    ("no-effect", weapon(mustExecuteInOrder=True), advanced() | {"mustExecuteInOrder": True}),
]


@pytest.mark.parametrize(("code", "broken", "near_miss"), CASES, ids=[case[0] for case in CASES])
def test_rule(code, broken, near_miss):
    assert codes([broken]) == [code]
    assert codes([near_miss]) == []


def test_vetoing_all_that_is_inherited_is_an_error():
    def second(**changes):
        return [weapon(action(), aimed_at("INHERIT_ALL", veto="ALL_PREVIOUS", **changes))]

    assert "no-previous-target" in codes(second())
    assert "no-previous-target" not in codes(second(targetAmount="BLOCK"))


def test_two_weapons_may_not_share_a_name():
    assert codes([weapon(), weapon()]) == ["duplicate-name"]


def test_the_message_names_the_order_that_fails():
    (problem,) = problems([advanced(INHERITS, basic=[STEP], basicMustBeFirst=True)])
    assert problem.message.startswith("Fork › more › action 1 inherits a starting point")
    assert "after only jab" in problem.message


def test_order_of_play_is_not_checked_in_a_malformed_weapon():
    assert codes([advanced(INHERITS, basic=[action(damage=0)])]) == ["out-of-range"]


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(st.sampled_from([action(), INHERITS, STEP]), st.booleans()),
        min_size=2,
        max_size=4,
    )
)
def test_the_search_agrees_with_trying_every_order(parts):
    attacks = [
        attack(a, name=f"a{n}", basicMustBeFirst=w and n > 0) for n, (a, w) in enumerate(parts)
    ]

    def crashes(order):
        for position, index in enumerate(order):
            if attacks[index]["basicMustBeFirst"] and 0 not in order[:position]:
                return False
            if parts[index][0] is not STEP:
                return parts[index][0] is INHERITS
        return False

    found = codes([weapon(basicAttack=attacks[0], advancedAttacks=attacks[1:])])
    assert ("no-starting-point" in found) == any(map(crashes, permutations(range(len(parts)))))
