"""The forms of adopted records, and changing their types."""

import json
import re

import pytest

from apps.content.actions import editing
from apps.documents.refusals import Invalid
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import change, content_in, force, form_of, logged_in, page_of
from tests.adopting import SEASONS, STALLS, TEXTS, adopt, text_of, uploads
from tests.making import upload, weapon

ODD = """[
  {"name": "a", "n": null, "o": {}, "l": [], "s": "", "m": {"": 1.0}, "u": 1, "t": "x\\r\\ny "},
  {"name": "b", "n": 2, "o": {"k": true}, "l": [[1, 2], []], "u": "1", "p": [null, {"z": false}]},
  {"name": "c", "o": null, "huge": %s}
]""" % list(range(5000))  # noqa: UP031


def save_untouched(client, draft, slug):
    for record in content_in(draft).of(slug).values():
        address = page_of(draft, slug, record.name)
        response = client.post(address, form_of(client.get(address)), follow=True)
        assert "Nothing had changed" in response.text, record.name


def test_saving_a_form_untouched_changes_nothing(draft, editor):
    adopt({"odd.json": ODD}, draft)
    client = logged_in(editor)
    for slug in ("odd", "market-stalls"):
        save_untouched(client, draft, slug)
    assert len(form_of(client.get(page_of(draft, "odd", "c")))) < 30


def test_real_records_are_saved_untouched(games, draft, editor):
    names = ["vcmi/spells/offensive.json", "rpg-maker/Enemies.json", "weapons/others/boards.json"]
    imported = adopt({name: (games / name).read_bytes() for name in names}, draft)
    for slug in {each.kind.slug for each in imported.changes if each.kind.as_written}:
        save_untouched(logged_in(editor), draft, slug)


def test_a_new_record_looks_like_its_neighbours(draft, editor):
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/records/seasons/add/"
    typed = {"record.name": "monsoon", "record.rounds": "2", "record.growth": "1.5"}
    assert client.post(address, form_of(client.get(address)) | typed).status_code == 302
    new = ',\n  { "name": "monsoon", "rounds": 2, "growth": 1.5, "frost": false }\n]'
    assert text_of(content_in(draft), SEASONS) == TEXTS[SEASONS].replace("\n]", new)


def test_a_list_has_columns_and_a_search(draft, viewer):
    page = logged_in(viewer).get("/admin/records/seasons/?q=winter")
    assert list(page.context["columns"]) == ["name", "rounds", "growth", "frost"]
    assert [row.record.name for row in page.context["entries"]] == ["winter"]


PRICE = ["properties", "stock", "items", "properties", "price"]


def test_renaming_a_key_changes_only_its_text(draft, key_page):
    assert len(key_page("market-stalls", {"at": PRICE}, key="cost").changed) == 2
    assert text_of(content_in(draft), STALLS) == TEXTS[STALLS].replace('"price"', '"cost"')


def test_review_speaks_of_keys_as_their_page_does(draft, viewer, key_page):
    key_page("market-stalls", {"at": PRICE}, min="1")
    review = f"/draft/{draft.pk}/admin/drafts/{draft.pk}/"
    assert "stock › price" in logged_in(viewer).get(review).text
    key_page("seasons", {"at": ["properties", "rounds"]}, key="turns")
    assert logged_in(viewer).get(review).text.count("<del>rounds</del> → <ins>turns</ins>") == 4


def test_another_drafts_edit_follows_a_renamed_key(draft, other_editor, key_page):
    other = change(
        open_draft(actor=other_editor), other_editor, "seasons", "winter", ("rounds",), 9
    )
    key_page("seasons", {"at": ["properties", "rounds"]}, key="turns")
    force(draft)
    force(other)
    expected = TEXTS[SEASONS].replace('"rounds": 3', '"rounds": 9').replace("rounds", "turns")
    assert text_of(content_in(), SEASONS) == expected


def test_the_key_that_names_the_records_can_be_renamed(draft, key_page):
    key_page("seasons", {"at": ["properties", "name"]}, key="id")
    assert text_of(content_in(draft), SEASONS) == TEXTS[SEASONS].replace('"name"', '"id"')
    assert content_in(draft).named("seasons", "winter")


def test_a_required_key_gets_its_default_and_can_be_removed_again(draft, key_page):
    key_page("seasons", {}, key="sun", type="integer", required="on", default="5")
    assert text_of(content_in(draft), SEASONS) == TEXTS[SEASONS].replace(" }", ', "sun": 5 }')
    key_page("seasons", {"at": ["properties", "sun"], "remove": 1})
    assert text_of(content_in(draft), SEASONS) == TEXTS[SEASONS]


def test_the_records_that_cannot_follow_are_named_beforehand(draft, key_page):
    forecast = key_page("seasons", {"at": ["properties", "rounds"]}, min="4", key="turns")
    assert [record.name for record, _ in forecast.misfits] == ["winter"]
    assert text_of(content_in(draft), SEASONS) == TEXTS[SEASONS]


def test_values_follow_a_change_of_type(draft, key_page):
    key_page("seasons", {"at": ["properties", "rounds"]}, type="text")
    assert '"rounds": "6"' in text_of(content_in(draft), SEASONS)


def test_a_change_can_be_made_in_the_whole_folder(draft, key_page):
    files = {f"herd/{name}.json": '{"a": {"hp": 1}, "b": {"hp": 2}}' for name in ("cats", "dogs")}
    adopt(files, draft)
    key_page("herd-cats", {"at": ["properties", "hp"]}, key="life", everywhere="on")
    assert text_of(content_in(draft), "herd/dogs.json") == '{"a": {"life": 1}, "b": {"life": 2}}'


def test_a_reference_by_number_is_declared_by_hand(draft, editor, key_page):
    items = '[null, {"id": 1, "name": "Axe"}, {"id": 2, "name": "Bow"}]'
    foes = '[{"name": "rat", "drop": 0}, {"name": "orc", "drop": 2}]'
    adopt({"items.json": items, "foes.json": foes}, draft)
    at = {"at": ["properties", "drop"]}
    assert [r.name for r, _ in key_page("foes", at, type="id", refers_to="items").misfits] == [
        "rat"
    ]
    key_page("foes", at, type="id", refers_to="items", none="0")
    assert text_of(content_in(draft), "foes.json") == foes
    change(draft, editor, "items", "2", ("id",), 4)
    assert text_of(content_in(draft), "foes.json") == foes.replace("2", "4")
    assert [r.name for r in content_in(draft).users(content_in(draft).named("items", "4"))] == [
        "orc"
    ]


def test_a_reference_by_number_can_become_text(draft, key_page):
    foes = '[{"name": "rat", "drop": 1}, {"name": "orc", "drop": 1}]'
    adopt({"items.json": '[null, {"id": 1}]', "foes.json": foes}, draft)
    key_page("foes", {"at": ["properties", "drop"]}, type="id", refers_to="items")
    key_page("foes", {"at": ["properties", "drop"]}, type="text")
    assert text_of(content_in(draft), "foes.json") == foes.replace("1", '"1"')


def test_a_new_key_offers_to_be_declared(draft, editor, key_page):
    adopt({STALLS: TEXTS[STALLS].replace('"price": 30', '"price": 30, "rare": true')}, draft)
    client, problems = logged_in(editor), f"/draft/{draft.pk}/admin/problems/?code=unknown-key"
    assert "Declare this key" in client.get(problems).text
    key_page("market-stalls", {"found": ["stock", 1, "rare"]})
    assert "rare" not in client.get(problems).text


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ('{"$ref": "#"}', "is recursive"),
        ('{"items": {"type": "string", "x-reference": {"kind": "my foes"}}}', "such as weapons"),
    ],
)
def test_a_bad_schema_is_refused_with_its_cause(draft, editor, schema, cause):
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/records/seasons/schema/"
    data = {"seen": client.get(address).context["seen"], "schema": schema}
    assert cause in client.post(address, data).text


def test_a_keyword_that_an_old_dialect_lacks_may_hold_anything(draft, editor):
    record = {"properties": {"name": {"type": "string", "examples": 3}}}
    schema = {"$schema": "http://json-schema.org/draft-04/schema#", "items": record}
    adopt({"cats.json": '[{"name": "Tom"}]'}, draft, schema=uploads({"s": json.dumps(schema)})[0])
    assert logged_in(editor).get(f"/draft/{draft.pk}/admin/records/cats/keys/").status_code == 200


def test_the_rest_of_a_file_cannot_take_the_key_of_a_section(draft, editor):
    adopt({"farm.json": '{"size": 1, "cats": [{"name": "Tom"}, {"name": "Tib"}]}'}, draft)
    with pytest.raises(Invalid) as refusal:
        change(draft, editor, "farm", "farm", ("cats",), 5)
    assert "under which the file has records" in refusal.value.problems[-1].message


@pytest.mark.parametrize(("rooms", "is_cut"), [(2, False), (150, True)])
def test_review_says_when_it_leaves_out_part_of_a_new_record(draft, editor, rooms, is_cut):
    inn = {"name": "inn", "rooms": [{"beds": 1, "door": {"width": 2}}] * rooms}
    adopt({"houses.json": json.dumps([inn])}, draft)
    page = logged_in(editor).get(f"/draft/{draft.pk}/admin/drafts/{draft.pk}/")
    assert ("There is more than is shown here" in page.text) == is_cut


def test_a_numbered_record_is_called_by_its_name_too(draft, editor):
    adopt({"foes.json": '[null, {"id": 1, "name": "Bat"}, {"id": 2, "name": "Orc"}]'}, draft)
    client, root = logged_in(editor), f"/draft/{draft.pk}/admin"
    uid = content_in(draft).named("foes", "1").uid
    copied = client.post(f"{root}/records/foes/{uid}/duplicate/", follow=True)
    assert "This is the copy, 3 · Bat." in copied.text
    assert "1 · Bat has not been published" in client.get(f"{root}/history/foes/{uid}/").text
    assert "change to 1 · Bat?" in client.get(f"{root}/drafts/{draft.pk}/").text


def test_a_huge_list_of_numbers_has_ten_to_a_line(draft, editor):
    tiles = [list(range(400)), [-1.5, 1e30, "1,\n2", 3]]
    adopt({"maps.json": json.dumps([{"name": name, "tiles": tiles} for name in "ab"])}, draft)
    (text,) = form_of(logged_in(editor).get(page_of(draft, "maps", "a")))["record.tiles"]
    assert "    10, 11, 12, 13, 14, 15, 16, 17, 18, 19," in text.splitlines()
    assert json.loads(text) == tiles


def test_a_new_records_form_says_which_numbers_are_required(draft, editor):
    adopt({"foes.json": '[{"name": "a", "hp": 1, "luck": 2}, {"name": "b", "hp": 2}]'}, draft)
    with editing(draft.pk, editor) as writer:  # so that no record has a value to start with
        writer.store(writer.content.with_kind("foes", []))
    page = logged_in(editor).get(f"/draft/{draft.pk}/admin/records/foes/add/").text
    assert re.findall(r'name="record\.(\w+)"[^>]*placeholder="Required"', page) == ["hp"]


def test_custom_fields_send_you_to_the_keys_of_an_adopted_file(editor):
    assert "Keys tab" in logged_in(editor).get("/admin/content/customfield/").text


def test_review_gives_no_all_clear_on_crashes_where_it_has_no_rules(editor):
    draft = open_draft(actor=editor)
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/drafts/{draft.pk}/"
    adopt({"foes.json": '[{"name": "rat"}, {"name": "bat"}]'}, draft)
    assert "crash warning" not in client.get(address).text
    import_files(actor=editor, uploads=[upload([weapon()])], draft_id=draft.pk)
    assert "no new crash warnings" in client.get(address).text


def test_the_references_page_opens_after_a_page_that_says_who_uses_a_record(published, viewer):
    adopt({STALLS: TEXTS[STALLS]})
    client = logged_in(viewer)
    client.get(page_of(None, "weapons", "Pea Shooter"))
    assert "stock" in client.get("/admin/references/").text
