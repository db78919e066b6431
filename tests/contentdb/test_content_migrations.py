"""A game app changes its shape through real migrations, each stage in a process of its own."""

import json

import pytest

from tests.contentdb.test_game_apps import blocks

SETTINGS = 'from contentdb.settings.base import *\nINSTALLED_APPS += ["potions"]\n'

POTION = """
from django.db import models
from contentdb.plugin import *

@constrained
class Potion(RecordRow):
    kind = "potions"
    strength = models.IntegerField()
"""
RECIPE = """
@constrained
class Recipe(RecordRow):
    kind = "recipes"
    minutes = models.IntegerField()
"""
KINDS = """
from contentdb.plugin import *
from potions.models import *

class PotionsFile(ListFormat):
    name = "potions.json"
    keys = [Column("name"), Column("strength")]
    kind = register_kind(StoredKind(Table(Potion, keys, name_key="name")))

register_format(PotionsFile())
"""
# The recipe, until now an extra key of its potion, becomes a record. The file stays as it was.
RECIPE_KIND = """
register_kind(StoredKind(Table(Recipe, [Column("name"), Column("minutes")], name_key="name")))

def render(self, content):
    potions = content.of("potions").values()
    recipes = {r.name: {"minutes": r.doc["minutes"]} for r in content.of("recipes").values()}
    return render_value([{**p.doc, "recipe": recipes[p.name]} for p in potions], "")

PotionsFile.render = render
"""
UPGRADE, MIGRATION = blocks("text")[:2]  # as the manual has them

START = """
import django, importlib, json
django.setup()
from django.contrib.auth.models import User
from django.core.management import call_command
from apps.accounts.users import add_user
from apps.content.storage.snapshots import forget_all
from apps.documents.diff.words import as_text, lines
from apps.releases.exports import export_content, export_release
from apps.releases.history import changes_between, content_at
from apps.releases.revisions import record_history
from tests.damage import find_damage
from apps.review.actions.drafts import close_draft, reopen_draft
from apps.review.actions.import_files import import_files
from apps.review.queries import export_draft
from apps.review.approvals import edits_since
from tests.acting import *
from tests.making import upload

def migrate(name=""):
    if name:
        call_command("makemigrations", "potions", name=name, verbosity=0, interactive=False)
        importlib.invalidate_caches()
    call_command("migrate", verbosity=0)

def exports():
    found = [export_content(content_at(n)) for n in (1, 2)] + [export_draft(n) for n in (3, 4, 5)]
    return [each.file("potions.json").sha256 for each in found]
"""
LIVE = """
migrate("initial")
eddie = add_user("eddie", "editor", "a long password")
rita = add_user("rita", "reviewer", "a long password")
file = [{"name": n, "strength": 1, "recipe": {"minutes": 5}} for n in ("Tonic", "Brew")]
import_files(actor=command_line_user(), uploads=[upload(file)], publish_reason="The start")
release(eddie, "potions", "Tonic", ("recipe", "minutes"), 6)
approve(propose(eddie, "potions", "Brew", ("recipe", "minutes"), 7), rita)
close_draft(draft_id=propose(eddie, "potions", "Tonic", ("recipe", "minutes"), 8).pk, actor=eddie)
outdated = approve(propose(eddie, "potions", "Brew", ("strength",), 2), rita)
change(outdated, eddie, "potions", "Brew", ("recipe", "minutes"), 9)
print(json.dumps(exports()))
"""
AFTER_THE_SPLIT = """
migrate()
rita, before = User.objects.get(username="rita"), exports()
reopen_draft(draft_id=4, actor=rita)
reopened, damage = exports(), list(find_damage())
approvers = [str(user) for user in publish_draft(draft_id=3, actor=rita).approvers.all()]
release(rita, "recipes", "Tonic", ("minutes",), 10)
uid = content_in().named("recipes", "Tonic").uid
history = record_history("recipes", uid, content_in().declared)
forget_all()
content_at(4), content_at(2)  # so that the older ones are reached from a newer one
print(json.dumps({
    "exports": [before, reopened, exports()],
    "damage": damage + list(find_damage()),
    "approvers": approvers,
    "history": [[r.release.number, *r.editors, *lines(r.change)] for r in history],
    "since": as_text(edits_since(get_draft(5).verdicts.get())),
}))
"""
AFTER_A_NEW_DEFAULT = """
migrate("mana")
draft = propose(User.objects.get(username="eddie"), "potions", "Tonic", ("strength",), 3)
print(json.dumps([as_text(changes_between(1, 2)), as_text(proposal_of(draft).changes)]))
"""


@pytest.fixture
def app(installation):
    folder = installation.folder / "potions"
    (folder / "migrations").mkdir(parents=True)
    for name in ("__init__.py", "migrations/__init__.py"):
        (folder / name).touch()
    (folder / "models.py").write_text(POTION)
    (folder / "kinds.py").write_text(KINDS)
    (folder / "settings.py").write_text(SETTINGS)
    installation.env["DJANGO_SETTINGS_MODULE"] = "potions.settings"
    installation.env["PYTHONDONTWRITEBYTECODE"] = "1"
    return folder


def test_a_record_is_split_and_then_gains_a_key(installation, app):
    def run(script):
        result = installation.python("-c", START + script)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    exports = run(LIVE)

    (app / "models.py").write_text(POTION + RECIPE)
    (app / "kinds.py").write_text(KINDS + RECIPE_KIND)
    run('call_command("makemigrations", "potions", name="recipe", verbosity=0); print(0)')
    (app / "migrations/0003_split.py").write_text(MIGRATION)
    (app / "upgrades.py").write_text(UPGRADE.replace("**recipe", '"minutes": 0'))
    assert "would change potions.json" in installation.python("-c", START + "migrate()").stderr

    (app / "upgrades.py").write_text(UPGRADE)
    assert run(AFTER_THE_SPLIT) == {
        "exports": [exports] * 3,
        "damage": [],
        "approvers": ["rita"],
        "history": [
            [4, "rita", "Tonic: minutes 6 → 10 (+67%)"],
            [2, "eddie", "Tonic: minutes 5 → 6 (+20%)"],
            [1, "command line", "Tonic: recipe added"],
        ],
        "since": "Brew: minutes 5 → 9 (+80%)\n",
    }

    (app / "models.py").write_text(f"{POTION}    mana = models.IntegerField(default=0)\n{RECIPE}")
    with_mana = KINDS.replace('Column("strength")', 'Column("strength"), Column("mana")')
    (app / "kinds.py").write_text(with_mana + RECIPE_KIND)
    old_notes, next_draft = run(AFTER_A_NEW_DEFAULT)
    assert old_notes == "Tonic: minutes 5 → 6 (+20%)\n"
    assert "Brew: mana not set → 0" in next_draft
