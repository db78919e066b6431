"""Kinds that span files, with headings, encodings, dialects, guesses and version 2's files."""

import json
from dataclasses import replace

import pytest

from apps.adopted.documents import FRAME, GAPS, TEXT
from apps.adopted.files.dialects import DIALECT
from apps.adopted.files.positions import ending_as_sent
from apps.adopted.inference.plan import Adoption, plan_adoption
from apps.adopted.regrouping.finding_again import found_again
from apps.adopted.regrouping.kinds import joined, ways_to_split
from apps.adopted.types.shapes import record_shape
from apps.documents.catalogue import catalogue_of, render_files
from apps.documents.checks.before_save import settle
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.files.uploads import Upload
from apps.documents.guess_marks import guesses_of
from apps.documents.jsontext.items import cut
from apps.documents.records import FILE, Record
from apps.documents.refusals import Invalid
from apps.documents.values import ABSENT, Doc, Ref, with_value
from tests.adopted.files.test_headings import TOOLS
from tests.adopting import attempt, held, text_of, uploads


def waves(*sizes, key="size"):
    first, *rest = (json.dumps({key: size, "pause": size * 2}) for size in sizes)
    return f"[\n  {first},\n\n  // ---- Late ----\n  {rest[0]},\n  {rest[1]}\n]\n"


def pests(encoding, mark=""):
    hints = {"vole": "Грызёт корни", "slug": "Ест листья", "moth": "Портит яблоки"}
    values = {f"pests/{name}.json": {"id": name, "hint": hint} for name, hint in hints.items()}
    texts = {path: json.dumps(value, ensure_ascii=False) for path, value in values.items()}
    return {path: (mark + text).encode(encoding) for path, text in texts.items()}


def saved(content, slug, raw):
    record = Record.read(content.kinds[slug], raw, content.declared)[0]
    return settle(content, content.with_records([record]))


def deleted(content, slug, name):
    return settle(content, content.without([content.named(slug, name)]))


def guesses(content, slug, key):
    return guesses_of(record_shape(slug, content.declared).guesses.schema["properties"][key])


def as_version_2_stored(files):
    """It knew no dialects, and the text of a record had all that stood above it."""
    content, records = held(files), []
    for path, file in catalogue_of(content).adopted.items():
        frame, items = cut(files[path], [()], lambda *_: True)
        for record, item in zip(file.owned(content)[1:], items[()], strict=True):
            records.append(Record(record.kind, with_value(record.doc, (TEXT,), item.text)))
        doc = with_value(with_value(file.record.doc, (FRAME,), frame), (DIALECT,), ABSENT)
        records.append(Record(file.record.kind, with_value(doc, ("collections", 0, GAPS), ABSENT)))
    return content.with_records(records)


def test_headings_keep_their_places_in_each_file_of_a_kind_without_names():
    files = {"waves/east.json": waves(1, 2, 3), "waves/west.json": waves(4, 5, 6)}
    game = held(files)
    assert len(game.of("waves")) == 6
    assert {path: text_of(game, path) for path in files} == files


def test_and_when_such_kinds_are_joined():
    game = held({"east.json": waves(1, 2, 3), "west.json": waves(4, 5, 6, key="count")})
    assert render_files(joined(game, ["east", "west"]).content) == render_files(game)


def test_a_heading_stays_with_its_neighbours_that_have_no_name():
    named = "".join(f'  {{"id": "t{n}", "x": 0}},\n' for n in range(5))
    text = f'[\n{named}  {{"x": 1}},\n  {{"x": 2}},\n  // ---- Odd ----\n  {{"x": 3}}\n]'
    after = deleted(held({"tools.json": text}), "tools", "unnamed (1)")
    assert text_of(after, "tools.json") == text.replace('  {"x": 1},\n', "")


def test_a_null_at_the_end_of_a_list_leaves_its_headings_alone():
    text = '[\n  null,\n  {"id": 1},\n  // ---- Rare ----\n  {"id": 2},\n  {"id": 3}\n]'
    game = held({"foes.json": text})
    last, file = game.named("foes", "3"), catalogue_of(game).adopted["foes.json"]
    after = file.keeping_places(game.without([last]), "foes", [last])
    assert text_of(after, "foes.json") == text.replace('{"id": 3}', "null")
    shorter = text.replace(',\n  {"id": 3}', "")
    sent = overlay(game, uploads({"foes.json": shorter}), prune=True)
    assert text_of(ending_as_sent(after, sent.files), "foes.json") == shorter


@pytest.mark.parametrize("names", [["shears"], ["can", "shears", "spade"], ["fork", "saw", "can"]])
def test_deleting_from_a_file_of_version_2_leaves_its_headings(names):
    old, new = as_version_2_stored({"tools.json": TOOLS}), held({"tools.json": TOOLS})
    assert text_of(old, "tools.json") == TOOLS
    for name in names:
        old, new = deleted(old, "tools", name), deleted(new, "tools", name)
        assert text_of(old, "tools.json") == text_of(new, "tools.json")


def test_the_comments_in_a_file_of_version_2_are_part_of_the_dialect():
    game = as_version_2_stored({"tools.json": TOOLS, "foes.json": '[{"id": "rat"}]'})
    assert not overlay(game, uploads({"foes.json": '[{"id": "rat"}] // few'})).problems
    (problem,) = overlay(game, uploads({"foes.json": '[{"id": "rat"},]'})).problems
    assert problem.code.name == "lenient-json"


@pytest.mark.parametrize(("encoding", "mark"), [("cp1251", ""), ("utf-16-le", "\ufeff")])
def test_the_file_of_a_new_record_is_saved_like_the_others_of_its_kind(encoding, mark):
    game = saved(held(pests(encoding, mark)), "pests", Doc({"id": "ant", "hint": "Мал"}, "new"))
    expected = f'{mark}{{"id": "ant", "hint": "Мал"}}'
    assert render_files(game)["pests/ant.json"] == expected.encode(encoding)


def test_a_file_of_plain_ascii_that_joins_a_kind_takes_its_code_page():
    ant = uploads({"pests/ant.json": '{"id": "ant", "hint": "Small"}'})
    game = overlay(held(pests("cp1251")), ant).content
    game = saved(game, "pests", with_value(game.named("pests", "ant").doc, ("hint",), "Мал"))
    assert "Мал".encode("cp1251") in render_files(game)["pests/ant.json"]


def test_finding_kinds_again_reads_each_file_in_its_encoding():
    (upload,) = uploads({"tools.json": '[{"id": "bow", "hint": "Łuk"}]'.encode("cp1250")})
    plan = plan_adoption(Content(), [replace(upload, encoding="cp1250")], Adoption())
    game = overlay(Content().with_records(plan.declarations), plan.uploads).content
    assert found_again(game, "").content.named("tools", "bow").doc["hint"] == "Łuk"


def test_a_record_that_moves_out_of_a_json5_file_leaves_its_liberties_behind():
    wild, tame = "[{id: 'elk', hp: 0x10}, {id: 'fox', hp: 2}]", '[{"id": "cow", "hp": 3}]'
    game = held({"beasts/wild.json5": wild, "beasts/tame.json": tame})
    elk = game.named("beasts", "elk").doc
    game = saved(game, "beasts", with_value(elk, (FILE,), Ref("beasts/tame.json", "file-types")))
    assert {"id": "elk", "hp": 16} in json.loads(text_of(game, "beasts/tame.json"))


def test_guesses_stay_guesses_when_kinds_are_joined():
    bats = [{"id": f"cave_bat_{n}", "wings": n} for n in range(3)]
    caves = [{"id": f"c{n}", "bat": bat["id"]} for n, bat in enumerate(bats)]
    values = {"rats.json": [{"id": "rat", "tail": 1}], "bats.json": bats, "caves.json": caves}
    game = held({path: json.dumps(value) for path, value in values.items()})
    after = joined(game, ["rats", "bats"]).content
    assert "type" in guesses(after, "rats", "wings")
    assert guesses(after, "caves", "bat") == guesses(game, "caves", "bat")
    assert "reference" in guesses(after, "caves", "bat")


def test_kinds_without_records_can_be_joined_but_not_split():
    game = held({"rats.json": '[{"id": "rat"}]', "bats.json": '[{"id": "bat"}]'})
    game = joined(deleted(deleted(game, "rats", "rat"), "bats", "bat"), ["rats", "bats"]).content
    assert len(catalogue_of(game).files_of("rats")) == 2
    assert not list(ways_to_split(record_shape("rats", game.declared), game))


@pytest.mark.parametrize("describes", ["a record", "the file"])
def test_what_a_teams_schema_leaves_to_inference_is_a_guess(describes):
    schema = {"properties": {"id": {"type": "string"}, "hp": {"type": "integer"}}}
    if describes == "the file":
        schema = {"properties": {"foes": {"items": schema}}}
    value = {
        "foes": [{"id": "rat", "hp": 1}, {"id": "bat", "hp": 2}],
        "traps": [{"name": "pit", "depth": 1}, {"name": "net", "depth": 0}],
    }
    given = Upload("schema.json", json.dumps(schema).encode())
    game = held({"cave.json": json.dumps(value)}, schema=given)
    assert guesses(game, "cave-foes", "hp") == []
    assert guesses(game, "cave-traps", "depth") == ["type", "required"]


def test_joining_keeps_a_teams_rule_rather_than_a_guess_and_takes_recursion():
    drop = {"properties": {"else": {"$ref": "#/$defs/drop"}}}
    keys = {"id": {}, "hp": {"type": "integer", "minimum": 1}, "drop": {"$ref": "#/$defs/drop"}}
    given = Upload(
        "schema.json", json.dumps({"properties": keys, "$defs": {"drop": drop}}).encode()
    )
    game = held({"rats.json": '[{"id": "rat", "hp": 2}]'})
    game = held({"bats.json": '[{"id": "bat", "hp": 1, "drop": {"else": {}}}]'}, game, schema=given)
    game = settle(game, joined(game, ["rats", "bats"]).content, "stay")
    with pytest.raises(Invalid):
        saved(game, "rats", with_value(game.named("rats", "rat").doc, ("hp",), -5))


def test_a_file_that_has_become_empty_does_not_delete_its_records():
    before = held({"foes.json": '{"rat": {"hp": 1}, "bat": {"hp": 2}}'})
    _, problems = attempt({"foes.json": ""}, before)
    assert [problem.code.name for problem in problems if problem.is_error] == ["syntax"]
