import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from apps.releases.exports import export_release
from apps.releases.lines import start_line
from apps.review.models import Draft
from contentdb.client import server
from tests.acting import COOLDOWN, DAMAGE, change, force, release, token_of, value_in
from tests.adopting import adopt

RAKE = ("weapons", "Garden Rake", DAMAGE[2])


@pytest.fixture(autouse=True)
def out(live_server, published, editor, tmp_path, monkeypatch):
    monkeypatch.setenv("CONTENTDB_URL", live_server.url)
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(editor))
    monkeypatch.setattr(server, "PAUSES", (0, 0))
    return tmp_path / "content"


@pytest.fixture
def pull(contentdb, out):
    return lambda *options, code=0: contentdb("pull", "--out", out, *options, code=code)


def damage(out, index=0):
    return json.loads((out / "attacks.json").read_text())[index]["basicAttack"]["actions"][0][
        "damage"
    ]


def edit(out, index, value):
    weapons = json.loads((out / "attacks.json").read_text())
    weapons[index]["basicAttack"]["actions"][0]["damage"] = value
    (out / "attacks.json").write_text(json.dumps(weapons))
    return out / "attacks.json"


def contents(out):
    return {path.name: path.read_bytes() for path in out.iterdir()}


def test_pull_touches_only_what_changed_and_locked_goes_back(pull, out, editor):
    pull()
    first, untouched = contents(out), (out / "skills.json").stat()
    release(editor, *DAMAGE, 9)
    assert pull().stdout == "Release 2: updated attacks.json.\n"
    assert (damage(out), (out / "skills.json").stat().st_ino) == (9, untouched.st_ino)
    (out / "attacks.json").unlink()
    (out / "contentdb.lock").write_bytes(first["contentdb.lock"])
    pull("--locked")
    assert contents(out) == first


def test_a_file_that_the_release_lacks_is_said_to_be_removed(pull, draft):
    adopt({"tolls.json": "[1, 2]"}, draft)
    pull("--draft", draft.pk)
    assert pull().stdout == "Release 1: removed tolls.json.\n"


def test_local_edits_are_shown_and_kept_unless_forced(pull, out):
    pull()
    pull("--check")
    edit(out, 0, 7)
    assert "damage 2 → 7" in pull("--check", code=1).stdout
    assert "Local edits would be lost in attacks.json" in pull(code=1).stderr
    assert damage(out) == 7
    pull("--force")
    assert damage(out) == 2


def test_the_folder_that_was_imported_has_no_edits(contentdb, pull, out, viewer, monkeypatch):
    out.mkdir()
    weapons = json.loads(export_release(1).file("attacks.json").data)
    (out / "attacks.json").write_text("// Ours\n" + json.dumps(weapons, sort_keys=True))
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(viewer, "export"))
    pull(code=1)
    imported = contentdb("import", out / "attacks.json")
    assert imported.stdout == "Only notes were added. No record changed.\n"
    pull()
    assert (out / "attacks.json").read_bytes() == export_release(1).file("attacks.json").data


def test_a_refused_push_names_learn_which_fits_the_schemas_in_its_draft(contentdb, pull, out):
    pull()
    config = json.loads((out / "config.json").read_text())
    zones = config["game"]["zone_modifications"]
    zones.append(zones[0] | {"min_radius": 5.0})
    (out / "config.json").write_text(json.dumps(config))
    lesson = "the schema of game: zone_modifications › min_radius: type whole number → number."
    for command in ("import", "push"):
        refusal = contentdb(command, out / "config.json", code=1).stderr
        assert f"--learn, which fits:\n  {lesson}" in refusal
        assert f"Fitted {lesson}" in contentdb(command, out / "config.json", "--learn").stderr
    assert "Pushed 0 changed" in contentdb("push", out / "config.json").stderr
    force(Draft.objects.latest("pk"))
    pull()


def comment_on(out, name):
    file, line = out / "attacks.json", f'"weaponId": "{name}",'
    file.write_text(file.read_text().replace(line, f"{line} // too strong"))
    return file


def test_a_local_comment_is_not_overwritten_until_it_has_been_pushed(contentdb, pull, out, editor):
    pull()
    file = comment_on(out, "Pea Shooter")
    assert "Local edits would be lost in attacks.json" in pull(code=1).stderr
    assert "It has comments" in pull("--check", code=1).stdout
    assert "too strong" in file.read_text()
    assert "as 1 note, on Pea Shooter." in contentdb("push", file).stderr
    assert "Kept" not in contentdb("push", file).stderr
    release(editor, *DAMAGE, 9)
    pull()
    assert damage(out) == 9

    comment_on(out, "Garden Rake")  # the same words on another record are another comment
    pull(code=1)
    pull("--force")
    assert "too strong" not in file.read_text()


def test_an_adopted_files_comment_is_an_edit_like_any_other(pull, out, draft):
    adopt({"tolls.json": "[\n  1,\n  2\n]\n"}, draft)
    force(draft)
    pull()
    (out / "tolls.json").write_text("[\n  1, // cheap\n  2\n]\n")
    assert "lost in tolls.json" in pull(code=1).stderr


def test_a_first_pull_does_not_take_older_files_for_edits_to_push(pull, out, editor):
    pull()
    (out / "contentdb.lock").unlink()
    release(editor, *DAMAGE, 9)
    assert "pull with --release N first" in pull(code=1).stderr
    assert damage(out) == 2
    pull("--release", 1)
    pull()
    assert damage(out) == 9


def test_only_takes_paths_as_a_shell_completes_them(pull, out):
    pull("--only", "./attacks.json", ".\\config.json")
    assert set(contents(out)) == {"attacks.json", "config.json", "contentdb.lock"}
    assert "whole path within" in pull("--only", "content/attacks.json", code=2).stderr


def test_only_some_files_are_pulled_until_all_are_asked_for(contentdb, pull, out, draft):
    assert "has no atacks.json" in pull("--only", "atacks.json", code=2).stderr
    pull("--only", "attacks.json", "config.json")
    (out / "skills.json").write_text("not ours")
    for options in ([], ["--locked"], ["--check"], ["--draft", draft.pk]):
        pull(*options)
    assert set(contents(out)) == {"attacks.json", "config.json", "skills.json", "contentdb.lock"}
    assert (out / "skills.json").read_text() == "not ours"
    contentdb("push", edit(out, 1, 5))
    assert "mutations.json and skills.json" in pull("--all", "--force").stdout


def test_the_next_pull_mends_one_that_was_killed_between_two_renames(pull, out, editor):
    pull()
    names = set(contents(out))
    release(editor, *DAMAGE, 8)
    dying = (
        "import os, pathlib; from contentdb.cli import main;"
        "pathlib.Path.replace = lambda *paths: (os.replace(*paths), os._exit(9)); main()"
    )
    assert subprocess.run([sys.executable, "-c", dying, "pull", "--out", out]).returncode == 9
    assert damage(out) == 8
    assert list(out.glob(".*.tmp"))
    release(editor, *DAMAGE, 9)
    pull()
    assert (damage(out), set(contents(out))) == (9, names)


def test_watch_outlasts_an_open_file_and_replaces_a_read_only_one(pull, out, editor, monkeypatch):
    pull()
    release(editor, *DAMAGE, 9)
    (out / "attacks.json").chmod(0o444)
    pauses = []

    def replace_as_windows_does(source, target):
        if not pauses or not target.stat().st_mode & 0o200:
            raise PermissionError(13, "Access is denied", source, None, target)
        os.replace(source, target)  # noqa: PTH105

    def pause(seconds):
        if pauses:
            raise KeyboardInterrupt
        pauses.append(seconds)

    monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    monkeypatch.setattr("contentdb.cli.commands.pull.time", SimpleNamespace(sleep=pause))
    assert "Access is denied. Still watching." in pull("--watch").stderr
    assert (damage(out), (out / "attacks.json").stat().st_mode & 0o777) == (9, 0o444)


def test_help_pull_and_push_run_without_django_or_the_kinds(out):
    script = (
        "import sys; sys.modules['django'] = sys.modules['apps.documents.kinds'] = None;"
        "from contentdb.cli import main; main()"
    )
    for arguments in (["--help"], ["pull", "--out", out], ["push", out / "attacks.json"]):
        assert subprocess.run([sys.executable, "-c", script, *arguments]).returncode == 0


def test_a_checkout_with_crlf_is_no_edit(pull, out):
    pull()
    for name, data in contents(out).items():
        (out / name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert pull("--check", "--locked").stdout == "The files match release 1.\n"


def test_a_release_during_a_pull_does_not_mix_in(pull, out, editor, receiver):
    release(editor, *DAMAGE, 9)
    answers = {
        "": export_release(1).file("manifest.json").data,
        "bundle.zip?release=1": export_release(1).file("bundle.zip").data,
        "bundle.zip": export_release(2).file("bundle.zip").data,
    }
    receiver.respond = lambda path: (200, answers[path.removeprefix("/api/v1/export/")])
    pull("--url", receiver.url)
    assert damage(out) == 2


def test_a_passing_failure_is_retried_and_a_bad_download_changes_nothing(
    pull, out, editor, receiver
):
    pull()
    before = contents(out)
    release(editor, *DAMAGE, 9)
    manifest = (200, export_release(2).file("manifest.json").data)
    wrong, right = ((200, export_release(n).file("bundle.zip").data) for n in (1, 2))
    answers = [manifest, wrong] * 3 + [(503, b""), manifest, (200, b"cut"), manifest, right]
    receiver.respond = lambda path: answers.pop(0)
    assert "does not match its hash" in pull("--url", receiver.url, code=3).stderr
    assert contents(out) == before
    pull("--url", receiver.url)
    assert damage(out) == 9


def test_a_name_from_the_server_cannot_lead_out_of_the_folder(pull, receiver):
    manifest = {"release": 1, "files": [{"name": "../x.json", "sha256": ""}]}
    receiver.respond = lambda path: (200, json.dumps(manifest).encode())
    assert "not from contentdb" in pull("--url", receiver.url, code=3).stderr


def test_a_wrong_token_or_setting_gets_one_line(pull, monkeypatch):
    assert "CONTENTDB_URL" in pull("--url", "localhost", code=2).stderr
    assert "names no release" in pull("--locked", code=2).stderr
    monkeypatch.setenv("CONTENTDB_TOKEN", "wrong")
    assert "401: The token is unknown" in pull(code=3).stderr


def test_watch_rewrites_the_files_at_every_save(out, draft, editor):
    command = [sys.executable, "-m", "contentdb", "pull", "--out", out, "--watch"]
    with subprocess.Popen([*command, "--draft", str(draft.pk)], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            for value in (8, 9):
                change(draft, editor, *DAMAGE, value)
                assert b"updated attacks.json" in process.stdout.readline()
                assert damage(out) == value
        finally:
            process.kill()


def test_push_sends_only_my_changes_and_again_to_the_same_draft(contentdb, pull, out, editor):
    pull()
    release(editor, *DAMAGE, 9)
    address = contentdb("push", edit(out, 1, 5)).stdout
    assert contentdb("push", edit(out, 1, 6)).stdout == address
    draft = Draft.objects.get(state="open")
    assert address.endswith(f"/admin/drafts/{draft.pk}/\n")
    assert [value_in(draft, *each) for each in (DAMAGE, RAKE, COOLDOWN)] == [9, 6, 700]
    assert "Theirs: 9. Mine: 7." in contentdb("push", edit(out, 0, 7), code=1).stderr


def test_a_copy_of_a_draft_is_pushed_back_only_while_it_is_fresh(
    contentdb, pull, out, draft, editor
):
    pull("--draft", draft.pk)
    contentdb("push", edit(out, 1, 5))
    pull("--draft", draft.pk, "--force")
    change(draft, editor, *DAMAGE, 9)
    assert "has been saved since" in contentdb("push", edit(out, 1, 6), code=1).stderr
    assert (value_in(draft, *DAMAGE), value_in(draft, *RAKE)) == (9, 5)


def test_push_marks_a_warning_that_can_crash_the_game(out):
    out.mkdir()
    (out / "attacks.json").write_bytes(
        (Path(__file__).parents[1] / "cases" / "w-find-nobody.json").read_bytes()
    )
    command = [sys.executable, "-m", "contentdb", "push", out / "attacks.json"]
    assert (
        "may-find-nobody: [crash]" in subprocess.run(command, capture_output=True, text=True).stderr
    )


def test_a_push_to_something_else_gets_one_line(contentdb, pull, out, receiver):
    pull()
    result = contentdb("push", out / "attacks.json", "--url", receiver.url, code=3)
    assert "not from contentdb" in result.stderr


def test_a_bad_push_leaves_no_draft(contentdb, pull, out):
    pull()
    assert "attacks.json:1:" in contentdb("push", edit(out, 0, 0), code=1).stderr
    assert not Draft.objects.filter(state="open")


def test_the_shell_commands_of_the_pipeline_page_work(tmp_path, editor):
    release(editor, *DAMAGE, 9)
    page = (Path(__file__).parents[2] / "docs" / "pipeline.md").read_text()
    scripts = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    scripts += re.findall(
        r"^ *(?:- )?(?:run: )?(contentdb .*)",
        "".join(re.findall(r"```yaml.*?```", page, re.DOTALL)),
        re.M,
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    setup = "git init -q; git config user.name test; git config user.email test@example.com"
    script = "\n".join([setup, *scripts])
    variables = os.environ | {"PATH": path, "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=variables, check=True)
    assert script.count("--locked") >= 3
    assert (damage(tmp_path), damage(tmp_path / "content")) == (9, 2)


def test_a_checkout_of_a_line_pushes_to_that_line(pull, out, contentdb, editor, reviewer):
    release(editor, *DAMAGE, 9)
    start_line(name="1.0", number=1, actor=reviewer)
    pull("--line", "1.0")
    pull("--locked")
    assert (damage(out), json.loads((out / "contentdb.lock").read_text())["line"]) == (2, "1.0")
    contentdb("push", edit(out, 0, 3))
    assert force(Draft.objects.first()).line == "1.0"
    assert "There is no line" in pull("--line", "1.O", code=3).stderr
    pull("--release", 3)
    assert json.loads((out / "contentdb.lock").read_text())["line"] == "1.0"
    assert "leaves line 1.0 for main" in pull().stderr
    assert damage(out) == 9
