"""Where following a name, or mending one, could lose a value."""

import json

import pytest

from apps.adopted.types.kind import edited_type, type_of
from apps.content.mending import mended
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.merge.content import merge
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.refusals import InUse, Invalid
from tests.adopted.test_references import FILES, SCHEMAS, declared, holding, naming, put, wasp_in
from tests.adopted.test_repeats_circles_and_slips import messages, set_by_a_person, things
from tests.adopting import held
from tests.translating import saved


@pytest.fixture(scope="module")
def game():
    content = held(FILES)
    content = settle(content, declared(content))
    name = naming(kind=["fruit", "tools"], outside="base")
    maps = {
        "resists": {"type": "object", "propertyNames": name},
        "swaps": {"type": "object", "propertyNames": name, "additionalProperties": name},
    }
    old, schema = type_of("pests", content), holding(**SCHEMAS["pests"]["properties"] | maps)
    record = Record(old.kind, edited_type(old.doc, {"schema": schema}))
    return settle(content, content.with_records([record]))


def all_mended(content):
    records, _ = mended(content, find_problems(content))
    return settle(content, content.with_records(records))


def test_a_slip_that_stands_twice_in_a_text_is_mended_in_place(game):
    slipped = put(game, "pests", "wasp", ("hint",), "[Neting] or [Neting]!")
    assert wasp_in(all_mended(slipped))["hint"] == "[Netting] or [Netting]!"


def test_a_key_and_its_value_are_mended_together(game):
    slipped = put(game, "pests", "wasp", ("swaps",), {"aple": "smok"})
    assert wasp_in(all_mended(slipped))["swaps"] == {"apple": "smoke"}


def test_two_keys_of_a_map_never_become_one(game):
    both = put(game, "pests", "wasp", ("resists", "smoke"), 3)
    with pytest.raises(InUse, match="smoke is used by the pest wasp, where its new name cannot"):
        put(both, "tools", "smoke", ("id",), "apple")


def test_two_keys_of_a_map_can_swap_their_names(game):
    apple, pear = game.of("fruit").values()
    swapped = [
        Record(a.kind, a.kind.with_name(a.doc, b.name)) for a, b in [(apple, pear), (pear, apple)]
    ]
    assert wasp_in(settle(game, game.with_records(swapped)))["resists"] == {"pear": 1, "apple": 2}


@pytest.mark.parametrize(
    "edit", [("spells", "2", ("id",), 0), ("columns", "a", ("techs", 1, "name"), "Net]s")]
)
def test_a_reference_takes_no_name_that_would_be_read_as_something_else(game, edit):
    with pytest.raises(InUse, match="where its new name cannot stand"):
        put(game, *edit)


@pytest.mark.parametrize("order", [1, -1])
def test_an_edit_stays_with_its_key_when_another_takes_that_name(game, order):
    renamed = put(put(game, "fruit", "apple", ("id",), "sloe"), "fruit", "pear", ("id",), "apple")
    sides = [
        put(renamed, "pests", "wasp", ("resists", "sloe"), 5),
        put(game, "pests", "wasp", ("resists", "pear"), 7),
    ]
    merged = merge(game, *sides[::order])
    assert merged.conflicts == []
    assert wasp_in(merged.content)["resists"] == {"sloe": 5, "apple": 7}


def test_of_two_items_with_one_name_the_first_is_meant(game):
    twice = put(game, "columns", "b", ("techs", 0, "name"), "Sowing")
    wasp = put(twice, "pests", "wasp", ("tech",), "Sowing").named("pests", "wasp")
    assert wasp.doc["tech"].uid == game.named("columns", "a").uid


def test_a_repeated_value_names_its_holders_as_they_are_called_now():
    content = held(things({"key": "a"}, {"key": "a"}, {"key": "b"}))
    content = set_by_a_person(content, key={"type": "string", "x-unique": True})
    assert "thing0 and thing1" in messages(content)[0]
    assert "axe and thing1" in messages(put(content, "things", "thing0", ("id",), "axe"))[0]


@pytest.mark.parametrize("key", ["tips", "meta"])
def test_a_string_never_takes_the_place_of_another_value_of_its_file(key):
    texts = {f"text{n}": "Text" for n in range(20)}
    files = {"lang/en.json": json.dumps(texts | {"tips": ["Dig"], "meta": {"version": 2}})}
    (problem,) = find_problems(saved(held(files), "text0", "\0id", key))
    assert (problem.code.name, problem.record) == ("duplicate-key", key)


@pytest.mark.parametrize(
    "edit", [("tools", "smoke", ("id",), "pear"), ("fruit", "pear", ("id",), "smoke")]
)
def test_no_rename_makes_a_reference_mean_a_record_of_another_kind(game, edit):
    with pytest.raises(Invalid) as refusal:
        put(game, *edit)
    assert "and would get the fruit of that name instead" in refusal.value.problems[0].message


def test_two_renames_that_do_so_together_are_a_conflict(game):
    sides = put(game, "tools", "smoke", ("id",), "fog"), put(game, "fruit", "pear", ("id",), "fog")
    merged = merge(game, *sides)
    assert merged.conflicts or errors(find_problems(merged.content))


def test_a_file_may_add_the_namesake_that_then_counts(game):
    fruit = json.dumps([*json.loads(FILES["fruit.json"]), {"id": "smoke", "sugar": 0}])
    after = settle(game, held({"fruit.json": fruit}, game), "stay")
    assert after.named("pests", "wasp").doc["fears"].kind == "fruit"
