"""JSON as games write it: what a game does at adoption is its dialect."""

import pytest

from apps.documents.catalogue import render_files
from apps.documents.files.laying import lay_files
from apps.documents.files.learning import learning
from apps.documents.files.offline import export_declarations, read_declarations, validate_files
from apps.documents.files.overlay import judged, overlay
from apps.documents.records import Record
from apps.documents.values import ABSENT, with_value
from tests.adopting import attempt, held, text_of, uploads
from tests.making import codes

STRICT = '[\n  {"id": "spade", "weight": 3},\n  {"id": "rake", "weight": 2}\n]\n'
TRAILING = STRICT.replace("2}", "2},")
OTHERS = {"rules.json": '{"days": 7}', "colours.json": '["red", "green"]'}
LENIENT = [
    STRICT.replace('"id"', "id").replace('"weight"', "weight"),
    STRICT.replace('"', "'"),
    STRICT.replace("},", "}").replace(", ", "\n   "),
    STRICT.replace("},", "}, # it's 5\" wide"),
    STRICT.replace("3}", '3, "hint": "Digs.\n\tSlowly."}'),
    STRICT.replace("3}", '3, "mask": 0x1F, "reach": .5, "lift": +2.}'),
    STRICT.replace("3}", '3, "uses": [1e99999, -Infinity, NaN]}'),
    STRICT.replace("3}", "3, since: 2021-07-31T23:49:56Z, maker: Old Tom}"),
]


def found(problems):
    return [(each.code.name, each.file, each.line) for each in problems]


def imported(game, text):
    return overlay(game, uploads({"tools.json": text}))


@pytest.mark.parametrize("text", LENIENT)
def test_it_comes_back_as_it_was_and_an_edit_changes_one_character(text):
    game, problems = attempt({"tools.json": text})
    assert (text_of(game, "tools.json"), problems) == (text, [])
    spade = game.named("tools", "spade")
    heavier = game.with_records([Record(spade.kind, with_value(spade.doc, ("weight",), 4))])
    assert text_of(heavier, "tools.json") == text.replace(": 3", ": 4")


@pytest.mark.parametrize("text", ["", "\ufeff\n", "// nothing yet"])
def test_an_empty_file_is_adopted_but_a_full_one_may_not_become_empty(text):
    game = held({"tools.json": text})
    assert text_of(game, "tools.json") == text
    assert text_of(imported(game, "{}").content, "tools.json") == "{}"
    assert "syntax" in [
        p.code.name for p in imported(held({"tools.json": '{"a": 1}'}), text).problems
    ]


def test_a_liberty_that_the_game_has_not_taken_is_pointed_out_until_it_is_learnt():
    game = held({"tools.json": STRICT})
    laid = imported(game, TRAILING)
    assert found(laid.problems) == [("lenient-json", "tools.json", 3)]
    assert laid.problems[0].is_guess
    offline = validate_files(
        uploads({"tools.json": TRAILING}), read_declarations(export_declarations(game))
    )
    assert found(offline) == found(laid.problems)
    assert not imported(laid.content, STRICT).problems
    laid = lay_files(game, uploads({"tools.json": TRAILING}))
    learnt = learning(lambda content: judged(laid, content, game), laid.content, learn=True)
    assert not learnt.problems
    assert learnt.notes == ["The game's files may have a comma before a closing bracket."]
    assert render_files(learnt.content)["tools.json"].decode() == TRAILING


def test_one_file_that_alone_takes_a_liberty_is_pointed_out_at_adoption():
    assert found(attempt({"tools.json": TRAILING, **OTHERS})[1]) == [
        ("lenient-json", "tools.json", 3)
    ]
    game = held({"tools.json": STRICT, "rules.json": '{"days": 7,}', "colours.json": '["red",]'})
    assert not imported(game, TRAILING).problems


@pytest.mark.parametrize(("path", "text"), [("tools.jsonc", TRAILING), ("tools.json5", LENIENT[1])])
def test_a_suffix_allows_its_own_liberties(path, text):
    game, problems = attempt({path: text, **OTHERS})
    assert (text_of(game, path), problems) == (text, [])
    assert game.named("tools", "spade")


def test_a_file_that_was_adopted_without_a_dialect_may_go_on_as_it_was():
    game = held({"tools.json": f"// tools\n{STRICT}"})
    file = game.named("file-types", "tools.json")
    game = game.with_records([Record(file.kind, with_value(file.doc, ("dialect",), ABSENT))])
    assert found(imported(game, f"// all\n{TRAILING}").problems) == [
        ("lenient-json", "tools.json", 4)
    ]


def test_a_key_twice_is_refused_unless_the_file_came_with_such_keys():
    twice = STRICT.replace("2}", '2, "weight": 5}')
    (problem,) = imported(held({"tools.json": STRICT}), twice).problems
    assert (problem.code.name, problem.line, problem.is_error) == ("duplicate-key", 3, True)
    game, (problem,) = attempt({"tools.json": twice})
    assert (problem.code.name, problem.is_error) == ("duplicate-key", False)
    assert text_of(game, "tools.json") == twice
    assert not attempt({"tools.json": STRICT.replace("2}", '2, "//": "a", "//": "b"}')})[1]


def test_a_built_in_format_stays_strict():
    assert codes(b"{'shell': {'name': 'Shell', 'biomass_cost': 1, 'effects': []}}") == ["syntax"]
