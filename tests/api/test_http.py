"""HTTP as clients and proxies speak it."""

from urllib.parse import urljoin

import pytest

from contentdb.web.visitors import visitor_address
from tests.acting import api_as

FILE = "/api/v1/export/attacks.json"


def test_an_etag_that_a_proxy_has_weakened_still_counts(draft, editor):
    api, address = api_as(editor), f"/api/v1/drafts/{draft.pk}/weapons/Pea Shooter/"
    read = api.get(address)
    weak = f"W/{read['ETag']}"
    assert api.get(address, headers={"If-None-Match": weak}).status_code == 304
    renamed = read.json() | {"name": "Pea Shooter", "description": "Weaker."}
    answers = [
        api.put(address, renamed, "application/json", headers={"If-Match": weak}) for _ in "12"
    ]
    assert [answer.status_code for answer in answers] == [200, 412]
    assert api.get(FILE, headers={"If-Match": f"W/{api.get(FILE)['ETag']}"}).status_code == 200


def test_an_exports_412_is_a_problem(published, viewer):
    response = api_as(viewer).get(FILE, headers={"If-Match": '"another"'})
    assert (response.status_code, response["Content-Type"]) == (412, "application/problem+json")


@pytest.mark.parametrize("name", [".", "..", "x/../y", "a?b#c%2F"])
def test_a_location_leads_to_its_record(draft, editor, name):
    api, weapons = api_as(editor), f"/api/v1/drafts/{draft.pk}/weapons/"
    record = api.get(f"{weapons}Pea Shooter/").json() | {"name": name}
    renamed = api.put(
        f"{weapons}Pea Shooter/", record, "application/json", headers={"If-Match": "*"}
    )
    location = renamed["Location"]
    assert api.get(urljoin(weapons, location)).json()["name"] == name


@pytest.mark.parametrize(
    ("proxy", "forwarded", "visitor"),
    [
        ("127.0.0.1", "::ffff:192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "198.51.100.1, 192.0.2.7:4711", "192.0.2.7"),
        ("*", "[2001:db8::1]:4711", "2001:db8::"),
        ("*", "2001:db8:0:7::1", "2001:db8:0:7::"),
        ("*", "unknown", "127.0.0.1"),
        ("192.0.2.1", "192.0.2.7", "127.0.0.1"),
        ("", "192.0.2.7", "127.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_names_the_visitor(rf, settings, proxy, forwarded, visitor):
    settings.CONTENTDB_TRUSTED_PROXY = proxy
    assert visitor_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == visitor
