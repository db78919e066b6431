import pytest

from apps.documents.frozen import freeze, thaw
from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.inline import BadSchema
from apps.documents.values import NumberRef, Ref, without_uids


def obj(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


DRAFT_7 = "http://json-schema.org/draft-07/schema#"
INTEGER, TEXT = {"type": "integer"}, {"type": "string"}
TIMING = {
    "anyOf": [{"const": "Instant"}, obj(["Lasting"], Lasting=obj(["ms"], ms=INTEGER))],
}
STEP = {
    "anyOf": [
        obj(["does", "to"], does={"const": "walk"}, to=TEXT),
        obj(["does", "for"], does={"const": "wait"}, **{"for": INTEGER}),
    ]
}


def found(schema, value):
    return [(f.code.name, f.path) for f in Schema(obj(a=schema)).read({"a": value})[1]]


@pytest.mark.parametrize(
    ("schema", "value", "code", "path"),
    [
        (INTEGER, "2", "wrong-type", ()),
        (INTEGER | {"minimum": 3}, 2, "out-of-range", ()),
        ({"enum": ["red"]}, "Red", "bad-choice", ()),
        (obj(["b"], b=TEXT), {}, "missing-key", ("b",)),
        (obj(b=TEXT), {"c": 1}, "unknown-key", ("c",)),
        (obj(b=TEXT) | {"additionalProperties": False}, {"c": 1}, "wrong-type", ("c",)),
        ({"additionalProperties": INTEGER}, {"1": "x"}, "wrong-type", ("1",)),
        ({"additionalProperties": INTEGER}, {"1": 1, "01": "x"}, "wrong-type", ("01",)),
        (obj(b=TEXT) | {"patternProperties": {"^n": INTEGER}}, {"n": ""}, "wrong-type", ("n",)),
        (obj() | {"patternProperties": {"^n": INTEGER}}, {"n": 1, "c": 1}, "unknown-key", ("c",)),
        (TEXT | {"pattern": "^a+$"}, "b", "out-of-range", ()),
        (TIMING, "Never", "bad-choice", ()),
        (TIMING, {"Lasting": {"ms": "x"}}, "wrong-type", ("Lasting", "ms")),
        (STEP, {"does": "wait"}, "missing-key", ("for",)),
        (STEP, {"does": "fly"}, "bad-choice", ("does",)),
        (STEP, 3, "wrong-type", ()),
    ],
)
def test_a_fault_is_found_at_its_place(schema, value, code, path):
    assert found(schema, value) == [(code, ("a", *path))]


def test_nothing_is_corrected():
    value = {"z": " padded ", "a": 2.0, "list": []}
    assert repr(Schema(obj(a=INTEGER, z=TEXT, list={})).read(value)) == repr((value, []))


def test_references_are_marked_and_written_as_they_came():
    by_name = TEXT | {"x-reference": {"kind": "weapons"}}
    by_number = INTEGER | {"x-reference": {"kind": "items", "none": 0}}
    value = {"a": "Fork", "b": [3, 0]}
    marked = thaw(freeze(Schema(obj(a=by_name, b={"items": by_number})).read(value)[0]))
    assert [type(each) for each in (marked["a"], *marked["b"])] == [Ref, NumberRef, int]
    assert without_uids(marked) == value


def test_a_local_ref_is_followed():
    schema = {"$defs": {"n": INTEGER}, **obj(a={"$ref": "#/$defs/n", "description": "How many."})}
    assert Schema(schema).key.shape.by_name["a"].help == "How many."
    assert Schema(schema).check({"a": "x"})


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"$ref": "https://example.invalid/a.json"}, "never fetched"),
        ({"anyOf": [TEXT, {"$ref": "#"}]}, "leads back to itself"),
        ({"$defs": {"a": {"$ref": "#/$defs/a"}}, "items": {"$ref": "#/$defs/a"}}, "leads back"),
        ({"x-file": {"maxItems": "two"}}, "x-file that is not a valid JSON Schema"),
        ({"$ref": "#/nothing"}, "leads nowhere"),
        ({"type": "whole"}, "not a valid JSON Schema at /type"),
        ({"pattern": "("}, "not a valid JSON Schema"),
        ([], "must be an object"),
    ],
)
def test_a_bad_schema_says_why(schema, words):
    with pytest.raises(BadSchema, match=words):
        Schema(schema)


@pytest.mark.parametrize(
    "schema",
    [
        {"$defs": {"n": {"$anchor": "n", **INTEGER}}, **obj(a={"$ref": "#n"})},
        {"$defs": {"n": {"$dynamicAnchor": "n", **INTEGER}}, **obj(a={"$dynamicRef": "#n"})},
        {"$defs": {"n": {"$id": "n.json", **INTEGER}}, **obj(a={"$ref": "n.json"})},
        {"$schema": DRAFT_7, "definitions": {"n": {"$id": "#n", **INTEGER}}}
        | obj(a={"$ref": "#n"}),
    ],
)
def test_a_ref_may_name_an_anchor_or_an_id(schema):
    assert Schema(schema).json["properties"] == {"a": INTEGER}


@pytest.mark.parametrize(("dialect", "faults"), [({"$schema": DRAFT_7}, 0), ({}, 1)])
def test_the_siblings_of_a_ref_mean_what_their_dialect_says(dialect, faults):
    schema = dialect | {"definitions": {"n": INTEGER, "o": obj(b=TEXT)}}
    for key, value in [
        ({"$ref": "#/definitions/n", "minimum": 5}, 1),
        ({"$ref": "#/definitions/o", "additionalProperties": False}, {"b": ""}),
    ]:
        assert len(Schema(schema | obj(a=key)).check({"a": value})) == faults


def test_a_recursive_part_is_checked_and_has_references():
    weapon = TEXT | {"x-reference": {"kind": "weapons"}}
    node = obj(weapon=weapon, n=INTEGER, next={"anyOf": [TEXT, {"$ref": "#/definitions/node"}]})
    schema = Schema({"definitions": {"node": node}, **obj(a={"$ref": "#/definitions/node"})})
    value, findings = schema.read({"a": {"next": {"next": {"weapon": "Fork", "n": "x"}}}})
    assert [finding.path for finding in findings] == [("a", "next", "next", "n")]
    assert type(value["a"]["next"]["next"]["weapon"]) is Ref
    assert Schema(schema.json).json == schema.json


def test_a_pattern_cannot_hang():
    assert found(TEXT | {"pattern": r"^(a+)+\1$"}, "a" * 200 + "b") == [("out-of-range", ("a",))]
