import base64
import gzip
import hashlib
import io
import json
import zipfile

import pytest
from django.test import Client

from contentdb.demo.load import demo_files
from tests.acting import DAMAGE, api_as, change, logged_in, release
from tests.making import strictly

FILE = "/api/v1/export/attacks.json"


@pytest.fixture
def build(viewer):
    return api_as(viewer, "export")


def test_before_the_first_release_there_is_an_explanation_and_no_empty_game(build):
    response = build.get(FILE)
    assert (response.status_code, response["Content-Type"]) == (404, "application/problem+json")
    assert "Nothing has been released yet" in response.json()["detail"]


@pytest.mark.parametrize("accept", ["*/*", "text/html", "application/xml", "junk"])
def test_a_file_comes_back_by_value_whatever_is_accepted(published, build, accept):
    response = build.get("/api/v1/export/config.json", headers={"Accept": accept})
    assert strictly(response.json()) == strictly(json.loads(demo_files()[1].data))
    assert response["Contentdb-Release"] == "1"


@pytest.mark.parametrize("encoding", ["identity", "gzip, br", "gzip;q=0"])
def test_each_representation_has_its_own_digest_and_strong_etag(published, build, encoding):
    plain, headers = build.get(FILE), {"Accept-Encoding": encoding}
    response = build.get(FILE, headers=headers)
    is_gzipped = encoding == "gzip, br"
    assert (gzip.decompress(response.content) if is_gzipped else response.content) == plain.content
    assert (response["ETag"] != plain["ETag"]) == is_gzipped
    digest = base64.b64encode(hashlib.sha256(response.content).digest()).decode()
    assert response["Repr-Digest"] == f"sha-256=:{digest}:"
    assert build.get(FILE, headers=headers | {"If-None-Match": response["ETag"]}).status_code == 304


def test_head_has_the_headers_and_no_body(published, build):
    head, body = build.head(FILE), build.get(FILE).content
    assert (head.content, int(head["Content-Length"])) == (b"", len(body))


def test_only_a_pinned_release_is_cached_for_good(published, build, editor):
    first = build.get(FILE)
    release(editor, *DAMAGE, 9)
    pinned, latest = build.get(f"{FILE}?release=1"), build.get(FILE)
    assert first.content == pinned.content != latest.content
    assert pinned["Cache-Control"] == "private, max-age=31536000, immutable"
    assert latest["Cache-Control"] == "private, no-cache"


def test_a_304_needs_a_token_too(published, build):
    response = Client().get(FILE, headers={"If-None-Match": build.get(FILE)["ETag"]})
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


def test_a_draft_needs_the_read_scope_or_a_session(draft, build, viewer, editor):
    change(draft, editor, *DAMAGE, 9)
    address = f"{FILE}?draft={draft.pk}"
    assert build.get(address).status_code == 403
    for client in (api_as(viewer, "read"), logged_in(viewer)):
        assert client.get(address).json()[0]["basicAttack"]["actions"][0]["damage"] == 9


def test_the_bundle_holds_the_files_and_their_manifest_without_dates(published, build):
    manifest = build.get("/api/v1/export/").json()
    bundle = zipfile.ZipFile(io.BytesIO(build.get("/api/v1/export/bundle.zip").content))
    assert json.loads(bundle.read("manifest.json")) == manifest
    assert {member.date_time for member in bundle.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert len(manifest["files"]) == 4
    for file in manifest["files"]:
        assert hashlib.sha256(bundle.read(file["name"])).hexdigest() == file["sha256"]


@pytest.mark.parametrize(
    ("route", "status"),
    [
        ("export/?release=9", 404),
        ("export/?release=x", 400),
        (f"export/?release={10**30}", 400),
        ("export/?release=1&draft=1", 400),
        ("export/other.json", 404),
        (f"releases/{10**30}/", 404),
        ("weapons/a%00b/", 404),
        ("nothing", 404),
    ],
)
def test_a_wrong_request_gets_a_problem(published, editor, route, status):
    response = api_as(editor).get(f"/api/v1/{route}")
    assert (response.status_code, response.json()["status"]) == (status, status)
