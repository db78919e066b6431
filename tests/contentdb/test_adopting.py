"""Adopted files on the command line."""

import json

import pytest

from apps.review.models import Draft
from contentdb.client.locks import Lock
from tests.acting import content_in, force, release, token_of
from tests.adopting import SEASONS, STALLS, TEXTS, text_of


@pytest.fixture
def data(tmp_path):
    for path, text in {**TEXTS, ".tool/cache.json": "{"}.items():
        (tmp_path / "data" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data" / path).write_bytes(text.encode())
    return tmp_path / "data"


def rewrite(file, old, new):
    file.write_text(file.read_text().replace(old, new))
    return file


def test_a_folder_is_adopted_once_and_then_known(db, contentdb, data, tmp_path):
    assert "unknown-format" in contentdb("import", data, code=1).stderr
    adopted = contentdb("import", data, "--adopt", "--publish")
    assert f"Adopted {STALLS} and {SEASONS}." in adopted.stderr
    again = contentdb("import", rewrite(data / STALLS, "1.50", "1.750"), "--adopt", "--publish")
    assert "Adopted" not in again.stderr
    contentdb("export", "--out", tmp_path / "out")
    assert (tmp_path / "out" / STALLS).read_bytes() == (data / STALLS).read_bytes()


def test_a_file_to_adopt_is_not_said_to_lose_its_comments(contentdb, data):
    report = contentdb("validate", data / STALLS, code=1).stdout
    assert "import or push it with --adopt" in report
    assert "1 error, 0 warnings" in report


def test_a_game_moves_in_from_afar_and_is_checked_offline(
    live_server, published, editor, contentdb, data, monkeypatch
):
    monkeypatch.setenv("CONTENTDB_URL", live_server.url)
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(editor))
    contentdb("push", data, "--adopt")
    force(Draft.objects.first())
    contentdb("pull", "--out", data)
    release(editor, "weapons", "Garden Rake", ("weaponId",), "Hoe")
    assert f"attacks.json and {STALLS}" in contentdb("pull", "--out", data).stdout

    assert (
        "markup"
        in json.loads(contentdb("schema", data / STALLS).stdout)["$defs"]["Stall"]["required"]
    )
    contentdb("validate", data / STALLS)
    before = (data / STALLS).read_bytes()
    rewrite(data / STALLS, '"Hoe"', '"Spade"')
    assert f"{STALLS}:9:9 error unknown-reference" in contentdb("validate", data, code=1).stdout
    assert "“Hoe” → “Spade”" in contentdb("diff", "-", data / STALLS, input=before).stdout
    (data / STALLS).write_bytes(before)
    attacks = rewrite(data / "attacks.json", '"Hoe"', '"Spade"')
    assert STALLS in contentdb("validate", "--hook", attacks, code=1).stdout
    contentdb("pull", "--out", data, "--force")

    rewrite(data / STALLS, "between rounds", "at dawn")
    assert "Local edits" in contentdb("pull", "--out", data, code=1).stderr
    (data / "market" / "tolls.json").write_text("[1, 2]")
    contentdb("push", data / "market", "--adopt")
    pushed = content_in(Draft.objects.first())
    assert text_of(pushed, STALLS) == (data / STALLS).read_text()
    assert (text_of(pushed, "market/tolls.json"), text_of(pushed, SEASONS)) == (
        "[1, 2]",
        TEXTS[SEASONS],
    )
    (data / "stalls.json").write_text(TEXTS[STALLS])
    assert "unknown-format" in contentdb("push", data / "stalls.json", code=1).stderr
    assert "Pushed 0" in contentdb("push", data / "market").stderr


@pytest.mark.parametrize(
    "names", [["../a.json"], ["/a.json"], ["a\\..\\b.json"], ["a.json", "A.json"]]
)
def test_the_client_writes_no_path_that_is_unsafe(names):
    manifest = {"release": 1, "files": [{"name": name, "sha256": "0"} for name in names]}
    with pytest.raises(ValueError, match="not a manifest"):
        Lock.from_manifest(manifest)
