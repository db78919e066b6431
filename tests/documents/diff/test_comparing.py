import json

import pytest

from apps.documents.content import Content
from apps.documents.diff.words import as_json, as_markdown, as_text, escape_markdown, percentage
from apps.documents.files.offline import diff_files
from tests.making import action, attack, mutation, upload, weapon


def changes(old, new):
    return diff_files(upload(old), upload(new), Content())


def lines(old, new):
    return as_text(changes(old, new)).splitlines()


def test_a_changed_number_reads_in_the_designers_words():
    old, new = [weapon(action(damage=2))], [weapon(action(damage=3))]
    assert lines(old, new) == ["Fork › jab › action 1: damage 2 → 3 (+50%)"]
    field = {"path": "/basicAttack/actions/0/damage", "label": "jab › action 1: damage"}
    assert as_json(changes(old, new))["changes"] == [
        {
            "kind": "weapons",
            "record": "Fork",
            "action": "changed",
            "fields": [field | {"old": 2, "new": 3}],
        }
    ]


def test_formatting_and_key_order_are_no_change():
    file = [weapon(zeal=1, awe=2)]
    assert lines(file, json.dumps(file, sort_keys=True)) == []


def test_an_action_inserted_at_the_top_is_one_change():
    kept = [action(damage=2), action(damage=3)]
    (line,) = lines([weapon(*kept)], [weapon(action(damage=9), *kept)])
    assert line.startswith("Fork › jab › action 1: added (damage: 9")


def test_a_moved_action_is_one_change():
    one, two, three = (action(damage=n) for n in (1, 2, 3))
    assert lines([weapon(one, two, three)], [weapon(three, one, two)]) == [
        "Fork › jab › action 3: moved from position 3 to 1"
    ]


def test_a_rename_is_one_change_however_many_refer_to_it():
    def file(name):
        return {name: mutation(size=7.0), "b": mutation(needs=[name]), "c": mutation(needs=[name])}

    assert lines(file("old"), file("new")) == ["new: renamed “old” → “new”"]


def test_added_and_removed_records_read_as_such():
    new = [weapon(name="Hoe", basicAttack=attack(name="dig"))]
    assert lines([weapon()], new) == ["Hoe: weapon added", "Fork: weapon removed"]


def test_markdown_keeps_text_as_text():
    added = changes([weapon()], [weapon(), weapon(name="<b>*@all*")])
    assert as_markdown(added) == "## Weapons\n\n- \\<b\\>\\*\\@all\\*: weapon added\n"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("- a", "\\- a"),
        ("+ a", "\\+ a"),
        ("1. a", "1\\. a"),
        ("12) a", "12\\) a"),
        ("1.5-a", "1.5-a"),
    ],
)
def test_a_name_does_not_begin_a_list_in_markdown(name, written):
    added = changes([weapon()], [weapon(), weapon(name=name)])
    assert as_markdown(added) == f"## Weapons\n\n- {written}: weapon added\n"


def test_spaces_do_not_begin_a_block_of_code_in_markdown():
    assert escape_markdown("    a\n - b") == "&#32;   a\n&#32;- b"


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        (1000, 5, "-99.5%"),
        (100_000, 1, "-99.999%"),
        (1000, 0, "-100%"),
        (1000, -1, "-100.1%"),
        (100_000, 100_001, "+0.001%"),
        (100, 105, "+5%"),
        (3, 4, "+33%"),
        (3, 3.0, ""),
    ],
)
def test_a_percentage_is_not_rounded_to_all_or_nothing(old, new, shown):
    assert percentage(old, new) == shown
