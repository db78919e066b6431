"""A small change to a long value is shown as a small change."""

import json

import pytest

from apps.documents.diff.excerpts import excerpts
from apps.documents.diff.words import as_text
from apps.releases.history import changes_between
from tests.acting import change, form_of, logged_in, page_of, propose, release
from tests.adopting import adopt

CURVE = list(range(1000, 1400))


@pytest.fixture
def _knight(published):
    record = {"name": "knight", "stats": [5, 5, 5, 5, 5], "curves": [CURVE, CURVE]}
    adopt({"jobs.json": json.dumps([record, record | {"name": "mage"}])})


def review(draft, user):
    return logged_in(user).get(f"/admin/drafts/{draft.pk}/", follow=True)


@pytest.mark.usefixtures("_knight")
@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (("curves", 1, 2), 2004, [("curves 2 › 3", "1002", "2004")]),
        (("stats",), [5, 6, 5, 5, 7], [("stats 2", "5", "6"), ("stats 5", "5", "7")]),
        (("stats",), [6, 6, 6, 5, 5], [("stats", "5, 5, 5, 5, 5", "6, 6, 6, 5, 5")]),
        (("stats",), [6, 5, 5, 5], [("stats", "5, 5, 5, 5, 5", "6, 5, 5, 5")]),
        (
            ("curves", 0),
            CURVE[1:],
            [
                (
                    "curves",
                    "(1000, 1001, 1002, 1003, 1004, 1005, …",
                    "(1001, 1002, 1003, 1004, 1005, …",
                )
            ],
        ),
    ],
)
def test_review_shows_what_changed_in_a_list(editor, path, value, expected):
    (shown,) = review(propose(editor, "jobs", "knight", path, value), editor).context["shown"]
    assert [(field.text, field.old, field.new) for field in shown.item.fields] == expected


@pytest.mark.usefixtures("_knight")
def test_a_conflict_shows_where_the_sides_differ(editor, other_editor):
    draft = propose(editor, "jobs", "knight", ("curves", 0), [7, *CURVE[2:], 1400, 1401])
    release(other_editor, "jobs", "knight", ("curves", 0), [*CURVE[:-1], 8])
    (conflict,) = review(draft, editor).context["conflicts"]
    assert conflict.where == "Job knight › curves 1"
    assert conflict.theirs.startswith("1000, 1001, ")
    assert conflict.mine.startswith("7, 1002, ")


@pytest.mark.usefixtures("_knight")
def test_a_clash_in_the_form_is_about_one_number(editor, other_editor):
    draft, client = propose(editor, "jobs", "mage", ("stats", 0), 6), logged_in(editor)
    address = page_of(draft, "jobs", "knight")
    sent = form_of(client.get(address)) | {"record.curves": json.dumps([[7, *CURVE[1:]], CURVE])}
    change(draft, other_editor, "jobs", "knight", ("curves", 0, 0), 8)
    (conflict,) = client.post(address, sent).context["clash"].conflicts
    assert (conflict.label, conflict.theirs, conflict.mine) == ("curves 1 1", "8", "7")


@pytest.mark.usefixtures("_knight")
def test_patch_notes_keep_a_change_at_the_end_of_a_long_list(editor):
    number = release(editor, "jobs", "knight", ("curves", 1, 399), 8).number
    notes = as_text(changes_between(number - 1, number))
    assert notes.endswith("curves … 1395, 1396, 1397, 1398, 1399) → … 1395, 1396, 1397, 1398, 8)\n")


def test_excerpts_keep_a_word_that_was_added_to_a_run_of_the_same_word():
    old, new = excerpts("zero " * 100, "zero " * 101)
    assert new.count("zero") == old.count("zero") + 1 < 10


def test_two_long_texts_are_cut_down_also_beside_a_short_one():
    base, theirs, mine = excerpts("nothing", *(f"{'same ' * 100}hp {hp}" for hp in (1, 2)))
    assert (base, theirs, mine) == ("nothing", *(f"… same same same hp {hp}" for hp in (1, 2)))
