import pytest
from django.test import Client

from tests.acting import DAMAGE, api_as, propose, release, value_in
from tests.making import action, upload, weapon


def post(api, route, body=None):
    return api.post(f"/api/v1/{route}", body or {}, "application/json")


def test_a_draft_goes_from_an_import_to_a_release_and_back(published, api, reviewer):
    rita = api_as(reviewer)
    created = post(api, "drafts/", {"title": "A fork"})
    draft = created["Location"].removeprefix("/api/v1/")
    imported = post(api, f"{draft}import/", upload([weapon(zeal=1)]).data).json()
    added = {"kind": "weapons", "record": "Fork", "action": "added", "fields": []}
    assert (created.status_code, imported["changes"]) == (201, [added])
    assert api.get(f"/api/v1/{draft}problems/").json()["problems"][0]["code"] == "unknown-key"
    digest = post(api, f"{draft}submit/").json()["digest"]
    assert post(api, f"{draft}publish/").status_code == 409
    assert post(api, f"{draft}approve/", {"digest": digest}).status_code == 403
    assert post(rita, f"{draft}approve/", {"digest": "other"}).status_code == 412
    assert post(rita, f"{draft}approve/").status_code == 400
    assert post(rita, f"{draft}approve/", {"digest": digest}).json()["approvers"] == ["rita"]
    assert post(api, f"{draft}publish/").json() == {"release": 2}
    assert post(api, f"{draft}close/").status_code == 409
    assert api.get("/api/v1/releases/2/changes/").json() == {"changes": [added]}
    assert api.get("/api/v1/releases/").json()["results"][0]["approvers"] == ["rita"]
    restoring = post(api, "releases/1/restore/").json()
    changes = api.get(f"/api/v1/drafts/{restoring['id']}/changes/").json()["changes"]
    assert changes == [added | {"action": "removed"}]


def test_a_conflict_is_listed_and_resolved_by_choosing(published, api, editor):
    draft = propose(editor, *DAMAGE, 9)
    release(editor, *DAMAGE, 5)
    refused = post(api, f"drafts/{draft.pk}/update/")
    (conflict,) = refused.json()["conflicts"]
    assert (refused.status_code, conflict["theirs"], conflict["mine"]) == (409, "5", "9")
    updated = post(api, f"drafts/{draft.pk}/update/", {"choices": {conflict["id"]: "theirs"}})
    assert (updated.json()["conflicts"], value_in(draft, *DAMAGE)) == ([], 5)


def test_a_comment_is_about_a_change_and_takes_replies(published, api, editor):
    route = f"drafts/{propose(editor, *DAMAGE, 9).pk}/comments/"
    about = {"record": "Pea Shooter", "path": "/basicAttack/actions/0/damage"}
    first = post(api, route, {"text": "Why?", **about}).json()
    post(api, route, {"text": "Fun.", "parent": first["id"]})
    assert first["subject"].endswith("damage 2 → 9 (+350%)")
    assert post(api, f"{route}{first['id']}/resolve/").json()["resolved_by"] == "eddie"
    listed = api.get(f"/api/v1/{route}").json()["results"]
    assert [(each["text"], each["parent"]) for each in listed] == [
        ("Why?", None),
        ("Fun.", first["id"]),
    ]


@pytest.mark.parametrize("media_type", ["application/json", "application/x-www-form-urlencoded"])
def test_an_import_reads_the_bytes_as_a_file(draft, api, media_type):
    data = upload([weapon(action(damage=0))]).data.decode().encode("utf-16")
    response = api.generic("POST", f"/api/v1/drafts/{draft.pk}/import/", data, media_type)
    found = [(each["code"], each["line"]) for each in response.json()["problems"]]
    assert (response.status_code, found) == (422, [("converted", 1), ("out-of-range", 8)])


def test_a_body_past_the_limit_is_a_413(draft, api, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    assert post(api, f"drafts/{draft.pk}/import/", [weapon()]).status_code == 413


def test_a_session_needs_its_csrf_token(published, editor):
    client = Client(enforce_csrf_checks=True)
    client.force_login(editor)
    assert post(client, "drafts/").status_code == 403
