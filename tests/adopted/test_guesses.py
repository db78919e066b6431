"""What inference decided gives way, and what a person set does not."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.adopted.guesses.reasons import reasons_for
from apps.adopted.inference.plan import Adoption
from apps.adopted.types.change import Retyping
from apps.adopted.types.keys import key_places, settings_at
from apps.adopted.types.shapes import record_shape
from apps.assets.files import AssetFile
from apps.documents.catalogue import without_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.files.offline import export_declarations, read_declarations, validate_files
from apps.documents.lessons import lessons_for
from apps.documents.merge.content import merge
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.stored_schema import stored
from apps.documents.values import Doc
from apps.review.imports.outcome import work_out
from apps.review.imports.sent import Sent
from tests.adopting import held, text_of, uploads

ITEMS = json.dumps([{"id": name} for name in ("fang", "pelt", "horn")])
BITE, HEAL = {"type": "bite", "damage": 1}, {"type": "heal", "amount": 2}
BEASTS = [
    {"id": "wolf", "chance": 1, "item": "fang", "acts": [BITE, HEAL]},
    {"id": "bear", "chance": 2, "item": "pelt", "acts": [BITE]},
    {"id": "goat", "chance": 3, "item": "horn", "acts": [HEAL]},
]


def beasts(*, of=BEASTS, **wolf):
    first = {key: value for key, value in (of[0] | wolf).items() if value is not ...}
    return {"beasts.json": json.dumps([first, *of[1:]])}


@pytest.fixture(scope="module")
def game():
    return held({"items.json": ITEMS} | beasts())


def send(content, files, start=None, **options):
    sent = Sent(uploads(files), prune=True, **options)
    outcome = work_out(sent, start=start or content, current=content, released=content, removed=[])
    assert not outcome.conflicts
    return outcome.result


def learnt(content, files):
    result = send(content, files, learn=True)
    assert not result.problems
    return settle(content, result.content, "stay")


def schema_in(content):
    return record_shape("beasts", content.declared).json_schema.json


def set_key(content, name, /, **changes):
    shape, retyping = record_shape("beasts", content.declared), Retyping(content)
    place = next(each for each in key_places(schema_in(content)) if each.words == (name,))
    old = settings_at(schema_in(content), place)
    retyping.set_key(shape, place, old | changes)
    return retyping.content


@pytest.mark.parametrize(
    ("wolf", "words"),
    [
        ({"chance": ...}, "chance is now optional: 1 of 3 lacks it"),
        ({"chance": 0.5}, "chance may now be a number with decimals: 1 of 3 is"),
        ({"chance": None}, "chance may now be null: 1 of 3 is"),
        ({"chance": {"min": 1}}, "chance may now be an object: 1 of 3 is"),
        ({"item": ["fang"]}, "item may now be a list: 1 of 3 is"),
        ({"item": ""}, "item may now be empty: 1 of 3 is"),
        ({"item": "tail"}, 'item may now name what is outside these files, such as "tail"'),
        ({"size": 3}, "size is now a known key: 1 of 3 has it"),
        (
            {"acts": [{"type": "bite"}]},
            "acts › each item › damage is now optional: 1 of 2 lacks it",
        ),
        (
            {"acts": [{"type": "howl", "far": True}]},
            'acts › each item may now have the type "howl": 1 of 3 has that',
        ),
    ],
)
def test_a_guess_gives_way_and_says_so(game, wolf, words):
    files = beasts(**wolf)
    offline = validate_files(uploads(files | {"items.json": ITEMS}), locked(game))
    for problems in (send(game, files).problems, offline):
        assert {each.as_json().get("guess") for each in problems} == {True}
    assert send(game, files, learn=True).notes == [f"Beasts › {words}."]
    after = learnt(game, files)
    assert text_of(after, "beasts.json") == files["beasts.json"]
    assert not find_problems(after)
    old, new = (each.named("record_types", "beasts") for each in (game, after))
    assert reasons_for(old, new, after) == [words]


def locked(content):
    return read_declarations(json.loads(json.dumps(export_declarations(content))))


def test_no_more_gives_way_than_must(game):
    after = learnt(game, beasts(chance=0.5, item=["fang"], acts=[{"type": "howl"}]))
    refused = send(after, beasts(chance="often", item="tail", acts=[{"type": "howll"}])).problems
    assert {each.code.name for each in errors(refused)} == {
        "wrong-type",
        "unknown-reference",
        "bad-choice",
    }


def test_a_reference_gives_way_when_its_target_or_its_kind_goes(game):
    result = send(game, {"items.json": json.dumps([{"id": "fang"}, {"id": "pelt"}])}, learn=True)
    assert result.notes == [
        'Beasts › item may now name what is outside these files, such as "horn".'
    ]
    assert not find_problems(settle(game, result.content, "stay"))
    result = send(game, {}, base=1, deleted=["items.json"], learn=True)
    assert result.notes == [
        "Beasts › item is no longer a reference: what it named has left the game."
    ]
    assert not find_problems(settle(game, result.content, "stay"))


def test_what_a_person_changed_stands_and_the_rest_of_the_key_is_still_a_guess(game):
    mine = set_key(game, "chance", min=1, key="odds")
    of = [{"odds" if key == "chance" else key: v for key, v in each.items()} for each in BEASTS]
    (problem,) = send(mine, beasts(of=of, odds="often"), learn=True).problems
    assert (problem.code.name, problem.is_guess) == ("wrong-type", False)
    assert "odds" not in schema_in(learnt(mine, beasts(of=of, odds=...)))["required"]


def test_a_person_s_change_is_not_told_as_a_guess_that_gave_way(game):
    after = set_key(game, "chance", type="text", key="odds")
    old, new = (each.named("record_types", "beasts") for each in (game, after))
    assert reasons_for(old, new, after) == []


def test_a_team_s_own_schema_is_no_guess():
    item = {"properties": {"id": {"type": "string"}, "chance": {"type": "integer"}}}
    (schema,) = uploads({"s.json": json.dumps({"items": item | {"required": ["chance"]}})})
    content = held(beasts(), schema=schema)
    result = send(content, beasts(chance=...), learn=True)
    assert errors(result.problems)
    assert not result.notes
    assert not any(problem.is_guess for problem in result.problems)


def test_a_type_without_marks_such_as_an_older_version_stored_has_no_guesses(game):
    record = game.named("record_types", "beasts")
    unmarked = Doc(record.doc | {"schema": stored(schema_in(game))}, record.uid)
    result = send(
        game.with_records([Record(record.kind, unmarked)]), beasts(chance=...), learn=True
    )
    assert [(each.code.name, each.is_guess) for each in result.problems] == [("missing-key", False)]


def test_a_wider_type_converts_no_value_of_an_older_copy(game):
    bear = [BEASTS[0], BEASTS[1] | {"chance": 0.5}, BEASTS[2]]
    result = send(learnt(game, beasts(of=bear)), beasts(chance="7"), start=game, learn=True)
    assert result.content.named("beasts", "wolf").doc["chance"] == "7"


def test_a_record_must_keep_its_name(game):
    result = send(game, beasts(id=...), learn=True)
    assert [(each.code.name, each.is_guess) for each in result.problems] == [("missing-key", False)]


def test_marks_stay_out_of_what_is_served(game):
    record = game.named("record_types", "beasts")
    assert "guess" not in json.dumps([schema_in(game), record.kind.to_game(record.doc)])


def test_two_drafts_that_learn_merge(game):
    bear = [BEASTS[0], BEASTS[1] | {"mood": "calm", "chance": 0.5}, BEASTS[2]]
    theirs = learnt(game, beasts(mood="wild", chance=...))
    merged = merge(game, theirs, set_key(learnt(game, beasts(of=bear)), "chance", label="Odds"))
    assert not merged.conflicts
    assert not find_problems(merged.content)


def test_an_older_copy_edits_a_reference_that_has_given_way(game):
    bear = [BEASTS[0], BEASTS[1] | {"item": "tail"}, BEASTS[2]]
    result = send(learnt(game, beasts(of=bear)), beasts(item="claw"), start=game)
    assert [each.code.name for each in result.problems] == ["unknown-name"]
    assert [each.doc["item"] for each in result.content.of("beasts").values()][:2] == [
        "claw",
        "tail",
    ]


def test_a_problem_names_its_file(game):
    problems = find_problems(without_files(game, ["items.json"]))
    assert {(each.file, each.is_guess) for each in problems} == {("beasts.json", True)}


KEYS = st.sampled_from(["type", "chance", "item", "acts", "damage"])
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.0, 0.5, "", "fang", "bite", BITE, HEAL]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(
        st.lists(st.dictionaries(KEYS, VALUES), min_size=3, max_size=3), min_size=1, max_size=3
    )
)
def test_any_values_can_be_learnt(versions):
    content = held({"items.json": ITEMS} | beasts(), Content())
    for version in versions:
        text = json.dumps([{"id": f"b{i}"} | each for i, each in enumerate(version)])
        content = learnt(content, {"beasts.json": text})
        assert text_of(content, "beasts.json") == text


@pytest.mark.parametrize("earlier", ["fang", "tail"])
def test_a_reference_learns_the_kind_that_has_the_name(game, earlier):
    game = held(
        {"herbs.json": '[{"name": "sage", "cures": 1}]'}, learnt(game, beasts(item=earlier))
    )
    files = beasts(item="sage")
    assert send(game, files, learn=True).notes == [
        'Beasts › item may now name herbs too, such as "sage".'
    ]
    after = learnt(game, files)
    assert after.named("beasts", "wolf").doc["item"].kind == "herbs"
    assert list(after.of("name_lists").values()) == list(game.of("name_lists").values())
    old, new = (each.named("record_types", "beasts") for each in (game, after))
    assert reasons_for(old, new, after) == ['item may now name herbs too, such as "sage"']


@pytest.mark.parametrize("path", ["icons/Fang.png", "Icons/fang.png"])
def test_no_guess_gives_way_to_an_asset_in_another_letter_case(path):
    names = ("fang", "pelt", "horn")
    items = {"items.json": json.dumps([{"id": f"i_{name}x", "icon": name} for name in names])}
    assets = [AssetFile(f"icons/{name}.png") for name in names]
    game = send(Content(), items, adopt=Adoption(), assets=assets).content
    after = send(game, items, assets=[AssetFile(path), *assets[1:]])
    (problem,) = after.problems
    assert ("letter case" in problem.text, problem.is_guess, after.lessons) == (True, False, [])
    assert not lessons_for(after.content, after.problems)
