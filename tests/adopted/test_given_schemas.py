import json

import jsonschema
import pytest

from apps.adopted.types.change import Retyping
from apps.adopted.types.keys import KeyPlace, settings_at
from apps.adopted.types.shapes import record_shape, record_shapes
from apps.adopted.upgrades import split_types
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.files.uploads import Upload
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid
from apps.documents.stored_schema import plain
from apps.documents.values import Doc
from contentdb.cli.schema_option import read_schema
from tests.acting import change, content_in, form_of, logged_in, page_of
from tests.adopting import adopt, attempt, text_of

DRAFT_4, DRAFT_7 = (f"http://json-schema.org/draft-0{n}/schema#" for n in (4, 7))
HP = {"type": "integer", "minimum": 1, "description": "Health."}
CAT = {"type": "object", "properties": {"name": {"type": "string"}, "hp": HP}, "required": ["hp"]}
DOG = {"type": "object", "properties": {"name": {}, "bark": {}}, "required": ["bark"]}
TOM, TIB, ILL = ({"name": n, "hp": hp} for n, hp in (("tom", 2), ("tib", 3), ("ill", -5)))
LIST, MAP = {"type": "array", "items": CAT}, {"type": "object", "additionalProperties": CAT}
FAMILY = {"properties": CAT["properties"] | {"young": {"items": {"$ref": "#"}}}}


def adopted(schema, value=None, files=None):
    files = ({} if value is None else {"cats.json": value}) | (files or {})
    texts = {path: json.dumps(each) for path, each in files.items()}
    return attempt(texts, schema=Upload("schema.json", json.dumps(schema).encode()))


def faults(*given):
    return [(p.code.name, p.pointer) for p in adopted(*given)[1]]


def served(content):
    schema = catalogue_of(content).formats["cats.json"].json_schema(content.declared)
    validator = jsonschema.validators.validator_for(schema)
    validator.check_schema(schema)
    return validator(schema)


@pytest.mark.parametrize(
    ("schema", "file", "at"),
    [
        (CAT, lambda cat: [TOM, cat], "/1"),
        (CAT, lambda cat: {"a": TOM, "01": cat}, "/01"),
        (CAT, lambda cat: cat, ""),
        (
            CAT,
            lambda cat: {"v": 1, "cats": [TOM, cat], "toys": [{"name": "x", "size": 1}]},
            "/cats/1",
        ),
        ({"anyOf": [CAT, DOG]}, lambda cat: [TOM, cat], "/1"),
        ({"anyOf": [CAT, LIST]}, lambda cat: [TOM, cat], "/1"),
        ({"oneOf": [LIST, MAP]}, lambda cat: {"a": TOM, "b": cat}, "/b"),
        ({"anyOf": [LIST, {"type": "array", "items": DOG}]}, lambda cat: [TOM, cat], "/1"),
        ({"allOf": [LIST, {"items": {"required": ["name"]}}]}, lambda cat: [TOM, cat], "/1"),
        ({"prefixItems": [{}, CAT]}, lambda cat: [TOM, cat], "/1"),
        ({"additionalProperties": LIST}, lambda cat: {"cats": [TOM, cat]}, "/cats/1"),
        (
            {"properties": {"cats": LIST, "hp": HP}, "additionalProperties": False},
            lambda cat: {"hp": cat["hp"], "cats": [TOM, TIB]},
            "",
        ),
        (FAMILY, lambda cat: [TOM | {"young": [{"young": [cat]}]}], "/0/young/0/young/0"),
        (
            {"$schema": DRAFT_4, "items": {"$ref": "#/definitions/cat"}}
            | {
                "definitions": {"cat": {"properties": CAT["properties"] | {"young": {"$ref": "#"}}}}
            },
            lambda cat: [TOM | {"young": [{"young": [cat]}]}],
            "/0/young/0/young/0",
        ),
    ],
)
def test_a_schema_is_used_whatever_it_describes_and_is_served(schema, file, at):
    assert faults(schema, file(ILL)) == [("out-of-range", f"{at}/hp")]
    content, problems = adopted(schema, file(TIB))
    assert not problems
    assert served(content).is_valid(file(TIB))
    assert not served(content).is_valid(file(ILL))


@pytest.mark.parametrize("schema", [CAT, LIST])
def test_a_schema_is_used_for_every_new_file(schema):
    problems = adopted(schema, None, {"cats/a.json": [TOM, TIB], "cats/b.json": [ILL]})[1]
    assert [(p.file, p.pointer) for p in problems] == [("cats/b.json", "/0/hp")]


def test_a_schema_is_used_for_a_folder_of_records_that_holds_schemas_too():
    cats = {f"cats/{cat['name']}.json": cat for cat in (TOM, TIB, ILL, TOM | {"name": "tam"})}
    problems = adopted({"$ref": "base.json"}, None, cats | {"cats/base.json": CAT})[1]
    assert [(p.file, p.pointer) for p in problems] == [("cats/ill.json", "/hp")]


@pytest.mark.parametrize(
    ("schema", "value", "why"),
    [
        (CAT, [{"id": "a", "size": 1}], "describes neither cats.json nor its records"),
        (CAT, None, "describes none of the files"),
        (TOM, [TOM], "Is it a JSON Schema?"),
        ({"items": {"$ref": "cat.json"}}, [TOM], "never fetched"),
    ],
)
def test_a_schema_that_is_not_used_says_why(schema, value, why):
    (problem,) = adopted(schema, value)[1]
    assert (problem.code.name, why in problem.message) == ("bad-schema", True)


@pytest.mark.parametrize(
    ("schema", "value", "fault"),
    [
        (LIST | {"maxItems": 1}, [TOM, TIB], ("out-of-range", "")),
        (LIST | {"contains": {"required": ["boss"]}}, [TOM, TIB], ("out-of-range", "")),
        (MAP | {"required": ["boss"]}, {"a": TOM, "b": TIB}, ("missing-key", "")),
        (MAP | {"propertyNames": {"maxLength": 1}}, {"a": TOM, "bb": TIB}, ("out-of-range", "/bb")),
        (
            {"patternProperties": {"^a": CAT}, "additionalProperties": False},
            {"a": TOM, "b": TIB},
            ("wrong-type", "/b"),
        ),
        (
            {"properties": {"cats": LIST | {"minItems": 3}}},
            {"cats": [TOM, TIB]},
            ("out-of-range", ""),
        ),
        (MAP, [TOM, TIB], ("wrong-type", "/0/name")),
    ],
)
def test_the_rules_of_a_file_are_checked(schema, value, fault):
    assert fault in faults(schema, value)


def test_each_pattern_describes_only_its_own_records():
    boss = {"properties": {"hp": {"type": "integer", "minimum": 100}}}
    schema = {"patternProperties": {"^boss_": boss, "^cat_": CAT}}
    cats = {"cat_a": TOM, "boss_b": TIB | {"hp": 100}, "other": ILL}
    content, problems = adopted(schema, cats)
    assert not problems
    assert content.declared.shapes["cats"].by_name["hp"].help == "Health."
    assert faults(schema, cats | {"boss_c": TIB, "cat_d": ILL}) == [
        ("out-of-range", "/boss_c/hp"),
        ("out-of-range", "/cat_d/hp"),
    ]


def test_the_rules_of_a_file_hold_after_later_edits():
    content, problems = adopted(LIST | {"maxItems": 2}, [TOM, TIB])
    assert not problems
    tom = content.named("cats", "tom")
    more = content.with_records([Record(tom.kind, Doc(tom.doc | {"name": "tam"}, "new"))])
    (problem,) = errors(find_problems(more))
    assert "cats.json" in problem.message
    assert "2 or fewer" in problem.message


def test_a_save_is_held_to_a_recursive_type_and_to_the_rules_of_its_file(draft, editor):
    schema = {"$defs": {"cat": CAT | {"$anchor": "cat"}}, "additionalProperties": {"$ref": "#cat"}}
    schema["$defs"]["cat"]["properties"] = {"hp": HP, "heir": {"$ref": "#cat"}}
    schema["patternProperties"] = {"^boss": {"properties": {"hp": {"minimum": 100}}}}
    cats = {"tom": {"hp": 2, "heir": {"hp": 1, "heir": {"hp": 1}}}, "boss": {"hp": 100}}
    given = Upload("schema.json", json.dumps(schema).encode())
    adopt({"cats.json": json.dumps(cats)}, draft, schema=given)
    for name, path, value in [("tom", ("heir", "heir", "hp"), 0), ("boss", ("hp",), 99)]:
        with pytest.raises(Invalid) as refusal:
            change(draft, editor, "cats", name, path, value)
        assert [problem.path for problem in refusal.value.problems] == [path]
    client, address = logged_in(editor), page_of(draft, "cats", "tom")
    client.post(address, form_of(client.get(address)))
    assert json.loads(text_of(content_in(draft), "cats.json")) == cats


def test_a_renamed_key_is_renamed_at_every_depth_of_a_recursive_type():
    retyping = Retyping(adopted(FAMILY, [TOM | {"young": [TIB]}])[0])
    (shape,) = record_shapes(retyping.content.declared)
    keys = {"name": {}, "life": HP | {"x-renamed-from": "hp"}, "young": {"items": {"$ref": "#"}}}
    retyping.set_schema(shape, {"properties": keys})
    (tom,) = json.loads(text_of(retyping.content, "cats.json"))
    assert (tom["life"], tom["young"]) == (2, [{"name": "tib", "life": 3}])


def test_a_schema_that_says_only_where_the_records_lie_leaves_no_rules():
    schema = {"type": "object", "properties": {"cats": LIST}}
    (shape,) = record_shapes(adopted(schema, {"cats": [TOM, TIB]})[0].declared)
    assert shape.json_schema.json == CAT


@pytest.mark.parametrize("ref", ["../shared/cat.json", "https://example.invalid/cat"])
def test_refs_lead_to_other_files_of_the_upload(ref):
    cat = {"$id": "https://example.invalid/cat", "properties": {"name": {}}}
    cat["properties"]["hp"] = {"$ref": "hp.json#/definitions/hp"}
    hp = {"$schema": DRAFT_4, "id": "https://example.invalid/hp.json"}
    hp["definitions"] = {"hp": {"minimum": 0, "exclusiveMinimum": True}}
    files = {"shared/cat.json": cat, "shared/hp.json": hp}
    found = faults({"items": {"$ref": ref}}, [TOM, ILL | {"hp": 0}], files)
    assert found == [("out-of-range", "/1/hp")]


def test_the_command_line_reads_refs_only_within_the_schemas_folder(tmp_path):
    (folder := tmp_path / "schemas").mkdir()
    for place in (folder, tmp_path):
        (place / "cat.json").write_text(json.dumps(CAT))
    for ref, items in (("cat.json", CAT), ("../cat.json", {"$ref": "../cat.json"})):
        (folder / "cats.json").write_text(json.dumps({"items": {"$ref": ref}}))
        assert json.loads(read_schema(folder / "cats.json", []).data) == {"items": items}


def test_a_type_of_version_2_keeps_the_rules_beside_its_refs():
    schema = {"$schema": DRAFT_7, "definitions": {"n": {"type": "integer"}}}
    schema["properties"] = {"hp": {"$ref": "#/definitions/n", "minimum": 1}}
    part = Doc({"slug": "cats", "label": "cats", "layout": "unnamed", "schema": schema}, "b")
    _, (_, doc) = split_types(Doc({"name": "cats.json", "collections": [part]}, "a"))
    assert plain(doc["schema"])["properties"] == {"hp": {"type": "integer", "minimum": 1}}


def hp_renamed(content, slug):
    shape, retyping = record_shape(slug, content.declared), Retyping(content)
    place = KeyPlace(("properties", "hp"), ("hp",), is_key=True)
    retyping.set_key(shape, place, settings_at(shape.json_schema.json, place) | {"key": "life"})
    assert not retyping.misfits
    return settle(content, retyping.content, "stay")


def test_a_rename_reaches_the_rules_of_the_file_and_the_conditions_of_the_type():
    strong = {"properties": {"hp": {"minimum": 3}}, "required": ["hp"]}
    cat = CAT | {"if": {"required": ["name"]}, "then": {"required": ["hp"]}}
    lists = {"dogs": {"items": CAT, "contains": strong}, "cats": {"items": cat, "contains": strong}}
    content, _ = adopted({"properties": lists}, {"dogs": [TIB], "cats": [TOM, TIB]})
    after = hp_renamed(content, "cats-cats")
    assert (
        find_problems(after),
        served(after).is_valid(json.loads(text_of(after, "cats.json"))),
    ) == ([], True)
    assert not served(after).is_valid({"dogs": [TIB], "cats": [{"name": "tom", "life": 2}]})
    assert not find_problems(hp_renamed(after, "cats-dogs"))
