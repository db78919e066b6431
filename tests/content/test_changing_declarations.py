"""What a change to a custom field or mechanic does to the records that have values for it."""

import pytest

from apps.content.actions import delete_records, duplicate_record, save_record
from apps.content.problems import problems_of
from apps.content.views.kind_admin import admin_of
from apps.documents.kinds import KINDS
from apps.documents.refusals import InUse
from apps.documents.values import Doc
from apps.releases.exports import export_release
from apps.review.actions.drafts import open_draft
from apps.review.actions.restore import restore_release
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import DAMAGE, change, content_in, force, form_of, page_of, value_in

ZEAL = {"owner": "action", "key": "zeal", "type": "integer"}
DASH = {"name": "Dash", "fields": [{"key": key, "type": "integer"} for key in ("speed", "reach")]}
ACTION = (*DAMAGE[:2], DAMAGE[2][:-1])
MECHANIC = ("skills", "seed_spit", ("mechanics", 0))


def within(place, *path):
    return *place[:2], (*place[2], *path)


@pytest.fixture
def declared(draft, editor):
    for kind, raw in [("fields", ZEAL), ("mechanics", DASH)]:
        save_record(workspace_id=draft.pk, actor=editor, kind=KINDS[kind], raw=raw, seen=None)
    change(draft, editor, *within(ACTION, "zeal"), 4)
    return change(draft, editor, *MECHANIC, Doc({"Dash": {"speed": 1, "reach": 2}}, "new"))


def delete_page(draft, kind, name):
    record = content_in(draft).named(kind, name)
    address = f"/draft/{draft.pk}{admin_of(kind).address('delete')}?uid={record.uid}"
    return address.replace(f"/draft/{draft.pk}" * 2, f"/draft/{draft.pk}"), record


def test_values_follow_a_rename_once_the_editor_knows_how_many(client, declared):
    address = page_of(declared, "fields", "action.zeal")
    asked = client.post(address, form_of(client.get(address)) | {"record.key": "fury"})
    assert "This also changes 1 other record." in asked.text
    assert "zeal" in value_in(declared, *ACTION)
    assert client.post(address, form_of(asked) | {"record.key": "rage"}).status_code == 200
    client.post(address, form_of(asked))
    assert list(value_in(declared, *ACTION).items())[-1] == ("fury", 4)
    assert problems_of(content_in(declared)) == []


def test_a_required_default_says_how_many_records_get_it(client, declared):
    address = page_of(declared, "fields", "action.zeal")
    sent = form_of(client.get(address))
    assert client.post(address, sent | {"record.help": "Heat."}).status_code == 302
    sent = form_of(client.get(address)) | {"record.required": "on", "record.default": "1"}
    assert client.post(address, sent).context["forecast"].changed == len(content_in().of("weapons"))


def test_the_fields_of_a_mechanic_can_swap_names_while_it_is_renamed(declared, editor):
    record = content_in(declared).named("mechanics", "Dash")
    speed, reach = record.doc["fields"]
    fields = [Doc(speed | {"key": "reach"}, speed.uid), Doc(reach | {"key": "speed"}, reach.uid)]
    raw = {"name": "Rush", "fields": fields}
    save_record(workspace_id=declared.pk, actor=editor, kind=record.kind, raw=raw, seen=record)
    assert value_in(declared, *MECHANIC) == {"Rush": {"reach": 1, "speed": 2}}


def test_a_rename_overwrites_no_value(declared, editor):
    change(declared, editor, *within(ACTION, "fury"), 9)
    with pytest.raises(InUse, match="Pea Shooter"):
        change(declared, editor, "fields", "action.zeal", ("key",), "fury")


def test_a_value_that_is_in_error_follows_too(declared, editor):
    change(declared, editor, "fields", "action.zeal", ("max",), 3)
    change(declared, editor, "fields", "action.zeal", ("key",), "fury")
    assert value_in(declared, *within(ACTION, "fury")) == 4


def test_values_that_another_draft_set_follow_a_rename(declared, editor):
    force(declared)
    other, renaming = open_draft(actor=editor), open_draft(actor=editor)
    change(other, editor, *within(ACTION, "zeal"), 5)
    change(other, editor, *within(MECHANIC, "Dash", "speed"), 6)
    change(renaming, editor, "fields", "action.zeal", ("key",), "fury")
    change(renaming, editor, "mechanics", "Dash", ("fields", 0, "key"), "pace")
    force(change(renaming, editor, "mechanics", "Dash", ("name",), "Rush"))
    force(other)
    assert value_in(None, *within(ACTION, "fury")) == 5
    assert value_in(None, *MECHANIC) == {"Rush": {"pace": 6, "reach": 2}}


def test_what_is_typed_in_an_open_form_follows_a_rename(client, declared, editor):
    address = page_of(declared, *DAMAGE[:2])
    sent = form_of(client.get(address)) | {"record.basicAttack.actions.0.zeal": "5"}
    change(declared, editor, "fields", "action.zeal", ("key",), "fury")
    assert client.post(address, sent).status_code == 302
    assert value_in(declared, *within(ACTION, "fury")) == 5
    assert problems_of(content_in(declared)) == []


def test_a_default_that_was_filled_in_conflicts_with_no_edit_and_no_deletion(draft, editor):
    other, rake = open_draft(actor=editor), content_in().named("weapons", "Garden Rake")
    change(other, editor, *within(ACTION, "zeal"), 5)
    delete_records(
        workspace_id=other.pk, actor=editor, kind=rake.kind, seen={rake.uid: rake.version}
    )
    raw = ZEAL | {"required": True, "default": 1}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=raw, seen=None)
    force(draft)
    force(other)
    assert value_in(None, *within(ACTION, "zeal")) == 5
    assert not content_in().get("weapons", rake.uid)


def test_restoring_a_release_moves_no_value(draft, editor):
    misspelt = ZEAL | {"key": "zeel"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=misspelt, seen=None)
    force(change(draft, editor, *within(ACTION, "zeal"), 4))
    force(change(open_draft(actor=editor), editor, "fields", "action.zeel", ("key",), "zeal"))
    force(restore_release(number=2, actor=editor))
    assert len({export_release(n).file("attacks.json").data for n in (2, 4)}) == 1


def test_duplicating_a_required_field_changes_no_record(draft, editor):
    kind, raw = KINDS["fields"], ZEAL | {"required": True, "default": 1}
    field = save_record(workspace_id=draft.pk, actor=editor, kind=kind, raw=raw, seen=None).record
    force(draft)
    draft = open_draft(actor=editor)
    duplicate_record(workspace_id=draft.pk, actor=editor, kind=kind, uid=field.uid)
    assert [each.kind for each in proposal_of(get_draft(draft.pk)).changes] == [kind]
    assert problems_of(content_in(draft)) == []


@pytest.mark.parametrize("choice", [{}, {"remove_values": "on"}])
def test_deleting_a_field_offers_to_remove_its_values(client, declared, choice):
    address, field = delete_page(declared, "fields", "action.zeal")
    assert "Remove the value from 1 record" in client.get(address).text
    client.post(address, {field.uid: field.version} | choice)
    assert ("zeal" in value_in(declared, *ACTION)) == (not choice)


def test_removing_a_mechanics_field_offers_to_remove_its_values(client, declared):
    address = page_of(declared, "mechanics", "Dash")
    edits = {"record.fields": "1", "record.fields.1.key": "span"}
    asked = client.post(address, form_of(client.get(address)) | edits)
    assert "Remove the value from 1 record" in asked.text
    client.post(address, form_of(asked) | {"remove_values": "on"})
    assert value_in(declared, *MECHANIC) == {"Dash": {"span": 2}}


def test_a_mechanic_says_what_uses_it_and_does_not_offer_its_deletion(client, declared):
    page = client.get(page_of(declared, "mechanics", "Dash"))
    assert [user.name for user in page.context["users"]] == ["seed_spit"]
    assert "seed_spit" in client.get(f"/draft/{declared.pk}/admin/skills/custommechanic/").text
    assert "cannot be deleted" in client.get(delete_page(declared, "mechanics", "Dash")[0]).text


def test_tightening_a_field_says_what_it_breaks_and_the_bar_counts_it(client, declared):
    address = page_of(declared, "fields", "action.zeal")
    page = client.post(address, form_of(client.get(address)) | {"record.max": "3"}, follow=True)
    (message,) = page.context["messages"]
    assert message.level_tag == "error"
    assert "Saved action.zeal. That caused 1 error to mend before publishing: Pea" in str(message)
    assert ">1 error</a>" in page.text
    again = client.post(address, form_of(page) | {"record.help": "Heat."}, follow=True)
    assert [str(each) for each in again.context["messages"]] == ["Saved action.zeal."]


def confirmed(client, address, typed):
    """Save the form, and agree to what it asks."""
    answer = client.post(address, form_of(client.get(address)) | typed)
    return client.post(address, form_of(answer)) if answer.status_code == 200 else answer


def test_values_and_the_default_follow_a_change_of_type(client, declared):
    address = page_of(declared, "fields", "action.zeal")
    confirmed(client, address, {"record.default": "2"})
    for typed, value, default in [
        ({"record.type": "text"}, "4", "2"),
        ({"record.type": "integer", "record.list": "on"}, [4], [2]),
        ({"record.type": "text", "record.list": []}, "4", "2"),
    ]:
        confirmed(client, address, typed)
        assert value_in(declared, *within(ACTION, "zeal")) == value
        assert value_in(declared, "fields", "action.zeal", ("default",)) == default
        assert problems_of(content_in(declared)) == []


def test_a_mechanics_field_is_renamed_and_retyped_at_once(client, declared):
    typed = {"key": "pace", "type": "text", "default": "fast"}
    typed = {f"record.fields.0.{name}": text for name, text in typed.items()}
    confirmed(client, page_of(declared, "mechanics", "Dash"), typed)
    assert value_in(declared, *MECHANIC) == {"Dash": {"pace": "1", "reach": 2}}


def test_values_that_another_draft_set_follow_a_change_of_type(declared, editor):
    force(declared)
    other = change(open_draft(actor=editor), editor, *within(ACTION, "zeal"), 5)
    force(change(open_draft(actor=editor), editor, "fields", "action.zeal", ("type",), "text"))
    force(other)
    assert value_in(None, *within(ACTION, "zeal")) == "5"


@pytest.mark.parametrize(
    ("field_type", "text", "default"),
    [("text", "icons/none.png", "icons/none.png"), ("boolean", "yes", True)],
)
def test_a_default_is_typed_as_a_value_of_its_type(client, draft, field_type, text, default):
    address = f"/draft/{draft.pk}/admin/content/customfield/add/?owner=weapon&key=icon"
    confirmed(
        client, address, {"record.type": field_type, "record.min": "", "record.default": text}
    )
    assert value_in(draft, "fields", "weapon.icon", ("default",)) == default


def test_a_number_that_is_older_than_its_text_field_is_mended_by_saving(client, draft, editor):
    change(draft, editor, *within(ACTION, "zeal"), 2)
    raw = ZEAL | {"type": "text"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=raw, seen=None)
    address = page_of(draft, *DAMAGE[:2])
    assert "must be text. Save to make it so." in client.get(address).text
    confirmed(client, address, {})
    assert value_in(draft, *within(ACTION, "zeal")) == "2"
