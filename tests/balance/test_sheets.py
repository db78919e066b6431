import csv
import io
import zipfile
from copy import deepcopy
from datetime import date

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl.utils import get_column_letter

from apps.balance.actions import BadCells
from apps.balance.sheet_edits import read_sheet
from apps.balance.sheet_import import import_sheet
from apps.balance.sheets import write_sheet
from apps.balance.tables import get_grid, table_of
from apps.balance.typed_values import is_untouched, readings
from apps.balance.workbooks import BadSheet
from apps.content.actions import save_record
from apps.documents.diff.words import as_text
from apps.documents.kinds import KINDS
from apps.documents.refusals import WrongState
from tests.acting import COOLDOWN, DAMAGE, change, content_in, logged_in, release, value_in
from tests.making import upload

FASTER = "seed_spit: cooldown (ms) 700 → 350 (-50%)\n"
SAP = ("effects", "sticky_sap", ("player_attributes", 0, "value"))


@pytest.fixture
def download(draft):
    return lambda kind, suffix: write_sheet(table_of(get_grid(kind), content_in(draft)), suffix)


@pytest.fixture
def rows(download):
    return list(csv.reader(io.StringIO(download("skills", ".csv").decode("utf-8-sig"))))


@pytest.fixture
def send(draft, editor):
    def send(data):
        data = as_csv(data).encode() if isinstance(data, list) else data
        return as_text(import_sheet(actor=editor, upload=upload(data), draft_id=draft.pk).changes)

    return send


def as_csv(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def typed(rows, record, column, text, part=""):
    row = next(row for row in rows if row[0] == record and row[1].endswith(part))
    row[rows[0].index(column)] = text
    return rows


def with_cell(data, address, value):
    book, buffer = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    book.active[address] = value
    book.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize("kind", ["weapons", "skills", "mutations"])
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_untouched_sheet_changes_nothing(download, send, kind, suffix):
    assert send(download(kind, suffix)) == ""


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: [rows[0], *sorted(rows[1:], reverse=True)],
        lambda rows: [["note", *reversed(row)] for row in rows],
        lambda rows: [["Spring pass"], [], rows[0], [], *rows[1:], ["", ""]],
        lambda rows: as_csv(rows, delimiter=";").replace("0.65", "0,65").encode("cp1252"),
        lambda rows: as_csv(rows, delimiter="\t").encode("utf-16"),
        lambda rows: typed(rows, "photosynthesis", "cooldown (ms)", "12,000"),
    ],
    ids=["sorted", "columns", "title", "semicolons", "unicode text", "formatted"],
)
def test_a_sheet_is_read_however_it_was_saved(rows, send, save):
    assert send(save(typed(rows, "seed_spit", "cooldown (ms)", "350"))) == FASTER


def test_an_old_sheet_reverts_nobodys_work(rows, send, draft, other_editor):
    change(draft, other_editor, *COOLDOWN[:2], ("execution_duration_ms",), 1)
    change(draft, other_editor, "skills", "burrow", ("name",), "tunnel")
    send(typed(typed(rows, "seed_spit", "cooldown (ms)", "350"), "burrow", "cooldown (ms)", "9"))
    assert value_in(draft, *COOLDOWN[:2], ("execution_duration_ms",)) == 1
    assert value_in(draft, "skills", "tunnel", ("cooldown_ms",)) == 9


def test_a_cell_changed_on_both_sides_is_a_conflict_and_nothing_is_saved(rows, send, draft, editor):
    change(draft, editor, *COOLDOWN, 500)
    with pytest.raises(BadCells) as refusal:
        send(
            typed(typed(rows, "seed_spit", "cooldown (ms)", "350"), "burrow", "cooldown (ms)", "9")
        )
    ((edit, message),) = refusal.value.faults
    assert (edit.address, "conflict" in message) == ("D4", True)
    assert value_in(draft, "skills", "burrow", ("cooldown_ms",)) == 7000


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("cooldown (ms)", "1,000", "could mean 1 or 1000"),
        ("cooldown (ms)", "1.000", "could mean 1 or 1000"),
        ("cooldown (ms)", "700,000", "could mean 700 or 700000"),
        ("cooldown (ms)", "2.5", "whole number"),
        ("cooldown (ms)", "#DIV/0!", "not a number"),
        ("cooldown (ms)", "", "needs a value"),
        ("cooldown (ms)", "-1", "0 or more"),
        ("damage", "5", "does not exist"),
    ],
)
def test_a_bad_cell_is_named(rows, send, column, text, cause):
    with pytest.raises(BadCells) as refusal:
        send(typed(rows, "seed_spit", column, text))
    ((edit, message),) = refusal.value.faults
    assert (edit.address[1:], cause in message) == ("4", True)


def test_a_number_in_free_json_keeps_its_type(rows, send, draft):
    send(typed(rows, "sticky_sap", "value", "0,5", part="value"))
    assert value_in(draft, *SAP) == "0.5"


def test_rows_sorted_without_their_ids_are_refused(rows, send):
    rows[1][:-1], rows[3][:-1] = rows[3][:-1], rows[1][:-1]
    with pytest.raises(BadSheet, match="id of another row"):
        send(rows)


def test_a_formula_counts_once_it_is_computed(download, send):
    uncomputed = with_cell(download("skills", ".xlsx"), "D4", "=700/2")
    for data in (uncomputed, with_cell(uncomputed, "D4", date(2026, 1, 2))):
        with pytest.raises(BadCells):
            send(data)
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(uncomputed)) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            text = old.read(name).replace(b"<v />", b"<v></v>")
            new.writestr(name, text.replace(b"</f><v></v>", b"</f><v>350.00000000000006</v>"))
    assert send(buffer.getvalue()) == FASTER


def test_text_stays_text_and_negative_numbers_stay_numbers(download, send, draft, editor):
    field = {"owner": "mutation", "key": "motto", "type": "text"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=field, seen=None)
    change(draft, editor, "mutations", "peel.papery", ("motto",), "=1+1")
    as_text_file, workbook = download("mutations", ".csv"), download("mutations", ".xlsx")
    assert b",-0.5,-4,'=1+1," in as_text_file
    sheet = openpyxl.load_workbook(io.BytesIO(workbook)).active
    types = {cell.value: cell.data_type for row in sheet.iter_rows() for cell in row}
    assert (types["=1+1"], types[-0.5]) == ("s", "n")
    assert send(as_text_file) == send(workbook) == ""
    assert "“=1+1” → “=2+2”" in send(as_text_file.replace(b"=1+1", b"=2+2"))


@pytest.mark.parametrize(
    "data", [b"", b"PK junk", b"a,b\n1,2", b"contentdb id\nskills:x:y:!", b"\x81\0"]
)
def test_what_is_no_sheet_of_ours_is_refused(send, data):
    with pytest.raises(BadSheet):
        send(data)


def test_text_in_a_workbook_that_could_mean_two_numbers_is_refused(download, send):
    assert "1.125" in send(with_cell(download("mutations", ".xlsx"), "G2", 1.125))
    with pytest.raises(BadCells):
        send(with_cell(download("mutations", ".xlsx"), "G2", "1.200"))


def test_an_old_sheet_does_not_write_to_an_item_that_has_moved(rows, send, draft, editor):
    place = ("sections", "game", ("value", "initial_positions"))
    change(draft, editor, *place, [{"x": -2200, "y": 0}, *value_in(draft, *place)])
    with pytest.raises(BadCells):
        send(typed(rows, "game", "value", "5", part="initial_positions › 1 › x"))


def test_a_changed_name_is_ignored_with_a_note(rows, draft, editor):
    rows[2][1] = ""
    imported = import_sheet(actor=editor, upload=upload(as_csv(rows)), draft_id=draft.pk)
    assert imported.notes == ["A sheet cannot rename anything, so names were ignored in row 3."]


@pytest.fixture
def notes(draft, editor):
    def notes(data):
        data = as_csv(data).encode() if isinstance(data, list) else data
        return import_sheet(actor=editor, upload=upload(data), draft_id=draft.pk).notes

    return notes


@pytest.fixture
def motto(draft, editor):
    field = {"owner": "skill", "key": "motto", "type": "text"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=field, seen=None)
    return lambda text: change(draft, editor, "skills", "seed_spit", ("motto",), text)


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def workbook(**tabs):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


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
    ((edit, message),) = refusal.value.faults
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
    fresh = rows_of(write_sheet(table_of(get_grid("skills"), content_in()), ".csv"))
    said = notes(typed(fresh, "seed_spit", "cooldown (ms)", str(value)))
    assert said == ["The sheet is newer than the draft, so the draft was updated first."]
    assert (value_in(draft, *COOLDOWN), value_in(draft, *DAMAGE)) == (value, 9)


def test_a_fresh_sheet_waits_for_an_older_drafts_conflicts(draft, editor, other_editor, send):
    change(draft, editor, *COOLDOWN, 500)
    release(other_editor, *COOLDOWN, 650)
    fresh = rows_of(write_sheet(table_of(get_grid("skills"), content_in()), ".csv"))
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
    assert is_untouched(text, was, is_number=True) == untouched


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
    assert cause in refusal.value.faults[0][1]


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
