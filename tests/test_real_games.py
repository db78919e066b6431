"""Real games' files. They are not ours to keep here, so CONTENTDB_TEST_GAMES names their folder.

weapons/    RiccardoColella/ing-sw-2019-Colella-DellAcqua-Ferrari: attacks.json at 385fdf72, and as
            history-01, -05, -07 and -09.json at 86294ae5, d09161d5, ec3645f9 and 63aa0d05
skills/     lambdaclass/game_backend: config.json at 5dffe03, config-with-new-key.json at 59b36c7
mutations/  RadicalTeapot/CreatureFarm: mutations.json at 6c83928, history-07.json at 1020791
"""

import json
from collections import Counter

import pytest

from apps.content.storage.snapshots import forget_all
from apps.documents.files.offline import diff_files
from apps.documents.problems import errors
from apps.documents.records import Content
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import api_as, content_in, form_of, logged_in, page_of
from tests.making import problems, strictly, upload

MAIN = ["weapons/attacks.json", "skills/config.json", "mutations/mutations.json"]


@pytest.fixture
def read(games):
    return lambda name: upload((games / name).read_bytes(), name)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("weapons/attacks.json", {"unknown-key": 4, "no-effect": 2}),
        ("skills/config.json", {"effect-unsupported": 1}),
        ("skills/config-with-new-key.json", {"unknown-key": 7, "effect-unsupported": 1}),
        ("mutations/mutations.json", {"converted": 8, "pattern-matches-nothing": 1}),
    ],
)
def test_warnings(read, name, expected):
    assert Counter(problem.code.name for problem in problems(read(name).data)) == expected


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        ("01", {"missing-key": 6, "bad-choice": 5, "one-effect": 1}),
        ("05", {"no-starting-point": 1}),
        ("07", {"direction-not-inheritable": 1}),
        ("09", {}),
    ],
)
def test_errors_in_the_history_of_the_weapons(read, number, expected):
    found = errors(problems(read(f"weapons/history-{number}.json").data))
    assert Counter(problem.code.name for problem in found) == expected


def test_the_version_that_crashed_in_play_gets_its_warning(read):
    assert "may-find-nobody" in [
        p.code.name for p in problems(read("weapons/history-09.json").data)
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("weapons/history-09.json", MAIN[0], [(False, True), (True, False)]),
        ("mutations/history-07.json", MAIN[2], [(100, 10), (200, 20)]),
    ],
)
def test_differences(read, old, new, expected):
    changes = diff_files(read(old), read(new), Content())
    assert [(field.old, field.new) for change in changes for field in change.fields] == expected


def test_the_files_come_back_by_value_and_an_untouched_save_changes_nothing(read, admin):
    import_files(actor=admin, uploads=[read(name) for name in MAIN], publish_reason="A test")
    forget_all()
    for name in MAIN[:2]:
        sent = api_as(admin).get(f"/api/v1/export/{name.partition('/')[2]}").json()
        assert strictly(sent) == strictly(json.loads(read(name).data))
    client, draft = logged_in(admin), open_draft(actor=admin)
    for record in content_in(draft):
        page = page_of(draft, record.kind.slug, record.name)
        assert client.post(page, form_of(client.get(page))).status_code == 302
    assert not draft.workspace.log.exists()
