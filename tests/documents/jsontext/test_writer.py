import json
import re
from random import Random

import pytest

from apps.documents.jsontext.writer import rewrite
from apps.documents.values import Doc, Ref, leaves, with_value
from tests.documents.jsontext.random_files import Typist, container, edited, parse, spelled

pytestmark = pytest.mark.portable


def files(count=400):
    for seed in range(count):
        rng = Random(seed)
        value = container(rng)
        yield rng, value, Typist(rng).file(value)


def test_an_equal_value_gives_the_same_text():
    for _, value, text in files():
        assert rewrite(text, value) == text


def test_any_edit_reads_back_as_the_new_value_and_repeats_no_comment():
    for rng, value, text in files(1500):
        new = edited(rng, value)
        written = rewrite(text, new)
        assert spelled(parse(written)) == spelled(new), text
        comments = re.findall(r"<\d+>", written)
        assert len(comments) == len(set(comments)), text


def test_one_edited_value_changes_only_its_own_text():
    for rng, value, text in files():
        if plain := list(leaves(value)):
            path, old = rng.choice(plain)
            before, after = rewrite(text, with_value(value, path, 98765)).split("98765")
            assert text.startswith(before), text
            assert text.endswith(after), text
            assert spelled(json.loads(text[len(before) : len(text) - len(after)])) == spelled(old)


def test_reordering_keeps_every_comment():
    for rng, value, text in files():
        pairs = list(value.items() if isinstance(value, dict) else enumerate(value))
        rng.shuffle(pairs)
        new = dict(pairs) if isinstance(value, dict) else [item for _, item in pairs]
        assert sorted(re.findall(r"<\d+>", rewrite(text, new))) == sorted(
            re.findall(r"<\d+>", text)
        )


def test_subclasses_count_as_plain_values():
    assert rewrite('{"a": "b" }', Doc({"a": Ref("b", "weapon")}, "uid")) == '{"a": "b" }'


ABC = '{\n  // one\n  "a": 1.50, // first\n  "b": 2, // second\n\n  "c": 3 // third\n}'


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("[1, 1, 1.50]", [1.0, True, 1.5], "[1.0, true, 1.50]"),
        ('["a"]', ["é"], '["é"]'),
        ('["a", "\\u00fc"]', ["é", "ü"], '["\\u00e9", "\\u00fc"]'),
        ('["a", "\\\\u00fc"]', ["é", "\\u00fc"], '["é", "\\\\u00fc"]'),
        ('["a"]', ["é\ud800"], '["é\\ud800"]'),
        ('{"a": 1, "b": 0, "a": 2}', {"a": 3, "b": 0}, '{"a": 1, "b": 0, "a": 3}'),
        ('{"a": 1, "b": 0, "a": 2}', {"b": 0}, '{"b": 0}'),
        (ABC, {"z": 1.5, "b": 2, "c": 3}, ABC.replace('"a"', '"z"')),
        (ABC, {"a": 1.5, "z": 9, "c": 3}, ABC.replace('"b": 2', '"z": 9')),
        (ABC, {"a": 1.5, "b": 2}, '{\n  // one\n  "a": 1.50, // first\n  "b": 2 // second\n}'),
        (ABC, {"b": 2, "c": 3}, '{\n  "b": 2, // second\n\n  "c": 3 // third\n}'),
        (
            ABC,
            {"c": 3, "a": 1.5, "b": 2},
            '{\n  "c": 3, // third\n  // one\n  "a": 1.50, // first\n\n  "b": 2 // second\n}',
        ),
        (
            ABC,
            {"a": 1.5, "b": 2, "c": 3, "d": 4},
            ABC.replace("3 // third", '3, // third\n  "d": 4'),
        ),
        (ABC, {}, "{}"),
        ("[ 1, 2, ]", [0, 1, 2, 3], "[ 0, 1, 2, 3, ]"),
        ("[1,2,\n 3,4]", [4, 2, 3, 1], "[4,2,\n 3,1]"),
        ("[1,2,\n 3,4]", [1, 2, 4], "[1,2,\n 4]"),
        ("[ 1 // a\n, 2 // b\n]", [2, 1, 3], "[ 2 // b\n, 1 // a\n, 3\n]"),
        ("[1, // a\n 2, 3]", [2, 1, 3], "[2,\n 1, // a\n3]"),
        ("[\n\t// none yet\n]", [1], "[\n\t// none yet\n\t1\n]"),
        ("[\n  // all\n\n  1,\n  2\n]", [2], "[\n  // all\n\n  2\n]"),
        ('{"a":1}', {"a": 1, "b": {"c": [1, 2]}}, '{"a":1,"b":{"c":[1,2]}}'),
        (
            '[\n  {"id": "a", "n": 1}, // A\n  {"id": "b", "n": 2} // B\n]',
            [{"id": "b", "n": 3}],
            '[\n  {"id": "b", "n": 3} // B\n]',
        ),
        (
            '{\r\n\t"a" :\r\n\t{\r\n\t\t"x" : [ 1 ] // why\r\n\t}\r\n}',
            {"a": {"x": [1]}, "b": {"y": {"z": [2, 3]}}},
            '{\r\n\t"a" :\r\n\t{\r\n\t\t"x" : [ 1 ] // why\r\n\t},\r\n\t"b" :\r\n\t{\r\n'
            '\t\t"y" :\r\n\t\t{\r\n\t\t\t"z" : [ 2, 3 ]\r\n\t\t}\r\n\t}\r\n}',
        ),
    ],
)
def test_an_edit_is_written_as_a_person_would(text, value, expected):
    assert rewrite(text, value) == expected


@pytest.mark.parametrize(
    "options", [{"indent": 2}, {"indent": "\t"}, {}, {"separators": (",", ":")}]
)
def test_a_file_that_a_program_wrote_stays_as_that_program_would_write_it(options):
    for seed in range(200):
        rng = Random(seed)
        old = {"list": [1, 2], "rest": container(rng)}
        new = {**old, "rest": edited(rng, old["rest"])}
        text, expected = (json.dumps(v, ensure_ascii=False, **options) for v in (old, new))
        assert rewrite(text, new) == expected, text
