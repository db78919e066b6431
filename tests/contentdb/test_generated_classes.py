"""The manual's commands, with the real quicktype, on the sample game and an adopted one."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.acting import token_of
from tests.adopting import adopt
from tests.conftest import missing

pytestmark = pytest.mark.portable

ROOT = Path(__file__).parents[2]
ORCHARD = ROOT / "tests/cases/orchard"
COMMANDS = re.search(r"```bash\n(.*?)```", (ROOT / "docs/pipeline.md").read_text(), re.S)[1]
LOAD = """
const {Convert} = require("./Content.js");
const load = ([name, text]) => { try { return Convert["to" + name](text) } catch { return null } };
console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0)).map(load)));
"""


@pytest.fixture
def run(live_server, editor, tmp_path):
    if not (shutil.which("quicktype") and shutil.which("tsc")):
        missing("Run: npm install --global quicktype@26 typescript")
    variables = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "CONTENTDB_URL": live_server.url,
        "CONTENTDB_TOKEN": token_of(editor),
    }
    options = {"cwd": tmp_path, "env": variables, "text": True}
    return lambda *command, **more: subprocess.check_output(command, **options, **more)


def generate(run):
    compile_it = "tsc --strict --skipLibCheck --lib es2020 --module commonjs Content.ts"
    run("sh", "-ec", f"contentdb pull --out content\n{COMMANDS}{compile_it}")


def loaded(run, cases):
    """What the named classes make of each value; None where they refuse it."""
    texts = [(name, json.dumps(value)) for name, value in cases]
    return json.loads(run("node", "--eval", LOAD, input=json.dumps(texts)))


def exported(folder, classes):
    files = [(name, f) for glob, name in classes.items() for f in folder.glob(f"content/{glob}")]
    assert {name for name, _ in files} == set(classes.values())
    return [(name, json.loads(file.read_text())) for name, file in files]


def test_generated_classes_load_the_built_in_files(published, run, tmp_path):
    generate(run)
    classes = {"attacks.json": "Weapon", "skills.json": "Skill", "mutations.json": "Mutation"}
    cases = exported(tmp_path, classes | {"config.json": "ConfigJSON"})
    assert loaded(run, [*cases, ("Weapon", [{"weaponId": 7}])]) == [*(v for _, v in cases), None]

    code = (tmp_path / "Content.cs").read_text()
    names = re.findall(r"public (?:partial class|enum) (\w+)", code)
    assert {"Weapon", "Attack", "Action", "Range", "ActionTargets", "Hit"} <= set(names)
    assert not [name for name in names if re.search(r"Purple|Fluffy|Element$|\d$", name)]
    for line in ("Attack BasicAttack", "Attack[]? AdvancedAttacks", "long? Damage"):
        assert f"public {line} {{" in code
    assert "/// Tokens for each target." in code


def test_generated_classes_load_an_adopted_game(run, tmp_path):
    files = [path for path in ORCHARD.rglob("*.json") if path.parent.name != "lang"]
    adopt({path.relative_to(ORCHARD).as_posix(): path.read_bytes() for path in files})
    generate(run)
    classes = {"pests/*.json": "Pest", "items/*.json": "Item", "buildings.json": "Building"}
    cases = exported(tmp_path, classes | {"techs.json": "Tech", "fairs.json": "Fair"})
    mixed = json.loads((tmp_path / "content/autumn.json").read_text())
    cases += [(tag.title(), [r for r in mixed if r["type"] == tag]) for tag in ("item", "effect")]
    assert loaded(run, [*cases, ("Item", mixed)]) == [*(value for _, value in cases), None]
    assert "public PestDrop[] Drops {" in (tmp_path / "Content.cs").read_text()


def test_a_folder_without_game_files_has_no_schema(contentdb, tmp_path):
    assert "Pull into it first" in contentdb("schema", tmp_path, code=2).stderr
