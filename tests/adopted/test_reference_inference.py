"""References are found on good evidence, and on nothing less."""

import json

import pytest

from apps.adopted.inference.references.suggestions import suggested_references, with_suggestion
from apps.adopted.types.shapes import record_shape
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.files.overlay import overlay
from apps.documents.schemas.references import REFERENCE, references_in
from apps.documents.schemas.walk import keys_on_the_way
from apps.documents.values import value_at
from tests.adopting import held, text_of, uploads
from tests.making import edited

pytestmark = pytest.mark.portable


def named(*names, **keys):
    return [{"id": name, **keys} for name in names]


def having(key, *values):
    return [{"id": f"r{index}", key: value} for index, value in enumerate(values)]


ENEMIES = {"enemies": named("orc", "elf", "imp", "cave_bat", "cave_rat", "old_ox", "old_owl", hp=1)}


def adopted(lists):
    return held({f"{slug}.json": json.dumps(values) for slug, values in lists.items()})


def found(content, slug="own"):
    schema = record_shape(slug, content.declared).json_schema.json
    return {
        ".".join(filter(None, keys_on_the_way(at))): value_at(schema, (*at, REFERENCE))
        for at, _ in references_in(schema)
    }


OUTSIDE = [f"base_{letter}" for letter in "abcdefgh"]


@pytest.mark.parametrize(
    ("key", "values", "settings"),
    [
        ("guard", ["orc", "elf", "imp"], {}),
        ("guard", ["cave_bat", "old_ox"], {}),
        ("enemyId", ["orc", "elf"], {}),
        ("guard", ["orc", "elf", "imp", ""], {"none": ""}),
        ("enemy", ["orc", "elf", "imp", "bee"], {"outside": "enemies"}),
        ("guard", ["cave_bat", "cave_rat", "old_ox", "old_owl", *OUTSIDE], {"outside": "enemies"}),
        ("guard", ["mod:orc", "mod:elf", "mod:imp"], {"spelling": "mod:{}"}),
        ("guard", ["orc.json", "elf.json", "imp.json"], {"spelling": "{}.json"}),
        ("face", ["cave_bat_west", "old_ox_west", "old_owl_west"], {"spelling": "{}_west"}),
        ("hint", ["[2] of [orc]", "Mind [elf] and [imp]"], {"within": "[{}]"}),
        ("weak", [{"orc": 1, "elf": 2}, {"imp": 1, "orc": 1}], {}),
        ("waves", [[[{"enemy": "orc"}, {"enemy": None}]], [[{"enemy": "elf"}]]], {}),
    ],
)
def test_these_are_references(key, values, settings):
    content = adopted(ENEMIES | {"own": having(key, *values)})
    assert list(found(content).values()) == [{"kind": "enemies"} | settings]
    assert find_problems(content) == []


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("enemy", ["orc", "orc", "orc"]),
        ("guard", ["orc", "elf"]),
        ("word", ["orc", "elf", "imp", "tree", "rock", "hill", "lake", "road"]),
        ("guard", ["mod:orc", "mod:elf", "mod:imp", "mod:bee"]),
        ("stats", [{"orc": 1, "speed": 2, "size": 3}, {"elf": 1, "imp": 1, "speed": 2}]),
    ],
)
def test_these_may_be_chance(key, values):
    assert found(adopted(ENEMIES | {"own": having(key, *values)})) == {}


@pytest.mark.parametrize(("key", "kind"), [("model", "models"), ("item", None), ("drop", None)])
def test_of_two_kinds_with_the_same_names_the_key_must_say_which(key, kind):
    names = ["egg_pie", "ham_pie", "pea_pie"]
    kinds = {"recipes": named(*names, "tea", time=1), "models": named(*names, "pot", size=1)}
    content = adopted(kinds | {"own": having(key, *(f"mod:{name}" for name in names))})
    assert [each["kind"] for each in found(content).values()] == ([kind] if kind else [])


@pytest.mark.parametrize(
    ("key", "is_found"), [("spellId", True), ("spell", False), ("hpId", False)]
)
def test_a_number_needs_a_key_that_points_to_the_kind(key, is_found):
    content = adopted({"spells": named(1, 2, 3, cost=9), "own": having(key, 1, 2, -1)})
    assert found(content) == ({key: {"kind": "spells", "none": [0, -1]}} if is_found else {})


def test_a_record_can_name_others_of_its_kind_but_does_not_name_itself():
    pairs = [("orc", "elf"), ("elf", "imp"), ("imp", "bat"), ("bat", None)]
    units = [{"id": name, "sprite": name, "grows": grows} for name, grows in pairs]
    assert found(adopted({"own": units})) == {"grows": {"kind": "own"}}


def test_of_two_tables_with_the_same_names_only_the_later_refers():
    names = ["axe", "bow", "club"]
    content = adopted({"arms": named(*names, hit=1), "prices": named(*names, gold=2)})
    assert (found(content, "arms"), found(content, "prices")) == ({}, {"id": {"kind": "arms"}})


def test_a_recipe_is_called_after_its_item_and_never_the_other_way():
    names = ["egg_pie", "ham_pie", "pea_pie"]
    items = named(*names, type="item", mass=1, size=2)
    recipes = [{"type": "recipe", "result": n, "time": 1, "heat": 2} for n in [*names, "base_tea"]]
    books = having("recipe", *names)
    content = adopted({"all": [*items, *recipes], "books": books, "own": having("gift", *names)})
    assert found(content, "items") == {}
    assert (found(content)["gift"]["kind"], found(content, "recipes")["result"]["kind"]) == (
        "items",
        "items",
    )
    after = settle(content, edited(content, "items", "egg_pie", ("id",), "quiche"))
    assert all("egg_pie" not in text_of(after, f"{name}.json") for name in ("all", "books", "own"))


def test_namesakes_of_several_kinds_are_told_apart_by_their_copies():
    def entry(slug, name):
        return {"index": name, "name": name.title(), "url": f"/{slug}/{name}"}

    kinds = {
        s: [entry(s, n) | {s: 1} for n in ("light", s + "-x", s + "-y")]
        for s in ("charms", "traits")
    }
    gifts = having(
        "gift", entry("traits", "light"), entry("charms", "charms-x"), entry("charms", "charms-y")
    )
    content = adopted(kinds | {"own": gifts})
    assert found(content) == {
        "gift.index": {"kind": ["charms", "traits"], "copies": ["name", "url"]}
    }
    assert {ref.kind for _, ref in content.named("own", "r0").refs} == {"traits"}


def test_what_is_doubtful_is_offered_and_can_be_taken():
    content = adopted(ENEMIES | {"own": having("guard", "orc", "elf")})
    (offer,) = suggested_references(content)
    assert (offer.is_sure, offer.evidence) == (
        False,
        '2 of its 2 values name enemies, such as "elf" and "orc".',
    )
    after = settle(content, with_suggestion(content, offer))
    assert [each.name for each in after.users(after.named("enemies", "orc"))] == ["r0"]
    assert suggested_references(after) == []


def test_a_kind_that_is_adopted_later_is_offered_to_the_earlier_ones():
    first = adopted({"own": having("weak", {"orc": 1, "elf": 2}, {"imp": 1, "orc": 1})})
    content = held({"enemies.json": json.dumps(ENEMIES["enemies"])}, first)
    (offer,) = suggested_references(content)
    after = settle(content, with_suggestion(content, offer))
    assert offer.is_sure
    assert len(after.users(after.named("enemies", "orc"))) == 2


def test_one_object_makes_no_key_required():
    content = adopted({"own": [{"id": "a", "hp": 1, "aura": {"size": 1}}, {"id": "b", "hp": 2}]})
    sent = uploads({"own.json": '[{"id": "a", "aura": {}}]'})
    assert [each.pointer for each in overlay(content, sent).problems] == ["/0/hp"]


def test_in_a_loose_game_a_few_objects_show_no_rule_and_like_objects_share_their_keys():
    def varied(n):
        return [
            {"id": f"r{i}", f"k{n}x{i % 3}": 1, "loot": {"odds": 1, f"by{n}": 1} if i else {}}
            for i in range(13)
        ]

    few = named("a", "b", "c", heat=1, loot={"odds": 1})
    content = adopted({f"kind{'abcdefgh'[n]}": varied(n) for n in range(8)} | {"own": few})
    sent = uploads({"own.json": '[{"id": "a", "loot": {"by3": 1, "ods": 1}}]'})
    assert [each.pointer for each in overlay(content, sent).problems] == ["/0/loot/ods"]


def test_an_address_follows_its_record_and_so_do_the_copies_of_it():
    seasons = [
        {"index": n, "name": n.title(), "url": f"/seasons/{n}"} for n in ("thaw", "heat", "rain")
    ]
    content = adopted({"seasons": seasons, "own": having("when", *seasons)})
    after = settle(content, edited(content, "seasons", "thaw", ("index",), "melt"))
    assert json.loads(text_of(after, "own.json"))[0]["when"] == {
        "index": "melt",
        "name": "Thaw",
        "url": "/seasons/melt",
    }


def test_a_slip_that_the_game_brings_along_is_not_taken_for_a_name_from_outside():
    names = [
        f"the_{word}"
        for word in ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl", "ram"]
    ]
    content = adopted({"beasts": named(*names, hp=1), "own": having("prey", *names, "the_fxo")})
    (problem,) = find_problems(content)
    assert (problem.code.name, problem.record) == ("unknown-name", "r10")


def test_ids_with_a_namespace_are_names_from_outside_and_keys_share_them():
    ids = [f"base:crop_{letter}" for letter in "abcdefghijklmnopqrstuv"]
    content = adopted({"own": having("item", *ids, *ids), "chests": having("holds", *ids[:3])})
    assert found(content, "chests") == {"holds": {"outside": "item"}}
    sent = uploads({"chests.json": json.dumps(having("holds", ids[9], "base:wheat"))})
    assert [(p.code.name, p.record) for p in overlay(content, sent).problems] == [
        ("unknown-name", "r1")
    ]


def test_a_key_that_names_many_kinds_may_name_any():
    kinds = {
        s: named(f"{s}_a", f"{s}_b", f"{s}_c", **{s: 1})
        for s in ("ants", "bees", "cats", "dogs", "eels")
    }
    gifts = [f"[{each['id']}]" for slug in list(kinds)[:4] for each in kinds[slug]]
    assert "eels" in found(adopted(kinds | {"own": having("gift", *gifts)}))["gift"]["kind"]


def test_an_object_may_name_its_target_by_address_alone_and_is_no_target_itself():
    names = enumerate(["Thaw", "Heat", "Rain"], 1)
    links = [{"name": name, "url": f"http://farm.test/seasons/{n}"} for n, name in names]
    seasons = [{"index": n} | link for n, link in enumerate(links, 1)]
    content = adopted(
        {"seasons": seasons, "years": having("all", links), "own": having("when", *links)}
    )
    settings = {"kind": "seasons", "spelling": "http://farm.test/seasons/{}", "copies": ["name"]}
    assert found(content) == {"when.url": settings}


def test_nothing_is_offered_that_adoption_has_decided_against():
    seasons = [{"index": n, "name": n.title(), "url": f"/s/{n}"} for n in ("thaw", "heat", "rain")]
    assert (
        suggested_references(adopted({"seasons": seasons, "own": having("when", *seasons)})) == []
    )


def test_an_object_that_repeats_the_name_of_the_one_around_it_names_nothing():
    names = ["deep_root", "thick_bark", "long_thorn"]
    traits = [[{"name": name, "moves": [{"name": name, "cost": 1}]}] for name in names]
    assert found(adopted({"own": having("traits", *traits)})) == {}


def test_the_same_list_in_another_kind_is_only_a_possible_reference():
    bonuses = [[{"id": name, "value": 1}] for name in ("max_hp", "max_speed", "max_load")]
    content = adopted({"charms": having("bonuses", *bonuses), "own": having("bonuses", *bonuses)})
    assert found(content) == found(content, "charms") == {}
