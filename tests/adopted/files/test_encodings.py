"""An adopted file is written back in the encoding that it was read in."""

import json
from dataclasses import replace

import pytest

from apps.documents.catalogue import render_files
from apps.documents.files.overlay import overlay
from apps.documents.jsontext.encodings import encoding_named
from apps.documents.records import Record
from apps.documents.values import with_value
from apps.releases.exports import export_content
from apps.releases.file_diffs import patches
from tests.adopting import attempt, held, uploads

SAVED = [
    ("Épée", "cp1252", b""),
    ("Щит", "cp1251", b""),
    ("表示", "cp932", b""),  # whose second byte is a backslash
    ("Щит", "utf-16-le", b"\xff\xfe"),
    ("Щит", "utf-16-be", b"\xfe\xff"),
    ("Щит", "utf-16-le", b""),
    ("Щит", "utf-32-le", b"\xff\xfe\0\0"),
    ("Щит", "utf-8", b"\xef\xbb\xbf"),
]


def saved(hint, encoding, weight=3):
    tools = [{"id": "spade", "hint": hint, "weight": weight}, {"id": "rake", "hint": "Rakes."}]
    return json.dumps(tools, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)


def hint_in(content):
    return content.named("tools", "spade").doc["hint"]


def edited(content, key, value):
    spade = content.named("tools", "spade")
    return content.with_records([Record(spade.kind, with_value(spade.doc, (key,), value))])


def imported(content, data, encoding=""):
    (upload,) = uploads({"tools.json": data})
    return overlay(content, [replace(upload, encoding=encoding)])


@pytest.mark.parametrize(("hint", "encoding", "mark"), SAVED)
def test_it_is_read_right_and_comes_back_in_its_encoding(hint, encoding, mark):
    game = held({"tools.json": mark + saved(hint, encoding)})
    assert hint_in(game) == hint
    assert render_files(game)["tools.json"] == mark + saved(hint, encoding)
    heavier = edited(game, "weight", 4)
    assert render_files(heavier)["tools.json"] == mark + saved(hint, encoding, weight=4)
    (patch,) = patches(export_content(game), export_content(heavier))
    assert hint in str(patch.lines)


@pytest.mark.parametrize(("hint", "encoding"), [("Крепкий щит", "cp1251"), ("鉄の剣", "cp932")])
def test_what_the_encoding_cannot_hold_is_escaped(hint, encoding):
    game = edited(held({"tools.json": saved(hint, encoding)}), "hint", "Щит é ¢ 🛡")
    data = render_files(game)["tools.json"]
    assert "Щит".encode(encoding) in data
    assert json.loads(data.decode(encoding))[0]["hint"] == "Щит é ¢ 🛡"


def test_a_letter_with_two_codes_comes_back_as_windows_wrote_it():
    data = saved("ポーション?", "cp932").replace(b"?", b"\xfb\xfc")
    assert render_files(held({"tools.json": data}))["tools.json"] == data


def test_a_guess_is_shown_and_a_name_corrects_it_for_good():
    data = saved("Żelazny łuk", "cp1250")
    game, (warning,) = attempt({"tools.json": data})
    assert (warning.code.name, warning.line) == ("converted", 4)
    assert render_files(game)["tools.json"] == data
    named = imported(game, data, encoding_named("Windows-1250"))
    assert (hint_in(named.content), named.problems) == ("Żelazny łuk", [])
    assert named.notes == ["Read tools.json as Windows-1250."]
    assert hint_in(imported(named.content, saved("Łuk", "cp1250")).content) == "Łuk"


def test_a_known_file_changes_its_encoding_only_by_becoming_unicode():
    game = held({"tools.json": saved("Крепкий щит", "cp1251")})
    for hint, encoding, written in (("Shield", "ascii", "cp1251"), ("Щиток", "utf-8", "utf-8")):
        now = edited(imported(game, saved(hint, encoding)).content, "hint", "Меч")
        assert render_files(now)["tools.json"] == saved("Меч", written)


def test_a_file_of_plain_ascii_takes_the_code_page_of_its_game():
    words = '{"hello": "Здравствуйте"}'.encode("cp1251")
    game = edited(held({"tools.json": saved("Digs.", "ascii"), "words.json": words}), "hint", "Меч")
    assert render_files(game)["tools.json"] == saved("Меч", "cp1251")


@pytest.mark.parametrize("name", ["klingon", "rot13", "cp037", "unicode_escape", "idna", "a\0"])
def test_only_an_encoding_of_text_files_can_be_named(name):
    with pytest.raises(ValueError, match="Name an encoding"):
        encoding_named(name)
