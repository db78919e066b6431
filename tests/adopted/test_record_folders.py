"""Games that give each record a folder, without a database."""

import json

import pytest

from apps.adopted.documents import ID
from apps.adopted.files.moves import follow_moves
from apps.adopted.files.patterns import Patterns
from apps.adopted.types.shapes import record_shapes
from apps.assets.files import AssetFile
from apps.assets.importing import lay_assets
from apps.documents.catalogue import file_of, render_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.refusals import InUse, Invalid
from tests.adopted.test_kinds import added, imported, kinds, texts
from tests.adopting import held
from tests.making import edited

NAMES = ["field_mouse", "garden_snail", "wood_pigeon"]
POSES = {"idle": {"frames": 4, "fps": 8}, "run": {"frames": 6, "fps": 12}}
WAVES = [{"id": 1, "delay": 5}, {"id": 2, "delay": 9}]


def pest(hp):
    return {"hp": hp, "speed": 2}


def in_folders(pattern, value_for):
    return {pattern.format(name): value_for(index) for index, name in enumerate(NAMES)}


STATS = in_folders("pests/{}/stats.json", pest)
GAME = STATS | in_folders("pests/{}/poses.json", lambda _: POSES)


@pytest.mark.parametrize(
    ("files", "slugs"),
    [
        (STATS, ["pests"]),
        (GAME, ["pests", "pest-poses"]),
        (STATS | in_folders("pests/{}/waves.json", lambda _: WAVES), ["pests", "pest-waves"]),
        (in_folders("pests/{0}/{0}.json", pest), ["pests"]),
        (in_folders("pest/{}/body.json", pest), ["pest-bodies"]),
        (in_folders("{}/pest.json", pest), ["pests"]),
        (in_folders("data/{}/pest.json", pest), ["data-pests"]),
        (STATS | in_folders("pets/{}/stats.json", pest), ["pests", "pets"]),
    ],
)
def test_each_file_that_the_folders_have_is_a_kind_named_by_them(files, slugs):
    game = held(texts(files))
    assert kinds(game) == dict.fromkeys(slugs, NAMES)
    assert {path: data.decode() for path, data in render_files(game).items()} == texts(files)
    assert find_problems(game) == []


def test_levels_in_several_acts_are_one_kind_and_their_own_names_are_no_duplicates():
    places = ["act1/moor", "act1/cave", "act2/cave", "act2/peak"]
    game = held(texts({f"levels/{place}/poses.json": POSES for place in places}))
    assert kinds(game) == {"levels": ["act1:cave", "act1:moor", "act2:cave", "act2:peak"]}
    assert find_problems(game) == []


def test_many_folders_are_records_whatever_the_one_above_is_called():
    game = held(texts({f"campaign/m{number}/poses.json": POSES for number in range(20)}))
    assert {slug: len(names) for slug, names in kinds(game).items()} == {"campaign-poses": 20}


def test_lists_that_only_lie_in_several_folders_stay_lists():
    files = in_folders(
        "mods/{}/seeds.json", lambda n: [{"id": f"s{n}{i}", "days": 1} for i in "ab"]
    )
    assert kinds(held(texts(files))) == {"seeds": ["s0a", "s0b", "s1a", "s1b", "s2a", "s2b"]}


def test_versions_of_a_long_list_stay_apart_and_are_labelled_by_their_folders():
    seeds = {f"seed_{number}": {"days": number} for number in range(12)}
    game = held(texts({f"{mode}/seeds.json": seeds for mode in ("easy", "fair", "hard")}))
    labels = [shape.label for shape in record_shapes(game.declared)]
    assert labels == ["easy seeds", "fair seeds", "hard seeds"]


def table(key, count=4, prefix="row"):
    return [{"id": f"{prefix}_{number}", key: number} for number in range(count)]


@pytest.mark.parametrize(
    "files",
    [
        {f"mods/{mod}/seeds.json": table("days") for mod in ("easy", "hard")},
        {f"v{version}/seeds.json": table("days") for version in range(3)},
        {f"data/{code}/seeds.json": table("days") for code in ("de", "en", "es", "fr")},
        {f"rules/{key}/{key}.json": table(key) for key in ("days", "price", "weight")},
        {f"farms/f{n}/seeds.json": table("days", size) for n, size in enumerate([50, 50, 2, 2, 2])},
    ],
    ids=["mods", "versions", "languages", "unlike tables", "long among short"],
)
def test_tables_with_the_same_ids_keep_their_records(files):
    assert sorted(map(len, kinds(held(texts(files))).values())) == sorted(map(len, files.values()))


@pytest.mark.parametrize(("above", "count"), [("mods", 2), ("farms", 30)])
def test_so_do_tables_that_have_a_version_beside_them(above, count):
    files = {
        f"{above}/{n}/all.json": {"version": 1, "seeds": table("days", count, n)} for n in "ab"
    }
    assert len(kinds(held(texts(files)))["seeds"]) == 2 * count


@pytest.mark.parametrize(
    ("path", "value", "slug"),
    [("pests/vole/stats.json", pest(7), "pests"), ("pests/vole/waves.json", WAVES, "pest-waves")],
)
def test_a_new_folder_needs_no_adoption(path, value, slug):
    game = held(texts(STATS | in_folders("pests/{}/waves.json", lambda _: WAVES)))
    after, problems = imported({path: value}, game)
    assert (problems, file_of(after.named(slug, "vole"), after)) == ([], path)


@pytest.mark.parametrize("pattern", ["pests/{0}/stats.json", "pests/{0}/{0}.json"])
@pytest.mark.parametrize("key", [ID, "id"])
def test_a_folder_comes_and_moves_with_its_record(pattern, key):
    own = {pattern.format(n): {"id": n, **pest(1)} if key == "id" else pest(1) for n in NAMES}
    game = held(texts(own))
    after = added(game, "pests", {key: "vole", **pest(9)})
    after = settle(after, edited(after, "pests", "field_mouse", (key,), "shrew"))
    changed = {pattern.format(name) for name in ("vole", "shrew", "field_mouse")}
    assert render_files(after).keys() ^ own.keys() == changed
    assert json.loads(render_files(after)[pattern.format("vole")])["hp"] == 9


def test_a_rename_that_would_tear_a_folder_apart_is_refused():
    sprite = AssetFile("pests/field_mouse/sprite.png")
    with_sprite = lay_assets(held(texts(STATS)), [sprite], (), ()).content
    for game, other in (held(texts(GAME)), "poses.json"), (with_sprite, "sprite.png"):
        with pytest.raises(Invalid) as refusal:
            settle(game, edited(game, "pests", "field_mouse", (ID,), "shrew"))
        [problem] = refusal.value.problems
        assert f"leaves pests/field_mouse/{other} behind" in problem.message


@pytest.mark.parametrize(
    "moves",
    [
        {"pests/ant": "pests/weevil", "pests/bee": "pests/vole", "pests/cat": "pests/mole"},
        {f"pests/p{number}": f"foes/p{number}" for number in range(120)},
    ],
    ids=["renamed", "many in another folder"],
)
def test_equal_files_move_with_their_own_folders(moves):
    def files(folders):
        values = ({"stats": pest(hp), "poses": POSES} for hp in range(len(moves)))
        pairs = zip(folders, values, strict=True)
        return {f"{at}/{name}.json": each[name] for at, each in pairs for name in each}

    old, new = files(moves), files(moves.values())
    notes = follow_moves(held(texts(old)), dict(sorted(new.items())), old).notes
    assert set(notes) == {f"{a} has moved to {b}." for a, b in zip(old, new, strict=True)}


def test_a_name_means_the_record_and_not_its_other_files():
    raids = [{"id": f"night {index}", "boss": name} for index, name in enumerate(NAMES)]
    game = held(texts(GAME | {"raids.json": raids}))
    with pytest.raises(InUse, match="night 0"):
        settle(game, game.without([game.named("pests", "field_mouse")]))
    after = settle(game, game.without([game.named("pest-poses", "field_mouse")]))
    assert find_problems(after) == []


def test_a_name_that_looks_like_a_pattern_stays_a_name():
    patterns = Patterns(["{scope}/{id}/{id}.json"])
    assert patterns.path_for("{id}:{scope}") == "{id}/{scope}/{scope}.json"
    assert patterns.name_in("{id}/{scope}/{scope}.json") == "{id}:{scope}"
