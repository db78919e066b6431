"""The record's page, as the server sees it. test_browser.py covers what its script does."""

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from apps.content.actions import delete_records
from apps.review.actions.drafts import close_draft, open_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.restore import restore_release
from apps.review.models import Draft
from tests import strategies
from tests.acting import (
    COOLDOWN,
    DAMAGE,
    change,
    content_in,
    form_of,
    page_of,
    propose,
    release,
    value_in,
)
from tests.making import upload

ACTION = "record.basicAttack.actions.0"
DAMAGE_INPUT = f"{ACTION}.damage"


def save_untouched(client, draft):
    edits = draft.workspace.log.count()
    for record in content_in(draft):
        address = page_of(draft, record.kind.slug, record.name)
        assert client.post(address, form_of(client.get(address))).status_code == 302, record
    assert draft.workspace.log.count() == edits


def test_saving_any_record_untouched_changes_nothing(client, draft):
    save_untouched(client, draft)


@pytest.mark.parametrize("name", strategies.FILES)
@settings(max_examples=10, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_saving_awkward_records_untouched_changes_nothing(client, editor, name, data):
    file = upload(data.draw(strategies.FILES[name]), name)
    with transaction.atomic():
        save_untouched(client, import_files(actor=editor, uploads=[file]).draft)
        transaction.set_rollback(True)


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        (DAMAGE_INPUT, "2.7", "must be a whole number"),
        ("record.weaponId", "Garden Rake", "name of another weapon"),
        ("record.basicAttack.actions.0.startingPoint", "INHERIT", "inherits a starting point"),
    ],
)
def test_an_error_stands_beside_its_field_and_nothing_is_lost(client, draft, field, typed, message):
    address = page_of(draft, *DAMAGE[:2])
    sent = form_of(client.get(address)) | {field: [typed], "record.basicAttack.name": ["Kept"]}
    response = client.post(address, sent)
    assert message in response.text.split(f'id="{field}"')[1].split('class="field')[0]
    assert form_of(response) | {"csrfmiddlewaretoken": 0} == sent | {"csrfmiddlewaretoken": 0}
    assert not draft.workspace.changes.exists()


def with_extra_keys(draft, editor, *keys):
    for key in keys:
        change(draft, editor, "projectiles", "pumpkin_seed", (key,), 1)
    return page_of(draft, "projectiles", "pumpkin_seed")


def test_broken_json_and_a_repeated_key_are_kept_for_mending(client, draft, editor):
    address = with_extra_keys(draft, editor, "spin", "mass", "drag")
    typed = {"record:extra.0.value": ["[1, "], "record:extra.2.name": ["mass"]}
    response = client.post(address, form_of(client.get(address)) | typed)
    assert "is not JSON" in response.text
    assert "is here twice" in response.text
    assert typed.items() <= form_of(response).items()


def test_saving_over_a_newer_edit_says_what_changed_and_loses_neither(client, draft, other_editor):
    address = page_of(draft, *DAMAGE[:2])
    sent = form_of(client.get(address)) | {"record.basicAttack.name": ["Mine"]}
    change(draft, other_editor, *DAMAGE, 9)
    refused = client.post(address, sent)
    assert "damage 2 → 9" in refused.text
    assert value_in(draft, *DAMAGE[:2], ("basicAttack", "name")) == "Single pea"
    client.post(address, form_of(refused))
    assert value_in(draft, *DAMAGE[:2], ("basicAttack", "name")) == "Mine"
    assert value_in(draft, *DAMAGE) == 9


def test_a_rename_elsewhere_does_not_refuse_a_save(client, draft, other_editor):
    address = page_of(draft, *COOLDOWN[:2])
    sent = form_of(client.get(address)) | {"record.cooldown_ms": ["5"]}
    change(draft, other_editor, "projectiles", "pumpkin_seed", ("name",), "pip")
    client.post(address, sent)
    assert value_in(draft, *COOLDOWN[:2], ("mechanics", 0)) == {
        "SimpleShoot": {"projectile": "pip"}
    }
    assert value_in(draft, *COOLDOWN) == 5


def test_input_outlives_the_deletion_of_its_record(client, draft, editor):
    address, record = page_of(draft, *DAMAGE[:2]), content_in(draft).named(*DAMAGE[:2])
    sent = form_of(client.get(address)) | {DAMAGE_INPUT: ["5"]}
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=editor, kind=record.kind, seen=seen)
    sent = form_of(client.post(address, form_of(client.post(address, sent))))
    assert not content_in(draft).named(*DAMAGE[:2])
    client.post(address, sent | {"add_again": ""})
    assert value_in(draft, *DAMAGE) == 5


def test_input_outlives_the_end_of_its_draft(client, draft, editor):
    address = page_of(draft, *DAMAGE[:2])
    sent = form_of(client.get(address)) | {DAMAGE_INPUT: ["5"]}
    close_draft(draft_id=draft.pk, actor=editor)
    refused = client.post(address, sent)
    assert "Save in my draft" in refused.text
    client.post(f"/admin/edit/?resend&next={address}", form_of(refused), follow=True)
    assert value_in(Draft.objects.get(state="open"), *DAMAGE) == 5


def test_edit_lands_in_my_open_draft_and_never_in_one_in_review(client, published, editor):
    in_review = propose(editor, *DAMAGE, 9)
    edit = f"/admin/edit/?next={page_of(None, *DAMAGE[:2])}"
    landed = client.post(edit).url
    mine = Draft.objects.get(state="open")
    assert landed == client.post(edit).url == page_of(mine, *DAMAGE[:2])
    assert mine != in_review


def test_edit_never_lands_in_a_forgotten_restore(client, published, editor):
    release(editor, *DAMAGE, 9)
    restoring = restore_release(number=1, actor=editor)
    assert not client.post("/admin/edit/").url.startswith(f"/draft/{restoring.pk}/")


def test_a_number_in_free_json_does_not_turn_into_text_by_a_slip(client, draft, editor):
    address = with_extra_keys(draft, editor, "spin")
    sent = form_of(client.get(address))
    assert (
        "Put text in quotes" in client.post(address, sent | {"record:extra.0.value": "seven"}).text
    )
    client.post(address, sent | {"record:extra.0.value": "7,5"})
    assert value_in(draft, "projectiles", "pumpkin_seed", ("spin",)) == 7.5


def test_a_note_speaks_of_labels_and_not_of_keys(client, draft):
    address = page_of(draft, *DAMAGE[:2])
    sent = form_of(client.get(address)) | {"record.weaponId": "", f"{ACTION}.targets": "SELF"}
    text = client.post(address, sent).text
    assert "lacks “Name”" in text
    assert "has “Where”, which the game only reads when “Targets” is “Find new targets”" in text


def test_edit_does_not_lead_off_the_site(client, published):
    assert client.post("/admin/edit/?next=//example.com/").url.startswith("/draft/")


def test_save_and_publish_needs_no_reason_when_no_approval_does(client, draft, settings):
    address = page_of(draft, *DAMAGE[:2])
    assert "Save and publish" not in client.get(address).text
    settings.CONTENTDB_REQUIRED_APPROVALS = 0
    sent = form_of(client.get(address)) | {DAMAGE_INPUT: ["5"], "publish": [""]}
    response = client.post(address, sent, follow=True)
    assert value_in(None, *DAMAGE) == 5
    assert response.context["release"].unreviewed_reason == ""


def test_a_list_is_searched_filtered_and_sorted(client, published):
    def names(query):
        entries = client.get(f"/admin/weapons/weapon/?{query}").context["entries"]
        return [entry.record.name for entry in entries]

    assert names("q=downPOUR") == ["Watering Can"]
    assert names("attack=advanced&sort=name") == ["Jalapeño Mortar", "Watering Can"]
    assert names("sort=-basic-cost")[0] == "Compost Catapult"


def test_a_warning_shows_on_the_record_the_list_and_the_problems_page(
    client, draft, editor, settings
):
    change(draft, editor, *DAMAGE[:2], ("mustExecuteInOrder",), True)
    root = f"/draft/{draft.pk}/admin/"
    pages = [page_of(draft, *DAMAGE[:2]), f"{root}problems/"]
    assert all("no-effect" in client.get(page).text for page in pages)
    assert len(client.get(f"{root}weapons/weapon/?problems=with warnings").context["entries"]) == 1
    settings.CONTENTDB_IGNORE = {"no-effect"}
    assert not any("no-effect" in client.get(page).text for page in pages)


def test_autocomplete_stays_within_the_draft(client, draft, editor):
    change(draft, editor, "effects", "sticky_sap", ("name",), "sticky_resin")
    other = open_draft(actor=editor)
    address = "admin/names/?kind=effects&written={}&called={}&q=STI"
    found = [client.get(f"/draft/{d.pk}/{address}").context["options"] for d in (draft, other)]
    assert [[o[0] for o in each] for each in found] == [["sticky_resin"], ["sticky_sap"]]


def test_the_delete_page_lists_what_uses_a_record(client, draft):
    uid = content_in(draft).named("effects", "underground").uid
    address = f"/draft/{draft.pk}/admin/skills/effect/delete/?uid={uid}"
    assert "cannot be deleted" in client.get(address).text
    client.post(address, {uid: content_in(draft).get("effects", uid).version})
    assert content_in(draft).get("effects", uid)
