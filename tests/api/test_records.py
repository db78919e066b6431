import json
from urllib.parse import quote

import pytest

from tests.acting import content_in
from tests.making import action, mutation, weapon


@pytest.fixture
def address(draft):
    return lambda kind, name: f"/api/v1/drafts/{draft.pk}/{kind}/{quote(name, safe='')}/"


def put(api, address, body, **headers):
    data = body if isinstance(body, str) else json.dumps(body)
    return api.put(address, data, "application/json", headers=headers)


@pytest.mark.parametrize(
    "name", ["T.H.O.R.", "Two words", "either/or", "two\nlines", "Éclair 火", "50% + #1?"]
)
def test_a_record_is_created_read_and_deleted_under_any_name(api, address, name):
    created = put(api, address("weapons", name), weapon(weaponId=...))
    read = api.get(created["Location"])
    assert (created.status_code, read.json()) == (201, weapon(name=name))
    assert (
        api.delete(address("weapons", name), headers={"If-Match": read["ETag"]}).status_code == 204
    )
    assert api.get(address("weapons", name)).status_code == 404


def test_an_existing_record_needs_its_current_etag(api, address):
    rake, body = address("weapons", "Garden Rake"), weapon(name="Garden Rake")
    etag = api.get(rake)["ETag"]
    assert api.get(rake, headers={"If-None-Match": etag}).status_code == 304
    assert put(api, rake, body).status_code == api.delete(rake).status_code == 428
    assert put(api, rake, body, if_match=etag).status_code == 200
    assert put(api, rake, body, if_match=etag).status_code == 412
    assert put(api, address("weapons", "Gone"), weapon(), if_match=etag).status_code == 412


def test_another_name_in_the_body_renames(api, address):
    read = api.get(address("mutations", "roots.tap"))
    body = read.json() | {"id": "roots.deep"}
    assert put(api, address("mutations", "roots.tap"), body, if_match=read["ETag"]).json() == body
    walking = api.get(address("mutations", "roots.walking")).json()
    assert walking["required"]["mutations"] == ["roots.deep"]


def test_putting_back_what_was_read_changes_nothing(api, address, draft):
    for record in content_in(draft):
        read = api.get(address(record.kind.slug, record.name))
        again = put(api, address(record.kind.slug, record.name), read.text, if_match=read["ETag"])
        assert (again.status_code, again["ETag"]) == (200, read["ETag"])
    assert not draft.workspace.log.exists()


@pytest.mark.parametrize(
    ("kind", "body", "status", "code"),
    [
        ("weapons", weapon(action(damage=2.7)), 422, "wrong-type"),
        ("weapons", weapon(action(skippable="yes")), 422, "wrong-type"),
        ("weapons", weapon(action(startingPoint="INHERIT")), 422, "no-starting-point"),
        ("weapons", weapon(name="Garden Rake"), 422, "duplicate-name"),
        ("weapons", [weapon()], 422, "wrong-type"),
        ("weapons", '{"weaponId": ', 400, "syntax"),
        ("weapons", "[" * 100, 413, "too-large"),
        ("sections", {"name": "Effects", "value": 1}, 422, "duplicate-name"),
        ("mutations", mutation(needs=["nothing"]), 422, "unknown-reference"),
    ],
)
def test_bad_content_gets_its_problems(api, address, kind, body, status, code):
    response = put(api, address(kind, "Fork"), body)
    assert (response.status_code, response.json()["problems"][0]["code"]) == (status, code)


def test_what_is_in_use_is_not_deleted(api, address):
    response = api.delete(address("effects", "underground"), headers={"If-Match": "*"})
    assert (response.status_code, "burrow" in response.json()["detail"]) == (409, True)


def test_lists_are_paginated_and_filtered(api, published):
    first = api.get("/api/v1/mutations/?family=peel&page_size=2").json()
    rest = api.get(first["next"]).json()["results"]
    assert [each["id"] for each in first["results"] + rest] == [
        "peel.waxy",
        "peel.bark",
        "peel.papery",
    ]
    assert api.get("/api/v1/skills/?search=sneeze&mechanic=multishoot").json()["count"] == 1
