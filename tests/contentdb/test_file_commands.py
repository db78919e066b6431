import json

import pytest

from apps.releases.exports import export_release
from tests.acting import COOLDOWN, value_in
from tests.making import action, upload, weapon


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, value):
        (tmp_path / name).write_bytes(upload(value).data)
        return name

    return write


def test_validate_shows_the_line_with_a_caret_and_a_count(contentdb, write):
    result = contentdb("validate", write("a.json", [weapon(action(damage=0))]), code=1)
    assert result.stdout.splitlines() == [
        "a.json:8:11 error out-of-range: "
        "Fork › jab › action 1 has 0 for damage. Make it 1 or more.",
        '     8 |           "damage": 0,',
        "       |           ^",
        "1 error, 0 warnings.",
    ]


def test_validate_speaks_json_and_github(contentdb, write):
    file = write("a,b.json", [weapon(name="50%", zeal=1)])
    (problem,) = json.loads(contentdb("validate", file, "--format", "json").stdout)["problems"]
    assert list(problem) == [
        "severity",
        "code",
        "message",
        "file",
        "line",
        "column",
        "pointer",
        "record",
    ]
    annotation = contentdb("validate", file, "--format", "github").stdout
    assert annotation.startswith(
        "::warning file=a%2Cb.json,line=17,col=5,title=unknown-key::50%25 has"
    )


def test_a_warning_fails_only_when_strict_and_not_ignored(contentdb, write):
    file = write("a.json", [weapon(zeal=1)])
    contentdb("validate", file)
    contentdb("validate", file, "--strict", code=1)
    contentdb("validate", file, "--strict", "--ignore", "unknown-key")
    assert "Only warnings" in contentdb("validate", file, "--ignore", "syntax", code=2).stderr


def test_offline_commands_find_declarations_in_the_lock_and_touch_no_data_folder(unused):
    field = {"owner": "weapon", "key": "zeal", "type": "integer", "max": 3}
    lock = {"release": 1, "files": [], "declarations": {"fields": [field]}}
    (unused.folder / "contentdb.lock").write_text(json.dumps(lock))
    (unused.folder / "attacks.json").write_text(json.dumps([weapon(zeal=4)]))
    assert "out-of-range" in unused.run("validate", "attacks.json", code=1).stdout
    schema = json.loads(unused.run("schema", "attacks.json").stdout)
    assert schema["$defs"]["Weapon"]["properties"]["zeal"]["maximum"] == 3
    assert not unused.home.exists()


def test_diff_has_three_formats(contentdb, write):
    files = write("a.json", [weapon()]), write("b.json", [weapon(action(damage=2))])
    line = "Fork › jab › action 1: damage 1 → 2 (+100%)\n"
    assert contentdb("diff", *files).stdout == line
    assert contentdb("diff", *files, "--format", "markdown").stdout == f"## Weapons\n\n- {line}"
    assert (
        json.loads(contentdb("diff", *files, "--format", "json").stdout)["changes"][0]["record"]
        == "Fork"
    )


def test_import_publishes_and_export_writes_the_same_bytes(
    contentdb, write, tmp_path, transactional_db
):
    assert "Nothing has been released" in contentdb("export", "--out", "out", code=2).stderr
    contentdb("import", write("bad.json", [weapon(action(damage=0))]), "--publish", code=1)
    file = write("a.json", [weapon()])
    assert (
        contentdb("import", file, "--publish").stdout
        == "Published release 1, with 1 changed record.\n"
    )
    assert contentdb("import", file, "--publish").stdout == "Nothing changed.\n"
    contentdb("export", "--out", "out")
    written = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert written == {"attacks.json": export_release(1).file("attacks.json").data}
    assert contentdb("verify").stdout == "Verified 1 release.\n"


def test_a_sheet_goes_out_and_comes_back(contentdb, write, tmp_path, published, transactional_db):
    contentdb("sheet", "export", "skills", "s.csv")
    text = (tmp_path / "s.csv").read_bytes()
    bad = write("bad.csv", text.replace(b"seed_spit,,,700", b"seed_spit,,,soon"))
    assert "bad.csv D4: seed_spit: cooldown" in contentdb("sheet", "import", bad, code=1).stderr
    contentdb(
        "sheet", "import", write("s.csv", text.replace(b"spit,,,700", b"spit,,,5")), "--publish"
    )
    assert value_in(None, *COOLDOWN) == 5


def test_validate_marks_a_crash_and_fails_on_it_only_when_told_to(contentdb, write, settings):
    file = write("a.json", [weapon(action(damage=10_001))])
    text = contentdb("validate", file, "--deny", "no-effect").stdout
    assert "warning huge-number: [crash] Fork" in text
    assert text.endswith("1 warning can crash the game.\n0 errors, 1 warning.\n")
    assert "::[crash] Fork" in contentdb("validate", file, "--format", "github").stdout
    assert "Denied: huge-number." in contentdb("validate", file, "--deny", "crash", code=1).stderr
    assert "Did you mean crash?" in contentdb("validate", file, "--deny", "crahs", code=2).stderr
    settings.CONTENTDB_DENY = {"huge-number"}
    contentdb("validate", file, "--ignore", "huge-number", code=1)


def test_validate_says_which_files_are_fine_only_after_conversion(contentdb, write):
    slip, broken = weapon(action(damage="2")), weapon(action(damage=0), name="Spoon")
    files = write("a.json", [slip]), write("b.json", [slip, broken]), write("c.json", [weapon()])
    lines = contentdb("validate", *files, code=1).stdout.splitlines()
    assert [line[:6] for line in lines if "fine only after conversion" in line] == ["a.json"]
