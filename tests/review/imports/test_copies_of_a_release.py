"""Only what was edited in a copy counts, whatever else has happened to it or to the game."""

import json

import pytest

from apps.documents.catalogue import render_files
from apps.documents.checks.linking import link
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.imports.outcome import work_out
from apps.review.imports.sent import Sent
from tests.acting import content_in
from tests.adopting import adopt, held, text_of, uploads
from tests.making import edited, exported


def foes(rat=1, bat=1):
    items = [{"name": "rat", "hp": rat}, {"name": "bat", "hp": bat}]
    return {"foes.json": json.dumps(items, indent=1)}


def merged(files, start, current):
    outcome = work_out(
        Sent(files, base=1), start=start, current=current, released=current, removed=[]
    )
    assert not outcome.conflicts
    assert not [problem for problem in outcome.result.problems if problem.is_error]
    return outcome.result.content


def test_the_line_ends_of_a_checkout_are_no_edit():
    start, edit = held(foes()), foes(rat=5)["foes.json"]
    checked_out = uploads({"foes.json": edit.replace("\n", "\r\n")})
    assert render_files(merged(checked_out, start, start)) == {"foes.json": edit.encode()}


def test_a_name_in_an_older_file_follows_its_record_to_a_new_name():
    waves = [{"name": "first", "foe": "rat", "n": 1}, {"name": "last", "foe": "bat", "n": 2}]
    game = held(foes() | {"waves.json": json.dumps(waves)})
    start = edited(game, "foes", "rat", ("name",), "vole")  # waves.json is from before that
    waves[0]["n"] = 9
    result = merged(uploads({"waves.json": json.dumps(waves)}), start, link(start))
    assert exported(result, "waves.json")[0] == {"name": "first", "foe": "vole", "n": 9}


@pytest.mark.parametrize("origins", [("his", "hers"), ("", "")])
def test_a_push_takes_back_nothing_that_another_folder_pushed_to_the_draft(editor, origins):
    adopt(foes())
    draft = open_draft(actor=editor)
    for origin, files in zip(origins, [foes(rat=5), foes(bat=7)], strict=True):
        import_files(actor=editor, uploads=uploads(files), draft_id=draft.pk, base=1, origin=origin)
    assert text_of(content_in(draft), "foes.json") == foes(rat=5, bat=7)["foes.json"]
