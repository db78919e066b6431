import json

import pytest

from apps.balance.grid.actions import BadCells, CellEdit, change_cells
from tests.acting import content_in, logged_in, page_of
from tests.adopting import adopt, text_of
from tests.balance.grids import PETS, columns_in, lines_in


@pytest.fixture
def pets(draft):
    adopt({"pets.json": PETS}, draft)


@pytest.fixture
def enter(pets, draft, editor):
    def enter(record, column, text):
        line = next(line for line in lines_in("pets", content_in(draft)) if line.title == record)
        edit = CellEdit("pets", line.id, column, line.cells[column].text, text)
        change_cells(
            workspace_id=draft.pk,
            actor=editor,
            edits=[edit],
        )
        return text_of(content_in(draft), "pets.json")

    return enter


def test_records_are_rows_and_their_plain_fields_are_columns(pets, draft, editor):
    assert [line.title for line in lines_in("pets", content_in(draft))] == ["cat", "dog"]
    assert columns_in("pets", content_in(draft)) == [
        *("speed", "lives", "tame", "code", "motto", "owner", "cost gold", "cost gems"),
        *("record (/record)", "weapon", "toys 1", "toys 2"),
    ]
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/balance/pets/"
    assert f"{address}?q=cat" in client.get(page_of(draft, "pets", "cat")).text
    assert "Garden Rake" in client.get(address).text
    assert client.get(f"{address}sheet.xlsx").status_code == 200
    assert "of the kind pets here" in client.get("/admin/balance/pets/", follow=True).text


def test_only_a_short_list_of_numbers_has_columns(draft):
    lists = {"stats": [1] * 12, "curve": [1] * 13, "tags": ["a"], "tiles": [[1]]}
    adopt({"foes.json": json.dumps([{"name": name, **lists} for name in "xy"])}, draft)
    columns = columns_in("foes", content_in(draft))
    assert columns == [f"stats {place}" for place in range(1, 13)]


def test_two_people_keep_their_edits_of_different_places_in_one_list(draft, editor, other_editor):
    foes = [{"name": name, "params": [1, 2, 3]} for name in "xy"]
    adopt({"foes.json": json.dumps(foes)}, draft)
    address = f"/draft/{draft.pk}/admin/balance/foes/"
    line = logged_in(editor).get(f"{address}rows/").json()["lines"][0]
    for user, column, text in [(editor, "params 1", "10"), (other_editor, "params 3", "30")]:
        edit = {"line": line["id"], "column": column, "was": line["cells"][column][0], "text": text}
        assert logged_in(user).post(f"{address}save/", {"edits": json.dumps([edit])}).json() == {}
    assert json.loads(text_of(content_in(draft), "foes.json"))[0]["params"] == [10, 2, 30]


def test_a_value_keeps_its_type_and_only_its_text_changes(enter):
    expected = PETS
    for record, column, text, old, new in [
        ("cat", "speed", "3", '"speed": 1.0', '"speed": 3.0'),
        ("dog", "speed", "4", '"speed": 2', '"speed": 4'),
        ("dog", "speed", "4,5", '"speed": 4', '"speed": 4.5'),
        ("dog", "tame", "Yes", "false", "true"),
        ("dog", "code", "013", '"12"', '"013"'),
        ("cat", "motto", " hiss  ", '" purr "', '" hiss  "'),
        ("dog", "motto", "", '"woof"', '""'),
        ("dog", "owner", "", '"Ann"', "null"),
        ("dog", "cost gems", "2", '{"gold": 7}', '{"gold": 7, "gems": 2}'),
        ("cat", "cost gems", "", ', "gems": 1', ""),
        ("cat", "toys 2", "6", "[1, 2]", "[1, 6]"),
        ("dog", "record (/record)", "5", '"none"', '"5"'),
        ("dog", "weapon", "Watering Can", "Garden Rake", "Watering Can"),
    ]:
        expected = expected.replace(old, new)
        assert enter(record, column, text) == expected


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("lives", "1.5", "whole number"),
        ("lives", "", "needs a value"),
        ("tame", "maybe", "true or false"),
        ("weapon", "pea shooter", "Pea Shooter"),
    ],
)
def test_a_value_that_does_not_fit_is_refused_and_not_corrected(enter, column, text, cause):
    with pytest.raises(BadCells) as refusal:
        enter("dog", column, text)
    assert cause in refusal.value.faults[0].message
