import pytest

from apps.adopted.inference.references import add_references
from apps.documents.schemas.infer import infer_schema

pytestmark = pytest.mark.portable

NAMES = {"enemies": ["orc", "elf", "imp", "boss.dragon"], "levels": ["1", "2", "3"]}


def properties(values, names=NAMES, own="own"):
    return add_references(infer_schema(values), values, names, own)["properties"]


@pytest.mark.parametrize(
    ("key", "texts", "expected"),
    [
        ("guard", ["orc", "elf", "imp"], {"kind": "enemies"}),
        ("guard", ["orc", "elf", "imp", ""], {"kind": "enemies", "none": ""}),
        ("guard", ["boss.dragon"], {"kind": "enemies"}),
        ("enemyId", ["orc"], {"kind": "enemies"}),
        ("level", ["1", "2"], {"kind": "levels"}),
        ("guard", ["orc", "elf"], None),
        ("enemy", ["orc", "elf", "imp", "bat"], None),
        ("enemy", [""], None),
        ("damage", ["1", "2", "3"], None),
    ],
)
def test_texts_refer_to_a_kind_where_that_is_unlikely_to_be_chance(key, texts, expected):
    assert properties([{key: text} for text in texts])[key].get("x-reference") == expected


def test_a_reference_is_found_at_any_depth_and_needs_no_suggestions():
    values = [{"waves": [[{"enemy": "orc"}, {"enemy": "orc"}, {"enemy": None}, 5]]}]
    wave = properties(values)["waves"]["items"]["items"]["anyOf"][0]
    assert wave["properties"]["enemy"] == {
        "type": ["string", "null"],
        "x-reference": {"kind": "enemies"},
    }


def test_of_two_kinds_with_the_same_names_only_the_later_refers():
    names = {"weapons": ["axe", "bow", "club"], "prices": ["axe", "bow", "club"]}
    values = [{"name": name} for name in names["weapons"]]
    assert properties(values, names, "prices")["name"]["x-reference"] == {"kind": "weapons"}
    assert "x-reference" not in properties(values, names, "weapons")["name"]


def test_a_record_can_name_others_of_its_kind_but_does_not_name_itself():
    names = {"units": ["orc", "elf", "imp", "bat"]}
    values = [
        {"sprite": n, "upgrade": u} for n, u in [("orc", "elf"), ("elf", "imp"), ("imp", "bat")]
    ]
    found = properties([*values, {}], names, "units")
    assert found["upgrade"]["x-reference"] == {"kind": "units"}
    assert "x-reference" not in found["sprite"]


def test_a_key_refers_to_the_kind_that_it_is_named_after_or_else_to_the_larger():
    names = {"foods": ["egg", "ham", "pie"], "items": ["egg", "ham", "pie", "axe"]}
    found = properties([{"food": name, "drop": name} for name in names["foods"]], names)
    assert [found[key]["x-reference"]["kind"] for key in found] == ["foods", "items"]
