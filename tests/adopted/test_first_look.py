"""What a designer sees of a game that has just been adopted."""

import csv
import io
import json
import re

import pytest

from apps.balance.sheets.read import read_sheet
from apps.content.views.record_files import RecordFiles
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import content_in, form_of, logged_in, page_of
from tests.adopting import adopt, text_of, uploads


def texts(files):
    return {path: json.dumps(value) for path, value in files.items()}


def sidebar(page):
    return {
        g["title"]: [i["title"] for i in g["items"]] for g in page.context["sidebar_navigation"]
    }


def test_the_sidebar_has_the_largest_kinds_first_and_the_unused_ones_last(db, viewer):
    skills = [{"name": name, "cost": 1} for name in "abcd"]
    adopt(
        texts(
            {"a/cats.json": [1], "b/skills.json": skills, "dogs.json": {"<i>": skills[:2], "v": 1}}
        )
    )
    groups = sidebar(logged_in(viewer).get("/admin/"))
    assert groups["Content"] == ["Skills", "&lt;i&gt;", "Dogs", "Cats"]
    assert groups["Game setup"] == ["Adopted files", "Types", "Rules", "Figures"]
    assert "Skills (built in)" in list(groups.values())[-1]


def test_a_game_of_many_files_has_every_kind_in_the_sidebar_and_a_short_download_list(db, viewer):
    adopt(texts({f"k{n:02}.json": [{f"key{n}": 1}] * (n + 1 if n > 9 else 2) for n in range(30)}))
    client = logged_in(viewer)
    page = client.get("/admin/files/")
    groups = sidebar(page)
    assert groups["Content"] == [f"K{n}" for n in (*range(15, 30), *range(10, 15))]
    assert groups["Smaller kinds, A to Z"] == [f"K{n:02}" for n in range(10)]
    assert "k29.json" not in page.text
    file_page = client.get(page_of(None, "file-types", "k29.json")).text
    link = re.search(r'href="([^"]+)">Download', file_page)[1]
    assert client.get(link).text == text_of(content_in(), "k29.json")


def test_a_list_keeps_long_names_and_texts_short_and_as_text(db, viewer):
    name, story = "the_<b>_of_a_very_long_name", "Once <i>upon</i> a time, and long after."
    adopt(texts({"tales.json": [{"id": name, "story": story}, {"id": "b", "story": "Short."}]}))
    page = logged_in(viewer).get("/admin/records/tales/").text
    assert ">the_<wbr>&lt;b&gt;_<wbr>of_<wbr>" in page
    assert page.count('class="long-text"') == 1
    assert "<i>upon" not in page


def foe(name):
    return {"name": name, "hp": 1, "speed": 3, "file": "art.png"}


@pytest.fixture
def client_in_two_files(admin):
    """Foes lie in two files."""
    adopt(texts({"foes.json": [foe("rat"), foe("bat"), foe("orc")]}))
    folder = {"foes.json": [foe("bat"), foe("orc")], "vermin.json": [foe("rat")]}
    import_files(actor=admin, uploads=uploads(texts(folder)), base=1, publish_reason="A test")
    return logged_in(admin)


def test_the_file_is_a_column_and_a_filter_of_the_list(client_in_two_files):
    page = client_in_two_files.get("/admin/records/foes/?file=vermin.json")
    assert [entry.record.name for entry in page.context["entries"]] == ["rat"]
    assert "<bdi>vermin.json</bdi>" in page.text
    assert page.context["filters"][0].options == ["foes.json", "vermin.json"]


def test_records_that_each_have_a_file_are_filtered_by_folder():
    paths = {
        "a": "new/data/pies/a.json",
        "b": "new/data/pies/hot/b.json",
        "c": "old/data/pies/c.json",
    }
    assert RecordFiles(paths).groups == {}  # each would be a choice of its own
    groups = RecordFiles(paths | {"d": "old/data/pies/d.json"}).groups
    assert groups == {"a": "new/…/", "b": "new/…/hot/", "c": "old/…/", "d": "old/…/"}


def test_the_grid_filters_and_sorts_by_file(client_in_two_files):
    def rows(query):
        lines = client_in_two_files.get(f"/admin/balance/foes/rows/?{query}").json()["lines"]
        return [(line["record"], line["file"]) for line in lines]

    assert rows("file=foes.json") == [("bat", "foes.json"), ("orc", "foes.json")]
    assert rows("sort=file&descending")[0] == ("rat", "vermin.json")


def test_a_sheet_shows_the_file_and_cannot_change_it(client_in_two_files):
    data = client_in_two_files.get("/admin/balance/foes/sheet.csv").content
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert {row["record"]: row["file"] for row in rows}["rat"] == "vermin.json"
    assert read_sheet(data).notes == []
    edited = read_sheet(data.replace(b"vermin.json", b"foes.json").replace(b"art.png", b"b.png", 1))
    assert [edit.text for edit in edited.edits] == ["b.png"]
    assert "cannot move a record to another file" in edited.notes[0]


@pytest.fixture
def spells(editor):
    notes = ["Burns.\nFor three turns.", "", "Chills."]
    spells = [
        {"name": name, "cost": cost, "note": note, "stats": [cost, 0], "hit": {"rate": 100}}
        for name, cost, note in zip("abc", (9, 1, 4), notes, strict=True)
    ]
    adopt(texts({"rules.json": {"spells": spells, "version": 1}}))
    return open_draft(actor=editor)


def test_a_new_record_needs_only_a_name(spells, editor):
    client, address = logged_in(editor), f"/draft/{spells.pk}/admin/records/rules-spells/add/"
    assert (
        client.post(address, form_of(client.get(address)) | {"record.name": "d"}).status_code == 302
    )
    added = json.loads(text_of(content_in(spells), "rules.json"))["spells"][-1]
    assert added == {"name": "d", "cost": 4, "note": "", "stats": [4, 0], "hit": {"rate": 100}}


def test_a_page_says_where_its_record_lies_and_has_a_box_where_others_need_one(spells, editor):
    page = logged_in(editor).get(page_of(spells, "rules-spells", "b")).text
    assert "rules.json</a>, under <code>spells</code>" in page
    assert re.search(r'<textarea[^>]*name="record.note"', page)


def test_a_list_has_the_name_first_and_also_keys_of_several_types(db, viewer):
    costs = {"a": 1, "b": "?", "c": 3, "d": "X"}
    cards = [{"id": k, "art": f"{k}!", "cost": v, "name": k * 2} for k, v in costs.items()]
    adopt(texts({"cards.json": cards}))
    page = logged_in(viewer).get("/admin/records/cards/")
    assert [entry.cells for entry in page.context["entries"]][:2] == [
        ["aa", "a!", 1],
        ["bb", "b!", "?"],
    ]
