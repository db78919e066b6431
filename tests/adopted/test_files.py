"""Adopted files as content, without a database."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from apps.adopted.documents import ID
from apps.adopted.types.keys import KeyPlace, followed
from apps.documents.catalogue import catalogue_of, render_files
from apps.documents.checks.before_save import settle
from apps.documents.content import Content
from apps.documents.diff.changes import compare
from apps.documents.diff.words import as_markdown, as_text
from apps.documents.files.uploads import Upload
from apps.documents.merge.content import merge
from apps.documents.records import Record
from apps.documents.refusals import InUse, Invalid
from apps.documents.schemas.convert import label_of
from apps.documents.values import Doc
from tests.adopting import SEASONS, STALLS, TEXTS, attempt, held, text_of
from tests.documents.jsontext.random_files import parse
from tests.making import codes, content, edited, skill, weapon

SHAPES = {
    "named": '[{"name": "a", "hp": 1.50}, // first\n {"name": "b", "hp": 2e3},]',
    "numbered": '[{"id": 7, "hp": 1}, {"id": 9, "hp": 1}]',
    "positions": '[\nnull,\n{"id":1,"name":""},\nnull, /* cut */\n{"id":3,"name":"Axe"},\nnull\n]',
    "keyed": '\ufeff{\r\n\t"a" :\r\n\t{ "hp" : 1 },\r\n\t// b\r\n\t"b" : { "hp" : "2" }\r\n}',
    "remarks": '{\n  "$schema": "s.json",\n  "_note": "", // n\n'
    '  "a": {"hp": 1},\n  "//": "Bosses",\n  "b": {"hp": 2},\n  "#": "The end"\n}',
    "unnamed": '[{"x": 1}, {"x": 1}, [null, {"y": " padded "}]]',
    "plain": '{"lives": 3, /* or 5 */ "title": "Caf\\u00e9 é"}\n\n',
    "sections": '{"v": 1, "cats": [{"name": "a"}, {"name": "b"}], "w": [], // end\n "dogs": '
    '{"x": {"hp": 1}, "y": {"hp": 2}}, "z": null}',
    "number": " 12 // twelve",
    "numbers": "[1, 2, 3]",
    "empty": "[ /* none yet */ ]",
    "comma": '[\n  /* {"id": 1} */, // none left\n]',
    "repeats": '{"a": {"hp": 1, "hp": 2}, "a": {"hp": 3}}',
}
POSITIONS = SHAPES["positions"]


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_a_file_comes_back_exactly_and_importing_it_again_changes_nothing(text):
    first, problems = attempt({"things.json": text})
    assert text_of(first, "things.json") == text
    assert [p for p in problems if not (p.is_inherited and p.code.name == "duplicate-key")] == []
    assert compare(first, held({"things.json": text}, first)) == []


_LEAVES = st.none() | st.booleans() | st.integers(-5, 5) | st.sampled_from([0.5, "a", "b", ""])
_KEYS = st.sampled_from(["id", "name", "type", "a", "", "1"])
_JSON = st.recursive(_LEAVES, lambda part: st.lists(part) | st.dictionaries(_KEYS, part))


@given(_JSON, st.sampled_from([None, 2, "\t"]))
def test_any_json_is_held(value, indent):
    text = json.dumps(value, indent=indent)
    assert text_of(held({"any.json": text}), "any.json") == text


def test_remarks_among_keyed_records_stay_and_are_no_records():
    text = SHAPES["remarks"]
    before = held({"things.json": text})
    assert [record.name for record in before.of("things").values()] == ["a", "b"]
    after = settle(before, edited(before, "things", "a", ("hp",), 5))
    assert text_of(after, "things.json") == text.replace('"hp": 1', '"hp": 5')
    newer = text.replace("s.json", "t.json")
    assert text_of(held({"things.json": newer}, before), "things.json") == newer
    schema = catalogue_of(before).adopted["things.json"].schema(before.declared)
    assert Draft202012Validator(schema).is_valid(parse(text))


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        ({"a": "a", "b": "c"}, "$schema _note a // c #"),
        ({"a": "c", "b": "b"}, "$schema _note c // b #"),
        ({"b": "b", "a": "a"}, "$schema _note // b a #"),
        ({"a": "a"}, "$schema _note a // #"),
        ({"b": "b"}, "$schema _note // b #"),
        ({}, "$schema _note // #"),
    ],
)
def test_remarks_keep_their_places_when_records_are_renamed_moved_or_deleted(names, keys):
    before = held({"things.json": SHAPES["remarks"]})
    records = {new: before.named("things", old) for old, new in names.items()}
    renamed = [Record(r.kind, r.kind.with_name(r.doc, name)) for name, r in records.items()]
    after = settle(before, before.with_kind("things", renamed))
    assert list(parse(text_of(after, "things.json"))) == keys.split()


@pytest.mark.parametrize("gone", [slice(1), slice(-1, None), slice(None)])
@pytest.mark.parametrize("shape", ["named", "positions", "keyed", "remarks", "unnamed"])
def test_importing_what_was_exported_after_a_deletion_changes_nothing(shape, gone):
    before = held({"things.json": SHAPES[shape]})
    after = settle(before, before.without(list(before.of("things").values())[gone]))
    assert compare(after, held({"things.json": text_of(after, "things.json")}, after)) == []


def test_two_drafts_that_add_the_same_remark_merge_into_one():
    def with_remarks(*keys):
        return json.dumps({"a": {"hp": 1}, **dict.fromkeys(keys, ""), "b": {"hp": 2}})

    base = held({"things.json": with_remarks()})
    theirs, mine = (held({"things.json": with_remarks(*k)}, base) for k in (["_1", "_2"], ["_2"]))
    assert text_of(merge(base, theirs, mine).content, "things.json").count('"_2"') == 1
    swapped = with_remarks("_2", "_1")
    assert text_of(held({"things.json": swapped}, theirs), "things.json") == swapped


def test_a_number_too_large_for_a_float_can_stay_a_whole_number():
    assert followed(10**400, {}, KeyPlace((), ("seed",)), {"type": "integer"}) == 10**400


def test_a_list_that_holds_only_a_comma_can_be_filled():
    before = held({"things.json": '{"tags": [ /* "old" */, ]}'})
    after = settle(before, edited(before, "things", "things", ("tags",), ["new"]))
    text = text_of(after, "things.json")
    assert parse(text) == {"tags": ["new"]}
    assert '/* "old" */' in text


@pytest.mark.parametrize("text", ['// \0\n[{"id": 1}]', '{"_": "\\ud800", "a": {}, "b": {}}'])
def test_a_comment_that_cannot_be_stored_is_named_as_the_cause(text):
    [problem] = attempt({"things.json": text})[1]
    assert "NUL or half of a character in a comment" in problem.message


def test_keys_on_both_sides_of_a_section_keep_their_places():
    above, below = ({f"{side}_{n}": n for n in range(500)} for side in ("above", "below"))
    text = json.dumps(above | {"rows": [{"id": 1}, {"id": 2}]} | below)
    assert text_of(held({"texts.json": text}), "texts.json") == text


FOES = '{"$note": "old words", "a": {"hp": 2, "skillId": 2}, "b": {"hp": 2, "skillId": 2}}'
SLOTS = '[null, {"id": 1, "hp": 2}, {"id": 2, "hp": 3}]'


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        (FOES, '"hp": 2', '"hp": 3', "a: hp 2 → 3 (+50%)"),
        (FOES, '"skillId": 2', '"skillId": 3', "a: skill id 2 → 3"),
        (FOES, "old", "new", 'formatting "$note": "old words" → "$note": "new words"'),
        (FOES, '"b"', '"_x": "more", "b"', 'formatting … → "_x": "more"'),
        (f"// slots\n{SLOTS}", "null", "/* free */ null", "formatting null → /* free */ null"),
        (SLOTS, '{"id": 2', '  {"id": 2', "2: comments or formatting … → other spacing"),
    ],
)
def test_a_change_reads_as_people_would_say_it(text, old, new, said):
    before = held({"foes.json": text})
    after = held({"foes.json": text.replace(old, new, 1)}, before)
    assert as_text(compare(before, after)).strip().endswith(said)


def test_patch_notes_call_a_kind_as_the_sidebar_does():
    changes = compare(Content(), held({"creatures/castle.json": FOES}))
    assert "## Castle creatures\n" in as_markdown(changes)


@pytest.mark.parametrize(
    ("key", "label"),
    [
        ("maxRange", "max range"),
        ("max_range", "max range"),
        ("baseHPBonus", "base HP bonus"),
        ("cubesOfAColor", "cubes of A color"),
        ("spellIDs", "spell IDs"),
    ],
)
def test_a_key_is_labelled_by_its_words(key, label):
    assert label_of(key) == label


def test_a_problem_calls_a_numbered_record_by_its_kind():
    _, problems = attempt({"foes.json": SLOTS.replace(', "hp": 3', "")}, held({"foes.json": SLOTS}))
    assert [each.message for each in problems] == ["Foe 2 lacks hp, which is required. Add it."]


def test_a_record_cannot_take_the_key_of_a_remark():
    before = held({"things.json": SHAPES["remarks"]})
    record = before.named("things", "a")
    renamed = Doc(record.doc | {ID: "_note"}, record.uid)
    with pytest.raises(Invalid) as refusal:
        settle(before, before.with_records([Record(record.kind, renamed)]))
    assert [problem.path for problem in refusal.value.problems] == [(ID,)]


def test_one_edit_changes_one_value_and_undoing_it_leaves_no_trace():
    before = held(TEXTS)
    after = settle(before, edited(before, "seasons", "summer", ("growth",), 2.25))
    assert text_of(after, SEASONS) == TEXTS[SEASONS].replace("1.50", "2.25")
    undone = settle(after, edited(after, "seasons", "summer", ("growth",), 1.5))
    assert compare(before, undone) == []


def test_a_value_edited_in_the_file_is_no_change_of_formatting():
    before = held(TEXTS)
    text = TEXTS[SEASONS].replace('"rounds": 6', '"rounds": 7').replace("spring", "thaw")
    after = content(Upload(SEASONS, text.encode()), onto=before, prune=True)
    assert text_of(after, SEASONS) == text
    assert "summer: rounds 6 → 7" in as_text(compare(before, after))
    assert "formatting" not in as_text(compare(before, after))


def test_two_changes_of_one_comment_conflict():
    base = held(TEXTS)
    sides = [
        held({SEASONS: TEXTS[SEASONS].replace("lost", word)}, base) for word in ("won", "tied")
    ]
    assert [conflict.label for conflict in merge(base, *sides).conflicts] == [
        "comments or formatting"
    ]
    merged = merge(base, sides[0], edited(base, "seasons", "winter", ("rounds",), 5)).content
    assert text_of(merged, SEASONS) == TEXTS[SEASONS].replace("lost", "won").replace(": 3,", ": 5,")


def test_a_record_that_the_file_lacks_stays_unless_pruned():
    before = held({"cats.json": '[{"name": "a"}, {"name": "b"}, {"name": "c"}]'})
    file = Upload("cats.json", b'[{"name": "c"}, {"name": "a"}]')
    assert len(content(file, onto=before).of("cats")) == 3
    assert render_files(content(file, onto=before, prune=True))["cats.json"] == file.data


def test_a_reference_to_a_built_in_kind_follows_a_rename_and_prevents_a_deletion():
    names = ("Pea Shooter", "Garden Rake", "Watering Can")
    before = held(TEXTS, content([weapon(name=name) for name in names]))
    after = settle(before, edited(before, "weapons", "Garden Rake", ("weaponId",), "Hoe"))
    assert text_of(after, STALLS) == TEXTS[STALLS].replace("Garden Rake", "Hoe")
    with pytest.raises(InUse, match="tool_shed"):
        settle(before, before.without([before.named("weapons", "Garden Rake")]))


def ids_and_names(held_content):
    items = json.loads(text_of(held_content, "things.json").replace("/* cut */", ""))
    return [item and (item["id"], item["name"]) for item in items]


def with_thing(base, uid, **values):
    kind = base.kinds["things"]
    return settle(base, base.with_records([Record.read(kind, Doc(values, uid), base.declared)[0]]))


def test_ids_stay_equal_to_positions():
    base = held({"things.json": POSITIONS})
    assert base.named("things", "3").title == "3 · Axe"
    assert ids_and_names(base.without([base.named("things", "1")])) == [None] * 3 + [
        (3, "Axe"),
        None,
    ]
    sides = [with_thing(base, name, id=5, name=name) for name in ("Bow", "Cudgel")]
    (conflict,) = merge(base, *sides).conflicts
    merged = merge(base, *sides, {conflict.id: "theirs"}).content
    assert ids_and_names(merged)[3:] == [(3, "Axe"), None, (5, "Bow"), (6, "Cudgel")]


def test_a_file_whose_ids_have_slipped_is_refused():
    base = held({"things.json": POSITIONS})
    problems = attempt({"things.json": POSITIONS.replace("null, /* cut */", "")}, base)[1]
    assert "position 2 whose id is 3" in problems[0].message


def test_a_new_key_is_kept_and_a_wrong_type_is_not_corrected():
    base = held(TEXTS)
    text = TEXTS[SEASONS].replace('"rounds": 6', '"rounds": 6, "sun": 9')
    after, problems = attempt({SEASONS: text}, base)
    assert (text_of(after, SEASONS), [p.code.name for p in problems]) == (text, ["unknown-key"])
    (problem,) = attempt({SEASONS: TEXTS[SEASONS].replace(": 6", ': "6"')}, base)[1]
    assert (problem.code.name, problem.line, problem.column) == ("wrong-type", 3, 23)


@pytest.mark.parametrize("name", ["skills.json", "config.json", "towers.json"])
@pytest.mark.parametrize("value", [[{"name": "tower", "range": 3}], {"skills": ["a.json"], "x": 1}])
def test_a_file_of_no_known_format_gets_one_error(name, value):
    assert codes(value, name) == ["unknown-format"]


def test_a_built_in_name_is_free_only_while_its_format_is_unused():
    file = {"skills.json": '{"archery": {"level": 1}, "luck": {"level": 2}}'}
    assert text_of(held(file), "skills.json") == file["skills.json"]
    assert [p.code.name for p in attempt(file, content([skill()]))[1]] == ["bad-path"]


def test_as_is_adopts_what_looks_built_in():
    file = {"attacks.json": json.dumps([weapon()])}
    assert list(held(file).of("weapons"))
    assert render_files(held(file, as_is=True)) == {"attacks.json": file["attacks.json"].encode()}


def test_one_report_has_every_problem():
    paths = [
        "../up.json",
        "/root.json",
        "c:/d.json",
        "con.json",
        "a?.json",
        "notes.txt",
        "a/X.json",
    ]
    files = dict.fromkeys(["a/x.json", *paths, "A/y.json", "contentdb.lock/x.json"], "[1]")
    problems = attempt({**files, "broken.json": "[1"})[1]
    expected = {"broken.json": "syntax"} | dict.fromkeys([*files][1:], "bad-path")
    assert {problem.file: problem.code.name for problem in problems} == expected


def test_a_teams_schema_is_used_with_its_descriptions():
    hp = {"type": "integer", "minimum": 1, "description": "Health."}
    schema = {
        "items": {"$ref": "#/$defs/cat"},
        "$defs": {"cat": {"properties": {"name": {}, "hp": hp}}},
    }
    given = Upload("schema.json", json.dumps(schema).encode())
    cats = '[{"name": "a", "hp": 2}, {"name": "b", "hp": 0}]'
    result, problems = attempt({"cats.json": cats}, schema=given)
    assert result.declared.shapes["cats"].by_name["hp"].help == "Health."
    assert [(p.code.name, p.pointer) for p in problems] == [("out-of-range", "/1/hp")]
    remote = Upload("schema.json", b'{"items": {"$ref": "cat.json"}}')
    assert [p.code.name for p in attempt({"cats.json": cats}, schema=remote)[1]] == ["bad-schema"]


@pytest.mark.parametrize(
    "folder", ["weapons/others", "mutations/others", "vcmi", "minecraft/data", "rpg-maker"]
)
def test_real_games_come_back_byte_for_byte(games, folder):
    root = games / folder
    files = {f.relative_to(root).as_posix(): f.read_bytes() for f in root.rglob("*.json")}
    result, problems = attempt(files)
    assert render_files(result) == files
    assert {problem.code.name for problem in problems} <= {"lookalike-name"}


def test_renaming_a_real_weapon_changes_one_line(games):
    attacks = {"attacks.json": (games / "weapons/attacks.json").read_bytes()}
    file = (games / "weapons/others/weapons.json").read_bytes()
    before = held({**attacks, "weapons.json": file})
    name = next(iter(before.of("weapons").values())).name
    after = settle(before, edited(before, "weapons", name, ("weaponId",), "Renamed"))
    assert render_files(after)["weapons.json"] == file.replace(name.encode(), b"Renamed")
