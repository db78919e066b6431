"""The guesses that values are unique, that lists have no repeats, and so on."""

import json
from pathlib import Path

import pytest

from apps.adopted.guesses.checks import Checks
from apps.adopted.guesses.reasons import reasons_for
from apps.adopted.guesses.slips import is_slip
from apps.adopted.types.kind import edited_type, type_of
from apps.adopted.types.shapes import record_shape
from apps.content.relaxing import lessons_on_offer
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.files.offline import export_declarations, read_declarations, validate_files
from apps.documents.files.overlay import overlay
from apps.documents.lessons import taught
from apps.documents.records import Record
from apps.documents.refusals import Invalid
from apps.documents.schemas.check_keywords import CHECKS, checked_parts
from apps.documents.schemas.walk import keys_on_the_way
from apps.documents.values import with_value
from apps.review.proposals import Proposal
from tests.adopting import held, uploads
from tests.making import edited

CASES = Path(__file__).parents[1] / "cases"
ORCHARD = {
    path.relative_to(CASES / "orchard").as_posix(): path.read_text("utf-8")
    for path in sorted((CASES / "orchard").rglob("*.json"))
}
SLIPS = json.loads((CASES / "orchard-slips.json").read_text("utf-8"))
CODES = ("repeated-value", "reference-cycle")


@pytest.fixture(scope="module")
def orchard():
    return held(ORCHARD)


def slipped(slip):
    return uploads({slip["file"]: ORCHARD[slip["file"]].replace(slip["old"], slip["new"], 1)})


def things(*values):
    records = [{"id": f"thing{index}", **value} for index, value in enumerate(values)]
    return {"things.json": json.dumps(records)}


def guessed_for(values):
    schema = record_shape("things", held(things(*values)).declared).json_schema.json
    return {
        (*filter(None, keys_on_the_way(at)), keyword): part[keyword]
        for at, part in checked_parts(schema)
        for keyword in part.keys() & CHECKS.values()
    }


def set_by_a_person(content, **keys):
    old = type_of("things", content)
    schema = {"type": "object", "properties": {"id": {}, **keys}}
    record = Record(old.kind, edited_type(old.doc, {"schema": schema}))
    return settle(content, content.with_records([record]))


def messages(content):
    return sorted(problem.message for problem in find_problems(content))


def naming(kind="things"):
    return {"type": "string", "x-reference": {"kind": kind}, "x-no-cycles": True}


@pytest.mark.parametrize("slip", [s for s in SLIPS if s["code"] in CODES], ids=lambda s: s["what"])
def test_a_slip_is_found_offline_at_its_line_and_gives_way(orchard, slip):
    text = ORCHARD[slip["file"]]
    line = text[: text.index(slip["old"])].count("\n") + 1
    lock = read_declarations(json.loads(json.dumps(export_declarations(orchard))))
    found = {(p.code.name, p.line, p.is_guess) for p in validate_files(slipped(slip), lock)}
    assert (slip["code"], line, True) in found
    wrong = overlay(orchard, slipped(slip)).content
    (lesson,) = lessons_on_offer(wrong)
    relaxed, slug = taught(wrong, [lesson]), lesson.kind.slug
    assert find_problems(relaxed) == find_problems(orchard)
    old, new = type_of(slug, wrong), type_of(slug, relaxed)
    assert reasons_for(old, new, relaxed) == [lesson.words.partition(" › ")[2][:-1]]


def test_a_circle_is_named_on_each_of_its_records(orchard):
    slip = next(each for each in SLIPS if each["code"] == "reference-cycle")
    problems = overlay(orchard, slipped(slip)).problems
    assert [each.record for each in problems] == ["shed", "hive", "press"]
    assert all("hive → press → shed → hive" in each.message for each in problems)


@pytest.mark.parametrize(
    "values",
    [
        [{"price": n} for n in range(40)],
        [{"text": f"It is worth {n} coins to a trader."} for n in range(40)],
        [{"colour": f"shade{n}"} for n in range(12)],
        [{"costs": [n, n + 1, n + 2]} for n in range(12)],
        [{"pattern": ["#.", ".#", "##"]}] * 12,
        [{"moves": ["a", "b", "c"]}] * 12 + [{"moves": ["a", "a"]}],
    ],
)
def test_nothing_is_guessed_of_numbers_prose_chance_or_repeats_that_count(values):
    assert guessed_for(values) == {}


def test_a_slip_of_a_common_value_or_key_warns_until_it_is_called_meant():
    usual = [{"element": "water", "resists": {f"sort{n}": 1, "poison": 2}} for n in range(20)]
    content = held(things(*usual))
    odd = [{"element": "Water", "resists": {"posion": 1}}, {"element": "earth", "resists": {}}]
    wrong = overlay(content, uploads(things(*usual, *odd))).content
    found = [(p.code.name, p.is_guess, p.mend) for p in find_problems(wrong)]
    assert found == [
        ("unknown-name", True, ("Water", "water", False)),
        ("unknown-name", True, ("posion", "poison", True)),
    ]
    assert find_problems(taught(wrong, lessons_on_offer(wrong))) == []


def test_a_rare_repeat_that_the_game_came_with_hides_no_other():
    usual = [{"tags": [f"tag{n}" for n in range(60)]}] * 2 + [{"tags": ["old", "old"]}]
    content = held(things(*usual))
    wrong = overlay(content, uploads(things(*usual, {"tags": ["new", "new"]}))).content
    assert [each.record for each in find_problems(wrong)] == ["thing3"]


def test_only_a_slip_is_taken_for_one():
    slips = {
        "watr": "water",
        "WATER": "water",
        "fire-ball": "fire_ball",
        "[+1]% Strength": "[+1%] Strength",
    }
    others = {"wall_n": "wall_s", "tier2": "tier1", "wire": "fire", "a": "A", "Go on!": "Go on."}
    assert all(is_slip(*pair) for pair in slips.items())
    assert not any(is_slip(*pair) for pair in others.items())


def test_a_record_may_name_itself_where_the_game_does_so():
    chain = [{"parent": f"thing{max(n - 1, 0)}"} for n in range(12)]
    assert guessed_for(chain)["parent", "x-no-cycles"] == "except-self"
    content = held(things(*chain))
    assert messages(overlay(content, uploads(things(*chain, {"parent": "thing12"}))).content) == []
    circular = things({"parent": "thing1"}, *chain[1:])
    assert len(messages(overlay(content, uploads(circular)).content)) == 2


def test_nested_items_have_unique_names_and_no_circles_when_a_person_says_so():
    tech = {
        "name": {"type": "string", "x-name": "tech", "x-unique": True},
        "needs": {"type": "array", "items": naming("things/tech")},
    }
    first = [{"name": "Fire", "needs": ["Tin"]}, {"name": "Wheel", "needs": []}]
    second = [{"name": "Tin", "needs": ["Fire"]}, {"name": "Wheel", "needs": []}]
    content = held(things({"techs": first}, {"techs": second}))
    content = set_by_a_person(content, techs={"items": {"properties": tech}})
    found = find_problems(content)
    assert sorted(each.code.name for each in found) == [*CODES[1:] * 2, *CODES[:1] * 2]
    assert any("Fire → Tin → Fire" in each.message for each in found)
    assert lessons_on_offer(content) == []


def test_a_circle_may_pass_through_the_keys_of_one_list_but_not_through_two_relations():
    steps = {"type": "array", "items": {"properties": {"all": naming(), "any": naming()}}}
    values = {"needs": [{"all": "thing1"}]}, {"needs": [], "opens": "thing0"}
    content = set_by_a_person(held(things(*values)), needs=steps, opens=naming())
    assert messages(content) == []
    circular = uploads(things(values[0], {"needs": [{"any": "thing0"}]}))
    assert len(messages(overlay(content, circular).content)) == 2


def test_a_keyword_that_would_check_nothing_is_refused():
    with pytest.raises(Invalid):
        set_by_a_person(held(things({"a": "x"}, {"a": "y"})), a={"x-common": "x"})


def test_a_save_looks_at_no_other_record(orchard, monkeypatch):
    find_problems(orchard)
    seen, facts = set(), Checks._facts
    monkeypatch.setattr(Checks, "_facts", lambda self, r: seen.add(r.name) or facts(self, r))
    rake = orchard.named("items", "rake")
    edited = orchard.with_records([Record(rake.kind, with_value(rake.doc, ("hotkey",), "A"))])
    assert {each.record for each in find_problems(edited)} >= {"rake", "spade"}
    assert seen == {"rake"}


def test_a_rename_neither_adds_nor_removes_the_warnings_that_name_the_record():
    values = [{"code": "x", "after": f"thing{1 - index}"} for index in range(2)]
    game = set_by_a_person(held(things(*values)), code={CHECKS["unique"]: True}, after=naming())
    renamed = settle(game, edited(game, "things", "thing0", ("id",), "zebra"))
    checks = Proposal(game, renamed, game).checks
    assert (checks.added, checks.removed, len(checks.old)) == ([], [], 4)
