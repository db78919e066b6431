import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.documents.refusals import Invalid
from apps.formulas.evaluation import Evaluator
from tests import making
from tests.adopting import held
from tests.formulas.writing import game, values, with_figure


def refusal(formula, content=None, **options):
    with pytest.raises(Invalid) as refused:
        with_figure(content or game(), formula, **options)
    (problem,) = refused.value.problems
    return problem


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("damage / cooldown", 3.5),
        ("damage * 0.5 - -1 + 2 ** 3 % 5", 7.5),
        ("`max-range` + größe", 5.5),
        ("1 if class == “common” AND not false else 2", 1),
        ("max(min, `max-range`)\n + min(price)", 14),
        ("price.gold + sum(price) + count(price)", 72),
        ("sum(drops.chance) == 0.3", 1),
        ("sum(d.chance for d in drops if d.rare)", 0.2),
        ("count(d.rare for d in drops)", 1),
        ("any(drops.rare) and not all(drops.rare)", 1),
        ("drops[1].chance", 0.2),
        ("tech.cost + tech.needs.cost", 80),
        ("class in ('rare', 'common') and 'gold' in price and 'rch' in name", 1),
        ("bonus if has(bonus) else 0", 0),
        ("bonus == null and damage != null", 1),
        ("has(tech.needs.needs.cost)", 0),
        ("round(2.5) + round(1.005, 2) + floor(1.9) + ceil(1.1) + abs(-1)", 8.01),
    ],
)
def test_what_a_formula_gives(formula, expected):
    assert values(with_figure(game(), formula))["archer"] == pytest.approx(expected)


@pytest.mark.parametrize(
    "formula",
    [
        "bonus + 1",
        "1 if bonus else 2",
        "bonus == 1",
        "damage / 0",
        "drops[9].chance",
        "max([])",
        "name",
        "name * 1000000000",
        "drops * 1000000000",
        "9 ** 9 ** 9 ** 9",
        "(0 - 8) ** 0.5",
        "1e999",
        "round(1, 1e9)",
    ],
)
def test_what_cannot_be_worked_out_gives_no_figure(formula):
    assert values(with_figure(game(), formula))["archer"] is None


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("1 + damge", "“damge” at character 5, which is no key here. Did you mean damage?"),
        ("größe + tech.cots", "“cots” at character 14, which is no key here. Did you mean cost?"),
        ("max-range", "Did you mean `max-range`?"),
        ("class == legendary", "Put text in quotes."),
        ("summ(price)", "“summ” at character 1, which is no function. Did you mean sum?"),
        ("round()", "round(value, decimals)"),
        ("round(1, decimals=2)", "at character 18"),
        ("damage = 3", "“=” at character 8. Write == to compare."),
        ("damage ^ 2", "Write ** for a power."),
        ("damage /", "at character 8, where it ends too early"),
        ("(damage", "“(” at character 1, which is never closed"),
        ("damage # of one hit", "“#” at character 8"),
        ("1 << 99999999", "cannot do"),
        ("damage.__class__", "no key here"),
        ("name.upper()", "no function"),
        ("open('x')", "no function"),
        ("__import__('os')", "no function"),
        ("own('damage', 0)", "no function"),
        ("sum", "no key here"),
        ("(1).real", "where a key belongs"),
        ("f'{damage}'", "at character"),
        ("{**price}", "cannot do"),
        ("sum(*drops)", "cannot do"),
        ("-" * 900 + "1", "more than 150 parts"),
        ("(" * 400 + "1" + ")" * 400, "at character"),
        ("tech" + ".needs" * 160, "more than 150 parts"),
        (f"sum(count(drops){' + count(drops)' * 25} {'for d in drops ' * 8})", "takes too long"),
        (f"count(1 {'for d in drops ' * 40})", "takes too long"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_expression_is_refused_with_its_place(formula, words):
    problem = refusal(formula)
    assert (problem.code.name, problem.pointer) == ("bad-expression", "/formula")
    assert words in problem.message


_PIECES = "damage tech . cost drops d for in if else ( ) [ ] , 0 1e3 - ** sum has ' ` \\ é : * null"


@given(st.lists(st.lists(st.sampled_from([*_PIECES.split(), " "])), min_size=8, max_size=8))
def test_any_text_is_worked_out_or_refused(texts):
    for pieces in texts:
        try:
            found = values(with_figure(game(), " ".join(pieces))).values()
        except Invalid as refused:
            found = refused.problems
        assert found


def test_a_figure_needs_a_kind_and_a_name_of_its_own():
    assert "Did you mean units?" in refusal("1", kind="unit").message
    assert refusal("1", name="Damage").code.name == "duplicate-name"


def test_the_key_that_a_record_stands_under_is_its_id():
    content = held({"prices.json": json.dumps({f"item {n}": {"gold": n} for n in range(4)})})
    content = with_figure(content, "gold * 2 if id != 'item 1' else 0", "prices")
    assert list(values(content).values()) == [0, 0, 4, 6]


def test_a_switch_that_a_built_in_kind_leaves_out_has_its_default():
    weapon = making.weapon(making.action(damage=2), making.action(damage=3, skippable=True))
    formula = "sum(a.damage for a in basicAttack.actions if not a.skippable)"
    assert values(with_figure(making.content([weapon]), formula, "weapons")) == {"Fork": 2}


def test_following_lists_of_references_stops_before_it_fills_the_memory(monkeypatch):
    names = [f"town_{n}" for n in range(60)]
    towns = [{"name": name, "towns": [each for each in names if each != name]} for name in names]
    content, followed, target = held({"towns.json": json.dumps(towns)}), [], Evaluator._target
    monkeypatch.setattr(Evaluator, "_target", lambda *a: followed.append(1) or target(*a))
    assert "takes too long" in refusal("count(towns.towns.towns.towns)", content, kind="towns").text
    assert len(followed) < 10_000
