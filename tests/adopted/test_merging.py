"""Two drafts that edit one record of an adopted file."""

import json

import pytest

from apps.documents.catalogue import render_files, without_files
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.diff.words import as_text
from apps.documents.files.overlay import overlay
from apps.documents.merge.conflicts import Conflicting
from apps.documents.merge.content import merge
from apps.releases.exports import export_release
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import change, content_in, force, form_of, logged_in
from tests.adopting import adopt, held, text_of, uploads

ITEMS = ["axe", "bow", "cap", "dart"]
ORC = {
    "name": "orc",
    "drops": ["axe", "dart"],
    "tags": ["big"],
    "waves": [{"size": 1}, {"size": 2}],
}


@pytest.fixture
def publish_both(editor):
    foes = [ORC, ORC | {"name": "imp", "drops": ["bow", "cap"]}]
    files = {"items.json": [{"name": name} for name in ITEMS], "foes.json": foes}
    adopt({path: json.dumps(value, indent=1).encode() for path, value in files.items()})

    def publish_both(key, *values):
        drafts = [
            change(open_draft(actor=editor), editor, "foes", "orc", (key,), v) for v in values
        ]
        for draft in drafts:
            force(draft)
        return json.loads(export_release().file("foes.json").data)[0][key]

    return publish_both


def test_a_list_of_references_merges_by_addition_and_removal(publish_both):
    assert publish_both("drops", ["dart", "bow"], ["axe", "dart", "cap"]) == ["dart", "bow", "cap"]


def test_so_does_a_list_of_other_text(publish_both):
    assert publish_both("tags", ["big", "red"], ["big", "old"]) == ["big", "red", "old"]


def test_two_forms_add_a_record_each_to_a_list_without_names(editor):
    adopt({"waves.json": '[{"size": 1}]'})
    draft, client = open_draft(actor=editor), logged_in(editor)
    address = f"/draft/{draft.pk}/admin/records/waves/add/"
    for size, form in enumerate([form_of(client.get(address)) for _ in range(2)], 2):
        assert client.post(address, form | {"record.size": str(size)}).status_code == 302
    assert text_of(content_in(draft), "waves.json") == '[{"size": 1}, {"size": 2}, {"size": 3}]'


def test_an_edit_of_one_object_merges_with_the_addition_of_another(publish_both):
    added, edited, both = ([{"size": n} for n in sizes] for sizes in [(0, 1, 2), (1, 9), (0, 1, 9)])
    assert publish_both("waves", added, edited) == both


def test_a_record_that_both_sides_add_is_shown_as_the_file_has_it(publish_both, editor):
    drafts = [open_draft(actor=editor) for _ in range(2)]
    for hp, draft in enumerate(drafts):
        adopt({"items.json": json.dumps([{"name": "egg", "hp": hp}])}, draft)
    force(drafts[0])
    with pytest.raises(Conflicting) as refusal:
        force(drafts[1])
    assert refusal.value.conflicts[-1].mine == 'name: "egg"; hp: 1'


@pytest.mark.parametrize(("released", "checked_out"), [("\n", "\r\n"), ("\r\n", "\n")])
def test_the_line_ends_of_a_checkout_are_not_pushed(editor, released, checked_out):
    text = json.dumps([{"name": name} for name in ITEMS], indent=1)
    adopt({"items.json": text.replace("\n", released)})
    edited = text.replace("axe", "adze")
    copies = uploads({"items.json": edited.replace("\n", checked_out)})
    draft = import_files(actor=editor, uploads=copies, base=1).draft
    assert text_of(content_in(draft), "items.json") == edited.replace("\n", released)


def beasts(*names):
    return json.dumps([{"id": name, "hp": 1, "legs": 4} for name in names])


@pytest.mark.parametrize("others", [{}, {"beasts/tame.json": beasts("cow", "pig")}])
@pytest.mark.parametrize(("adder", "remover"), [("theirs", "mine"), ("mine", "theirs")])
def test_a_file_that_one_side_removes_and_the_other_adds_to_stays_or_goes(others, adder, remover):
    path = "beasts/wild.json"
    base = held({path: beasts("elk", "fox"), **others})
    sides = {
        adder: overlay(base, uploads({path: beasts("elk", "fox", "yak")})).content,
        remover: without_files(base, [path]),
    }
    (conflict,) = merge(base, **sides).conflicts
    assert f"One side removed {path}, the other added or changed yak." in str(conflict)
    for side, content in sides.items():
        merged = merge(base, **sides, choices={conflict.id: side})
        assert (merged.conflicts, find_problems(merged.content)) == ([], [])
        assert render_files(merged.content) == render_files(content)


@pytest.mark.parametrize(
    ("item", "called"),
    [({"item": "rope"}, "rope"), ({"note": "new", "id": "rope"}, "rope"), ({"id": 7}, "id 7")],
)
def test_a_changed_item_of_a_list_is_named(item, called):
    def shop(price):
        return {"shops.json": json.dumps([{"name": "Inn", "stock": [item | {"price": price}]}])}

    old = held(shop(4))
    changes = compare(old, overlay(old, uploads(shop(6))).content)
    assert as_text(changes) == f"Inn: stock 1 ({called}) price 4 → 6 (+50%)\n"
