import io
import zipfile
from datetime import date

import openpyxl
import pytest

from apps.balance.grid.actions import BadCells
from apps.balance.sheets.actions import import_sheet
from apps.balance.sheets.workbooks import BadSheet
from apps.content.actions import save_record
from apps.documents.kinds import KINDS
from tests.acting import COOLDOWN, change, content_in, value_in
from tests.adopting import adopt, text_of
from tests.balance.grids import PETS, sheet_of
from tests.balance.sheets.editing import as_csv, rows_of, typed, with_cell, workbook
from tests.making import upload

FASTER = "seed_spit: cooldown (ms) 700 → 350 (-50%)\n"
SAP = ("effects", "sticky_sap", ("player_attributes", 0, "value"))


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
    ((edit, message, *_),) = refusal.value.faults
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
    ((edit, message, *_),) = refusal.value.faults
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


def test_a_sheet_of_an_adopted_kind_changes_only_what_was_edited(send, draft):
    adopt({"pets.json": PETS}, draft)
    assert send(sheet_of("pets", content_in(draft), ".xlsx")) == ""
    rows = rows_of(sheet_of("pets", content_in(draft), ".csv"))
    send(workbook(pets=typed(typed(rows, "cat", "tame", True), "dog", "cost gold", 8)))
    assert text_of(content_in(draft), "pets.json") == PETS.replace('"gold": 7', '"gold": 8')
