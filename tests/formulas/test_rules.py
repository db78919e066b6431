import json

import pytest

from apps.adopted.types.change import Retyping
from apps.adopted.types.keys import key_places, settings_at
from apps.adopted.types.shapes import record_shape
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.files.offline import export_declarations, read_declarations, validate_files
from apps.documents.merge.content import merge
from apps.documents.problems import without
from apps.documents.records import Record
from apps.documents.refusals import Invalid
from apps.documents.values import Doc, with_value
from apps.formulas.evaluation import Evaluator
from tests import making
from tests.adopting import held, uploads
from tests.formulas.writing import FILES, game, values, with_figure, with_rule
from tests.making import edited


def breaches(content):
    return [(p.record, p.pointer) for p in find_problems(content) if p.code.name == "rule"]


def saved(content, *edit):
    return settle(content, edited(content, *edit))


@pytest.mark.parametrize(
    ("must", "expected"),
    [
        ("damage / cooldown <= 3", [("archer", "/damage")]),
        ("class != 'legendary' or damage > 50", [("knight", "/damage")]),
        ("damage > 50 if class == 'legendary' else true", [("knight", "/damage")]),
        ("damage > 0 and cooldown > 0", [("scout", "/cooldown")]),
        ("price.gold < price.wood", [("archer", "/price/gold")]),
        ("sum(drops.chance) < 0.3", [("archer", "/drops")]),
        ("tech.cost < 500", [("glider", "/tech")]),
        ("has(damage)", [("glider", "/damage")]),
    ],
)
def test_a_broken_rule_is_reported_at_the_key_to_mend(must, expected):
    assert breaches(with_rule(game(), must)) == expected


def test_the_edit_that_breaks_a_rule_is_refused():
    content = with_rule(game(), "damage < 10", message="Too strong.")
    with pytest.raises(Invalid) as refused:
        saved(content, "units", "archer", ("damage",), 10)
    assert refused.value.problems[0].message == "archer breaks the rule “a rule”: Too strong."


def test_a_warning_refuses_nothing_and_only_a_warning_can_be_silenced():
    content = with_rule(game(), "damage < 10", severity="warning")
    content = with_rule(saved(content, "units", "archer", ("damage",), 10), "cooldown", name="b")
    assert breaches(content) == [("archer", "/damage"), ("scout", "/cooldown")]
    left = without(find_problems(content), {"rule"})
    assert [p.record for p in left if p.code.name == "rule"] == ["scout"]


def test_a_record_that_a_new_rule_finds_broken_can_still_be_edited():
    content = saved(with_rule(game(), "damage < 9"), "units", "knight", ("cooldown",), 4)
    assert breaches(content) == [("knight", "/damage")]


def test_only_the_edited_record_and_its_readers_are_worked_out_again(monkeypatch):
    before = with_rule(game(), "tech.needs.cost < 500")
    assert breaches(before) == []
    seen, outcome = [], Evaluator.outcome

    def counting(self, record, **options):
        seen.append(record.name)
        return outcome(self, record, **options)

    monkeypatch.setattr(Evaluator, "outcome", counting)
    content = saved(before, "techs", "iron", ("cost",), 600)
    assert breaches(content) == [("knight", "/tech")]
    assert sorted(seen) == ["archer", "knight"]
    assert breaches(saved(content, "units", "scout", ("damage",), 2)) == [("knight", "/tech")]
    assert seen[2:] == ["scout"]


def renamed(content, slug, words, name):
    shape, retyping = record_shape(slug, content.declared), Retyping(content)
    place = next(each for each in key_places(shape.json_schema.json) if each.words == words)
    settings = settings_at(shape.json_schema.json, place)
    retyping.set_key(shape, place, name and settings | {"key": name})
    return settle(content, retyping.content, values="stay")


FORMULA = "damage + tech.cost + sum(damage.chance for damage in drops if 'damage' != name)"


@pytest.mark.parametrize(
    ("slug", "words", "name", "expected"),
    [
        ("units", ("damage",), "hit-points", FORMULA.replace("damage", "`hit-points`", 1)),
        ("techs", ("cost",), "science", FORMULA.replace("cost", "science")),
        ("units", ("drops", "each item", "chance"), "odds", FORMULA.replace("chance", "odds")),
    ],
)
def test_an_expression_follows_the_rename_of_a_key(slug, words, name, expected):
    content = renamed(with_figure(game(), FORMULA), slug, words, name)
    assert content.named("figures", "power").doc["formula"] == expected


def test_an_expression_follows_a_rename_in_another_draft():
    sides = with_figure(game(), "damage * 2"), renamed(game(), "units", ("damage",), "hit")
    for theirs, mine in (sides, sides[::-1]):
        merged = merge(game(), theirs, mine)
        assert not merged.conflicts
        assert values(merged.content)["archer"] == 14


def test_an_edit_of_an_expression_merges_with_the_rename_of_its_key():
    base = with_figure(game(), "damage * 2")
    mine = saved(base, "figures", "power", ("formula",), "damage * 3")
    merged = merge(base, renamed(base, "units", ("damage",), "hit"), mine)
    assert (merged.conflicts, values(merged.content)["archer"]) == ([], 21)


def test_an_expression_follows_the_rename_of_a_custom_field():
    content = making.content([making.weapon(tier=2)])
    raw = Doc({"owner": "weapon", "key": "tier", "type": "integer"}, "f" * 16)
    field = Record.read(content.kinds["fields"], raw, content.declared)[0]
    content = with_rule(settle(content, content.with_records([field])), "tier > 2", "weapons")
    content = saved(content, "fields", "weapon.tier", ("key",), "rank")
    assert content.named("rules", "a rule").doc["must"] == "rank > 2"
    assert breaches(content) == [("Fork", "/rank")]


def with_schema(content, slug, path, value):
    shape, retyping = record_shape(slug, content.declared), Retyping(content)
    retyping.set_schema(shape, with_value(shape.json_schema.json, path, value))
    return settle(content, retyping.content, values="stay")


def test_an_expression_reads_an_item_that_is_nested_in_a_record():
    eras = [{"name": "old", "steps": [{"id": "fire", "cost": 2}, {"id": "wheel", "cost": 5}]}]
    eras.append({"name": "new", "steps": [{"id": "steam", "cost": 9}]})
    carts = [{"name": "barrow", "needs": "wheel"}, {"name": "train", "needs": "steam"}]
    content = held({"eras.json": json.dumps(eras), "carts.json": json.dumps(carts)})
    naming = ("properties", "steps", "items", "properties", "id", "x-name")
    content = with_schema(content, "eras", naming, "step")
    reference = ("properties", "needs", "x-reference")
    content = with_schema(content, "carts", reference, {"kind": "eras/step"})
    before = with_figure(content, "needs.cost", "carts")
    assert values(before) == {"barrow": 5, "train": 9}
    content = saved(before, "eras", "old", ("steps", 1, "cost"), 6)
    content = renamed(content, "eras", ("steps", "each item", "cost"), "price")
    assert values(content) == {"barrow": 6, "train": 9}


def test_an_expression_whose_key_is_removed_says_so():
    content = renamed(with_rule(game(), "bonus > 0"), "units", ("bonus",), None)
    (problem,) = (each for each in find_problems(content) if each.is_error)
    assert (problem.record, problem.code.name) == ("a rule", "bad-expression")


def test_files_are_checked_against_the_rules_in_a_lock():
    content = with_rule(with_rule(game(), "damage < 10"), "has(tech.cost)", name="b")
    lock = read_declarations(json.loads(json.dumps(export_declarations(content))))
    text = FILES["units.json"].replace('"damage": 9', '"damage": 12')
    (problem,) = validate_files(uploads({"units.json": text}), lock)
    assert (problem.code.name, problem.is_error) == ("rule", True)
    assert text.splitlines()[problem.line - 1].strip() == '"damage": 12,'


def test_a_newly_adopted_file_of_rules_gets_another_slug():
    content = held({"rules.json": '[{"name": "a", "n": 1}, {"name": "b", "n": 2}]'}, Content())
    assert list(content.declared.shapes) == ["rules-json"]


@pytest.fixture(scope="module")
def loot():
    chests = [{"name": "big", "loot": ["saw", "pie"]}, {"name": "small", "loot": ["pie"]}]
    files = {
        "tools.json": [{"name": "saw", "cost": 5, "edge": 1}],
        "foods.json": [{"name": "pie", "cost": 2, "fat": 1}],
        "chests.json": chests,
    }
    content = held({path: json.dumps(value) for path, value in files.items()})
    reference = ("properties", "loot", "items", "x-reference")
    content = with_schema(content, "chests", reference, {"kind": ["tools", "foods"]})
    return with_figure(content, "sum(loot.cost)", "chests")


@pytest.mark.parametrize("order", [1, -1])
def test_an_expression_reads_kinds_of_which_only_one_has_renamed_the_key(loot, order):
    formulas = []
    for slug in ["tools", "foods"][::order]:
        loot = renamed(loot, slug, ("cost",), "price")
        formulas.append(loot.named("figures", "power").doc["formula"])
        assert values(loot) == {"big": 7, "small": 2}
    assert formulas == ["sum(loot.`cost or price`)", "sum(loot.price)"]


def test_and_says_so_if_the_new_name_is_another_key_of_the_other_kind(loot):
    (problem,) = find_problems(renamed(loot, "tools", ("cost",), "fat"))
    assert problem.code.name == "bad-expression"
