"""A conflict covers only what clashes: whichever side is chosen, all else is merged."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.documents.checks.content import find_problems
from apps.documents.checks.linking import link
from apps.documents.diff.changes import compare
from apps.documents.diff.words import as_text
from apps.documents.merge.content import merge
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.values import ABSENT, Doc, value_at
from tests.making import action, attack, content, edited, exported, hit, mutation, skill, weapon

FIRST = ("basicAttack", "actions", 0)
OTHER = ("alternativeAttack", "actions", 0)
EFFECTS = ("mechanics", 0, "Hit", "on_hit_effects")
NEEDS = ("required", "mutations")
BASE = content(
    [weapon(action(targetDistance={"min": 1, "max": 5}), alternativeAttack=attack(name="poke"))],
    {"a": mutation(), "b": mutation(), "c": mutation(), "z": mutation(needs="a", exclude=["a"])},
    {
        "effects": [{"name": name} for name in ("burn", "slow", "stun")],
        "skills": [skill(hit(on_hit_effects=["burn"]))],
        "waves": [{"size": 1}, {"size": 2}, {"size": 3}],
        "tags": ["x"],
    },
)


def side(kind, name, edits):
    held = BASE
    for path, value in edits.items():
        held = edited(held, kind, name, path, value)
    record = held.named(kind, name)
    return link(held.with_records([Record.read(record.kind, record.doc, held.declared)[0]]))


def fork(edits):
    return side("weapons", "Fork", edits)


def without(kind, name):
    return BASE.without([BASE.named(kind, name)])


def outcomes(theirs, mine):
    """The only conflict, and the content after choosing theirs and after choosing mine."""
    (conflict,) = merge(BASE, theirs, mine).conflicts
    results = [merge(BASE, theirs, mine, {conflict.id: choice}) for choice in ("theirs", "mine")]
    assert [result.conflicts for result in results] == [[], []]
    return conflict, *(result.content for result in results)


def clean(kind, name, path, theirs, mine):
    merged = merge(BASE, side(kind, name, {path: theirs}), side(kind, name, {path: mine}))
    assert not merged.conflicts
    return value_at(merged.content.named(kind, name).doc, path)


@pytest.mark.parametrize("elsewhere", [(*OTHER, "damage"), (*FIRST, "damage")])
def test_values_that_are_invalid_together_are_all_that_a_choice_decides(elsewhere):
    distance = (*FIRST, "targetDistance")
    conflict, *results = outcomes(
        fork({(*distance, "min"): 3, elsewhere: 6}),
        fork({(*distance, "max"): 2, (*FIRST, "skippable"): True}),
    )
    assert conflict.theirs == "Fork › jab › action 1: distance min 1 → 3 (+200%)"
    assert conflict.mine == "Fork › jab › action 1: distance max 5 → 2 (-60%)"
    docs = [result.named("weapons", "Fork").doc for result in results]
    assert [value_at(doc, distance) for doc in docs] == [{"min": 3, "max": 5}, {"min": 1, "max": 2}]
    for doc in docs:
        assert (value_at(doc, elsewhere), value_at(doc, (*FIRST, "skippable"))) == (6, True)


def test_changes_that_stand_only_together_are_given_up_together():
    _, theirs, mine = outcomes(
        fork({(*FIRST, "damage"): ABSENT, (*FIRST, "mark"): 1, (*FIRST, "skippable"): True}),
        fork({(*FIRST, "damage"): ABSENT, (*FIRST, "move"): {"max": 1}}),
    )
    actions = [value_at(each.named("weapons", "Fork").doc, FIRST) for each in (theirs, mine)]
    assert [each.keys() & {"damage", "mark", "move"} for each in actions] == [{"mark"}, {"move"}]
    assert actions[1]["skippable"]


def test_a_use_against_a_deletion_decides_only_that_use():
    user = side("skills", "poke", {EFFECTS: ["burn", "slow", "stun"], ("cooldown_ms",): 7})
    conflict, used, deleted = outcomes(user, without("effects", "slow"))
    assert conflict.mine == "slow deleted, and this use with it"
    assert not compare(user, used)
    doc = deleted.named("skills", "poke").doc
    assert (value_at(doc, EFFECTS), doc["cooldown_ms"]) == (["burn", "stun"], 7)
    assert not deleted.named("effects", "slow")


def test_a_row_that_cannot_stand_without_what_was_deleted_goes_with_it():
    gives = Doc({"GiveEffect": {"effects_to_give": ["slow"]}}, "new")
    first = BASE.named("skills", "poke").doc["mechanics"][0]
    user = side("skills", "poke", {("mechanics",): [first, gives], ("cooldown_ms",): 7})
    _, deleted, _ = outcomes(without("effects", "slow"), user)
    assert exported(deleted, "skills.json") == [skill(hit(on_hit_effects=["burn"]), cooldown_ms=7)]


def test_a_new_record_outlives_the_deletion_of_what_it_uses():
    user = content({"y": mutation(needs="bc")}, onto=BASE)
    _, deleted, _ = outcomes(without("mutations", "b"), user)
    assert value_at(deleted.named("mutations", "y").doc, NEEDS) == ["c"]


@pytest.mark.parametrize(
    ("where", "theirs", "mine", "merged"),
    [
        (("mutations", "z", NEEDS), ["a", "b"], ["a", "c"], ["a", "b", "c"]),
        (("mutations", "z", NEEDS), ["a", "b"], ["a", "c", "b"], ["a", "c", "b"]),
        (("mutations", "z", NEEDS), [], ["a", "c"], ["c"]),
        (("mutations", "z", ("exclude",)), ["b"], ["a", "c"], ["b", "c"]),
        (("skills", "poke", EFFECTS), ["burn", "burn"], ["slow", "burn"], ["slow", "burn", "burn"]),
    ],
)
def test_lists_of_names_merge_by_addition_and_removal(where, theirs, mine, merged):
    assert clean(*where, theirs, mine) == merged


def waves(*sizes):
    return [{"size": size} for size in sizes]


def test_an_edit_of_an_object_without_a_name_merges_with_an_addition_or_a_removal():
    where = "sections", "waves", ("value",)
    assert clean(*where, waves(0, 1, 2, 3), waves(1, 2, 9)) == waves(0, 1, 2, 9)
    assert clean(*where, waves(2, 3), waves(1, 2, 9)) == waves(2, 9)


@pytest.mark.parametrize("theirs", [waves(1, 8), waves(1, 2)])
def test_objects_without_names_are_not_matched_by_guessing(theirs):
    sides = (side("sections", "waves", {("value",): each}) for each in (theirs, waves(1, 2, 9)))
    assert len(merge(BASE, *sides).conflicts) == 1


def test_an_edit_of_a_row_does_not_land_on_its_replacement():
    replaced = fork({OTHER[:1]: Doc(attack(Doc(action(), "b"), name="sweep"), "a")})
    assert as_text(compare(BASE, replaced)).count("Fork › ") == 2
    conflict, theirs, _ = outcomes(replaced, fork({("alternativeAttack", "cost"): ["RED"]}))
    assert conflict.reason == "One side replaced it, the other changed it."
    assert not compare(replaced, theirs)


def test_the_same_row_added_on_both_sides_is_added_once():
    first = value_at(BASE.named("weapons", "Fork").doc, FIRST)
    lists = ([first, Doc(action(damage=4), uid)] for uid in "ab")
    assert len(clean("weapons", "Fork", FIRST[:2], *lists)) == 2


ENTANGLED = [
    {("targetDistance", "min"): 4},
    {("targetDistance", "max"): 2},
    {("targetDistance",): ABSENT},
    {("damage",): ABSENT, ("mark",): 1},
    {("damage",): ABSENT, ("move",): {"max": 2}},
    {("damage",): 3},
    {("targetAmount",): "ALL"},
]


@st.composite
def entangled_drafts(draw, own_key):
    """Changes that are likely to clash, beside a key of its own in each record that it changes."""
    held = fork({(*FIRST, own_key): 1})
    for edits in draw(st.lists(st.sampled_from(ENTANGLED), max_size=4)):
        trial, row = held, draw(st.sampled_from([FIRST, OTHER]))
        for path, value in edits.items():
            trial = edited(trial, "weapons", "Fork", (*row, *path), value)
        held = held if errors(find_problems(trial)) else trial
    used = draw(st.lists(st.sampled_from(["burn", "slow", "stun"]), max_size=3))
    skill = side("skills", "poke", {EFFECTS: used, (own_key,): 1}).named("skills", "poke")
    gone = [r for r in BASE.of("effects").values() if r.name not in used and draw(st.booleans())]
    return held.with_records([skill]).without(gone)


@settings(max_examples=100)
@given(entangled_drafts("x"), entangled_drafts("y"), st.randoms(use_true_random=False))
def test_no_choice_undoes_a_change_that_clashes_with_nothing(theirs, mine, random):
    choices = {}
    while conflicts := (merged := merge(BASE, theirs, mine, choices)).conflicts:
        assert not choices.keys() & {conflict.id for conflict in conflicts}
        choices |= {conflict.id: random.choice(["theirs", "mine"]) for conflict in conflicts}
    assert not errors(find_problems(merged.content))
    assert {"x", "y"} <= value_at(merged.content.named("weapons", "Fork").doc, FIRST).keys()
    assert {"x", "y"} <= merged.content.named("skills", "poke").doc.keys()
