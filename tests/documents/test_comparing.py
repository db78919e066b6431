import json

from hypothesis import given
from hypothesis import strategies as st

from apps.documents.diff.lines import patch
from apps.documents.diff.words import as_json, as_markdown, as_text
from apps.documents.files.offline import diff_files
from apps.documents.records import Content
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


_files = st.lists(st.lists(st.integers(0, 3), max_size=12).map(lambda n: {"n": n}), max_size=5)


@given(_files, _files)
def test_a_patch_turns_one_file_into_the_other(old, new):
    before, after = (json.dumps(file, indent=2) + "\n" for file in (old, new))
    shown = list(patch(before, after))
    removed = {line.old for line in shown if line.mark == "removed"}
    result = [text for n, text in enumerate(before.splitlines(), 1) if n not in removed]
    for line in shown:
        if line.mark == "added":
            result.insert(line.new - 1, line.text)
    assert result == after.splitlines()
    assert bool(shown) == (old != new)
