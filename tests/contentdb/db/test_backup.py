import errno
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.making import upload, weapon

DUMP = [
    "dumpdata",
    "auth",
    "accounts",
    "content",
    "weapons",
    "skills",
    "mutations",
    "releases",
    "review",
]

START_A_LINE = """
from apps.accounts.users import command_line_user
from apps.releases.lines import start_line
start_line(name="1.0", number=1, actor=command_line_user())
"""


@pytest.fixture
def archive(unused, tmp_path):
    """Of the demo, which is always on SQLite, and has drafts, comments and a verdict."""
    unused.run("token", "create", "--demo", "--user", "demo-designer")
    unused.run("backup", "--demo", tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_everything_moves_to_another_database_and_works_there(
    archive, unused, installation, tmp_path
):
    installation.run("restore", archive)
    original = unused.manage(*DUMP, DJANGO_SETTINGS_MODULE="contentdb.settings.demo").stdout
    assert "Is one more coin enough" in original
    assert sorted(installation.manage(*DUMP).stdout.split("}, {")) == sorted(original.split("}, {"))
    (tmp_path / "a.json").write_bytes(upload([weapon()]).data)
    assert "release 2" in installation.run("import", tmp_path / "a.json", "--publish").stdout
    assert "has users or content" in installation.run("restore", archive, code=3).stderr
    installation.manage("shell", "-c", START_A_LINE)
    fixed = installation.run("import", tmp_path / "a.json", "--publish", "--line", "1.0")
    assert "release 3 on line 1.0" in fixed.stdout
    installation.run("backup", archive)
    elsewhere = {"DATABASE_URL": "", "CONTENTDB_HOME": str(tmp_path / "back")}
    unused.run("restore", archive, **elsewhere)
    assert unused.run("verify", **elsewhere).stdout == "Verified 3 releases.\n"
    unused.run("export", "--line", "1.0", "--out", tmp_path / "fixed", **elsewhere)
    assert "Fork" in (tmp_path / "fixed/attacks.json").read_text()


def test_a_backup_of_users_alone_is_restored_and_takes_drafts(installation, unused, tmp_path):
    unused.run("user", "add", "maria", "--role", "editor")
    unused.run("backup", tmp_path / "users.zip")
    installation.run("restore", tmp_path / "users.zip")

    installation.run("user", "add", "olga", "--role", "viewer")
    assert installation.run("user", "list").stdout.startswith("maria\teditor")
    (tmp_path / "a.json").write_bytes(upload([weapon()]).data)
    assert "release 1" in installation.run("import", tmp_path / "a.json", "--publish").stdout


def test_a_backup_travels_through_a_pipe(installation, unused):
    unused.run("user", "add", "maria", "--role", "editor")
    command, pipe = [sys.executable, "-m", "contentdb"], subprocess.PIPE
    with subprocess.Popen([*command, "backup", "-"], env=unused.env, stdout=pipe) as backup:
        restore = [*command, "restore", "-"]
        subprocess.run(restore, env=installation.env, stdin=backup.stdout, check=True)

    assert backup.returncode == 0
    assert installation.run("user", "list").stdout.startswith("maria\teditor")


def test_another_users_archive_is_refused_with_the_way_round(contentdb, db, tmp_path, monkeypatch):
    def refuse(path, *mode):
        raise PermissionError(errno.EACCES, "Permission denied", path)

    (tmp_path / "theirs.zip").touch(mode=0)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)  # or root would read it all the same
        refusal = contentdb("restore", tmp_path / "theirs.zip", code=2).stderr
    assert "contentdb restore - < theirs.zip" in refusal


def test_a_damaged_archive_loads_nothing(archive, installation, tmp_path):
    data = archive.read_bytes()
    middle = zipfile.ZipFile(archive).getinfo("weapons_action.jsonl").header_offset + 150
    for damaged in (data[:-30], data[:middle] + b"????" + data[middle + 4 :]):
        (tmp_path / "damaged.zip").write_bytes(damaged)
        assert "is damaged" in installation.run("restore", tmp_path / "damaged.zip", code=1).stderr
    assert "is empty" in installation.run("backup", archive, code=3).stderr
    assert "Restored 1 release" in installation.run("restore", archive).stdout


def with_first_row(**values):
    def spoil(manifest, members):
        columns = manifest["tables"]["auth_user"]
        first, _, rest = members["auth_user.jsonl"].partition(b"\n")
        row = dict(zip(columns, json.loads(first), strict=True)) | values
        members["auth_user.jsonl"] = json.dumps([*row.values()]).encode() + b"\n" + rest

    return spoil


SPOILERS = [
    *(
        lambda manifest, members, wrong=wrong: manifest.update(wrong)
        for wrong in [
            {"migrations": []},
            {"migrations": [], "tables": {}},
            {"migrations": None},
            {"migrations": [[1, {}]]},
            {"tables": 7},
        ]
    ),
    lambda manifest, members: members.update({"auth_user.jsonl": b"7\n"}),
    with_first_row(username=None),
    with_first_row(date_joined={}),
    with_first_row(id="one"),
    with_first_row(id=10**30),
    with_first_row(id=999),
]


def test_a_malformed_manifest_or_row_gets_one_line(contentdb, transactional_db, admin, tmp_path):
    contentdb("backup", tmp_path / "good.zip")
    admin.delete()
    for spoil in SPOILERS:
        with zipfile.ZipFile(tmp_path / "good.zip") as good:
            members = {name: good.read(name) for name in good.namelist()}
        manifest = json.loads(members["manifest.json"])
        spoil(manifest, members)
        with zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
            for name, data in (members | {"manifest.json": json.dumps(manifest)}).items():
                bad.writestr(name, data)
        assert "is damaged" in contentdb("restore", tmp_path / "bad.zip", code=1).stderr


def test_verify_names_an_altered_row_and_repairs_it(installation, tmp_path):
    (tmp_path / "a.json").write_bytes(upload([weapon()]).data)
    installation.run("import", tmp_path / "a.json", "--publish")
    update = "UPDATE weapons_action SET damage = 7"
    script = f"from django.db import connection; connection.cursor().execute({update!r})"
    installation.manage("shell", "-c", script)
    found = "Published: Fork › jab › action 1: damage 1 → 7 (+600%)\n"
    assert installation.run("verify", code=1).stdout == found
    assert installation.run("verify", "--repair").stdout == f"Undid in {found}Verified 1 release.\n"
