import pytest
from hypothesis import given

from apps.weapons.wording import rules_text
from tests import strategies
from tests.making import action, aimed_at, attack, content

MARK_LAST = aimed_at("INHERIT_LAST", damage=..., mark=1)


@pytest.mark.parametrize(
    ("actions", "text"),
    [
        (
            [action(damage=2), MARK_LAST],
            "Deal 2 damage to one target you can see, then mark it once.",
        ),
        (
            [action(targetAmount="ALL", visibility=False, targetDistance={"min": 2}), MARK_LAST],
            "Deal 1 damage to every target you cannot see (at least 2 steps away), then put 1 mark "
            "on the last enemy hit.",
        ),
        (
            [action(targetPosition="FIXED", targetDistance={"max": 0}, targetAmount="ROOM")],
            "Deal 1 damage to every enemy in the same room as one target on your block.",
        ),
        (
            [action(targetPosition="STRAIGHT", targetDirection="FIXED", goesThroughWalls=True)],
            "Deal 1 damage to one target in a straight line from your block, through walls.",
        ),
        (
            [action(targetPosition="FIXED", targetDistance={"max": 0}, targetAmount="BLOCK")],
            "Deal 1 damage to every enemy on your block.",
        ),
        (
            [action(damage=..., move={"max": 2}, targetFinalPosition="STRAIGHT")],
            "Choose one target you can see and move it up to 2 steps in a straight line.",
        ),
        (
            [aimed_at("SELF", damage=..., move={"min": 1, "max": 2}, skippable=True)],
            "You may move yourself 1 to 2 steps.",
        ),
        (
            [action(), action(skippable=True, veto="LAST_HIT", goesThroughWalls=True)],
            "Deal 1 damage to one target you can see. Then you may deal 1 damage to one target you "
            "can see (except the last enemy hit).",
        ),
        (
            [
                action(),
                aimed_at(
                    "INHERIT_ALL",
                    damage=...,
                    move={"max": 1},
                    targetAmount="ALL",
                    startingPoint="ACTIVE_PLAYER",
                    targetFinalPosition="FIXED",
                    targetFinalDistance={"max": 0},
                ),
            ],
            "Deal 1 damage to one target you can see, then move every enemy hit so far up to 1 "
            "step, ending on your block.",
        ),
    ],
)
def test_an_attack_reads_as_rules(actions, text):
    assert rules_text(attack(*actions)) == text


@given(strategies.weapons)
def test_every_valid_attack_has_rules_text(weapon):
    (record,) = content([weapon]).of("weapons").values()
    basic = record.doc["basicAttack"]
    text = rules_text(basic)
    assert "_" not in text
    assert text.lower().count("you may") == sum(each["skippable"] for each in basic["actions"])
    assert text.count("(except") == sum("veto" in each for each in basic["actions"])
