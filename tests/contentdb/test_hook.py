import json
import shlex
from pathlib import Path

import pytest
import yaml

from contentdb.demo.load import demo_files

(HOOK,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())

pytestmark = pytest.mark.portable


@pytest.fixture
def commit(contentdb, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *staged, code=0: contentdb(*shlex.split(HOOK["entry"])[1:], *staged, code=code)


def test_another_tools_config_passes_and_the_games_broken_one_does_not(commit):
    Path("config.json").write_text('{"port": 80, oops')
    commit("config.json")
    Path("config.json").write_text('{"skills": [], oops')
    commit("config.json", code=1)


def test_references_are_followed_into_files_that_are_not_staged(commit):
    config = next(file.data for file in demo_files() if file.name == "config.json")
    Path("config.json").write_bytes(config)
    Path("attacks.json").write_text("somebody else's trouble")
    skills = json.dumps(json.loads(config)["skills"])
    Path("skills.json").write_text(skills)
    commit("skills.json")
    projectile = json.loads(config)["projectiles"][0]["name"]
    Path("skills.json").write_text(skills.replace(f'"{projectile}"', '"gone"'))
    assert "unknown-reference" in commit("skills.json", code=1).stdout
