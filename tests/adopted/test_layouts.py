import pytest

from apps.adopted.inference.collections import Collection, find_collections, possible_collections
from tests.documents.jsontext.random_files import parse

pytestmark = pytest.mark.portable

SINGLE = Collection(None, "single")


def records(**columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (records(name=["Axe", "Bow"], id=["axe", "bow"]), ("named", "id")),
        (records(id=[0, 1], name=["iron_axe", "bow"]), ("named", "name")),
        (records(id=[4, 9], name=["Iron Axe", "Bow"]), ("named", "id", "name")),
        (records(ID=[4, 9], Name=["Axe", "Axe"]), ("named", "ID", "Name")),
        (records(cost=[4, 9], name=["Iron Axe", "Bow"]), ("named", "name")),
        (records(weaponId=["Axe", "Bow"], cost=[1, 2]), ("named", "weaponId")),
        (records(level=[1, 2, 3], xp=[5, 9, 20]), ("named", "level")),
        (records(name=["Axe", "Axe"], count=[1, 2]), ("unnamed",)),
        (records(id=[True, False]), ("unnamed",)),
        (records(id=[1, "1"]), ("unnamed",)),
        ([None, *records(id=[1, 2], name=["", ""]), None], ("positions", "id", "name")),
        ([[1, 2], [3, None]], ("unnamed",)),
        ([], ("unnamed",)),
        ({"orc": {"hp": 1}, "elf": {"hp": 2, "bow": True}}, ("keyed",)),
        ({"orc": {"hp": 1}}, ("keyed",)),
        ({"$schema": "foes.json", "//": "", "orc": {"hp": 1}, "elf": {"hp": 2}}, ("keyed",)),
        ({"$schema": "options.json", "sound": {"volume": 1}}, ("single",)),
        ({"1": records(count=[1]), "2": records(count=[2])}, ("keyed",)),
        ({"sound": {"volume": 1}, "video": {"width": 2}}, ("single",)),
        ({"name": "Orc", "attacks": records(damage=[1, 2])}, ("single",)),
        ({"width": 2, "tiles": [[1, 2], [3, 4]]}, ("single",)),
        (parse('{"orc": {"hp": 1}, "elf": {"hp": 1}, "orc": {"hp": 2}}'), ("single",)),
        ([None, {"id": 7}], ("single",)),
        ([1, 2], ("single",)),
        ({}, ("single",)),
        ("text", ("single",)),
        (None, ("single",)),
    ],
)
def test_a_file_is_laid_out_as_a_person_would_see_it(value, expected):
    assert find_collections(value) == [Collection(None, *expected)]
    assert Collection(None, *expected) in possible_collections(value)


def test_an_object_has_sections_and_one_record_for_its_other_keys():
    value = {"units": records(id=["a", "b"]), "items": {"axe": {"cost": 1}, "bow": {"cost": 2}}}
    sections = [Collection("units", "named", "id"), Collection("items", "keyed")]
    assert find_collections(value) == sections
    assert find_collections({"version": 1, **value}) == [*sections, SINGLE]


def test_every_valid_layout_can_be_chosen():
    assert possible_collections(records(id=[0, 1], name=["a", "b"], cost=[1, 1])) == [
        Collection(None, "named", "id", "name"),
        Collection(None, "named", "name"),
        Collection(None, "positions", "id", "name"),
        Collection(None, "unnamed"),
        SINGLE,
    ]
