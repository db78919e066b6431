import json
import re
from random import Random

import pytest

from apps.documents.jsontext.items import Item, assemble, cut
from apps.documents.jsontext.source import Source
from apps.documents.jsontext.writer import rewrite
from tests.documents.jsontext.random_files import Typist, container, edited, parse, spelled, value

pytestmark = pytest.mark.portable


def sections(root):
    keys = root if isinstance(root, dict) else ()
    return [(key,) for key in keys if isinstance(root[key], (dict, list))]


def files(count):
    for seed in range(count):
        rng = Random(seed)
        root = container(rng)
        paths = rng.choice([[()], sections(root)])
        yield rng, root, Typist(rng, repeats=seed % 2).file(root), paths


def test_what_was_cut_assembles_to_the_same_text():
    for _, root, text, paths in files(1000):
        frame, items = cut(text, paths)
        assert assemble(frame, items) == text
        for path in paths:
            assert (parse(frame)[path[0]] if path else parse(frame)) in ([], {})
        if not paths:
            assert spelled(parse(frame)) == spelled(root)


def test_items_can_be_edited_moved_copied_added_and_removed():
    for rng, root, text, paths in files(1000):
        frame, found = cut(text, paths)
        items, expected = {}, root
        for path, olds in found.items():
            keyed = isinstance(root[path[0]] if path else root, dict)
            chosen = [
                rng.choice([*olds, Item(None, value(rng), "")]) for _ in range(rng.randrange(5))
            ]
            items[path] = [
                Item(
                    f"k{n}" if keyed else None,
                    rng.choice([old, edited(rng, old)]),
                    old_text,
                    heading,
                )
                for n, (_, old, old_text, heading) in enumerate(chosen)
            ]
            new = {i.key: i.value for i in items[path]} if keyed else [i.value for i in items[path]]
            expected = {**expected, path[0]: new} if path else new
        assert spelled(parse(assemble(frame, items))) == spelled(expected), text


def test_comments_move_with_their_item():
    for rng, _, text, paths in files(300):
        frame, items = cut(text, paths)
        written = assemble(
            frame, {path: rng.sample(each, len(each)) for path, each in items.items()}
        )
        assert sorted(re.findall(r"<\d+>", written)) == sorted(re.findall(r"<\d+>", text))


def test_the_frame_can_be_edited_around_its_sections():
    text = '{\n  "version": 1, // old\n  "units": [\n    // first\n    1,\n    2,\n  ]\n}\n'
    frame, items = cut(text, [("units",)])
    frame = rewrite(frame, {"version": 2, "units": []})
    assert assemble(frame, items) == text.replace('": 1', '": 2')
    assert assemble(frame, {}) == '{\n  "version": 2, // old\n  "units": []\n}\n'


@pytest.mark.parametrize(
    ("text", "longer"),
    [
        ("[1, 2]", "[1, 2, 3]"),
        ("[\n 1, // a\n 2 // b\n]", "[\n 1, // a\n 2, // b\n 3\n]"),
        ("[\n 1,\n 2,\n]", "[\n 1,\n 2,\n 3,\n]"),
        ("[ 1 // a\n, 2 // b\n]", "[ 1 // a\n, 2 // b\n, 3\n]"),
    ],
)
def test_appending_leaves_the_other_items_and_the_frame_as_they_were(text, longer):
    (frame, items), (longer_frame, more) = cut(text, [()]), cut(longer, [()])
    assert (frame, items[()]) == (longer_frame, more[()][:2])
    assert assemble(frame, {(): [*items[()], Item(None, 3, "")]}) == longer


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[]", '[\n  {\n    "id": 2,\n    "tags": [3, 4]\n  }\n]'),
        ("[\nnull\n]", '[\nnull,\n{"id":2,"tags":[3,4]}\n]'),
        ('[{\n  "id": 1\n}]', '[{\n  "id": 1\n}, {\n  "id": 2,\n  "tags": [3, 4]\n}]'),
        (
            '[\n\t{ "id" : 1, "tags" : [ 1, 2 ] } // one\n]',
            '[\n\t{ "id" : 1, "tags" : [ 1, 2 ] }, // one\n\t{ "id" : 2, "tags" : [ 3, 4 ] }\n]',
        ),
    ],
)
def test_a_new_item_looks_like_its_neighbours(text, expected):
    frame, items = cut(text, [()])
    assert (
        assemble(frame, {(): [*items[()], Item(None, {"id": 2, "tags": [3, 4]}, "")]}) == expected
    )


@pytest.mark.parametrize("indent", [2, 4, "\t"])
def test_a_new_item_with_no_model_is_indented_like_the_file(indent):
    old, new = {"id": 1}, {"id": 2, "more": {"deep": {"er": 1}}}
    frame, items = cut(json.dumps([old], indent=indent), [()])
    written = assemble(frame, {(): [*items[()], Item(None, new, "")]})
    assert written == json.dumps([old, new], indent=indent)


@pytest.mark.parametrize("paths", [[("missing",)], [("number",)], [(), ("list",)]])
def test_only_containers_that_are_there_can_be_cut(paths):
    with pytest.raises(ValueError, match=r"nothing at|neither a list|not both"):
        cut(json.dumps({"number": 1, "list": []}), paths)


def test_real_files_come_back_exactly(games):
    found = [f for f in sorted(games.rglob("*.json")) if Source(f.name, f.read_bytes()).value]
    assert found
    for file in found:
        text = file.read_bytes().decode()
        for paths in ([()], sections(parse(text))):
            assert assemble(*cut(text, paths)) == text, file
