"""The commands of docs/tutorial.md, taken from the page and run in its order."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/tutorial.md").read_text()
START, FIRST_PULL, COLLEAGUE, SECOND_PULL, OWN_GAME, OWN_FOLDER = re.findall(
    r"```sh\n(.*?)```", PAGE, re.S
)
(SHOWN,) = re.findall(r"```text\n(.*?)```", PAGE, re.S)
DEMO = "contentdb.settings.demo"

IN_THE_BROWSER = """
from django.contrib.auth.models import User
from apps.review.actions.publish import publish_draft
from tests.acting import approve, propose

admin, colleague = (User.objects.get(username=name) for name in ("admin", "colleague"))
draft = propose(admin, "market-stalls", "tool_shed", ("stock", 1, "price"), 25)
approve(draft, colleague)
publish_draft(draft_id=draft.pk, actor=colleague)
"""


class Terminal:
    """Keeps its variables from one script to the next, and serves on a free port."""

    def __init__(self, installation):
        self.installation, self.url = installation, ""
        activate = installation.folder / ".venv/bin/activate"
        activate.parent.mkdir(parents=True)
        activate.write_text(f'export PATH="{Path(sys.executable).parent}:$PATH"')
        (installation.folder / "variables").touch()

    def run(self, script):
        script, serves, options = script.partition("contentdb serve")
        script = script.replace("http://127.0.0.1:8000", self.url)
        done = subprocess.run(
            ["sh", "-ec", f". ./variables\n{script}\nexport -p > variables"],
            cwd=self.installation.folder,
            env=self.installation.env,
            input="",
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        if serves:
            self.installation.stop_servers()
            self.url = self.installation.serve(*options.split()).url
        return done.stdout


def recipe_of(make_command):
    """Without the installing that comes before it."""
    target = make_command.removeprefix("make ").strip()
    makefile = (ROOT / "Makefile").read_text()
    return re.search(rf"^{target}:.*\n\t\$\(BIN\)/(.*) \$\(ARGS\)", makefile, re.M)[1]


def test_the_tutorial_leads_to_a_reviewed_change_and_then_to_the_readers_game(installation):
    for migrated in installation.home.glob("contentdb.sqlite3"):  # which spares the demo that
        shutil.copy(migrated, installation.home / "demo.sqlite3")
    terminal = Terminal(installation)

    terminal.run(recipe_of(START))
    assert "Release 1" in terminal.run(FIRST_PULL)
    terminal.run(COLLEAGUE)
    installation.manage("shell", "-c", IN_THE_BROWSER, DJANGO_SETTINGS_MODULE=DEMO)
    assert terminal.run(SECOND_PULL).endswith(SHOWN)

    game = shutil.copytree(ROOT / "contentdb/demo/own", installation.folder / "path/to/game/data")
    assert "Published release 1" in terminal.run(OWN_GAME)
    terminal.run(f"export CONTENTDB_URL={terminal.url}")  # the reader's has the same port again
    assert terminal.run(OWN_FOLDER) == "Release 1: the files are up to date.\nNo problems.\n"
    assert (game / "contentdb.lock").exists()
