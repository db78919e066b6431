"""Kinds that span files, without a database."""

import json

import pytest

from apps.adopted.documents import ID
from apps.adopted.inference.plan import plan_adoption
from apps.adopted.types.shapes import record_shapes
from apps.documents.catalogue import file_of, render_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.files.overlay import overlay
from apps.documents.records import FILE, Record
from apps.documents.refusals import Invalid
from apps.documents.values import Doc
from tests.adopting import attempt, held, text_of, uploads
from tests.making import edited


def texts(files):
    return {path: json.dumps(value, indent=2) + "\n" for path, value in files.items()}


def kinds(content):
    shapes = record_shapes(content.declared)
    return {s.slug: sorted(r.name for r in content.of(s.slug).values()) for s in shapes}


def imported(files, onto, *, learn=False):
    """Without --adopt."""
    plan = plan_adoption(onto, uploads(texts(files)), None, learn=learn)
    result = overlay(onto.with_records(plan.declarations), plan.uploads, prune=True)
    return result.content, [problem.code.name for problem in result.problems]


def added(content, slug, raw):
    record = Record.read(content.kinds[slug], Doc(raw, "new"), content.declared)[0]
    return settle(content, content.with_records([record]))


def pest(hp):
    return {"hp": hp, "drops": [{"item": "leaf", "count": 1}, {"item": "twig", "count": 2}]}


def charm(name, **more):
    return {"type": "CHARM", "id": name, "mana": 1, **more}


def beast(name, **more):
    return {"type": "BEAST", "id": name, "legs": 4, **more}


PESTS = {
    "base/pests/slug.json": pest(1),
    "base/pests/snail.json": pest(2),
    "base/pests/flying/moth.json": pest(3),
    "winter/pests/vole.json": pest(4),
}
MIXED = {
    "wood.json": [charm("glow"), beast("fox"), charm("hush")],
    "sea/deep.json": [beast("eel"), {"type": "BEAST", "abstract": "fish", "legs": 0}],
}
HERDS = {
    "herds/hill.json": {"goat": {"milk": 1, "wool": 0}, "ram": {"milk": 0, "wool": 2}},
    "herds/vale.json": {"cow": {"milk": 5, "wool": 0}, "ewe": {"milk": 1, "wool": 3}},
}
GAME = PESTS | MIXED | HERDS


@pytest.fixture(scope="module")
def game():
    return held(texts(GAME))


def test_a_game_has_a_kind_for_each_sort_of_thing_and_keeps_its_bytes(game):
    assert kinds(game) == {
        "pests": ["flying/moth", "slug", "snail", "vole"],
        "charms": ["glow", "hush"],
        "beasts": ["eel", "fish", "fox"],
        "herds": ["cow", "ewe", "goat", "ram"],
    }
    assert {path: data.decode() for path, data in render_files(game).items()} == texts(GAME)
    assert find_problems(game) == []
    assert compare(game, held(texts(GAME), game)) == []


@pytest.mark.parametrize(
    "files",
    [
        {f"data/{n}.json": [{"id": n, "price": 1, "weight": 2}] for n in ("axes", "hats")},
        {"soil.json": [{"name": n, "type": t, "food": 1} for n, t in ("aL", "bL", "cW", "dW")]},
    ],
)
def test_tables_of_other_things_stay_apart_and_a_mere_trait_parts_none(files):
    assert len(kinds(held(texts(files)))) == len(files)


def test_tables_by_number_are_no_kind_for_having_the_same_numbers():
    files = {f"{name}.json": {"0": name, "1": "x", "2": "y"} for name in ("dye", "sky", "tide")}
    assert list(kinds(held(texts(files)))) == ["dye", "sky", "tide"]


def test_two_kinds_of_one_label_are_told_apart_by_their_paths():
    files = {"gear.json": MIXED["wood.json"], "beasts.json": [{"id": "yak", "milk": 2}]}
    game = held(texts(files))
    assert kinds(game) == {"charms": ["glow", "hush"], "gear-beasts": ["fox"], "beasts": ["yak"]}
    later = held(texts({"isle/beasts.json": {"auk": {"eggs": 1}, "tern": {"eggs": 2}}}), game)
    labels = {shape.label for shape in record_shapes(later.declared)}
    assert labels == {"charms", "gear beasts", "beasts", "isle beasts"}


def test_one_name_under_two_roots_is_told_apart_by_the_folder_that_differs():
    files = {f"{mod}/tags/{n}.json": {"values": [n]} for mod in ("farm", "sea") for n in "ab"}
    assert kinds(held(texts(files))) == {"tags": ["farm:a", "farm:b", "sea:a", "sea:b"]}


@pytest.mark.parametrize(
    ("path", "value", "slug", "name"),
    [
        ("winter/pests/deep/mole.json", pest(5), "pests", "deep/mole"),
        ("cave.json", [beast("bat"), charm("echo")], "charms", "echo"),
        ("sea/deep.json", [*MIXED["sea/deep.json"], charm("tide")], "charms", "tide"),
        ("herds/moor.json", {"yak": {"milk": 2, "wool": 9}}, "herds", "yak"),
    ],
)
def test_records_of_a_known_kind_need_no_adoption_wherever_they_lie(game, path, value, slug, name):
    after, problems = imported({path: value}, game)
    assert (problems, file_of(after.named(slug, name), after)) == ([], path)
    assert render_files(after) == render_files(game) | {path: texts({path: value})[path].encode()}


def test_a_file_of_another_shape_still_needs_adoption(game):
    assert imported({"herds/prices.json": {"hay": {"cost": 2}}}, game)[1] == ["unknown-format"]


def test_a_new_tag_becomes_a_kind_only_when_asked(game):
    files = {"wood.json": [{"type": "TREE", "id": "oak", "rings": 80}, *MIXED["wood.json"]]}
    assert imported(files, game)[1] == ["bad-choice"]
    for after in (imported(files, game, learn=True)[0], held(texts(files), game)):
        assert kinds(after)["trees"] == ["oak"]
        assert text_of(after, "wood.json") == texts(files)["wood.json"]


def test_a_file_comes_moves_and_goes_with_its_record(game):
    after = added(game, "pests", {ID: "flying/gnat", **pest(9)})
    assert text_of(after, "base/pests/flying/gnat.json") == json.dumps(pest(9), indent=2) + "\n"
    after = settle(after, edited(after, "pests", "vole", (ID,), "shrew"))
    after = settle(after, after.without([after.named("pests", "slug")]))
    assert render_files(after).keys() ^ render_files(game).keys() == {
        "base/pests/flying/gnat.json",
        "base/pests/slug.json",
        "winter/pests/vole.json",
        "winter/pests/shrew.json",
    }
    assert find_problems(after) == []


def test_a_name_follows_the_path_whichever_way_that_is_changed(game):
    old, new = "base/pests/slug.json", "winter/pests/worm.json"
    for edit in (("pests", "slug", (FILE,)), ("file-types", old, ("name",))):
        after = settle(game, edited(game, *edit, new))
        assert file_of(after.named("pests", "worm"), after) == new
        assert render_files(after).keys() ^ render_files(game).keys() == {old, new}


@pytest.mark.parametrize(
    ("slug", "raw"),
    [
        ("pests", {ID: "../../up", **pest(1)}),
        ("pests", {ID: "Slug", **pest(1)}),
        ("pests", {ID: "ant", FILE: "elsewhere/ant.json", **pest(1)}),
        ("charms", {FILE: "herds/hill.json", **charm("new")}),
        ("charms", {FILE: "notes.txt", **charm("new")}),
    ],
)
def test_a_record_cannot_lie_where_the_game_would_not_find_it(game, slug, raw):
    with pytest.raises(Invalid) as refusal:
        added(game, slug, raw)
    assert [problem.code.name for problem in refusal.value.problems] == ["bad-path"]


@pytest.mark.parametrize("path", [None, "sea/deep.json", "new/sky.json"])
def test_a_new_record_goes_to_the_fullest_file_or_to_the_one_chosen(game, path):
    after = added(game, "charms", {FILE: path, **charm("gust")})
    assert json.loads(text_of(after, path or "wood.json"))[-1] == charm("gust")
    assert find_problems(after) == []


def test_a_file_called_after_an_id_follows_a_rename_but_not_an_import():
    game = held(texts({f"pests/{name}.json": {"id": name, "hp": 1} for name in ("ant", "bee")}))
    after = settle(game, edited(game, "pests", "ant", ("id",), "red ant"))
    assert sorted(render_files(after)) == ["pests/bee.json", "pests/red ant.json"]
    swapped = {"pests/ant.json": {"id": "bee", "hp": 1}, "pests/bee.json": {"id": "cod", "hp": 1}}
    after = settle(game, imported(swapped, game)[0], "stay")
    assert {path: json.loads(data) for path, data in render_files(after).items()} == swapped


TWICE = MIXED | {"more.json": [charm("glow", mana=7), beast("owl"), {"type": "BEAST", "legs": 2}]}


def test_a_game_moves_in_with_a_name_twice_and_a_record_without_one():
    game = held(texts(TWICE))
    assert kinds(game)["charms"] == ["glow", "glow (2)", "hush"]
    assert "unnamed (1)" in kinds(game)["beasts"]
    [problem] = find_problems(game)
    assert (problem.code.name, problem.is_error) == ("duplicate-name", False)
    assert "wood.json" in problem.message
    assert compare(game, held(texts(TWICE), game)) == []
    after = settle(game, game.without([game.named("charms", "glow")]))
    assert (after.named("charms", "glow").doc["mana"], find_problems(after)) == (7, [])


def test_a_new_duplicate_is_an_error_across_files_too(game):
    assert imported({"sea/deep.json": [beast("fox")]}, game)[1] == ["duplicate-name"]


def test_a_suffix_tells_the_recipes_of_one_result_apart():
    recipes = [{"result": "jam"}, {"result": "jam", "id_suffix": "quick"}, {"result": "pie"}]
    assert kinds(held(texts({"recipes.json": recipes}))) == {"recipes": ["jam", "jam_quick", "pie"]}


def test_a_stable_id_is_preferred_to_a_display_name():
    spells = [{"name": n.title(), "index": n, "url": f"/spells/{n}"} for n in ("aid", "bane")]
    assert kinds(held(texts({"spells.json": spells}))) == {"spells": ["aid", "bane"]}


def test_a_rare_key_like_a_common_one_is_pointed_out_at_its_line():
    huts = [*({"name": f"hut {n}", "cost": n} for n in range(9)), {"name": "barn", "Cost": 9}]
    [problem] = attempt(texts({"huts.json": huts}))[1]
    assert (problem.line, problem.is_error) == (40, False)
    assert '"Cost", where huts have "cost" 9 times' in problem.message


@pytest.mark.parametrize(
    ("folder", "most", "counts"),
    [
        ("farmers-delight", 36, {"recipes": 345, "models": 342, "loot-tables": 103}),
        ("arcana/data", 67, {"monsters": 158, "spells": 284, "tools": 146}),
        ("vcmi", 7, {"creatures": 28}),
    ],
)
def test_real_games_have_the_kinds_that_their_designers_expect(games, folder, most, counts):
    root = games / folder
    paths = (path for path in sorted(root.rglob("*.json")) if path.name != "zh_tw.json")
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    game, problems = attempt(files)
    assert render_files(game) == files
    brought = {"duplicate-name", "lookalike-name", "unknown-name", "unknown-string"}
    assert {problem.code.name for problem in problems} <= brought
    assert len(kinds(game)) <= most
    assert {slug: len(game.of(slug)) for slug in counts} == counts
