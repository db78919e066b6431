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
from apps.documents.content import Content
from apps.documents.files.offline import diff_files
from apps.documents.problems import errors
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.skills.damage import damage_of
from apps.weapons.attacks import attacks_of
from tests.acting import api_as, content_in, form_of, logged_in, page_of
from tests.making import content, exported, problems, strictly, upload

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


@pytest.mark.parametrize(
    ("name", "code", "records"),
    [
        (MAIN[0], "unknown-key", ["Cyberblade"] * 2 + ["Machine Gun"] * 2),
        (MAIN[0], "no-effect", ["Machine Gun", "Railgun"]),
        ("weapons/history-05.json", "no-starting-point", ["Rocket Launcher"]),
        ("weapons/history-07.json", "direction-not-inheritable", ["Power Glove"]),
        ("weapons/history-09.json", "may-find-nobody", ["Power Glove"]),
        (MAIN[1], "effect-unsupported", ["poison"]),
    ],
)
def test_where_the_problems_are(read, name, code, records):
    assert sorted(p.record for p in problems(read(name).data) if p.code.name == code) == records


def test_how_many_records_there_are(read):
    held = content(*map(read, MAIN))
    counts = {
        "weapons": 21,
        "skills": 7,
        "effects": 8,
        "projectiles": 2,
        "characters": 2,
        "mutations": 5,
    }
    assert {kind: len(held.of(kind)) for kind in counts} == counts
    attacks = [slot.attack for each in held.of("weapons").values() for slot in attacks_of(each.doc)]
    assert (len(attacks), sum(len(attack["actions"]) for attack in attacks)) == (45, 75)


def test_an_attack_whose_damage_is_a_delayed_effect_has_its_figure(read):
    held = content(read(MAIN[1]))
    assert damage_of(held.named("skills", "hit"), held) == 20


def test_a_key_that_no_document_knows_is_exported(read):
    file = read("skills/config-with-new-key.json")
    assert strictly(exported(content(file), "config.json")) == strictly(json.loads(file.data))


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
