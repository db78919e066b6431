"""The commands of docs/importing.md, with real git and a bare repository."""

import json
import os
import re
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
import yaml

from apps.releases.models import Release
from tests.acting import release, token_of
from tests.adopting import adopt
from tests.contentdb.folders import files_in, foe, released, texts, values, write

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/importing.md").read_text()
(SCRIPT,) = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
GITHUB, GITLAB = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL))


def sh(script, folder, code=0, **variables):
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == code, done.stdout + done.stderr
    return done


class Team:
    def __init__(self, folder):
        self.folder, self.work, self.jobs = folder, folder / "work", count()
        sh("git init --bare --initial-branch main origin; git clone origin work", folder)
        (self.work / "ci").mkdir()
        (self.work / "ci/content.sh").write_text(SCRIPT)
        sh("git config user.name test; git config user.email test@example.com", self.work)
        sh("git checkout -B main; contentdb pull --out content", self.work)
        sh("git add .; git commit -m Start; git push -u origin main", self.work)

    def commit(self, rat, message="Tune the rat", push=True):
        write(self.work / "content", {"foes.json": [rat, foe("bat")]})
        sh(f"git commit -am '{message}'" + "; git push" * push, self.work)

    def run_job(self, code=0, crossed_after=""):
        """The programmer's next commit can arrive just after one of the job's commands."""
        job, command = self.folder / f"job-{next(self.jobs)}", GITLAB["release"]["script"][0]
        assert command == GITHUB["jobs"]["release"]["steps"][-1]["run"]
        sh(f"git clone origin {job}", self.folder)
        crossing = f"""contentdb() {{
            command contentdb "$@"
            [ "$1" != {crossed_after} ] || git -C ../work push
        }}; . ci/content.sh"""
        return sh(crossing if crossed_after else command, job, code)

    def rat(self):
        sh("git pull --ff-only", self.work)
        assert files_in(self.work / "content") == released()
        return values(released())["foes.json"][0]

    def tip(self):
        return sh("git rev-parse main", self.folder / "origin").stdout


@pytest.fixture
def team(live_server, admin, tmp_path, monkeypatch):
    monkeypatch.setenv("CONTENTDB_URL", live_server.url)
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(admin))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    adopt(texts({"foes.json": [foe("rat"), foe("bat")]}))
    return Team(tmp_path)


def test_a_pull_request_is_checked_and_released_and_a_release_comes_back(team, editor):
    (team.work / "content/foes.json").write_text("[\n{]")
    as_editor = {"CONTENTDB_TOKEN": token_of(editor)}
    report = sh(GITHUB["jobs"]["check"]["steps"][-1]["run"], team.work, 1, **as_editor).stdout
    assert report.startswith("::error file=content/foes.json,line=2")
    write(team.work / "content", {"foes.json": [foe("rat", "five"), foe("bat")]})
    sh(GITLAB["check"]["script"][0], team.work, 1, **as_editor)
    team.commit(foe("rat", 5), "Toughen the rat")
    sh(GITLAB["check"]["script"][0], team.work, **as_editor)
    assert json.loads((team.work / "problems.json").read_text()) == []
    short = team.tip()[:7]
    team.run_job()
    assert (team.rat(), Release.objects.first().title) == (
        foe("rat", 5),
        f"{short} Toughen the rat",
    )

    release(editor, "foes", "rat", ("speed",), 9)
    team.run_job()
    assert team.rat() == foe("rat", 5, 9)
    tip = team.tip()
    team.run_job()
    assert (team.tip(), Release.objects.count()) == (tip, 3)


def test_a_commit_that_is_reverted_with_its_lock_arrives(team, editor):
    release(editor, "foes", "rat", ("speed",), 9)
    team.run_job()
    assert team.rat() == foe("rat", speed=9)
    sh("git revert --no-edit HEAD; git push", team.work)
    release(editor, "foes", "rat", ("hp",), 7)
    team.run_job()
    assert team.rat() == foe("rat", 7)


def test_releases_and_commits_that_cross_lose_nothing(team, editor):
    release(editor, "foes", "rat", ("speed",), 9)
    team.commit(foe("rat", 5), push=False)
    team.run_job(crossed_after="pull")
    team.run_job()
    assert team.rat() == foe("rat", 5, 9)

    team.commit(foe("rat", 6, 9))
    team.commit(foe("rat", 5, 9), "Revert", push=False)
    team.run_job(crossed_after="push")
    assert values(released())["foes.json"][0] == foe("rat", 6, 9)
    team.run_job()
    assert team.rat() == foe("rat", 5, 9)

    release(editor, "foes", "rat", ("hp",), 7)
    team.commit(foe("rat", 8, 9))
    tip = team.tip()
    assert "Theirs: 7. Mine: 8." in team.run_job(code=1).stderr
    assert team.tip() == tip
