import json

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.documents.canonical import render_value
from apps.documents.catalogue import render_files
from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.formats import FORMATS
from apps.documents.problems import errors
from apps.documents.values import ABSENT, leaves, with_value
from apps.skills.config.fitting import fitted_schemas, with_schemas
from contentdb.demo.load import demo_files
from tests import strategies
from tests.making import action, attack, codes, content, edited, exported, skill, upload, weapon

GAME, DOCUMENT = "targetFinalDistance", "targetFinalDestination"


def _pull(**spelt):
    return [weapon(action(damage=..., move={}, targetFinalPosition="FIXED", **spelt))]


def test_a_file_is_ascii_with_two_spaces_and_a_final_newline():
    file = [weapon(name="Café")]
    assert render_files(content(file)) == {
        "attacks.json": f"{json.dumps(file, indent=2)}\n".encode()
    }


@given(strategies.free | st.sampled_from([[{}, []], [1e16, 1e-7, 10**30], "\x7f\u2028😀"]))
def test_any_value_is_indented_as_the_standard_library_would(value):
    assert render_value(value, "") == json.dumps(value, indent=2)


def test_defaults_are_left_out_and_extra_keys_never_are():
    given = weapon(basicAttack=attack(action(visibility=True, shiny=False), cost=[]))
    assert exported(content([given]), "attacks.json") == [weapon(action(shiny=False))]


@pytest.mark.parametrize(("first", "second"), [(GAME, DOCUMENT), (DOCUMENT, GAME)])
def test_the_first_import_decides_the_spelling(first, second):
    held = content(_pull(**{first: {}}))
    later = overlay(held, [upload(_pull(**{second: {"max": 1}}))])
    assert "converted" in [problem.code.name for problem in later.problems]
    assert exported(later.content, "attacks.json") == _pull(**{first: {"max": 1}})


def test_the_documents_spelling_is_a_warning_until_a_person_chooses():
    held = content(_pull(**{DOCUMENT: {}}))

    def warns(key, value):
        chosen = edited(held, "files", "attacks.json", (key,), value)
        return "document-spelling" in [problem.code.name for problem in find_problems(chosen)]

    assert warns("spelling", "document")
    assert not warns("spelling", "game")
    assert not warns("undecided", ABSENT)


def test_both_spellings_must_agree():
    assert "duplicate-key" in codes(_pull(**{GAME: {}, DOCUMENT: {"max": 1}}))
    assert "duplicate-key" not in codes(_pull(**{GAME: {}, DOCUMENT: {}}))


def test_config_always_has_the_games_spelling():
    gives = skill({"GiveEffect": {"effects": ["burn"]}})
    held = content({"effects": [{"name": "burn"}], "skills": []}, onto=content([gives]))
    assert exported(held, "skills.json") == [gives]
    assert (
        "effects_to_give"
        in exported(held, "config.json")["skills"][0]["mechanics"][0]["GiveEffect"]
    )


@pytest.mark.parametrize("name", strategies.FILES)
@given(data=st.data())
def test_an_export_imports_to_the_same_bytes_and_fits_its_schema(name, data):
    held = content(upload(data.draw(strategies.FILES[name]), name))
    files = render_files(held)
    assert render_files(content(upload(files[name], name)))[name] == files[name]
    declared = with_schemas(held, fitted_schemas(held)).declared  # a config may be of any engine
    for each, text in files.items():
        jsonschema.validate(json.loads(text), FORMATS[each].json_schema(declared))


@pytest.mark.parametrize("name", FORMATS)
def test_the_schema_describes_the_demo_and_refuses_a_wrong_value(name):
    schema = FORMATS[name].json_schema(Content().declared)
    file = exported(content(*demo_files()), name)
    jsonschema.validate(file, schema)
    path = next(p for p, _ in leaves(file) if p[-1] in ("damage", "chance"))
    with pytest.raises(jsonschema.ValidationError) as refusal:
        jsonschema.validate(with_value(file, path, -1), schema)
    assert refusal.value.schema["description"]


@pytest.mark.parametrize("file", demo_files(), ids=lambda file: file.name)
@given(data=st.data())
def test_a_mangled_file_gives_content_or_located_problems(file, data):
    value = json.loads(file.data)
    for _ in range(data.draw(st.integers(1, 6))):
        if places := [path for path, _ in leaves(value) if path]:
            path = data.draw(st.sampled_from(places))
            path = path[: data.draw(st.integers(max(1, len(path) - 3), len(path)))]
            value = with_value(value, path, data.draw(st.just(ABSENT) | strategies.free))
    text = json.dumps(value).encode()
    if data.draw(st.integers(0, 3)) == 0:
        cut = data.draw(st.integers(0, len(text)))
        text = text[:cut] + data.draw(st.binary(max_size=3)) + text[cut + 1 :]
    result = overlay(Content(), [upload(text, file.name)])
    assert all(problem.line and problem.column for problem in result.problems)
    if not errors(result.problems):
        assert all(json.loads(each) is not None for each in render_files(result.content).values())
