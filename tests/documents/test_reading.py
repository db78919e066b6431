"""Files as people and Windows really save them."""

import json

import pytest

from apps.documents.problems import errors
from tests.making import action, attack, codes, content, exported, problems, skill, weapon

FILE = [weapon(name="Café")]
TEXT = json.dumps(FILE, indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("  ", "\t"),
        json.dumps(FILE, separators=(",", ":")),
        json.dumps(FILE, sort_keys=True),
    ],
)
def test_formatting_is_read_without_a_word(text):
    assert codes(text, "skills.json") == []
    assert exported(content(text), "attacks.json") == FILE


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        f"// tuned\n{TEXT} /* , */",
        TEXT.replace('"ACTIVE_PLAYER"', '"ACTIVE_PLAYER",'),
        TEXT.replace('"targetAmount"', '" TargetAmount"'),
        TEXT.replace("ACTIVE_PLAYER", "active player "),
        TEXT.replace("Café", " Café "),
        [weapon(action(damage=1.0), name="Café")],
        [weapon(action(damage="1"), name="Café")],
        [weapon(action(skippable="false"), name="Café")],
        [weapon(action(veto=None), name="Café")],
        [weapon(name="Café", basicAttack=attack(actions=action()))],
        FILE[0],
    ],
)
def test_an_ordinary_slip_is_corrected_with_a_warning(data):
    assert set(codes(data)) == {"converted"}
    assert json.dumps(exported(content(data), "attacks.json")) == json.dumps(FILE)


def test_slashes_and_commas_inside_text_are_not_syntax():
    name = 'a // b /* c */ ,] "'
    text = json.dumps([weapon(name=name)]) + " // note"
    assert exported(content(text), "attacks.json")[0]["weaponId"] == name


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ('[\n{"a": NaN}]', 2, "NaN"),
        ('[\n{"a": -Infinity}]', 2, "Infinity"),
        ("[\n<<<<<<< HEAD\n{}\n=======\n]", 2, "merge-conflict"),
        ("[\n{“a”: 1}]", 2, "curly quotes"),
        ('[{"a": 1\n"b": 2}]', 2, "comma"),
        ("```json\n[]\n```", 1, "code fence"),
        ('[{"a": True}]', 1, "lower case"),
        ('[{"a": 1}', 1, "ends too early"),
    ],
)
def test_broken_syntax_names_its_cause_and_line(text, line, cause):
    (problem,) = problems(text)
    assert (problem.code.name, problem.line) == ("syntax", line)
    assert cause in problem.message


@pytest.mark.parametrize("damage", [2.5, "1,000", True, "many", [1], {}])
def test_nothing_is_rounded_or_guessed(damage):
    assert codes([weapon(action(damage=damage))]) == ["wrong-type"]


@pytest.mark.parametrize("name", ["a\0b", "a\ud800"])
def test_text_that_cannot_be_stored_is_refused(name):
    assert codes([weapon(name=name)]) == ["wrong-type"]
    assert "wrong-type" in codes([weapon(note={"deep": [name]})])


def test_a_key_twice_is_refused_wherever_it_stands():
    assert codes(TEXT.replace('"damage": 1', '"damage": 1, "damage": 2')) == ["duplicate-key"]
    assert "duplicate-key" in codes(TEXT.replace('"damage": 1', '"damage": 1, "x": {"a":1,"a":2}'))


@pytest.mark.parametrize(
    ("key", "hint"),
    [
        ("skipable", "Did you mean skippable?"),
        ("cost", "belongs on the attack"),
        ("zeal", "declare"),
    ],
)
def test_an_unknown_key_is_kept_with_a_hint(key, hint):
    file = [weapon(action(**{key: [1.0, "2"]}))]
    (problem,) = problems(file)
    assert (problem.code.name, hint in problem.message) == ("unknown-key", True)
    assert json.dumps(exported(content(file), "attacks.json")) == json.dumps(file)


def test_one_pass_reports_every_problem_at_its_place():
    file = [weapon(action(damage=0, targets="FOND")), weapon(action(skippable=...), name="Hoe")]
    lines = json.dumps(file, indent=2).splitlines()
    found = problems(file)
    assert [p.code.name for p in found] == ["out-of-range", "bad-choice", "missing-key"]
    assert lines[found[0].line - 1][found[0].column - 1 :].startswith('"damage"')
    assert found[0].pointer == "/0/basicAttack/actions/0/damage"
    assert found[2].message.startswith("Hoe › jab › action 1 lacks skippable")


@pytest.mark.parametrize(
    ("within", "beyond"),
    [
        (lambda: [weapon(name="x" * 200)], lambda: [weapon(name="x" * 201)]),
        (lambda: [weapon(*[action()] * 50)], lambda: [weapon(*[action()] * 51)]),
        (lambda: _with_attacks(20), lambda: _with_attacks(21)),
        (lambda: _with_coins(200), lambda: _with_coins(201)),
        (lambda: _nested(62), lambda: _nested(63)),
        (lambda: TEXT + " " * 2**20, lambda: TEXT + " " * 2**26),
        (lambda: FILE, lambda: "[" + "{}," * 100_000 + "{}]"),
    ],
)
def test_input_past_a_limit_is_refused(within, beyond):
    assert not errors(problems(within()))
    assert [p.code.name for p in errors(problems(beyond()))] == ["too-large"]


def _with_attacks(count):
    return [weapon(advancedAttacks=[attack(name=f"a{n}") for n in range(count - 1)])]


def _with_coins(count):
    return [weapon(basicAttack=attack(cost=["RED"] * count))]


def _nested(depth):
    return json.dumps([weapon(deep="HERE")]).replace('"HERE"', "[" * depth + "]" * depth)


def test_the_name_only_breaks_a_tie():
    assert content([skill()]).named("skills", "poke")
    assert codes([], "my-attacks.json") == []
    assert codes([], "game.json") == ["unknown-format"]


def test_a_wrapper_is_named():
    assert "remove that wrapper" in problems({"weapons": FILE})[0].message
