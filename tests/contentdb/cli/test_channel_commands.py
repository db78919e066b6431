import json
from types import SimpleNamespace

import pytest

from apps.channels.actions import promote
from apps.releases.exports import export_release
from apps.releases.lines import start_line
from apps.review.actions.drafts import open_draft
from tests.acting import DAMAGE, change, force, release, token_of

pytestmark = pytest.mark.portable


@pytest.fixture(autouse=True)
def _server(live_server, published, reviewer, monkeypatch, tmp_path):
    for damage in (20, 30):
        release(reviewer, *DAMAGE, damage)
    monkeypatch.setenv("CONTENTDB_URL", live_server.url)
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(reviewer))
    monkeypatch.chdir(tmp_path)


def test_promote_says_what_is_served_and_export_writes_it(contentdb, tmp_path):
    assert contentdb("promote", "live", 1).stdout == "Channel live serves release 1.\n"
    later = contentdb("promote", "live", 2, "--at", "2037-07-03 18:00+02:00").stdout
    assert "From 2037-07-03T16:00:00Z it will serve release 2." in later
    for wrong in ("", "Friday", "2020-01-01 10:00"):
        contentdb("promote", "live", 3, "--at", wrong, code=2)
    contentdb("export", "--out", ".", "--channel", "live")
    assert (tmp_path / "attacks.json").read_bytes() == export_release(1).file("attacks.json").data
    assert (
        "Did you mean live?" in contentdb("export", "--out", ".", "--channel", "liv", code=2).stderr
    )


def test_a_game_server_follows_its_channel(contentdb, reviewer, monkeypatch):
    promote(actor=reviewer, channel="live", number=2)
    create = ["token", "create", "--user", reviewer, "--channel"]
    contentdb(*create, "", code=2)
    assert (
        "only have the scope export" in contentdb(*create, "live", "--scope", "read", code=2).stderr
    )
    monkeypatch.setenv("CONTENTDB_TOKEN", contentdb(*create, "live").stdout)

    def pause(seconds):
        if not promote(actor=reviewer, channel="live", number=1):
            raise KeyboardInterrupt

    monkeypatch.setattr("contentdb.cli.commands.pull.time", SimpleNamespace(sleep=pause))
    lines = contentdb("pull", "--out", ".", "--channel", "live", "--watch").stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["Release 2", "Release 1"]
    contentdb("pull", "--out", ".", "--channel", "", code=3)
    contentdb("pull", "--out", ".", "--release", 3, code=3)


def test_a_hotfix_is_accepted_pulled_by_its_lock_and_missed(contentdb, reviewer, monkeypatch):
    start_line(name="1.0", number=1, actor=reviewer)
    force(change(open_draft(actor=reviewer, line="1.0"), reviewer, *DAMAGE, 60_000))
    refusal = contentdb("promote", "live", 4, code=1).stderr
    assert ("huge-number" in refusal, "add --accept-crashes" in refusal) == (True, True)
    contentdb("promote", "live", 4, "--accept-crashes")
    with monkeypatch.context() as game_server:
        game_server.setenv("CONTENTDB_TOKEN", token_of(reviewer, "export", "live"))
        contentdb("pull", "--out", ".", "--channel", "live")
        assert contentdb("pull", "--out", ".", "--locked").stdout.startswith("Release 4")
    assert "lacks the fix of release 4 on line 1.0" in contentdb("promote", "live", 3).stderr


def test_a_server_from_before_channels_is_not_believed(contentdb, receiver):
    receiver.respond = lambda path: (200, json.dumps({"release": 3, "files": []}).encode())
    result = contentdb("pull", "--out", ".", "--channel", "live", "--url", receiver.url, code=3)
    assert "does not know of channels" in result.stderr
