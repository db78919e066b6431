"""Lists whose items have neither uid nor name."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.documents.merge.content import merge
from tests.adopting import held, text_of
from tests.making import action, content, edited, exported, weapon

RAT, BAT = {"m": "rat", "hp": 3, "boss": False}, {"m": "bat", "hp": 7, "boss": False}
HEN, COW = {"m": "hen", "hp": 1, "boss": False}, {"m": "cow", "hp": 9, "boss": False}
BOSS = BAT | {"boss": True}


def phase(number, **changes):
    return {"lasts": number * 100, "step": {"by": -number}, "every": 5, "radius": number} | changes


PHASES = [phase(number) for number in range(1, 6)]


def in_a_record(base, theirs, mine):
    start = content({"skills": [], "effects": [], "projectiles": [], "list": base})
    sides = [edited(start, "sections", "list", ("value",), side) for side in (theirs, mine)]
    return (start, *sides), lambda merged: exported(merged, "config.json")["list"]


def as_records(base, theirs, mine):
    start = held({"list.json": json.dumps(base)})
    assert start.kinds["list"].is_nameless(start.declared)
    sides = [held({"list.json": json.dumps(side)}, start) for side in (theirs, mine)]
    return (start, *sides), lambda merged: json.loads(text_of(merged, "list.json"))


def outcomes(base, theirs, mine, where=in_a_record):
    """The merged list; or if there are conflicts, the list after each side has won them all."""
    sides, read = where(base, theirs, mine)
    merged = merge(*sides)
    if not merged.conflicts:
        return [read(merged.content)]
    choices = ({each.id: side for each in merged.conflicts} for side in ("theirs", "mine"))
    return [read(merge(*sides, each).content) for each in choices]


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "merged"),
    [
        ([9, 0, 20, 20], [9, 5, 20, 20], [9, 0, 20, 30], [9, 5, 20, 30]),
        ([10, 20, 30], [20, 25, 30], [10, 20, 31], [20, 25, 31]),
        ([10, 20, 30], [10, 21, 30, 40], [11, 20, 30], [11, 21, 30, 40]),
        ([[1, 2], [3, 4]], [[9, 2], [3, 4]], [[1, 8], [3, 4]], [[9, 8], [3, 4]]),
        (["1"], ["1", "2"], ["1", "3"], ["1", "2", "3"]),
        (["a", "b", "c"], ["c", "a", "b"], ["a", "b", "c", "d"], ["c", "a", "b", "d"]),
    ],
)
def test_plain_values_merge_one_by_one(base, theirs, mine, merged):
    assert outcomes(base, theirs, mine) == [merged]


def test_a_conflict_in_one_number_leaves_the_others_merged():
    assert outcomes([1, 2, 3], [7, 5, 3], [1, 6, 8]) == [[7, 5, 8], [7, 6, 8]]


@pytest.mark.parametrize(
    ("base", "theirs", "mine"),
    [([10, 20, 30], [20, 25, 30], [10, 22, 30, 40]), ([], [255, 0, 0], [0, 9, 0])],
)
def test_numbers_whose_places_are_unclear_are_one_value(base, theirs, mine):
    assert outcomes(base, theirs, mine) == [theirs, mine]


def test_coins_that_both_sides_add_to_a_cost_add_up():
    base, path = content([weapon()]), ("basicAttack", "cost")
    sides = (edited(base, "weapons", "Fork", path, [coin]) for coin in ("RED", "BLUE"))
    merged = merge(base, *sides)
    assert not merged.conflicts
    assert exported(merged.content, "attacks.json")[0]["basicAttack"]["cost"] == ["RED", "BLUE"]


@pytest.mark.parametrize("where", [in_a_record, as_records])
class TestObjects:
    def test_an_edit_merges_with_a_move_an_edit_and_an_addition(self, where):
        first = phase(1, radius=50)
        for theirs in (
            [*PHASES[:2], PHASES[3], PHASES[2], PHASES[4]],
            [*PHASES[:4], phase(5, every=9), phase(6)],
        ):
            assert outcomes(PHASES, theirs, [first, *PHASES[1:]], where) == [[first, *theirs[1:]]]

    def test_an_edit_follows_an_item_that_was_moved_and_edited(self, where):
        strong = BAT | {"hp": 70}
        merged = outcomes([RAT, BAT], [strong, RAT], [RAT, BOSS], where)
        assert merged == [[strong | {"boss": True}, RAT]]

    def test_two_additions_add_up(self, where):
        assert outcomes([RAT], [RAT, HEN], [RAT, COW], where) == [[RAT, HEN, COW]]

    @pytest.mark.parametrize("replacement", [HEN, BAT | {"m": "hen"}])
    def test_an_edit_never_lands_on_a_replacement(self, where, replacement):
        edit_wins, replacement_wins = outcomes([RAT, BAT], [RAT, BOSS], [RAT, replacement], where)
        assert BOSS in edit_wins
        assert replacement_wins == [RAT, replacement]

    def test_two_replacements_of_one_item_conflict(self, where):
        assert outcomes([RAT, BAT], [RAT, HEN], [RAT, COW], where) == [[RAT, HEN], [RAT, COW]]


def test_an_edit_never_lands_on_a_row_that_a_file_replaced():
    base = content([weapon(action(damage=1), action(damage=2))])
    other = {"mark": 3, "targets": "SELF", "targetAmount": "ALL", "skippable": False}
    replaced = content([weapon(action(damage=1), other)], onto=base)
    path = ("basicAttack", "actions", 1, "skippable")
    assert merge(base, edited(base, "weapons", "Fork", path, True), replaced).conflicts


def test_a_conflict_names_its_record_and_marks_what_differs():
    sides, _ = in_a_record([RAT, BAT], [RAT, BOSS], [RAT, BAT | {"m": "hen"}])
    (conflict,) = merge(*sides).conflicts
    assert conflict.where == "Section list › 2 (hen)"
    assert conflict.theirs == 'm: "bat"; hp: 7; boss: true'
    assert [each.text for each in conflict.their_words if each.differs] == ["bat", "true"]


KEYS = ["a", "b", "c", "d", "e"]
FOES = [{"m": f"foe {n}"} | dict.fromkeys(KEYS, 0) for n in range(5)]


@st.composite
def edited_foes(draw, side):
    """Each value that a side sets says whom it was given to."""
    foes = deepcopy(FOES)
    for step in range(draw(st.integers(0, 4))):
        verb = draw(st.sampled_from(["edit", "edit", "move", "replace", "add", "remove"]))
        at, to = (draw(st.integers(0, len(foes) - 1)) for _ in range(2))
        fresh = FOES[0] | {"m": f"{side} {step}"}
        if verb == "edit":
            foes[at][draw(st.sampled_from(KEYS))] = [foes[at]["m"], side]
        elif verb == "move":
            foes.insert(to, foes.pop(at))
        else:
            foes[at : at + (verb != "add")] = [] if verb == "remove" else [fresh]
    return foes


@settings(max_examples=200)
@given(edited_foes("theirs"), edited_foes("mine"))
def test_no_value_reaches_another_item_and_a_clean_merge_loses_none(theirs, mine):
    results = outcomes(FOES, theirs, mine)
    for foes in results:
        assert all(foe[key] == 0 or foe[key][0] == foe["m"] for foe in foes for key in KEYS)
    if len(results) == 1:
        base, one, other, merged = (
            {foe["m"]: foe for foe in v} for v in (FOES, theirs, mine, foes)
        )
        assert len(merged) == len(foes)
        assert merged.keys() == (one.keys() & other.keys()) | ((one | other).keys() - base.keys())
        for foe in [*theirs, *mine]:
            assert all(merged[foe["m"]][key] == foe[key] for key in KEYS if foe[key])


numbers = st.lists(st.integers(0, 3), min_size=6, max_size=6)


@settings(max_examples=100)
@given(numbers, numbers, numbers)
def test_each_place_of_a_list_of_numbers_merges_by_itself(base, theirs, mine):
    for result in outcomes(base, theirs, mine):
        for was, one, other, now in zip(base, theirs, mine, result, strict=True):
            assert now in ({one, other} - {was} or {was})
