"""What only a .jsonc or .json5 file may hold never reaches a .json file, and never vanishes."""

import pytest

from apps.documents.checks.before_save import settle
from apps.documents.records import FILE, Record
from apps.documents.refusals import Invalid
from apps.documents.values import ABSENT, Ref, with_value
from tests.adopting import held, text_of

WILD = """[
  // Too strong for now.
  {"id": "elk", "hp": 1, "legs": 4},
  {"id": "fox", "hp": 2, "legs": 4}
]"""
TAME = '[\n  {"id": "cow", "hp": 3, "legs": 4}\n]'
TO_TAME = Ref("beasts/tame.json", "file-types")


def saved(game, slug, name, key, value):
    record = game.named(slug, name)
    return settle(
        game, game.with_records([Record(record.kind, with_value(record.doc, (key,), value))])
    )


def refusal(*edit):
    with pytest.raises(Invalid) as refused:
        saved(*edit)
    (problem,) = refused.value.problems
    return problem.message


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("beasts/wild.jsonc", WILD, "a comment"),
        ("beasts/wild.json5", WILD.replace('"hp"', "hp"), "a comment and a key without quotes"),
        ("beasts/wild.json5", '[{"id": "elk", "hp": Infinity, "legs": 4}]', "Infinity or NaN"),
    ],
)
def test_a_move_that_would_lose_something_is_refused(path, text, cause):
    game = held({path: text, "beasts/tame.json": TAME})
    message = refusal(game, "beasts", "elk", FILE, TO_TAME)
    assert f"elk has {cause}, which the game may not read in beasts/tame.json." in message
    assert f"ends in {path[-6:]}, or first import {path} again" in message


def test_so_is_one_into_the_kinds_first_file():
    game = held({"beasts.json": TAME.replace("}", '},\n  {"id": "pig", "hp": 4, "legs": 4}')})
    game = held({"more_beasts.jsonc": WILD}, game)
    assert FILE not in game.named("beasts", "cow").doc
    assert "has a comment" in refusal(game, "beasts", "elk", FILE, ABSENT)


def test_a_record_takes_its_comments_along_if_the_game_reads_them():
    game = held({"beasts/wild.jsonc": WILD, "beasts/tame.json": f"// Tame\n{TAME}"})
    game = saved(game, "beasts", "elk", FILE, TO_TAME)
    assert "// Too strong for now." in text_of(game, "beasts/tame.json")


def test_a_file_keeps_the_suffix_that_its_text_needs():
    game = held({"beasts/wild.jsonc": WILD, "beasts/tame.jsonc": TAME})
    message = refusal(game, "file-types", "beasts/wild.jsonc", "name", "beasts/wild.json")
    assert "has a comment" in message
    game = saved(game, "file-types", "beasts/tame.jsonc", "name", "beasts/tame.json")
    assert text_of(game, "beasts/tame.json") == TAME
