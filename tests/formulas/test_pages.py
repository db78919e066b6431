import csv
import io
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from apps.balance.grid.figures import charts_in, moves
from apps.balance.grid.lookup import get_grid
from apps.balance.sheets.read import read_sheet
from apps.content.addresses import moved_to
from apps.documents.checks.before_save import settle
from apps.documents.content import Content
from apps.documents.diff.changes import compare
from apps.documents.files.overlay import overlay
from apps.documents.refusals import Invalid, WrongState
from apps.review.actions.drafts import open_draft
from contentdb.demo.load import demo_files
from tests import making
from tests.acting import api_as, change, force, form_of, logged_in, page_of
from tests.adopting import adopt
from tests.balance.grids import lines_in, sheet_of
from tests.browsing import press, sees
from tests.formulas.writing import FILES, game, with_figure
from tests.making import edited

RULE = {"name": "cap", "kind": "units", "must": "damage < 9", "message": "Too strong."}


@pytest.fixture
def draft(editor):
    adopt(FILES)
    return open_draft(actor=editor)


def put(editor, draft, kind, body):
    address = f"/api/v1/drafts/{draft.pk}/{kind}/{body['name']}/"
    response = api_as(editor).put(address, body, content_type="application/json")
    assert response.status_code in (200, 201), response.text


def test_a_new_rule_that_released_records_break_blocks_until_they_are_mended(editor, draft):
    put(editor, draft, "rules", RULE)
    with pytest.raises(Invalid):
        force(draft)
    client, address = logged_in(editor), page_of(draft, "units", "knight")
    page = client.get(address)
    assert "Too strong." in page.text.partition('data-key="damage"')[2].partition("data-key")[0]
    assert client.post(address, form_of(page) | {"record.damage": "8"}).status_code == 302
    force(draft)
    manifest = api_as(editor).get("/api/v1/export/manifest.json").json()
    assert manifest["declarations"]["rules"] == [RULE | {"severity": "error"}]


def test_a_rule_that_warns_blocks_only_if_it_is_denied(editor, draft, settings):
    put(editor, draft, "rules", RULE | {"severity": "warning"})
    settings.CONTENTDB_DENY = {"rule"}
    with pytest.raises(WrongState, match="Too strong"):
        force(draft)
    settings.CONTENTDB_DENY = set()
    assert force(draft).number == 2


def test_an_import_that_breaks_a_rule_is_refused_at_its_line(editor, draft):
    put(editor, draft, "rules", {"name": "cap", "kind": "units", "must": "damage < 10"})
    force(draft)
    with pytest.raises(Invalid) as refused:
        adopt({"units.json": FILES["units.json"].replace('"damage": 7', '"damage": 70')})
    assert [(p.code.name, p.line) for p in refused.value.problems if p.is_error] == [("rule", 4)]


def test_a_figure_is_a_column_that_the_list_sorts_by(editor, draft):
    put(editor, draft, "figures", {"name": "DPS", "kind": "units", "formula": "damage / cooldown"})
    page = logged_in(editor).get(moved_to(draft.pk, "/admin/records/units/?sort=-dps"))
    rows = [(row.record.name, row.cells[-1]) for row in page.context["entries"]]
    assert rows[:3] == [("archer", 3.5), ("knight", 3), ("scout", "")]


def test_the_preview_writes_nothing(viewer, draft):
    client, address = logged_in(viewer), moved_to(draft.pk, "/admin/formulas/teamrule/preview/")
    with CaptureQueriesContext(connection) as queries:
        page = client.get(address, {"kind": "units", "text": "damage < 9"})
    assert "1 of 3</strong> breaks this rule" in page.text
    assert "damage is missing (1)" in page.text
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert "<b>" not in client.get(address, {"kind": "units", "text": "1 + `<b>`"}).text
    assert client.get(address, {"kind": "no such", "text": "1"}).status_code == 200


def test_a_figure_has_a_chart_with_outliers():
    content = with_figure(game(), "tech.cost")
    (chart,) = charts_in(get_grid("units", content), content)
    assert [(bar.line.title, bar.value) for bar in chart.bars if bar.is_outlier] == [
        ("glider", 900)
    ]


def test_a_built_in_record_gets_a_line_for_its_figure():
    content = making.content([making.weapon()])
    line, *_ = lines_in("weapons", with_figure(content, "count(basicAttack.actions)", "weapons"))
    assert (line.title, line.figures) == ("Fork", {"power": 1})


def test_a_figure_of_a_kind_in_another_kinds_grid_is_in_that_grid():
    content = overlay(Content(), demo_files()).content
    content = with_figure(content, "base_health * 2", "characters")
    character = next(iter(content.of("characters").values()))
    (line,) = (e for e in lines_in("skills", content) if e.record is character and e.figures)
    assert line.figures == {"power": character.doc["base_health"] * 2}
    assert charts_in(get_grid("skills", content), content)[-1].figure.name == "power"


def test_review_shows_how_an_edit_of_a_referenced_record_moves_a_figure():
    old = with_figure(game(), "tech.needs.cost")
    new = settle(old, edited(old, "techs", "iron", ("cost",), 90))
    found = [(m.title, m.old, m.new) for m in moves(compare(old, new), old, new)]
    assert found == [("knight", 60, 90)]


def test_a_sheet_has_the_figure_and_an_import_passes_over_it():
    data = sheet_of("units", with_figure(game(), "damage / cooldown"), ".csv")
    assert next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))["power"] == "3.5"
    assert (read_sheet(data).edits, read_sheet(data).notes) == ([], [])
    changed = read_sheet(data.replace(b",3.5,", b",4,"))
    assert changed.edits == []
    assert changed.notes[0].startswith("Figures are worked out")


def test_the_editor_shows_results_while_a_figure_is_typed(browse, editor, draft):
    page = browse(editor)
    page.goto(moved_to(draft.pk, "/admin/records/units/"))
    page.get_by_role("link", name="New figure").click()
    page.get_by_label("Name", exact=True).fill("reach")
    page.get_by_label("Formula").fill("damge")
    sees(page, "Did you mean damage?")
    page.get_by_label("Formula").fill("3 * ")
    press(page, "`max-range`")
    expect(page.get_by_role("row", name="archer")).to_contain_text("12")
    press(page, "Save")
    sees(page, "Saved reach.")


def test_examples_take_no_id_and_a_reason_does_not_blame_the_wrong_key(editor):
    items = [
        {"id": n, "cost": cost, "part": part}
        for n, cost, part in [(1, 5, None), (2, "?", {"cost": 1}), (3, 7, None), (4, "?", None)]
    ]
    adopt({"items.json": json.dumps(items)})
    query = {"kind": "items", "text": "part.cost"}
    page = logged_in(editor).get("/admin/formulas/figure/preview/", query)
    assert page.context["numbers"] == ["cost", "part.cost"]
    assert "what holds cost is missing (3)" in page.text


def test_two_kinds_of_one_label_are_told_apart_by_their_files(editor):
    guns = [{"id": name, "range": 1} for name in "ab"]
    knives = [{"name": name, "edge": 1, "weight": 2} for name in "cd"]
    adopt({"tools.json": json.dumps(guns), "knives.json": json.dumps(knives)})
    draft = open_draft(actor=editor)
    change(draft, editor, "record_types", "knives", ("label",), "tools")
    page = logged_in(editor).get(moved_to(draft.pk, "/admin/formulas/figure/add/"))
    assert "Tools (tools.json)" in page.text
    assert "Tools (knives.json)" in page.text


def test_review_does_not_count_figures_that_it_has_not_worked_out(editor):
    adopt({"ants.json": json.dumps([{"id": f"ant{n}", "legs": n} for n in range(1, 250)])})
    figure = {"name": "power", "kind": "ants", "formula": "legs"}
    put(editor, first := open_draft(actor=editor), "figures", figure)
    force(first)
    draft = change(open_draft(actor=editor), editor, "figures", "power", ("formula",), "legs * 2")
    page = logged_in(editor).get(f"/admin/drafts/{draft.pk}/", follow=True)
    assert "Moves over 200 balance figures" in page.text


def test_the_grid_says_that_a_save_has_broken_a_rule_that_warns(editor, draft):
    put(editor, draft, "rules", RULE | {"severity": "warning"})
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/balance/units/"
    line = client.get(f"{address}rows/").json()["lines"][0]["id"]
    for was, text, count in ("7", "10", 1), ("10", "11", 0):
        edit = {"line": line, "column": "damage", "was": was, "text": text}
        client.post(f"{address}save/", {"edits": json.dumps([edit])})
        page = client.get(address).text
        assert page.count("New warning: ") == page.count("New warning: archer breaks") == count
