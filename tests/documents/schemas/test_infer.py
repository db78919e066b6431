import json
from random import Random

import pytest
from jsonschema import Draft202012Validator

from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.infer import infer_schema
from tests.documents.jsontext import random_files

pytestmark = pytest.mark.portable

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def of_key(*values):
    """The schema of a key that has these values, in as many records."""
    records = [{"key": value} for value in values]
    schema = infer_schema(records)
    for record in records:
        Draft202012Validator(schema).validate(record)
    return schema["properties"]["key"]


def test_values_always_fit_the_schema_inferred_from_them():
    for seed in range(300):
        rng = Random(seed)
        first = random_files.container(rng)
        values = [first, *(random_files.edited(rng, first) for _ in range(rng.randrange(8)))]
        schema = infer_schema(values)
        validator, ours = Draft202012Validator(schema), Schema(schema)
        for value in values:
            validator.validate(value)
            assert ours.check(value) == []


def test_keys_keep_their_order_and_are_required_if_every_object_has_them():
    schema = infer_schema([{"a": 1, "c": 1}, {"a": 1, "b": 1, "c": 1}, {"a": 1, "d": 1}])
    assert list(schema["properties"]) == ["a", "b", "c", "d"]
    assert schema["required"] == ["a"]
    assert "additionalProperties" not in schema


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1, 2], WHOLE),
        ([1, 1.0], {"type": "number"}),
        ([1, None], {"type": ["integer", "null"]}),
        ([None], {}),
        ([[], []], {"type": "array"}),
        ([True, 1, None], {"anyOf": [{"type": "boolean"}, WHOLE, {"type": "null"}]}),
        (["a", "b"], TEXT),
        (["red", "blue", "red", ""], TEXT | {"examples": ["blue", "red"]}),
        (["2", "0.5"], TEXT | {"x-number-as-text": True}),
        (["002", "003"], TEXT),
        ([[1, 2], [3, 4]], {"type": "array", "items": WHOLE}),
        ([["gold", 5], ["wood", 1]], {"type": "array", "prefixItems": [TEXT, WHOLE]}),
        ([{"1": 5}, {"2": 6, "3": 7}], {"type": "object", "additionalProperties": WHOLE}),
        (
            [{"a": 1, "b": 1}, *({name: 1} for name in "cdefg")],
            {"type": "object", "additionalProperties": WHOLE},
        ),
    ],
)
def test_a_key_gets_the_type_of_its_values(values, expected):
    assert of_key(*values) == expected


def test_objects_whose_one_key_says_what_they_are_make_a_union():
    options = of_key({"Heal": 5}, {"Stun": {"ms": 1}}, {"Heal": 1}, "Nothing")["anyOf"]
    assert [option.get("required") for option in options] == [["Heal"], ["Stun"], None]
    assert options[0]["maxProperties"] == 1


def test_objects_that_happen_to_have_one_number_each_may_have_two():
    assert list(of_key({"speed": 5}, {"armour": 1}, {"speed": 1})["properties"]) == [
        "speed",
        "armour",
    ]


def test_a_tag_that_decides_the_other_keys_makes_a_union():
    options = of_key(*[{"type": "box", "side": 1}, {"type": "ball", "radius": 2}] * 2)["anyOf"]
    assert [option["properties"]["type"] for option in options] == [
        {"const": "box"},
        {"const": "ball"},
    ]


def test_a_tag_seen_once_shows_that_there_may_be_others():
    schema = of_key(
        *[{"type": "box", "side": 1}, {"type": "ball", "radius": 2}] * 2, {"type": "dot"}
    )
    assert schema["properties"]["type"] == TEXT | {"examples": ["ball", "box", "dot"]}


def test_a_deep_or_wide_value_gets_a_schema_of_bounded_size():
    deep = 1
    for _ in range(60):
        deep = {"in": [deep, 1]}
    wide = {f"a{a}": {f"b{a}_{b}": {f"c{b}": b, "d": ""} for b in range(50)} for a in range(400)}
    for value in (deep, wide):
        schema = infer_schema([value])
        assert len(json.dumps(schema)) < 500_000
        assert Schema(schema).check(value) == []
