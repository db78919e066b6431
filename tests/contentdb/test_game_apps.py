"""A team's own app, outside the package. The potions are those of docs/extending.md."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from apps.documents.refusals import WrongState
from contentdb.db.backups import write_backup
from contentdb.db.unloaded import require_game_apps
from tests.making import skill

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/extending.md").read_text()

VISIT = """
from django.test import Client
from apps.accounts.users import add_user
from apps.content.views.kind_admin import admin_of
from potions.models import Ingredient, Potion

client = Client()
client.force_login(add_user("eddie", "editor", "a password for tests"))
potions, uid = admin_of("potions"), Potion.objects.published().get().uid
for address in "/admin/", potions.address("changelist"), potions.address("change", uid):
    print(client.get(address).text)
print(client.get("/admin/balance/potions/").text)
print(Ingredient.objects.published().get().grams, "grams")
"""


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.M | re.S)


def add_app(installation, name, files):
    (installation.folder / name).mkdir()
    for path, text in {f"{name}/__init__.py": "", **files}.items():
        (installation.folder / path).write_text(text)
    installation.env["CONTENTDB_APPS"] = name  # `python -m` finds it in the current folder


def run_lines(installation, script):
    for program, *arguments in map(shlex.split, script.splitlines()):
        if program != "export":
            result = installation.python("-m", program.removesuffix("-admin"), *arguments)
            assert result.returncode == 0, result.stdout + result.stderr
            assert "contentdb.W" not in result.stderr or program == "django-admin"


def apply(installation, diff):
    for path, before, added in re.findall(r"^--- (.*)\n (.*\n)\+(.*\n)", diff, re.M):
        file = installation.folder / path
        file.write_text(file.read_text().replace(before, before + added))


def test_the_manuals_app_works_from_its_first_import_to_a_restore(installation, unused):
    files = {found[1]: text for text in blocks("python") if (found := re.match(r"# (\S+)", text))}
    add_app(installation, "potions", {**files, "potions.json": blocks("json")[0]})
    (tonic,) = json.loads(blocks("json")[0])
    script = blocks("sh")[0]
    run_lines(installation, script)

    shown = installation.python("-m", "django", "shell", "-c", VISIT)
    for words in ("/admin/potions/potion/", "Herbs", "Health restored", "per sip", "5 grams"):
        assert words in shown.stdout, shown.stderr

    apply(installation, blocks("diff")[0])
    run_lines(installation, script.splitlines()[1])
    faulty = [
        tonic | {"name": "Thin", "sips": 4},
        tonic | {"name": "Fake", "rarity": "rare"},
        tonic | {"name": "Dear", "price": 1000},
        tonic | {"name": "Wordy", "ingredients": [{"herb": "x" * 31, "grams": 1}]},
    ]
    (installation.folder / "faulty.json").write_text(json.dumps(faulty))
    report = installation.run("validate", "faulty.json", code=1).stdout
    for words in ("Thin has more sips", "Fake is rare, but weak", "999 or less", "over 30 char"):
        assert words in report

    for command in (["backup", "all.zip"], ["import", "potions.json"]):
        refusal = installation.run(*command, code=3, CONTENTDB_APPS="").stderr
        assert "has tables of potions, which CONTENTDB_APPS does not name" in refusal
    installation.run("backup", "all.zip")
    archive = installation.folder / "all.zip"
    assert "has tables of potions" in unused.run("restore", archive, code=1).stderr
    unused.folder, unused.env["CONTENTDB_APPS"] = installation.folder, "potions"
    unused.run("restore", archive)
    unused.run("verify")


def test_the_manuals_new_mechanic_is_stored_and_exported(unused):
    for folder in ("apps", "contentdb"):  # `python -m` prefers the current folder's
        shutil.copytree(ROOT / folder, unused.folder / folder)
    for name, opening, addition in [
        ("models.py", r"_COLUMNS.* = \{\n", re.search(r'`("Blink".*?)`', MANUAL)[1] + ",\n"),
        ("mechanics.py", r"MECHANIC = Table\(\s+models.Mechanic,\s+\[\n", blocks("text")[2]),
    ]:
        file = unused.folder / "apps/skills" / name
        file.write_text(re.sub(opening, rf"\g<0>{addition}", file.read_text()))
    run_lines(unused, "django-admin makemigrations skills")
    blink = [{"Blink": {"max_range": 300}}]
    (unused.folder / "skills.json").write_text(json.dumps([skill(mechanics=blink)]))
    unused.run("import", "skills.json", "--publish")
    unused.run("verify")
    unused.run("export", "--out", "out")
    assert json.loads((unused.folder / "out/skills.json").read_text())[0]["mechanics"] == blink


def test_an_unloaded_app_without_content_stops_only_a_backup(editor, tmp_path):
    MigrationRecorder(connection).record_applied("logins", "0001_initial")
    require_game_apps()
    with pytest.raises(WrongState, match=r"tables of logins.* A backup would leave them out"):
        write_backup(tmp_path / "all.zip")
    assert not (tmp_path / "all.zip").exists()


MISTAKES = {
    "gems/models.py": """
from django.db import models
from django.db.models import Q
from contentdb.plugin import *

@constrained
class Gem(RecordRow):
    kind = "gems"
    price = models.DecimalField(max_digits=5, decimal_places=2)
    found = models.DateField()
    weight = models.IntegerField()
    serial = models.IntegerField(unique=True, db_column="number")
    class Meta:
        constraints = [Rule("odd", OUT_OF_RANGE, when=Q(size__gte=3), text="is odd.")]

class Cut(Row):
    gem = models.ForeignKey(Gem, models.CASCADE)
    angle = models.IntegerField()
    class Meta:
        constraints = [Rule("flat", OUT_OF_RANGE, when=Q(angle__lte=0), text="is flat.")]

class Ore(RecordRow):
    kind = "ores"
""",
    "gems/kinds.py": """
from contentdb.plugin import *
from .models import Cut, Gem

keys = [Column("name"), Column("price"), Column("found"), Column("weight", absent=Absent.LEFT_OUT)]
register_kind(StoredKind(Table(Gem, [*keys, Values("cuts", Cut, "angle")], name_key="name")))
""",
    "gems/admin.py": """
from django.contrib import admin
from .models import Cut, Gem

admin.site.register(Gem, fields=["name"], list_display=["name", "serial"])
admin.site.register(Cut)
""",
}


def test_each_check_in_the_manual_finds_its_mistake_before_a_command_runs(unused):
    add_app(unused, "gems", MISTAKES)
    report = unused.run("user", "list", code=2).stderr
    found = re.findall(r"^(\S+): \(contentdb\.(\w+)\)", report, re.M)
    assert {code for _, code in found} == set(re.findall(r"`contentdb\.([EW]\d+)`", MANUAL))
    assert {place for place, code in found if code == "E001"} == {
        "gems.Gem.price",
        "gems.Gem.found",
    }
    assert ("gems.Gem.serial", "W003") in found
    assert not unused.home.exists()


STOCK = {
    "shop/models.py": """
from django.db import models
from contentdb.plugin import RecordRow, constrained

@constrained
class Ware(RecordRow):
    kind = "wares"

@constrained
class Pantry(RecordRow):
    kind = "pantries"

class Supplier(models.Model):
    name = models.TextField()
""",
    "shop/kinds.py": """
from contentdb.plugin import Column, StoredKind, Table, register_kind
from .models import Pantry, Ware

for model in Pantry, Ware:
    register_kind(StoredKind(Table(model, [Column("name")], name_key="name")))
""",
    "shop/admin.py": """
from django.contrib import admin
from .models import Supplier, Ware

admin.site.register([Supplier, Ware])
""",
}

VISIT_SHOP = """
from django.core.management import call_command
from django.test import Client
from apps.accounts.users import add_user

call_command("makemigrations", "shop", verbosity=0)
call_command("migrate", verbosity=0)
client = Client()
client.force_login(add_user("ada", "admin", "a password for tests"))
for model in "ware", "pantry", "supplier":
    address = f"/admin/shop/{model}/"
    print(address in client.get("/admin/").text, client.get(address).status_code)
assert "Pantries" in client.get("/admin/").text
"""


def test_a_stock_admin_or_none_gives_pages_that_the_home_page_leads_to(installation):
    add_app(installation, "shop", STOCK)
    shown = installation.python("-m", "django", "shell", "-v", "0", "-c", VISIT_SHOP)
    assert (shown.returncode, shown.stdout) == (0, "True 200\n" * 3), shown.stderr


def test_an_app_that_cannot_be_imported_is_one_line(unused):
    error = unused.run("schema", "attacks.json", code=2, CONTENTDB_APPS="nowhere").stderr
    assert error.startswith("Error: CONTENTDB_APPS names 'nowhere', which Python cannot import.")
