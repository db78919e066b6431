"""What people have said of a kind stays when kinds are joined, split or found again."""

import gc
import json
import weakref

import pytest

from apps.adopted.documents import value_of
from apps.adopted.inference.collections import Collection
from apps.adopted.regrouping import schemas
from apps.adopted.regrouping.finding_again import found_again
from apps.adopted.regrouping.kinds import joined, split
from apps.adopted.types.kind import edited_type, type_of
from apps.adopted.types.shapes import record_shape, record_shapes
from apps.documents.catalogue import render_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.files.uploads import Upload
from apps.documents.guess_marks import confirmed, guesses_of
from apps.documents.records import Record
from apps.documents.schemas.infer import infer_schema
from apps.documents.values import Doc, value_at, with_value
from tests.adopted.test_kinds import HERDS, PESTS, kinds, texts
from tests.adopting import held
from tests.formulas.writing import values, with_figure, with_rule

HP, COUNT = ("properties", "hp"), ("properties", "drops", "items", "properties", "count")
SLUG, VOLE = "pests-slug", "pests-vole"
SINGLE = [Collection(None, "single")]


def retyped(content, slug, schema=None, **settings):
    old = type_of(slug, content)
    doc = edited_type(old.doc, settings | ({"schema": schema} if schema else {}))
    return settle(content, content.with_records([Record(old.kind, doc)]))


def schema_of(content, slug):
    return record_shape(slug, content.declared).json_schema.json


def marked(content, slug):
    return record_shape(slug, content.declared).guesses.schema


def said(content, slug, at, **keywords):
    schema = schema_of(content, slug)
    return retyped(content, slug, with_value(schema, at, (value_at(schema, at) or {}) | keywords))


def one_kind_a_file(files, collections):
    """As version 2 had them: with nothing marked as a guess."""
    content = held(texts(files), collections=dict.fromkeys(files, collections))
    for shape in record_shapes(content.declared):
        schema = infer_schema(value_of(record.doc) for record in content.of(shape.slug).values())
        content = retyped(content, shape.slug, confirmed(schema))
    return content


def stored(before, regrouped):
    after = settle(before, regrouped.content, "stay")
    assert render_files(after) == render_files(before)
    return after


def found(before, losses=()):
    regrouped = found_again(before, "")
    assert regrouped.losses == list(losses)
    return stored(before, regrouped)


@pytest.fixture(scope="module")
def pests():
    return one_kind_a_file(PESTS, SINGLE)


@pytest.fixture(scope="module")
def herds():
    return one_kind_a_file(HERDS, [Collection(None, "keyed")])


@pytest.mark.parametrize(
    ("at", "keywords"),
    [
        (HP, {"title": "Health", "description": "At the start.", "default": 1}),
        (HP, {"minimum": 1, "maximum": 9, "x-unique": True}),
        (HP, {"type": "number"}),
        (HP, {"enum": [1, 2, 3, 4, 5]}),
        (COUNT, {"minimum": 1, "title": "How many"}),
        (("properties", "unused"), {"type": "string", "description": "For later."}),
        ((), {"dependentRequired": {"hp": ["drops"]}}),
    ],
)
def test_a_setting_of_one_file_goes_to_the_kind_that_is_found(pests, at, keywords):
    after = found(said(pests, VOLE, at, **keywords), losses=_differing(keywords))
    assert list(kinds(after)) == ["pests"]
    assert value_at(schema_of(after, "pests"), at).items() >= keywords.items()
    assert not guesses_of(value_at(marked(after, "pests"), at))


def _differing(keywords):
    differs = keywords == {"type": "number"}
    return ["The pests differ in the type of hp, which cannot stay as it was."] * differs


def test_a_setting_follows_its_values_out_of_a_section():
    before = one_kind_a_file(PESTS, [Collection("drops", "unnamed"), Collection(None, "single")])
    after = found(said(before, "pests-vole-drops", ("properties", "count"), maximum=5))
    assert value_at(schema_of(after, "pests"), COUNT)["maximum"] == 5


def test_a_kind_that_is_found_as_it_was_is_not_walked_again(monkeypatch):
    before, walked = held(texts(PESTS)), []
    monkeypatch.setattr(schemas, "described", lambda records, _: walked.extend(records) or {})
    assert (compare(before, found(before)), walked) == ([], [])


def test_kinds_are_found_once_for_the_losses_and_their_acceptance():
    before = one_kind_a_file(PESTS, SINGLE)
    assert found_again(before, "") is found_again(before, "")
    alive = weakref.ref(before)
    del before
    gc.collect()
    assert alive() is None


def test_settings_that_cannot_both_hold_are_named(pests):
    before = said(said(pests, SLUG, HP, title="Health", maximum=1), VOLE, HP, title="Life")
    before = retyped(before, VOLE, label="rodents")
    assert found_again(before, "").losses == [
        'No kind is called "rodents" any more.',
        'For hp of the rodents, “label: "Life"” goes, since another kind that joins the pests '
        "says otherwise.",
        "For hp of the slug pests, “maximum: 1” goes, since other records of the pests do not fit "
        "it.",
    ]


def test_what_only_some_files_have_is_one_line():
    files = PESTS | {f"base/pests/ant{n}.json": {"hp": n, "nest": n} for n in range(3)}
    before = one_kind_a_file(files, SINGLE)
    after = found(before, ["The pests cannot all be required to have drops and nest."])
    assert (schema_of(after, "pests")["required"], find_problems(after)) == (["hp"], [])


def test_choices_add_up(herds):
    milk = ("properties", "milk")
    before = said(said(herds, "herds-hill", milk, enum=[0, 1]), "herds-vale", milk, enum=[1, 5])
    for after in found(before), joined(before, ["herds-hill", "herds-vale"]).content:
        assert schema_of(after, *kinds(after))["properties"]["milk"]["enum"] == [0, 1, 5]


def test_a_teams_own_schema_its_label_and_its_naming_key_stay():
    cat = {
        "properties": {"id": {}, "nick": {}, "young": {"items": {"$ref": "#"}}},
        "oneOf": [{"required": ["id"]}, {"required": ["young"]}],
    }
    cats = {"cats.json": [{"id": "c1", "nick": "Tom"}, {"id": "c2", "nick": "Tib"}]}
    given = Upload("schema.json", json.dumps({"items": cat, "maxItems": 3}).encode())
    by_nick = {"cats.json": [Collection(None, "named", "nick")]}
    before = held(texts(cats), schema=given, collections=by_nick)
    before = retyped(before, "cats", label="mousers")
    assert compare(before, found(before)) == []


def test_a_dropped_reference_stays_dropped_and_new_ones_are_found():
    names = ["old_goat", "old_ram_", "young_ewe"]
    farms = [{"id": f"f{n}", "guard": name, "pet": name} for n, name in enumerate(names)]
    before = held(texts({"farms.json": farms}))
    for key in "guard", "pet":
        schema = with_value(schema_of(before, "farms"), ("properties", key), {"type": "string"})
        before = retyped(before, "farms", schema)
    before = said(before, "farms", ("properties", "pet"), **{"x-not-a-reference": True})
    before = held(texts({"beasts.json": [{"id": name, "legs": 4} for name in names]}), before)
    keys = schema_of(found(before), "farms")["properties"]
    assert ["x-reference" in keys[key] for key in ("guard", "pet")] == [True, False]


def test_a_confirmed_reference_and_a_custom_field_follow(herds):
    before = held(texts({"farms.json": [{"id": "f1", "herd": "goat"}]}), herds)
    herd = ("properties", "herd")
    before = said(before, "farms", herd, **{"x-reference": {"kind": "herds-hill"}})
    raw = Doc(
        {"owner": "weapon", "key": "prey", "type": "reference", "refers_to": "herds-vale"}, "f"
    )
    field = Record.read(before.kinds["fields"], raw, before.declared)[0]
    after = found(settle(before, before.with_records([field])))
    part = value_at(marked(after, "farms"), herd)
    assert (part["x-reference"], "reference" in guesses_of(part)) == ({"kind": "herds"}, False)
    assert (after.get("fields", "f").doc["refers_to"], find_problems(after)) == ("herds", [])


def test_a_rule_and_a_figure_follow_a_join_and_finding_again(herds):
    before = with_figure(with_rule(herds, "milk < 9", "herds-hill"), "wool * 2", "herds-hill")
    for after in found(before), stored(before, joined(before, ["herds-vale", "herds-hill"])):
        assert values(after) == {"goat": 0, "ram": 4, "cow": 0, "ewe": 6}
        assert (after.named("rules", "a rule").doc["kind"], find_problems(after)) == (
            *kinds(after),
            [],
        )


@pytest.mark.parametrize("slugs", [["herds-vale", "herds-hill"], ["herds-hill", "herds-vale"]])
def test_a_join_says_that_a_rule_then_finds_more_and_leaves_that_to_be_mended(herds, slugs):
    before = with_rule(herds, "milk < 2", "herds-hill")
    regrouped = joined(before, slugs)
    assert regrouped.losses == ["One more record breaks the rule “a rule”: milk < 2"]
    (problem,) = find_problems(stored(before, regrouped))
    assert (problem.message, problem.is_error) == ("cow breaks the rule “a rule”: milk < 2", True)


def test_the_references_that_cannot_stay_are_one_line():
    files = {f"pests/p{n}.json": {"eats": food} for n, food in enumerate(["hay", "hay", "tin"])}
    before = held(texts({"foods.json": [{"id": "hay"}]}), one_kind_a_file(files, SINGLE))
    for slug in "pests-p0", "pests-p1":
        before = said(before, slug, ("properties", "eats"), **{"x-reference": {"kind": "foods"}})
    assert found_again(before, "pests").losses == [
        "The pests have other names too in eats, so those references cannot stay as they were."
    ]


def test_each_part_of_a_split_gets_the_figures_whose_keys_it_has():
    tools = [{"id": "saw", "sort": "cutter", "hp": 1, "edge": 2}, {"id": "axe", "sort": "cutter"}]
    before = held(texts({"tools.json": [*tools, {"id": "can", "sort": "vessel", "hp": 3}]}))
    before = with_figure(with_figure(before, "hp", "tools"), "edge", "tools", name="bite")
    regrouped = split(
        said(before, "tools", ("properties", "unused"), type="string"), "tools", "sort"
    )
    after = stored(before, regrouped)
    assert values(after, "power (vessel tools)") == {"can": 3}
    assert (values(after, "bite"), find_problems(after)) == ({"saw": 2, "axe": None}, [])
    assert list(schema_of(after, "vessel-tools")["properties"]) == ["id", "sort", "hp", "unused"]
    assert schema_of(after, "vessel-tools")["required"] == ["id", "sort"]
    (loss,) = regrouped.losses
    assert loss.startswith("The figure “bite” does not follow into the vessel tools, where it has")
