"""A push mirrors a folder, whose files are edited copies of a release."""

import json

import pytest

from apps.documents.catalogue import render_files
from apps.documents.merge.conflicts import Conflicting
from apps.releases.revisions import record_history
from apps.review.actions.drafts import close_draft
from apps.review.actions.import_files import import_files
from tests.acting import content_in, force, propose, release
from tests.adopting import adopt, uploads


def foe(name, hp=1):
    return {"name": name, "hp": hp, "speed": 3, "level": 1}


RAT, BAT, ORC = map(foe, ["rat", "bat", "orc"])
GAME = {"foes.json": [RAT, BAT], "bosses.json": [ORC], "loot.json": [{"gold": 1}, {"gold": 2}]}


def texts(files):
    return {path: json.dumps(value, indent=1) for path, value in files.items()}


def released():
    return {path: data.decode() for path, data in render_files(content_in()).items()}


@pytest.fixture
def push(admin):
    adopt(texts(GAME))

    def push(files, publish=True, **options):
        return import_files(
            actor=admin,
            uploads=uploads(texts(files)),
            base=1,
            deleted=GAME.keys() - files.keys(),
            publish_reason="A test" if publish else "",
            **options,
        )

    return push


def without(*paths):
    return {path: value for path, value in GAME.items() if path not in paths}


def test_a_deleted_file_goes_with_its_type(push):
    push(without("loot.json"))
    assert released() == texts(without("loot.json"))
    assert not content_in().named("record_types", "loot")


def test_deleting_a_file_that_a_designer_has_edited_is_a_conflict(push, editor):
    release(editor, "foes", "rat", ("hp",), 9)
    with pytest.raises(Conflicting):
        push(without("foes.json"))


@pytest.mark.parametrize(
    "folder",
    [
        without("foes.json") | {"old/enemies.json": [RAT, BAT | {"hp": 2}]},
        GAME | {"foes.json": [BAT], "vermin.json": [RAT, foe("flea")]},
        GAME | {"foes.json": [BAT], "bosses.json": [RAT, ORC]},
        without("foes.json") | {"bosses.json": [BAT, ORC, RAT]},
    ],
    ids=["its file", "to a new file", "to another kind's file", "out of a deleted file"],
)
def test_a_record_that_moves_keeps_its_history_and_an_open_drafts_edit(push, editor, folder):
    draft, rat = propose(editor, "foes", "rat", ("hp",), 9), content_in().named("foes", "rat")
    assert "moved" in push(folder).notes[0]
    assert released() == texts(folder)
    force(draft)
    edited = {
        path: [foe("rat", 9) if f == RAT else f for f in held] for path, held in folder.items()
    }
    assert released() == texts(edited)
    assert record_history("foes", rat.uid, content_in().declared)[-1].release.number == 1


def test_a_moved_file_is_not_adopted_again_without_a_lock(push):
    folder = without("foes.json") | {"old/foes.json": GAME["foes.json"]}
    adopt(texts(folder))
    assert released() == texts(folder)


def test_a_file_like_another_is_new_if_it_comes_alone(push):
    adopt(texts({"hard/foes.json": GAME["foes.json"]}))
    assert released().keys() == {*GAME, "hard/foes.json"}


def test_a_revert_of_a_published_push_arrives(push):
    first = push(GAME | {"foes.json": [foe("rat", 5), BAT]})
    push(GAME, pushed=first.id)
    assert released() == texts(GAME)


def test_a_push_whose_draft_was_closed_is_sent_again(push, admin):
    edited = GAME | {"foes.json": [foe("rat", 5), BAT]}
    first = push(edited, publish=False)
    close_draft(draft_id=first.draft.pk, actor=admin)
    push(edited, pushed=first.id)
    assert released() == texts(edited)


def test_a_push_tells_only_of_the_problems_that_it_adds(push):
    first = push(GAME | {"foes.json": [RAT | {"odd": 1}, BAT]})
    second = push(GAME | {"foes.json": [RAT | {"odd": 1}, BAT | {"odder": 1}]}, pushed=first.id)
    assert [[p.record for p in each.warnings] for each in (first, second)] == [["rat"], ["bat"]]


@pytest.mark.parametrize("order", [1, -1], ids=["the later deletes", "the earlier deletes"])
def test_both_add_one_record_and_one_deletes_a_like_one(push, order):
    for foes in [[RAT, BAT, foe("imp")], [RAT, foe("imp")]][::order]:
        push(GAME | {"foes.json": foes})
    assert released() == texts(GAME | {"foes.json": [RAT, foe("imp")]})


@pytest.mark.parametrize(("added", "golds"), [(8, [1, 2, 7, 8]), (7, [1, 2, 7])])
def test_both_add_to_a_list_without_names(push, added, golds):
    for gold in (7, added):
        push(GAME | {"loot.json": [*GAME["loot.json"], {"gold": gold}]})
    assert sorted(each["gold"] for each in json.loads(released()["loot.json"])) == golds


def test_two_drafts_reorder_two_files_of_one_kind(push):
    folder = GAME | {"foes.json": [BAT, foe("imp")], "vermin.json": [RAT, foe("flea")]}
    last = push(folder).id
    turned = {path: folder[path][::-1] for path in ("foes.json", "vermin.json")}
    drafts = [push(folder | {path: turned[path]}, False, pushed=last).draft for path in turned]
    for draft in drafts:
        force(draft)
    assert released() == texts(folder | turned)
