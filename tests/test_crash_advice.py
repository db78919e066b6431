"""Doing what a crash mark says leaves no crash mark and no error."""

import re
from itertools import product

import pytest

from apps.content.problems import problems_of
from apps.documents import problems as common_codes
from apps.documents.problems import Code
from apps.documents.values import ABSENT, with_value
from apps.review.actions.import_files import import_files
from apps.skills.rules import codes as skill_codes
from apps.weapons import codes as weapon_codes
from tests.acting import content_in, form_of, logged_in, page_of
from tests.making import action, aimed_at, hit, problems, skill, upload, weapon
from tests.skills.making import (
    LASTING,
    PERIODIC,
    character,
    config,
    effect,
    game,
    gives,
    leap,
    loot,
    volley,
)

ONTO = {"damage": ..., "targetFinalPosition": "FIXED", "targetFinalDistance": {"max": 0}}
AT_ZERO = {"targetPosition": "FIXED", "targetDistance": {"max": 0}, "targetAmount": "BLOCK"}
AROUND = aimed_at("SELF", targetAmount="BLOCK", andTargets="INCLUDE_LAST")
SLOW = effect("speed Multiplicative 0.9", LASTING, is_reversable=True)


def acts(*actions):
    return [weapon(*actions)]


def given(*args, **changes):
    return config(skill(gives("burn")), effects=[effect(*args, **changes)])


def dashes(*slots, **sections):
    hero = character("leap", "poke", **sections.pop("hero", {}))
    return config(leap(*slots), skill(hit()), characters=[hero], **sections)


def runs(slot):
    return dashes(
        effects=[effect("", PERIODIC, skills_keys_to_execute=[slot])], loots=[loot("burn")]
    )


# The code, a file that has it, the words of its advice, and the file once they are followed.
CASES = [
    (
        "may-find-nobody",
        acts(action(), action()),
        "Turn on skippable",
        acts(action(), action(skippable=True)),
    ),
    (
        "may-find-nobody",
        acts(AROUND),
        "Set targets to FIND at a targetDistance of 0 instead.",
        acts(action(**AT_ZERO)),
    ),
    (
        "may-find-nobody",
        acts(action(), AROUND),
        "of 0 instead, and turn on skippable",
        acts(action(), action(**AT_ZERO, skippable=True)),
    ),
    (
        "may-have-no-start",
        acts(aimed_at("SELF"), action(startingPoint="VISIBLE", skippable=True)),
        "Set startingPoint to INHERIT_IF_PRESENT",
        acts(aimed_at("SELF"), action(startingPoint="INHERIT_IF_PRESENT", skippable=True)),
    ),
    (
        "may-not-reach",
        acts(action(**ONTO, move={"max": 2}, targetDistance={"max": 2})),
        "To make sure, set targetPosition to FIXED.",
        acts(action(**ONTO, move={"max": 2}, targetDistance={"max": 2}, targetPosition="FIXED")),
    ),
    (
        "may-not-reach",
        acts(action(), aimed_at("INHERIT_LAST", **ONTO, move={})),
        "so clear targetFinalPosition and targetFinalDistance",
        acts(action(), aimed_at("INHERIT_LAST", damage=..., move={})),
    ),
    ("huge-number", acts(action(damage=60_000)), "Lower it", acts(action(damage=10_000))),
    (
        "huge-number",
        acts(action(targetDistance={"max": 60_000})),
        "Leave it out",
        acts(action(targetDistance={})),
    ),
    (
        "huge-number",
        config(skill(volley(count=60_000))),
        "Lower the count",
        config(skill(volley())),
    ),
    ("effect-unsupported", given(when="Permanent"), "Make it Instant", given(when="Instant")),
    ("effect-unsupported", given("armour Additive 1"), "size", given("size Additive 1")),
    (
        "effect-unsupported",
        given("size Additive 1", PERIODIC),
        "Give the effect a Duration",
        given("size Additive 1", LASTING),
    ),
    ("effect-unsupported", given("size Additive 1.5"), "a whole number", given("size Additive 2")),
    (
        "effect-unsupported",
        given("size Multiplicative 1,5"),
        "a decimal point",
        given("size Multiplicative 1.5"),
    ),
    (
        "effect-unsupported",
        given("health Multiplicative 0.5", PERIODIC),
        "Use a whole number",
        given("health Multiplicative 2", PERIODIC),
    ),
    (
        "effect-unsupported",
        given("size Override 9", LASTING, is_reversable=True),
        "turn off is_reversable",
        given("size Override 9", LASTING),
    ),
    ("arrival-unsupported", dashes("1"), "Use another slot", dashes("2")),
    ("slot-unsupported", runs("1"), "Use another slot", runs("2")),
    ("dash-without-speed", dashes(hero={"base_speed": 0}), "some speed", dashes()),
    (
        "dash-without-speed",
        dashes(effects=[SLOW], loots=[loot("burn")]),
        "Take out the slowing",
        dashes(effects=[SLOW | {"player_attributes": []}], loots=[loot("burn")]),
    ),
]
BY_A_BUTTON = {"document-spelling", "other-version"}

# Each step that `may-not-reach` can ask for, as the place and the value that it sets.
STEPS = {
    "set targetPosition to FIXED": (("targetPosition",), "FIXED"),
    "with any targetDistance": (("targetDistance",), {}),
    "set targetAmount to BLOCK": (("targetAmount",), "BLOCK"),
    "clear andTargets": (("andTargets",), ABSENT),
    "let targetFinalDistance start at 0": (("targetFinalDistance", "min"), 0),
    "clear the max of move": (("move", "max"), ABSENT),
}


def grave(found):
    return [problem for problem in found if problem.is_error or problem.code.crash]


def test_every_crash_code_has_a_case():
    codes = [c for each in (common_codes, skill_codes, weapon_codes) for c in vars(each).values()]
    crashing = {code.name for code in codes if isinstance(code, Code) and code.crash}
    assert crashing == {case[0] for case in CASES} | BY_A_BUTTON


@pytest.mark.parametrize(("code", "before", "advice", "after"), CASES)
def test_following_the_advice_clears_the_mark(code, before, advice, after):
    (mark,) = grave(problems(before))
    assert mark.code.name == code
    assert advice in mark.text
    assert grave(problems(after)) == []


def test_the_advice_on_reach_names_every_step_for_any_search():
    for where, distance, amount, also, final, move in product(
        ["VISIBLE", "FIXED", "STRAIGHT"],
        [..., {"min": 1}, {"min": 1, "max": 3}],
        ["ONE", "ROOM"],
        [..., "INCLUDE_LAST"],
        [{"max": 0}, {"min": 1, "max": 1}],
        [{"min": 2, "max": 2}, {"max": 1}],
    ):
        pull = action(
            **ONTO | {"targetFinalDistance": final},
            targetPosition=where,
            targetDirection="FIXED" if where == "STRAIGHT" else ...,
            targetDistance={} if (where, distance) == ("FIXED", ...) else distance,
            targetAmount=amount,
            andTargets=also,
            move=move,
        )
        (mark,) = grave(problems(acts(pull)))
        for words, (path, value) in STEPS.items():
            pull = with_value(pull, path, value) if words in mark.text else pull
        for bound, number in re.findall(r"the (min|max) of move to (\d+)", mark.text):
            pull = with_value(pull, ("move", bound), int(number))
        assert grave(problems(acts(pull))) == [], mark.text


def offered(client, draft, kind, name, label):
    page = client.get(page_of(draft, kind, name))
    return re.search(f'href="([^"]*)">{label}', page.text)[1]


@pytest.mark.parametrize("spelling", ["game", "document"])
def test_choosing_the_spelling_clears_its_mark(editor, spelling):
    pull = action(**ONTO | AT_ZERO, move={})
    pull["targetFinalDestination"] = pull.pop("targetFinalDistance")
    draft, client = (
        import_files(actor=editor, uploads=[upload(acts(pull))]).draft,
        logged_in(editor),
    )
    address = offered(client, draft, "weapons", "Fork", "Choose the spelling")
    client.post(address, form_of(client.get(address)) | {"record.spelling": spelling})
    assert grave(problems_of(content_in(draft))) == []


def test_fitting_the_schemas_clears_the_mark_of_another_version(editor):
    file = config(skill(), game=game(width=...))
    draft, client = import_files(actor=editor, uploads=[upload(file)]).draft, logged_in(editor)
    page = client.get(offered(client, draft, "sections", "game", "Fit the schemas"))
    client.post(re.search('action="([^"]*/fit/)"', page.text)[1])
    assert grave(problems_of(content_in(draft))) == []
