"""The lenient reader, against JSON5, the standard library and the writer."""

import json
import re
from random import Random

import pytest

from apps.documents.jsontext.items import assemble, cut
from apps.documents.jsontext.lenient import LenientReader
from apps.documents.jsontext.source import Source
from apps.documents.jsontext.writer import rewrite
from apps.documents.values import BAD, leaves
from tests.documents.jsontext.random_files import Typist, container, edited, spelled

pytestmark = pytest.mark.portable


class CarelessTypist(Typist):
    """Takes every liberty."""

    def gap(self):
        odd = ["\xa0", "\ufeff", "\v", f"# <{next(self.numbers)}> it's /* \" {self.line_end}"]
        return super().gap() + (self.rng.choice(odd) if self.rng.random() < 0.05 else "")

    def text(self, value):
        text = super().text(value)
        if type(value) is int and self.rng.random() < 0.3:
            return hex(value)
        if isinstance(value, str) and self.rng.random() < 0.4:
            return "'" + text[1:-1].replace('\\"', '"') + self.rng.choice(["", "\\\n"]) + "'"
        return text

    def joined(self, parts):
        parts = [re.sub(r'^"(\w+)"(?=\s*:)', self.rng.choice([r"\1", r'"\1"']), p) for p in parts]
        if self.rng.random() < 0.3:
            return self.line_end.join(self.gap() + part + self.gap() for part in parts)
        return super().joined(parts)


def read(text):
    source = Source("file.json", text.encode(), lenient=True)
    assert source.value is not BAD, (text, source.problems)
    return source.value


def test_any_text_is_read_cut_and_edited_without_loss():
    for rng in map(Random, range(600)):
        value = container(rng)
        text = CarelessTypist(rng).file(value)
        assert spelled(read(text)) == spelled(value), text
        frame, items = cut(text, [()])
        assert assemble(frame, items) == text
        new = edited(rng, value)
        assert spelled(read(rewrite(text, new))) == spelled(new), text
        if isinstance(value, list):
            kept = rng.sample(items[()], rng.randint(0, len(value)))
            assert read(assemble(frame, {(): kept})) == [item.value for item in kept], text
        locator = Source(None, text.encode(), lenient=True).locator
        assert all(locator.path_at(locator.offset(path)) == path for path, _ in leaves(value))


def test_it_takes_no_liberty_exactly_where_the_standard_library_agrees():
    for rng in map(Random, range(4000)):
        text = json.dumps(container(rng), indent=rng.choice([None, 1]), ensure_ascii=False)
        at = rng.randrange(len(text))
        text = (
            text[:at] + rng.choice(["", *"\"',:[]{}\\/#0.+-ex \n"]) + text[at + rng.randrange(2) :]
        )
        reader, outcomes = LenientReader(text), []
        for parse in (reader.whole, lambda text=text: json.loads(text)):
            try:
                outcomes.append(spelled(parse()))
            except json.JSONDecodeError:
                outcomes.append(None)
        if "Infinity" not in (outcomes[1] or ""):
            assert (None if reader.liberties else outcomes[0]) == outcomes[1], text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{$a_1: 1, ü: 2, \\u0062: 3, null: 4,}", {"$a_1": 1, "ü": 2, "b": 3, "null": 4}),
        (r"['\x41\v\q\'', '\ud83d\ude00', 'a\0']", ["A\vq'", "😀", "a\0"]),
        ("['a\\\r\nb', 'c\\\u2028d', 'e\u2028']", ["ab", "cd", "e\u2028"]),
        ("[0xA0, -0Xf, +1, .5, 5., 5.e1, -.5e-1]", [160, -15, 1, 0.5, 5.0, 50.0, -0.05]),
        ("[+Infinity, -NaN, 1e999]", ["+Infinity", "-NaN", "1e999"]),
        ("['http://a', '/*', \"*/\"]\f\u2003// end", ["http://a", "/*", "*/"]),
    ],
)
def test_all_of_json5_is_read(text, value):
    assert spelled(read(text)) == spelled(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": tru}', "needs a value"),
        ("{a: True}", "lower case"),
        ("{a: #fff\n b: 1}", "needs a value"),
        ('{"a": 1 "b": 2}', "lacks a comma"),
        ('{"a": "b": 2}', "lacks a comma"),
        ('{"a": "open,\n "b": "c"}', "Close the quote"),
        ("[{a: 1}, b: 2]", "needs a value"),
        ("[1,,2]", "needs a value"),
        ("[1\n", "ends too early"),
        ("{a: [\n<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> x\n]}", "merge-conflict"),
        ("['a', " + "[" * 99, "levels deep"),
    ],
)
def test_a_slip_is_not_taken_for_a_liberty(text, cause):
    source = Source("file.json", text.encode(), lenient=True)
    assert source.value is BAD
    assert cause in source.problems[-1].message


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        (
            "{a: 'x'}",
            {"a": "x", "b": 'it\'s "b"', "c d": 1},
            "{a: 'x', b: 'it\\'s \"b\"', 'c d': 1}",
        ),
        ("{a: Tom}", {"a": "Ann"}, '{a: "Ann"}'),
        ("[0x1F, 0x0a]", [160, 11], "[0xA0, 0x0b]"),
        ('{\n "a": 1\n "b": 2\n}', {"a": 1, "b": 2, "c": 3}, '{\n "a": 1\n "b": 2\n "c": 3\n}'),
        ("[NaN, 1]", ["NaN", "Infinity"], "[NaN, Infinity]"),
        ("[2, 1]", [2, "Infinity"], '[2, "Infinity"]'),
    ],
)
def test_new_values_follow_the_style_of_the_file(text, value, expected):
    assert rewrite(text, value) == expected


def test_an_edit_of_a_strict_file_takes_no_liberty():
    prose = "Note: it's 'odd'. " * 5000
    for rng in map(Random, range(300)):
        value = [prose * (rng.random() < 0.02), container(rng)]
        new = {"far": "Infinity", "new": edited(rng, value[1])}
        text = rewrite(json.dumps(value, indent=rng.choice([None, 0, 2])), [value[0], new])
        assert spelled(json.loads(text)) == spelled([value[0], new])
