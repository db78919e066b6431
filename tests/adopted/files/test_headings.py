"""Deleting a record takes only its own comments."""

import json
from itertools import combinations

import pytest

from apps.documents.diff.changes import compare
from apps.documents.files.overlay import overlay
from apps.documents.jsontext.writer import rewrite
from apps.documents.merge.content import merge
from apps.documents.records import Record
from apps.documents.values import with_value
from apps.releases.display import fields_of
from tests.adopting import held, text_of, uploads

TOOLS = """[
  // Digging tools
  {"id": "spade", "weight": 3}, // borrowed
  {"id": "fork", "weight": 2},

  // ---- Cutting ----
  // {"id": "scythe", "weight": 5},
  // Too sharp for the first level.
  {"id": "shears", "weight": 1},
  {"id": "saw", "weight": 4},

  // Watering
  // the can leaks
  {"id": "can", "weight": 6}
]
"""
NAMES = ["spade", "fork", "shears", "saw", "can"]
OWN = {"spade": "borrowed", "shears": "Too sharp", "can": "leaks"}


@pytest.fixture(scope="module")
def game():
    return held({"tools.json": TOOLS})


def without(content, *names):
    return content.without([content.named("tools", name) for name in names])


def imported(content, text):
    return overlay(content, uploads({"tools.json": text}), prune=True).content


def test_whichever_records_go_the_rest_of_the_text_stays_in_order(game):
    for gone in (each for size in range(6) for each in combinations(NAMES, size)):
        marks = [f'"{name}"' for name in gone] + [OWN[name] for name in gone if name in OWN]
        expected = [line for line in TOOLS.splitlines() if not any(m in line for m in marks)]
        written = text_of(without(game, *gone), "tools.json").splitlines()
        assert _said(written) == _said(expected), gone


def _said(lines):
    return [line.replace(",", "") for line in lines if line]


def test_a_deletion_changes_only_its_record_and_undoing_it_leaves_no_trace(game):
    after = without(game, "shears")
    (change,) = compare(game, after)
    assert [(each.where, each.text) for each in fields_of(change)][1:] == [
        ("Comment that goes with it", "Too sharp for the first level.")
    ]
    restored = after.with_kind("tools", game.of("tools").values())
    assert text_of(restored, "tools.json") == TOOLS


def test_a_heading_stays_where_it_is_when_its_first_record_is_renamed_or_moved(game):
    shears = game.named("tools", "shears")
    renamed = game.with_records([Record(shears.kind, with_value(shears.doc, ("id",), "snips"))])
    assert text_of(renamed, "tools.json") == TOOLS.replace("shears", "snips")
    order = [game.named("tools", name) for name in ["spade", "fork", "saw", "can", "shears"]]
    assert '"weight": 5},\n  {"id": "saw"' in text_of(game.with_kind("tools", order), "tools.json")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('  // Too sharp for the first level.\n  {"id": "shears", "weight": 1},\n', ""),
        ('  {"id": "fork", "weight": 2},\n', ""),
        ('"weight": 2},\n', '"weight": 2},\n  {"id": "hoe", "weight": 2},\n'),
        ("Cutting", "Pruning"),
    ],
)
def test_a_deletion_merges_with_an_import_around_its_heading(game, old, new):
    theirs = imported(game, TOOLS.replace(old, new))
    assert text_of(theirs, "tools.json") == TOOLS.replace(old, new)
    merged = merge(game, without(game, "shears"), theirs)
    assert not merged.conflicts
    own = '  // Too sharp for the first level.\n  {"id": "shears", "weight": 1},\n'
    assert text_of(merged.content, "tools.json") == TOOLS.replace(old, new).replace(own, "")


def test_an_import_that_edits_a_value_under_a_heading_changes_only_that(game):
    (change,) = compare(game, imported(game, TOOLS.replace('"weight": 1', '"weight": 9')))
    assert [field.path for field in change.fields] == [("weight",)]


def test_where_every_record_has_a_comment_it_is_the_records_own():
    text = '{\n  // cheap\n  "a": {"x": 1},\n  // dear\n  "b": {"x": 2}\n}'
    assert text_of(without(held({"tools.json": text}), "a"), "tools.json") == (
        '{\n  // dear\n  "b": {"x": 2}\n}'
    )


def test_within_a_record_too_a_heading_outlives_the_entry_under_it():
    text = '{\n  "a": 1,\n  // "old": 2,\n  // in metres\n  "b": 3,\n  "c": 4\n}'
    assert rewrite(text, {"a": 1, "c": 4}) == '{\n  "a": 1,\n  // "old": 2,\n  "c": 4\n}'
    assert rewrite(text, {"a": 1}) == '{\n  "a": 1\n  // "old": 2,\n}'
    assert json.loads(rewrite('{"a": 1, /* x */ "b": 2}', {"a": 1})) == {"a": 1}
