import zipfile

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


def test_a_damaged_archive_loads_nothing(archive, installation, tmp_path):
    data = archive.read_bytes()
    middle = zipfile.ZipFile(archive).getinfo("weapons_action.jsonl").header_offset + 150
    for damaged in (data[:-30], data[:middle] + b"????" + data[middle + 4 :]):
        (tmp_path / "damaged.zip").write_bytes(damaged)
        assert "is damaged" in installation.run("restore", tmp_path / "damaged.zip", code=1).stderr
    assert "is empty" in installation.run("backup", archive, code=3).stderr
    assert "Restored 1 release" in installation.run("restore", archive).stdout
