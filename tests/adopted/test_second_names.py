"""Records that have numbers as ids, and that the game also names by what people call them."""

import json

import pytest

from apps.adopted.regrouping.finding_again import found_again
from apps.adopted.regrouping.kinds import joined
from apps.documents.catalogue import render_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.merge.content import merge
from apps.documents.refusals import InUse, Invalid, WrongState
from tests.adopted.test_kinds import added, imported, texts
from tests.adopted.test_reference_inference import found
from tests.adopted.types.test_declaring_references import with_key, with_schema
from tests.adopting import held, text_of
from tests.formulas.writing import values, with_figure
from tests.making import edited

NAMES = ["Hand Rake", "Shears", "Trowel"]
TOOLS = [{"id": number, "name": name, "weight": number} for number, name in enumerate(NAMES, 1)]
CHORES = [{"id": f"chore_{n}", "tool": name, "toolId": n} for n, name in enumerate(NAMES, 1)]
FILES = {"tools.json": TOOLS, "chores.json": CHORES}


@pytest.fixture(scope="module")
def game():
    return held(texts(FILES))


def chores(content, key="tool"):
    return [chore[key] for chore in json.loads(text_of(content, "chores.json"))]


def test_both_the_name_and_the_number_are_found(game):
    assert found(game, "chores") == {
        "tool": {"kind": "tools/tool name"},
        "toolId": {"kind": "tools", "none": 0},
    }
    assert find_problems(game) == []
    assert compare(game, held(texts(FILES), game)) == []


@pytest.mark.parametrize(
    "files",
    [
        FILES | {"chores.json": [{"id": each["id"], "hint": each["tool"]} for each in CHORES]},
        FILES | {"tools.json": [*TOOLS, TOOLS[0] | {"id": 4}]},
    ],
    ids=["a key that says nothing of tools", "a name that stands twice"],
)
def test_these_are_no_references_by_name(files):
    assert found(held(texts(files)), "chores").keys() <= {"toolId"}


def test_each_follows_its_own_key(game):
    after = settle(game, edited(game, "tools", "2", ("name",), "Loppers"))
    after = settle(after, edited(after, "tools", "3", ("id",), 7))
    assert (chores(after), chores(after, "toolId")) == (
        ["Hand Rake", "Loppers", "Trowel"],
        [1, 2, 7],
    )


def test_a_rename_merges_with_a_new_use(game):
    renamed = settle(game, edited(game, "tools", "2", ("name",), "Loppers"))
    using = added(game, "chores", {"id": "prune", "tool": "Shears", "toolId": 2})
    merged = merge(game, renamed, using)
    assert (merged.conflicts, chores(merged.content).count("Loppers")) == ([], 2)


def test_a_slip_is_refused_with_the_name_that_was_meant(game):
    with pytest.raises(Invalid) as refusal:
        added(game, "chores", {"id": "prune", "tool": "Sheers", "toolId": 2})
    [problem] = refusal.value.problems
    assert "Did you mean Shears?" in problem.message


def test_a_rename_in_one_file_is_reported_in_the_other(game):
    tools = [TOOLS[0] | {"name": "Rake"}, *TOOLS[1:]]
    assert imported({"tools.json": tools, "chores.json": CHORES}, game)[1] == ["unknown-reference"]


def test_a_record_that_is_named_so_cannot_be_deleted():
    game = held(texts(FILES | {"chores.json": [each | {"toolId": 1} for each in CHORES]}))
    with pytest.raises(InUse, match="The tool name Shears is used by the chore chore_2"):
        settle(game, game.without([game.named("tools", "2")]))


def test_a_figure_reads_through_it(game):
    after = with_figure(game, "tool.weight * 2", "chores")
    assert list(values(after).values()) == [2, 4, 6]


def test_it_can_be_declared_by_hand_and_stays_when_the_kinds_are_found_again():
    files = FILES | {"chores.json": [{"id": each["id"], "needs": each["tool"]} for each in CHORES]}
    game = with_key(held(texts(files)), "tools", ("name",), noun="implement")
    game = with_key(game, "chores", ("needs",), type="reference", refers_to=["tools/implement"])
    regrouped = found_again(game, "")
    again = settle(game, regrouped.content, "stay")
    assert (regrouped.losses, render_files(again)) == ([], render_files(game))
    after = settle(again, edited(again, "tools", "2", ("name",), "Loppers"))
    assert chores(after, "needs") == ["Hand Rake", "Loppers", "Trowel"]


def test_another_name_does_not_take_over_the_references(game):
    keys = {"id": {}, "name": {}, "weight": {"x-name": "mass"}}
    with pytest.raises(InUse, match="The tool name Shears is used"):
        settle(game, with_schema(game, "tools", {"type": "object", "properties": keys}))


@pytest.mark.parametrize("key", ["id", "weight"])
def test_a_third_name_is_refused(game, key):
    with pytest.raises(Invalid) as refusal:
        with_key(game, "tools", (key,), noun="code")
    assert "two keys that name one object" in refusal.value.problems[0].message


def test_kinds_are_joined_only_once_their_second_names_agree():
    hats = [{"id": n, "name": f"Straw Hat {n}", "size": n} for n in (7, 8, 9)]
    jobs = [{"id": f"job_{each['id']}", "hat": each["name"]} for each in hats]
    game = held(texts(FILES | {"hats.json": hats, "jobs.json": jobs}))
    with pytest.raises(WrongState, match="tool name and hat name"):
        joined(game, ["tools", "hats"])
    game = with_key(game, "hats", ("name",), noun="tool name")
    game = settle(game, joined(game, ["tools", "hats"]).content, "stay")
    assert find_problems(added(game, "chores", {"id": "cut", "tool": "Shears", "toolId": 2})) == []
