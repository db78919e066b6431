"""What each released version stored opens whole. tests/released has an archive from each."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

VERSIONS = sorted((Path(__file__).parents[1] / "released").glob("version-*"))

LOAD_WITHOUT_UPGRADING = """
import pathlib, sys, django
django.setup()
from contentdb.db.backups import load_archive
load_archive(pathlib.Path(sys.argv[1]))
"""


def hashes(client, names, **query):
    files = {name: client.get(f"/api/v1/export/{name}", params=query) for name in names}
    return {name: sha256(file.content).hexdigest() for name, file in files.items()}


def from_a_backup(installation, archive):
    installation.run("restore", archive)


def from_a_database(installation, archive):
    installation.home.mkdir()
    result = installation.python("-c", LOAD_WITHOUT_UPGRADING, archive)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("arrive", [from_a_backup, from_a_database])
@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
def test_an_upgrade_loses_nothing(unused, version, arrive):
    expected = json.loads((version / "expected.json").read_text())
    arrive(unused, version / "backup.zip")
    server = unused.serve()
    client = server.client(expected["token"])

    for number, files in expected["releases"].items():
        assert hashes(client, files, release=number) == files
    for draft, files in expected["drafts"].items():
        for ours in ("manifest.json", "bundle.zip"):  # a draft's has today's declarations
            files.pop(ours, None)
        assert hashes(client, files, draft=draft) == files
    for source in ("line", "channel"):
        for name, number in expected.get(f"{source}s", {}).items():
            files = expected["releases"][str(number)]
            assert hashes(client, files, **{source: name}) == files
    assert unused.run("verify").stdout == f"Verified {len(expected['releases'])} releases.\n"

    shutil.copy(version / "contentdb.lock", unused.folder)
    access = {"CONTENTDB_URL": server.url, "CONTENTDB_TOKEN": expected["token"]}
    unused.run("pull", "--out", ".", "--locked", **access)
    pulled = sha256((unused.folder / "config.json").read_bytes()).hexdigest()
    assert pulled == expected["releases"]["3"]["config.json"]

    closed, approved = expected["closed"], expected["approved"]
    assert client.post(f"/api/v1/drafts/{closed}/reopen/").json()["state"] == "open"
    files = expected["drafts"][str(closed)]
    assert hashes(client, files, draft=closed) == files

    comments = client.get(f"/api/v1/drafts/{approved}/comments/").json()["results"]
    assert [comment["text"] for comment in comments] == ["Why?", "She dies too soon."]
    release = client.post(f"/api/v1/drafts/{approved}/publish/").json()["release"]
    assert client.get(f"/api/v1/releases/{release}/").json()["approvers"] == ["sample-reviewer"]
    config = expected["drafts"][str(approved)]["config.json"]
    assert hashes(client, ["config.json"]) == {"config.json": config}

    token = unused.run("token", "create", "--user", "sample-reviewer", "--scope", "write").stdout
    client.headers["Authorization"] = f"Bearer {token.strip()}"
    assert client.post("/api/v1/lines/", json={"name": "1.0", "from": 1}).status_code == 201
    carried = client.post("/api/v1/releases/2/carry/", json={"line": "1.0"}).json()["id"]
    first, second = expected["releases"]["1"], expected["releases"]["2"]
    assert hashes(client, first, line="1.0") == first
    assert hashes(client, ["attacks.json"], draft=carried).items() <= second.items()
    unused.run("verify")
