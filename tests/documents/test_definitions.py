import jsonschema
import pytest

from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.definitions import with_definitions
from apps.documents.values import leaves


def holding(**properties):
    return {"type": "object", "properties": properties}


def of_a_file(record):
    served = compiled(record).served | {"title": "pest"}
    return with_definitions({"title": "pest", "type": "array", "items": served})


SPAN = holding(least={"type": "integer"})


def test_parts_are_called_after_their_title_or_their_place():
    drops, mood = {"items": holding(item={})}, {"title": "temper", "enum": ["calm"]}
    names = of_a_file(holding(drops=drops, mood=mood, größe=SPAN))["$defs"]
    assert [each["title"] for each in names.values()] == ["PestDrop", "Temper", "PestGröße", "Pest"]
    assert "".join(names).isascii()


def test_keys_that_hold_the_same_share_a_definition_and_keep_their_help():
    schema = of_a_file(holding(bite=SPAN | {"description": "Ow."}, sting=SPAN))
    assert schema["$defs"]["Pest"]["properties"] == {
        "bite": {"$ref": "#/$defs/PestBite", "description": "Ow."},
        "sting": {"$ref": "#/$defs/PestBite"},
    }


TOY = holding(size={"type": "integer"}, box={"$ref": "#/$defs/toy"})
OLD = "http://json-schema.org/draft-04/schema#"


@pytest.mark.parametrize(
    ("record", "good", "bad"),
    [
        (
            holding(a={"title": "x", "enum": [1]}, b={"title": "x", "enum": [True]}),
            {"a": 1, "b": True},
            {"b": 1},
        ),
        (holding(young={"items": {"$ref": "#"}}), {"young": [{}]}, {"young": [{"young": [7]}]}),
        (
            holding(toy={"$ref": "#/$defs/toy"}) | {"$defs": {"toy": TOY}},
            {"toy": {"box": {"size": 1}}},
            {"toy": {"box": {"size": "big"}}},
        ),
        (
            holding(old={"$schema": OLD, **holding(span=SPAN)}),
            {"old": {"span": {"least": 1}}},
            {"old": {"span": {"least": 1.0}}},
        ),
    ],
)
def test_the_named_schema_accepts_the_same_values(record, good, bad):
    schema = of_a_file(record)
    jsonschema.validate([good], schema)
    assert not jsonschema.Draft202012Validator(schema).is_valid([bad])
    assert all(path[-1] != "$id" for path, _ in leaves(schema))  # quicktype cannot follow one
