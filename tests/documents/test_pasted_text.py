"""Text as people paste it, and as editors save it."""

import json

import pytest

from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.files.uploads import Upload
from apps.documents.jsontext.encodings import decode
from apps.documents.refusals import NotFound
from tests.making import codes, mutation, problems, weapon


def saved(description, encoding):
    value = {"shell": mutation(description=description)}
    return json.dumps(value, indent=2, ensure_ascii=False).encode(encoding)


@pytest.mark.parametrize("text", ["é", '"±5° ½ × µ"', "§¶†‡ " * 99, '{"a": "naïve – “x” €5…"}\n'])
def test_text_is_read_exactly_however_short_or_strange(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"):
        assert decode(text.encode(encoding)).text.removeprefix("\ufeff") == text, encoding
    assert decode(text.encode()).encoding == "utf-8"


def test_another_code_page_than_windows_1252_must_be_named():
    data = saved("Крепкий панцирь", "cp1251")
    (problem,) = problems(data)
    assert problem.code.name == "syntax"
    assert 'Windows-1251, which gives "Крепкий панцирь" here' in problem.message
    assert "--encoding" in problem.message
    assert b"description" in data.splitlines()[problem.line - 1]
    named = overlay(Content(), [Upload("mutations.json", data, encoding="cp1251")]).content
    assert named.named("mutations", "shell").doc["description"] == "Крепкий панцирь"
    assert codes(saved("Épée à deux mains", "cp1252")) == ["converted"]


@pytest.mark.parametrize(
    "data",
    [
        saved("Café ?", "utf-8").replace(b"?", b"\xe9"),
        saved("?", "utf-8-sig").replace(b"?", b"\xe9"),
        saved("Café", "utf-16")[:-1],
    ],
)
def test_damaged_or_mixed_text_is_refused(data):
    (problem,) = problems(data)
    assert "is not text, or mixes encodings" in problem.message


@pytest.mark.parametrize(
    ("plain", "pasted", "shown"),
    [
        ("Flame Jet", "Flame\xa0Jet", r"Flame\u00a0Jet"),
        ("Sling", "Sling\u200b", r"Sling\u200b"),
        ("Épée", "Épe\u0301e", r"Épe\u0301e"),
    ],
)
def test_two_names_that_look_alike_get_one_warning(plain, pasted, shown):
    (problem,) = problems([weapon(name=plain), weapon(name=pasted)])
    assert problem.code.name == "lookalike-name"
    assert problem.message.startswith(f'{shown} looks like the weapon "{plain}"')


def test_a_name_alone_is_warned_of_only_for_an_invisible_character():
    assert codes([weapon(name="Sling\u200d")]) == ["lookalike-name"]
    fine = ["Flame\xa0Jet", "Épée", "火", "👩\u200d🌾"]
    assert codes([weapon(name=name) for name in fine]) == []


def test_a_message_shows_the_invisible_character_that_breaks_a_reference():
    (problem,) = problems({"shell": mutation(), "spikes": mutation(needs=["shell\u200b"])})
    assert r'names the mutation "shell\u200b", which does not exist' in problem.message
    assert problem.message.endswith("Did you mean shell?")
    assert str(NotFound("There is no shell\u200b.")) == r"There is no shell\u200b."


def test_an_older_shape_of_mutation_says_that_the_export_has_the_newer():
    found = problems({"shell": mutation(required_level=0, effects={"attack": 1.0})})
    assert [problem.code.name for problem in found] == ["converted"] * 2
    for problem in found:
        assert "a game that loads the older one cannot read" in problem.message
        assert "adopt it as it is" in problem.message
