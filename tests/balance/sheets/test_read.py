from copy import deepcopy
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl.utils import get_column_letter

from apps.balance.grid.actions import BadCells
from apps.balance.grid.typed_values import readings
from apps.balance.sheets.read import read_sheet
from apps.balance.sheets.respelling import is_rounded, is_untouched
from apps.balance.sheets.workbooks import BadSheet
from apps.documents.refusals import WrongState
from tests.acting import COOLDOWN, DAMAGE, change, content_in, logged_in, release, value_in
from tests.balance.grids import sheet_of
from tests.balance.sheets.editing import as_csv, rows_of, typed, workbook, zipped


def test_every_tab_is_applied_or_named(download, rows, notes, draft):
    weapons = typed(rows_of(download("weapons", ".csv")), "Pea Shooter", "damage", "8", "action 1")
    second = typed(deepcopy(rows), "seed_spit", "cooldown (ms)", "350")
    said = notes(workbook(first=rows, second=second, weapons=weapons, sums=[["total", 3]]))
    assert said == ["Skipped the tab “sums”: it has no column headed “contentdb id”."]
    assert (value_in(draft, *COOLDOWN), value_in(draft, *DAMAGE)) == (350, 8)


def test_two_tabs_that_disagree_are_refused(rows, send):
    tabs = {n: typed(deepcopy(rows), "seed_spit", "cooldown (ms)", n) for n in ("350", "360")}
    with pytest.raises(BadCells) as refusal:
        send(workbook(**tabs))
    ((edit, message, *_),) = refusal.value.faults
    assert (edit.address, "changed twice" in message) == ("360!D4", True)


def test_an_edited_figure_and_an_added_column_get_a_note(rows, notes):
    address = f"{get_column_letter(rows[0].index('damage per use') + 1)}4"
    rows = typed(rows, "seed_spit", "damage per use", "99")
    assert notes([[*row, "mood"] for row in rows]) == [
        "Ignored what is under “mood”: these rows have no such column in the grid.",
        f"Figures are worked out from the other columns, so the change in {address} was ignored.",
    ]


def test_a_row_copied_under_a_new_name_leaves_its_original_alone(rows, notes, draft):
    rows.append(["seed_storm", *rows[3][1:]])
    said = notes(typed(rows, "seed_storm", "cooldown (ms)", "5"))
    assert said == [f"A sheet cannot add anything, so it skipped row {len(rows)}."]
    assert value_in(draft, *COOLDOWN) == 700


@pytest.mark.parametrize("value", [600, 700])
def test_a_fresh_sheet_brings_an_older_draft_up_to_date(draft, editor, other_editor, notes, value):
    change(draft, editor, *DAMAGE, 9)
    release(other_editor, *COOLDOWN, 650)
    fresh = rows_of(sheet_of("skills", content_in(), ".csv"))
    said = notes(typed(fresh, "seed_spit", "cooldown (ms)", str(value)))
    assert said == ["The sheet is newer than the draft, so the draft was updated first."]
    assert (value_in(draft, *COOLDOWN), value_in(draft, *DAMAGE)) == (value, 9)


def test_a_fresh_sheet_waits_for_an_older_drafts_conflicts(draft, editor, other_editor, send):
    change(draft, editor, *COOLDOWN, 500)
    release(other_editor, *COOLDOWN, 650)
    fresh = rows_of(sheet_of("skills", content_in(), ".csv"))
    with pytest.raises(WrongState, match="the sheet is newer than the draft"):
        send(typed(fresh, "seed_spit", "cooldown (ms)", "600"))


@pytest.mark.parametrize(
    ("was", "text", "untouched"),
    [
        ("0.123456789012", "0.123456789", True),
        ("0.00123456789012", "0,001234568", True),
        ("-0.3333333333333333", "-0.333333333", True),
        ("0.30000000000000004", "0.3", True),
        ("1234567.891234", "1234567.891", True),
        ("1.23456789e-05", "1.23457E-05", True),
        ("123456789012", "1.23457E+11", True),
        ("12345678901234567", "1.23457E+16", True),
        ("123456789012", "123456789013", False),
        ("123456789012", "123456789000", False),
        ("-1234567891", "-1234567890", False),
        ("1000000.251", "1000000.252", False),
        ("0.123456789012", "0.1235", False),
    ],
)
def test_excels_rounding_is_no_edit(was, text, untouched):
    assert (is_untouched(text, was, is_number=True) or is_rounded(text, was)) == untouched


@pytest.mark.parametrize("text", ["(4)", "−4", "\uff0d\uff14"])
def test_a_number_is_read_as_people_write_it(text):
    assert set(readings(text).values()) == {-4}


def test_a_rounded_number_is_left_alone_with_a_note(download, notes, draft, editor):
    place = ("mutations", "peel.papery", ("biomass_cost",))
    change(draft, editor, *place, 0.00123456789012)
    (note,) = notes(download("mutations", ".csv").replace(b"0.00123456789012", b"0.001234568"))
    assert ("only been rounded" in note, value_in(draft, *place)) == (True, 0.00123456789012)


@pytest.mark.parametrize("text", ["Ж" * 4200, "a\uffffb\x01\r\nc"], ids=["long", "not XML"])
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_any_text_goes_out_and_comes_back(download, send, motto, draft, text, suffix):
    motto(text)
    assert send(download("skills", suffix)) == ""
    rows = rows_of(download("skills", ".csv"))
    send(workbook(skills=typed(rows, "seed_spit", "motto", "Ж" * 4199)))
    assert value_in(draft, "skills", "seed_spit", ("motto",)) == "Ж" * 4199


def test_a_long_text_that_somebody_else_changed_is_a_conflict(download, send, motto):
    motto("a" * 500)
    rows = rows_of(download("skills", ".csv"))
    motto("a" * 501)
    with pytest.raises(BadCells):
        send(typed(rows, "seed_spit", "motto", "b"))


@pytest.mark.parametrize(
    ("was", "text", "cause"),
    [
        ("a" * 40_000, "b", "too long for a sheet"),
        ("a", "=1+1", "never computed"),
        ("a", "#NAME?", "error #NAME?"),
        ("a", date(2026, 1, 2), "a date"),
    ],
    ids=["long", "formula", "error", "date"],
)
def test_text_that_a_spreadsheet_spoilt_is_refused(download, send, motto, was, text, cause):
    motto(was)
    rows = typed(rows_of(download("skills", ".csv")), "seed_spit", "motto", text)
    with pytest.raises(BadCells) as refusal:
        send(workbook(skills=rows))
    assert cause in refusal.value.faults[0].message


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252"])
def test_letters_that_a_code_page_lost_are_no_edit(download, notes, motto, draft, encoding):
    motto("Плюнь 2 семечка")
    text = download("skills", ".csv").decode("utf-8-sig")
    (note,) = notes(text.encode(encoding, "replace"))
    assert "encoding lost the letters" in note
    with pytest.raises(BadCells):
        notes(text.replace("Плюнь 2", "Плюнь 3").encode(encoding, "replace"))
    assert value_in(draft, "skills", "seed_spit", ("motto",)) == "Плюнь 2 семечка"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"mimetype": "", "content.xml": ""}), "OpenDocument"),
        (lambda: zipped({"attacks.json": "[]"}), "a zip of other files"),
        (lambda: zipped({"xl/workbook.xml": "<"}), "workbook is damaged"),
        (lambda: zipped({"xl/workbook.xml": bytes(65 << 20)}), "once unpacked"),
        (lambda: zipped({"xl/worksheets/sheet1.xml": b"<c/>" * (3 << 20)}), "longer than 4 MB"),
        (lambda: b"a," * (30 << 20), "longer than 4 MB"),
        (lambda: (b'"' + b"a" * 999 + b'\n",') * 5000, "longer than 4 MB"),
        (lambda: b"a\n" * (7 << 20), "more than 6,000,000 cells"),
    ],
    ids=["ods", "zip", "damaged", "bomb", "xlsx row", "CSV row", "quoted row", "rows"],
)
def test_a_file_that_cannot_be_read_is_told_why(make, cause):
    with pytest.raises(BadSheet, match=cause):
        read_sheet(make())


def test_a_refused_sheet_is_reported_at_an_address_of_its_own(rows, draft, editor):
    sheet = SimpleUploadedFile(
        "s.csv", as_csv(typed(rows, "seed_spit", "cooldown (ms)", "x")).encode()
    )
    address = f"/draft/{draft.pk}/admin/balance/skills/upload/"
    client = logged_in(editor)
    assert "which is not a number" in client.get(client.post(address, {"sheet": sheet}).url).text
