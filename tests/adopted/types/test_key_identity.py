"""A key has an identity, so a value follows its rename, and never reaches another key."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.adopted.documents import value_of
from apps.adopted.types.change import Retyping
from apps.adopted.types.keys import KeyPlace
from apps.adopted.types.shapes import record_shape
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.diff.words import as_json, as_text
from apps.documents.merge.content import merge
from apps.documents.records import Record, uid_from
from apps.documents.stored_schema import keys_in, plain, stored
from apps.documents.values import Doc
from apps.review.actions.drafts import open_draft
from tests.acting import api_as, content_in
from tests.adopting import adopt, held, text_of
from tests.making import edited

ITEMS = [{"name": "sword", "atk": 5, "def": 1}, {"name": "club", "atk": 3, "def": 2}]
BASE = held({"items.json": json.dumps(ITEMS)})


def with_key(content, name, new):
    """Changes, adds or with None removes a key, as the Keys tab does."""
    retyping = Retyping(content)
    place = KeyPlace(("properties", name), (name,), is_key=True)
    retyping.set_key(record_shape("items", content.declared), place, new)
    return settle(content, retyping.content, "stay") if retyping.is_possible else content


def renamed(content, *pairs, **more):
    for old, new in pairs:
        content = with_key(content, old, {"key": new, "type": "integer", **more})
    return content


def with_item(content, **values):
    kind = content.kinds["items"]
    doc = Doc(values, uid_from(values["name"]))
    return content.with_records([Record.read(kind, doc, content.declared)[0]])


def items_of(*sides):
    merged = merge(BASE, *sides)
    assert not merged.conflicts
    assert not [problem for problem in find_problems(merged.content) if problem.is_error]
    return json.loads(text_of(merged.content, "items.json"))


WITH_AXE = with_item(BASE, **{"name": "axe", "atk": 9, "def": 7})


def test_a_key_that_takes_anothers_place_does_not_take_its_values():
    priced = with_key(with_key(BASE, "def", None), "price", {"key": "price", "type": "integer"})
    assert items_of(priced, WITH_AXE)[-1] == {"name": "axe", "atk": 9, "def": 7}


def test_a_swap_of_two_names_is_followed():
    swapped = renamed(BASE, ("atk", "x"), ("def", "atk"), ("x", "def"))
    assert items_of(swapped, WITH_AXE)[-1] == {"name": "axe", "def": 9, "atk": 7}


def test_a_value_of_a_removed_key_steps_aside_for_the_key_that_takes_its_name():
    reused = renamed(with_key(BASE, "def", None), ("atk", "def"))
    assert items_of(reused, WITH_AXE) == [
        {"name": "sword", "def": 5},
        {"name": "club", "def": 3},
        {"name": "axe", "def": 9, "def (old)": 7},
    ]


def test_renames_of_two_required_keys_merge():
    sides = (renamed(BASE, pair, required=True) for pair in [("atk", "hit"), ("def", "guard")])
    assert items_of(*sides)[0] == {"name": "sword", "hit": 5, "guard": 1}


def test_the_key_that_names_the_records_can_be_renamed():
    by_id = with_key(BASE, "name", {"key": "id", "type": "text", "required": True})
    assert merge(BASE, by_id, WITH_AXE).content.named("items", "axe").doc["id"] == "axe"


def test_two_keys_cannot_get_one_name():
    sides = BASE, renamed(BASE, ("atk", "power")), renamed(BASE, ("def", "power"))
    (conflict,) = merge(*sides).conflicts
    sword = merge(*sides, {conflict.id: "theirs"}).content.named("items", "sword")
    assert value_of(sword.doc) == {"name": "sword", "power": 5, "def": 1}


def test_changes_of_a_type_are_said_in_words():
    changed = with_key(BASE, "atk", {"key": "hit", "type": "integer", "required": True, "min": 1})
    changed = with_key(changed, "ally", {"key": "ally", "type": "reference", "refers_to": "items"})
    changes = [each for each in compare(BASE, changed) if each.kind.declares]
    assert as_text(changes).splitlines() == [
        "items › hit: renamed “atk” → “hit”",
        "items › hit: minimum not set → 1",
        "items › atk: type is a guess yes → no",
        "items › ally: added (key: “ally”; required: no; type: text; names one of: (“items”))",
    ]
    assert "\\u0000" not in json.dumps(as_json(compare(BASE, changed) + compare(changed, WITH_AXE)))


@pytest.mark.parametrize(
    ("hint", "expected"),
    [({}, "def"), ({"x-renamed-from": "def"}, "price")],
    ids=["new", "renamed"],
)
def test_a_schema_that_is_sent_renames_only_what_it_says(editor, hint, expected):
    adopt({"items.json": json.dumps(ITEMS)})
    draft, api = open_draft(actor=editor), api_as(editor)
    address = f"/api/v1/drafts/{draft.pk}/file-types/items.json/"
    read = api.get(address)
    body = read.json()
    schema = body["collections"][0]["schema"]
    schema["properties"]["price"] = schema["properties"].pop("def") | hint
    del schema["required"]
    headers = {"If-Match": read["ETag"]}
    sent = api.put(address, body, content_type="application/json", headers=headers)
    assert list(sent.json()["collections"][0]["schema"]["properties"]) == ["name", "atk", "price"]
    assert content_in(draft).named("items", "sword").doc[expected] == 1
    assert api.put(address, body, "application/json", headers=headers).status_code == 412


def test_a_stored_schema_gives_the_schema_again():
    inner = {"properties": {"properties": {"type": "string"}}, "required": ["properties", "more"]}
    schema = {"properties": {"list": {"items": {"anyOf": [inner, {"type": "null"}]}}}}
    assert plain(stored(schema)) == schema


NAMES = ["atk", "def", "price", "x"]


def keys_of(content):
    schema = content.named("record_types", "items").doc["schema"]
    return {key.name: key.uid for key in keys_in(schema) if key.name != "name"}


@st.composite
def drafts(draw, content, numbers):
    """No two values are equal, so each can be followed."""
    for _ in range(draw(st.integers(0, 5))):
        keys, name = list(keys_of(content)), draw(st.sampled_from(NAMES))
        step = draw(st.sampled_from(["rename", "rename", "remove", "record", "value"]))
        if step == "record":
            content = with_item(
                content, name=f"n{next(numbers)}", **{k: next(numbers) for k in keys}
            )
        elif name not in keys:
            old = draw(st.sampled_from([name, *keys])) if step == "rename" else name
            content = renamed(content, (old, name))
        elif step == "remove":
            content = with_key(content, name, None)
        else:
            content = edited(content, "items", "sword", (name,), next(numbers))
    return content


def merged_soundly(base, theirs, mine, random):
    choices = {}
    while conflicts := (merged := merge(base, theirs, mine, choices)).conflicts:
        choices |= {conflict.id: random.choice(["theirs", "mine"]) for conflict in conflicts}
    given_to = {}
    for side in (base, theirs, mine):
        for record in side.of("items").values():
            for name, value in value_of(record.doc).items():
                given_to.setdefault(value, set()).update({name, keys_of(side).get(name, name)})
    keys = keys_of(merged.content)
    for record in merged.content.of("items").values():
        for name, value in value_of(record.doc).items():
            assert given_to[value] & {name, name.removesuffix(" (old)"), keys.get(name)}
    return merged.content


@settings(max_examples=150)
@given(st.data(), st.randoms(use_true_random=False))
def test_no_value_ever_stands_under_a_key_that_nobody_gave_it(data, random):
    numbers = iter(range(100, 10_000))
    first, second, hotfix = (data.draw(drafts(BASE, numbers)) for _ in range(3))
    main = merged_soundly(BASE, first, second, random)
    carried = merged_soundly(BASE, main, hotfix, random)
    merged_soundly(first, carried, BASE, random)  # the first draft, reverted
