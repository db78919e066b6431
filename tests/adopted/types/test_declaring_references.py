"""Declaring each sort of reference on the Keys tab, and the page that lists them all."""

import json

import pytest

from apps.adopted.types.change import Retyping
from apps.adopted.types.keys import key_places, settings_at
from apps.adopted.types.kind import edited_type, type_of
from apps.adopted.types.shapes import record_shape
from apps.adopted.views.key_form import key_form
from apps.content.actions import editing
from apps.content.name_lists import NAME_LISTS
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.values import Doc
from apps.review.actions.drafts import open_draft
from tests.acting import change, content_in, form_of, logged_in, page_of
from tests.adopted.test_references import FILES, SCHEMAS, declared, holding, naming
from tests.adopting import adopt, held, text_of

BARE = held(FILES)
GAME = settle(BARE, declared(BARE), "stay")


def at(*names):
    return {"at": [step for name in names for step in ("properties", name)]}


def schema_of(content, slug="pests"):
    return record_shape(slug, content.declared).json_schema.json


def with_key(content, slug, words, **changes):
    shape, retyping = record_shape(slug, content.declared), Retyping(content)
    place = next(each for each in key_places(schema_of(content, slug)) if each.words == words)
    retyping.set_key(shape, place, settings_at(schema_of(content, slug), place) | changes)
    return settle(content, retyping.content, "stay")


def with_schema(content, slug, schema):
    old = type_of(slug, content)
    return content.with_records([Record(old.kind, edited_type(old.doc, {"schema": schema}))])


@pytest.fixture
def draft(editor):
    return open_draft(actor=editor)


@pytest.fixture
def pests(draft, editor):
    """The game, with no reference declared or guessed."""
    adopt(FILES, draft)
    plain = {name: {"type": "string"} for name in ("id", "drop", "fears", "tech", "hint")}
    fixed = holding(apple={"type": "integer"}, pear={"type": "integer"}) | {"required": ["pear"]}
    season = holding(index={"type": "string"}, name={}, days={})
    schema = holding(**plain, resists=fixed, season=season, spell={"type": "integer"})
    with editing(draft.pk, editor) as writer:
        writer.store(with_schema(writer.content, "pests", schema), values="stay")


@pytest.fixture
def guessed(draft, editor):
    adopt(FILES, draft)
    with editing(draft.pk, editor) as writer:
        writer.store(declared(writer.content), values="stay")


def test_every_sort_of_reference_is_declared_without_json(draft, editor, pests, key_page):
    name = {"at": ["properties", "techs", "items", "properties", "name"]}
    key_page("columns", name, noun="tech")
    text = {"type": "reference"}
    key_page("pests", at("drop"), **text, refers_to="fruit", spelling="farm:{}\r\nwild:{}")
    key_page("pests", at("fears"), **text, refers_to=["fruit", "tools", ""], outside="base")
    key_page("pests", at("tech"), **text, refers_to="columns/tech")
    inside = {"refers_to": "columns/tech", "within": "[{}]", "outside": "base"}
    key_page("pests", at("hint"), **text, **inside, take="on")
    key_page("pests", at("resists"), type="map", refers_to="fruit")
    key_page("pests", at("season", "index"), **text, refers_to="seasons", copies="name\ndays")
    key_page("pests", at("spell"), type="id", refers_to="spells", none="0\n-1")

    wanted = SCHEMAS["pests"]["properties"]
    resists = wanted["resists"] | {"additionalProperties": {"type": "integer"}}
    resists["propertyNames"] = {"x-reference": {"kind": "fruit"}}
    changes = {"id": {"type": "string"}, "resists": resists}
    assert schema_of(content_in(draft))["properties"] == wanted | changes
    assert content_in(draft).declared.outside("base").known == {"Wet"}
    change(draft, editor, "fruit", "apple", ("id",), "quince")
    assert text_of(content_in(draft), "pests.json") == FILES["pests.json"].replace(
        "apple", "quince"
    )


def test_an_untouched_form_changes_nothing(draft, editor, guessed, key_page):
    odd = holding(
        id={"type": ["null", "string"], "x-unique": True, "x-common": ["b", "a"], "default": ""},
        icon=naming(kind=["fruit"], spelling={"a:{}": "b/{}.png", "{}": "{}"}, none=""),
        tags={"type": "array", "default": ["1"], "x-no-repeats": True},
        size={"type": "number", "enum": [1.0, 2], "minimum": 0.5},
        heir=naming(kind="tools") | {"x-no-cycles": "except-self"},
        either={"anyOf": [{"type": "string"}, {"type": "integer"}], "minimum": 1},
    )
    with editing(draft.pk, editor) as writer:
        writer.store(with_schema(writer.content, "tools", odd), values="stay")
    for slug in ("pests", "tools"):
        for place in key_places(schema_of(content_in(draft), slug)):
            key_page(slug, {"at": place.at})
            assert "Nothing had changed" in key_page.page.text, place


def test_unknown_values_are_offered_as_names_from_outside(draft, pests, key_page):
    fears = {"type": "reference", "refers_to": "fruit"}
    assert list(key_page("pests", at("fears"), **fears).unknown) == ["smoke"]
    assert "Take them as names from outside" in key_page.page.text
    assert not content_in(draft).declared.names
    key_page("pests", at("fears"), **fears, take="on")
    assert schema_of(content_in(draft))["properties"]["fears"] == naming(
        kind="fruit", outside="fruit"
    )
    assert content_in(draft).declared.outside("fruit").known == {"smoke"}


def test_the_checks_have_their_ticks(draft, pests, key_page):
    key_page("pests", at("drop"), unique="on", common="ant\nbee")
    key_page("columns", at("techs"), no_repeats="on")
    key_page("pests", {}, key="eats", type="reference", refers_to="pests", circles="any")
    keys = schema_of(content_in(draft))["properties"]
    assert keys["drop"] == {"type": "string", "x-unique": True, "x-common": ["ant", "bee"]}
    assert keys["eats"] == naming(kind="pests") | {"x-no-cycles": True}
    assert schema_of(content_in(draft), "columns")["properties"]["techs"]["x-no-repeats"] is True


@pytest.mark.parametrize(
    ("typed", "key", "words"),
    [
        ({"type": "reference"}, "refers_to", "Say what it refers to"),
        ({"type": "reference", "outside": "a", "spelling": "mod:"}, "spelling", "Put {} where"),
        ({"type": "reference", "outside": "a", "within": "[{}"}, "within", "the two marks"),
        ({"type": "integer", "min": "2", "max": "1"}, "min", "Swap them"),
        ({"key": "drop"}, "key", "another key"),
        ({"key": ""}, "key", "needs a name"),
    ],
)
def test_a_fault_stands_beside_its_input(rf, typed, key, words):
    place = next(key_places(SCHEMAS["pests"]))
    sent = {f"record.{name}": v for name, v in ({"key": "id", "type": "text"} | typed).items()}
    form, settings = key_form(place, {"type": "text"}, {"drop"}, rf.post("/", sent).POST)
    (faulty,) = (each for each in form.root.inputs if each.notes)
    assert (settings, faulty.key.name) == (None, key)
    assert words in faulty.notes[0].text


@pytest.mark.parametrize(("slug", "words"), [("pests", ("season", "days")), ("seasons", ("days",))])
def test_a_copied_key_is_not_renamed_on_one_side(slug, words):
    with pytest.raises(WrongState, match="index, which comes with a copy of days"):
        with_key(GAME, slug, words, key="length")


def test_a_copy_that_has_lost_its_original_blocks_publishing():
    lost = with_schema(GAME, "seasons", holding(index={}, name={}))
    assert "bad-schema" in [each.code.name for each in find_problems(lost) if each.is_error]


def test_references_follow_a_renamed_noun():
    renamed = with_key(GAME, "columns", ("techs", "each item", "name"), noun="craft")
    assert schema_of(renamed)["properties"]["tech"] == naming(kind="columns/craft")
    assert renamed.users(renamed.named("columns", "a")) == [renamed.named("pests", "wasp")]


def test_references_follow_a_renamed_list():
    old = GAME.named(NAME_LISTS.slug, "base")
    new = Record(NAME_LISTS, Doc(old.doc | {"name": "vanilla"}, old.uid))
    renamed = settle(GAME, NAME_LISTS.placed(new, GAME))
    assert json.dumps(schema_of(renamed)) == json.dumps(schema_of(GAME)).replace("base", "vanilla")
    assert not find_problems(renamed)


def test_references_are_listed_confirmed_and_dropped(draft, editor, viewer, guessed):
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/references/"
    rows = {row.words: row for row in client.get(address).context["guessed"]}
    assert len(rows) == 7
    assert rows["hint"].evidence == (
        '2 values: 1 naming a record, 1 from outside. Such as "Netting" and "Wet".'
    )
    assert rows["resists › each key"].evidence.startswith("2 values: 2 naming a record.")
    assert logged_in(viewer).post(address, {"drop": rows["drop"].key}).status_code == 403

    client.post(address, {"keep": "", "ticked": [rows["hint"].key, rows["spell"].key]})
    page = client.post(address, {"drop": rows["drop"].key}, follow=True)
    assert [row.words for row in page.context["confirmed"]] == ["hint", "spell"]
    assert len(page.context["guessed"]) == 4
    assert schema_of(content_in(draft))["properties"]["drop"].keys() == {
        "type",
        "x-not-a-reference",
    }
    assert text_of(content_in(draft), "pests.json") == FILES["pests.json"]

    users = client.get(address, {"list": "base"}).context
    assert [row.words for row in users["guessed"] + users["confirmed"]] == ["fears", "hint"]


HERBS = [{"id": name, "size": 1} for name in ("sage", "mint", "dill", "rue", "balm", "yarrow")]
TEAS = [{"id": f"tea {index}", "herb": herb["id"]} for index, herb in enumerate(HERBS)]


def test_a_dropped_reference_is_not_sure_but_can_be_taken_back(draft, editor):
    adopt({"herbs.json": json.dumps(HERBS), "teas.json": json.dumps(TEAS)}, draft)
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/references/"
    (row,) = client.get(address).context["guessed"]
    page = client.post(address, {"drop": row.key}, follow=True).context
    assert (page["guessed"], page["sure"]) == ([], 0)
    (offer,) = page["offered"]
    assert offer.evidence.startswith("Somebody has dropped this.")
    page = client.post(f"{address}?tab=possible", {"take": offer.key}, follow=True).context
    assert (page["guessed"], page["offered"]) == ([row], [])


def test_all_sure_references_are_taken_at_one_press(draft, editor):
    adopt({"teas.json": json.dumps(TEAS)}, draft)
    adopt({"herbs.json": json.dumps(HERBS)}, draft)
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/references/"
    assert client.get(f"{address}?tab=guessed").context["offered"] == []
    assert client.get(f"{address}?tab=possible").context["sure"] == 1
    page = client.post(f"{address}?tab=possible", {"take": "sure"}, follow=True).context
    assert ([row.words for row in page["guessed"]], page["offered"]) == (["herb"], [])


def test_a_list_of_names_is_edited_as_text(draft, editor, guessed):
    client, address = logged_in(editor), page_of(draft, "name_lists", "base")
    form = form_of(client.get(address))
    assert form["record.names"] == ["Wet\r\nfire"]
    client.post(address, form | {"record.names": "Wet\r\n 12 \r\n\r\nice\r\nWet"})
    assert content_in(draft).named("name_lists", "base").doc["names"] == ["12", "Wet", "ice"]
