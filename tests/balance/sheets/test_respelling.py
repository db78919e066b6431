from datetime import date, datetime, time

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.utils.datetime import to_excel

from apps.balance.grid.actions import BadCells
from apps.balance.sheets.respelling import is_another_date_respelt, is_respelt
from tests.acting import COOLDOWN, change, value_in
from tests.balance.sheets.editing import rows_of, typed, workbook

MOTTO = ("skills", "seed_spit", ("motto",))
YEAR = timezone.now().year
MAY_DAY = f"{to_excel(date(YEAR, 5, 1)):.0f}"

RESPELLINGS = {
    "2024-03-05": [
        *("3/5/2024", "05/03/2024", "03/05/24", "05.03.2024", "05.03.24", "2024/3/5", "5-Mar-24"),
        *("March 5, 2024", "2024. 3. 5.", "2024年3月5日", "2024-03-05 00:00:00"),
        *("45356", "45356.0", "45,356", "43894"),
    ],
    "03/05/2024": ["3/5/2024", "2024-03-05", "2024-05-03", "45356"],
    "2024-03-05T12:30:45": ["3/5/2024 12:30", "05.03.2024 12:30:45", "45356.52135"],
    "2024-03": ["Mar-24", "Mrz 24", "3/1/2024"],
    "1-5": ["5-Jan", "01. Mai", "01-mai", "1月5日", f"1/5/{YEAR}", MAY_DAY],
    "1.2.3": ["01.02.2003", "02/01/03"],
    "SEPT2": ["2-Sep", "Sep-02", "09/01/02"],
    "12:30": ["12:30:00", "12:30:00 PM", "0.520833333"],
    "16:9": ["16:09", "4:09 PM"],
    "3 PM": ["03:00:00 PM"],
    "1:30.5": ["01:30.50"],
    "5-": ["-5"],
    "5 €": ["5.00 "],
    "1/2": ["2-Jan", "0.5"],
    "007": ["7"],
    "1.10": ["1.1", "1,1"],
    "1,000": ["1000"],
    "+5": ["5"],
    "(5)": ["-5"],
    "50%": ["0.5", "50.00%", "50,00 %"],
    "$5": ["5", "$5.00"],
    "1234E5": ["1.23E+08", "123400000"],
    "76561198012345678": ["76561198012345600", "7.65611980123457e+16"],
    "true": ["WAHR"],
}
EDITS = {
    "2024-03-05": ["2024-03-06", "2024-05-03", "soon", "7", "2024-03-05 12:00"],
    "03/05/2024": ["05/03/2024"],
    "1-2": ["2-1", "1-3", "2 hits", "1-2-3", "Act 12"],
    "1.2": ["1.2.1", f"1.2.{YEAR % 100}", "1.02", "1.20", "50000"],
    "1.2.3": ["3.2.1", "1.2.4", "1.2.30"],
    "5-Mar": ["5-Apr"],
    "12:30": ["12:31", "12:30:01", "noon"],
    "12:30:45": ["12:30"],
    "5": ["05", "5%", "$5", "5.0", "+5"],
    "007": ["07", "8"],
    "$5": ["€5", "$6"],
    "76561198012345678": ["76561198012345679"],
    "true": ["FALSCH"],
}


def pairs(table):
    return [(was, text) for was, texts in table.items() for text in texts]


def test_what_a_spreadsheet_makes_of_a_text_is_known():
    assert [
        (was, t) for was, t in pairs(RESPELLINGS) if not is_respelt(t, was, is_number=False)
    ] == []


def test_what_only_a_person_makes_of_a_text_is_an_edit():
    assert [
        (was, text)
        for was, text in pairs(EDITS)
        if is_respelt(text, was, is_number=False) or is_another_date_respelt(text, was)
    ] == []


PIECES = st.sampled_from([*"0129-/.:, %$eE年月٣²", "2024", "Mar", "abc", "PM", "99999"])
TEXTS = st.lists(PIECES, max_size=7).map("".join)


@given(TEXTS, TEXTS)
def test_a_text_with_added_words_is_always_an_edit(text, was):
    assert not is_respelt(f"{text} and so on", was, is_number=False)
    assert not is_another_date_respelt(f"{text} and so on", was)


@pytest.mark.parametrize(
    ("was", "value"),
    [
        ("2024-03-05", "3/5/2024"),
        ("2024-03-05", 45356),
        ("2024-03-05", date(2024, 3, 5)),
        ("2024-03-05 12:30", datetime.fromisoformat("2024-03-05 12:30")),
        ("12:30", time(12, 30)),
        ("12.5%", 0.125),
        ("007", 7),
    ],
)
def test_a_respelt_text_is_left_alone_with_a_note(download, notes, motto, draft, was, value):
    motto(was)
    rows = typed(rows_of(download("skills", ".csv")), "seed_spit", "motto", value)
    typed(rows, "seed_spit", "cooldown (ms)", "350")
    for sheet in (workbook(skills=rows), *([rows] if str(value) != was else [])):
        (note,) = notes(sheet)
        assert "has only been respelt" in note
        assert (value_in(draft, *MOTTO), value_in(draft, *COOLDOWN)) == (was, 350)


@pytest.mark.parametrize("text", ["01. Mai", MAY_DAY], ids=["date", "serial"])
def test_a_number_that_was_taken_for_a_date_is_left_alone(download, send, draft, editor, text):
    change(draft, editor, "mutations", "peel.papery", ("biomass_cost",), 1.5)
    rows = rows_of(download("mutations", ".csv"))
    assert send(typed(rows, "peel.papery", "biomass cost", text)) == ""


@pytest.mark.parametrize(
    ("was", "text"), [("2024-03-05", "3/6/2024"), ("2024-03-05", "45357"), ("1-2", "3-Jan")]
)
def test_a_new_date_is_not_stored_in_the_spreadsheets_spelling(download, send, motto, was, text):
    motto(was)
    with pytest.raises(BadCells) as refusal:
        send(typed(rows_of(download("skills", ".csv")), "seed_spit", "motto", text))
    assert "how a spreadsheet spells a date" in refusal.value.faults[0].message


@pytest.mark.parametrize(("text", "value"), [("'+5 speed", "+5 speed"), ("'+6 speed", "+6 speed")])
def test_a_csv_saved_as_a_workbook_adds_no_apostrophe(download, send, motto, draft, text, value):
    motto("+5 speed")
    send(workbook(skills=typed(rows_of(download("skills", ".csv")), "seed_spit", "motto", text)))
    assert value_in(draft, *MOTTO) == value
