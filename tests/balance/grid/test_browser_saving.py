import pytest
from playwright.sync_api import expect

from apps.content.actions import delete_records, duplicate_record
from apps.documents.kinds import KINDS
from tests.acting import COOLDOWN, change, content_in, value_in
from tests.balance.grid.browsing import button, open_grid, type_over

SLAP = ("skills", "nettle_slap", ("cooldown_ms",))  # 1200 when published


@pytest.fixture
def page(browse, draft, editor):
    return open_grid(browse(editor), draft)


def test_only_its_own_button_replaces_a_colleagues_value(page, draft, other_editor):
    type_over(page, "seed_spit", "700", "900")
    change(draft, other_editor, *COOLDOWN, 650)
    for _ in range(2):
        with page.expect_response("**/save/"):
            button(page, "Save 1 cell").click()
        expect(page.get_by_role("alert")).to_contain_text('has since become "650"')
    replace = button(page, "Replace their value with mine")
    replace.dispatch_event("click", {"detail": 2})
    with page.expect_response("**/save/") as answer:
        page.keyboard.press("Control+s")
    assert (answer.value.status, value_in(draft, *COOLDOWN)) == (422, 650)

    change(draft, other_editor, *COOLDOWN, 640)  # which has not been shown yet
    replace.click()
    expect(page.get_by_role("alert")).to_contain_text('has since become "640"')
    replace.click()
    expect(page.get_by_text("Saved 1 changed record.")).to_be_visible()
    assert value_in(draft, *COOLDOWN) == 900


def test_a_conflict_and_a_deleted_record_do_not_block_the_rest(page, draft, other_editor):
    skills = {"workspace_id": draft.pk, "actor": other_editor, "kind": KINDS["skills"]}
    copy = duplicate_record(**skills, uid=content_in(draft).named("skills", "burrow").uid)
    page.reload()
    type_over(page, "burrow_copy", "7000", "1")
    type_over(page, "seed_spit", "700", "900")
    type_over(page, "nettle_slap", "1200", "1300")
    delete_records(**skills, seen={copy.uid: copy.version})
    change(draft, other_editor, *COOLDOWN, 650)
    button(page, "Save 3 cells").click()
    expect(page.get_by_role("alert")).to_contain_text("is in a row that has been deleted")
    button(page, "Keep theirs").click()
    expect(page.get_by_role("alert")).to_contain_text("because of 1 cell")
    button(page, "Drop this edit and save the rest").click()
    expect(page.get_by_text("Saved 1 changed record.")).to_be_visible()
    assert (value_in(draft, *COOLDOWN), value_in(draft, *SLAP)) == (650, 1300)


def lose_the_answer(route):
    route.fetch()
    route.abort()


@pytest.mark.parametrize(
    ("key", "outcome", "value"),
    [("Escape", "has these values already", 900), ("Control+z", "Saved 1 changed record.", 700)],
    ids=["again", "undone"],
)
def test_a_save_whose_answer_is_lost_is_not_called_unsaved(page, draft, key, outcome, value):
    type_over(page, "seed_spit", "700", "900")
    page.route("**/save/", lose_the_answer, times=1)
    page.keyboard.press("Control+s")
    expect(page.get_by_role("alert")).to_contain_text("may or may not be in the draft")
    assert value_in(draft, *COOLDOWN) == 900
    page.keyboard.press(key)
    button(page, "Save 1 cell").click()
    expect(page.get_by_text(outcome).last).to_be_visible()
    assert value_in(draft, *COOLDOWN) == value
