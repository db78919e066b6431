"""A programmer edits the orchard in git. `validate` and `push` say the same of it."""

import json
import shutil
from pathlib import Path

import pytest

from contentdb.cli.reports import problems_in
from tests.acting import content_in
from tests.contentdb.folders import connect, files_in, released

ORCHARD = Path(__file__).parents[1] / "cases" / "orchard"


@pytest.fixture
def game(contentdb, admin, monkeypatch, tmp_path):
    connect(monkeypatch, admin)
    game = shutil.copytree(ORCHARD, tmp_path / "orchard")
    contentdb("push", game, "--adopt", "--publish")
    return game


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def problems(output):
    return sorted(
        line.split(" ", 1)[1].split(" Did you mean")[0]
        for line in output.splitlines()
        if line.split()[1:2] in (["error"], ["warning"])
    )


def test_a_name_that_stays_behind_is_reported_and_never_rewritten(game, contentdb, tmp_path):
    sowing = '{"name": "Sowing", "cost": 20, "needs": []},'
    for number, (path, old, new, code, count) in enumerate(
        [
            ("techs.json", '"name": "Sowing"', '"name": "Seeding"', "error unknown-reference", 3),
            ("techs.json", sowing, "", "error unknown-reference", 3),
            ("buildings.json", '"hive": ', '"skep": ', "error unknown-reference", 1),
            ("seasons.json", '"Thaw"', '"Melt"', "warning stale-copy", 3),
            ("lang/en.json", "log.pick", "log.take", "warning unknown-string", 2),
        ]
    ):
        folder, status = shutil.copytree(game, tmp_path / str(number)), int("error" in code)
        edit(folder / path, old, new)
        offline = problems(contentdb("validate", folder, code=status).output)
        assert [problem.split(":")[0] for problem in offline] == [code] * count
        assert problems(contentdb("push", folder, "--dry-run", code=status).output) == offline


def test_a_record_is_renamed_together_with_its_icon(game, contentdb):
    apple = content_in().named("items", "apple")
    for path, old in ("items/food.json", '"apple"'), ("items/food.json", "/apple."):
        edit(game / path, old, old.replace("apple", "pear"))
    edit(game / "pests/wasp.json", ":apple", ":pear")
    (game / "icons/apple.png").rename(game / "icons/pear.png")
    edited = files_in(game)
    contentdb("push", game, "--publish")
    assert released() == edited
    assert content_in().named("items", "pear").uid == apple.uid


def test_a_path_in_another_letter_case_is_never_learnt(game, contentdb):
    edit(game / "items/food.json", "quince.png", "Quince.png")
    edit(game / "items/food.json", "cider.png", "base-game.png")
    found = json.loads(contentdb("validate", game, "--format", "json", code=1).stdout)["problems"]
    assert [problem.get("guess", False) for problem in found] == [False, True]
    (problem,) = problems(contentdb("push", game, "--learn", code=1).output)
    assert "letter case" in problem


def test_validate_knows_the_images_that_the_folder_lacks(game, contentdb, tmp_path):
    contentdb("pull", "--out", tmp_path / "bare")
    shutil.rmtree(game / "icons")
    for folder in game, tmp_path / "bare":
        contentdb("validate", folder, "--strict")
        edit(folder / "items/food.json", "icons/cider", "icon/cider")
        (problem,) = problems(contentdb("validate", folder, code=1).output)
        assert problem.startswith("error missing-asset: cider")


def test_validate_blames_the_edited_file_and_misses_a_deleted_one(game, contentdb):
    edit(game / "items/food.json", '"id": "hazel"', '"id": "spade"')
    for path in game, game / "items/food.json":
        assert "food.json:11:20 error duplicate-name" in contentdb("validate", path, code=1).output
    (game / "techs.json").unlink()
    assert 'names the tech "Sowing"' in contentdb("validate", game, code=1).output


def test_many_warnings_about_one_key_do_not_bury_another(game, contentdb):
    file = game / "items/food.json"
    file.write_text(file.read_text().replace('"price"', '"ripe": true, "price"'))
    edit(game / "items/tools.json", "core_iron", "core_iorn")
    said = contentdb("push", game, "--dry-run").output
    assert len(problems(said)) == 6
    assert 'And 5 more unknown-key about "ripe".\n0 errors, 11 warnings.' in said


def test_the_schema_of_a_file_allows_its_remarks(game, contentdb):
    edit(game / "buildings.json", "{", '{"$schema": "buildings.schema.json",')
    contentdb("push", game, "--publish")
    schema = json.loads(contentdb("schema", game / "buildings.json").stdout)
    assert schema["properties"] == {"$schema": {"type": "string"}}


def test_validate_and_diff_take_an_encoding(game, contentdb, tmp_path):
    file = game / "seasons.json"
    before = shutil.copy(file, tmp_path)
    file.write_bytes(file.read_text().replace('"Thaw"', '"Ёж"').encode("koi8-r"))
    assert "Ёж" in contentdb("diff", before, file, "--encoding", "koi8-r").output
    fairs = game / "fairs.json"
    fairs.write_bytes(fairs.read_text().replace('"Thaw"', '"Ёж"').encode("cp1251"))
    assert "Ёж" in contentdb("validate", game, "--encoding", "cp1251").output


def test_a_servers_problems_keep_their_own_severities():
    found = {"code": "rule", "message": "", "file": "", "line": 1, "column": 1}
    answer = {"problems": [found | {"severity": each} for each in ("warning", "error")]}
    assert [problem.is_error for problem in problems_in(answer)] == [False, True]


@pytest.mark.parametrize("first", [(), ("--publish",)], ids=["in the draft", "released"])
def test_a_push_without_edits_learns_from_the_warnings_that_are_there(game, contentdb, first):
    edit(game / "seasons.json", '"Thaw"', '"Melt"')
    assert "stale-copy" in contentdb("push", game, *first).output
    edited = files_in(game)
    assert "name may now differ" in contentdb("push", game, "--learn", "--publish").output
    assert (problems(contentdb("validate", game).output), released()) == ([], edited)


def test_a_push_with_edits_learns_only_from_those(game, contentdb):
    edit(game / "seasons.json", '"Thaw"', '"Melt"')
    contentdb("push", game, "--publish")
    edit(game / "techs.json", '"cost": 20', '"cost": 21')
    assert "with 1 changed record" in contentdb("push", game, "--learn", "--publish").output
    assert "stale-copy" in contentdb("validate", game).output
