"""`push FOLDER` and `pull --merge`."""

import json
import shutil

import pytest

from apps.api.routes import imports
from apps.documents.catalogue import file_names
from apps.releases.lines import start_line
from apps.releases.models import Release
from apps.review.models import Draft, Import
from apps.review.views.upload_form import read_upload
from contentdb.client.locks import LOCK, hash_of, read_lock
from tests.acting import COOLDOWN, DAMAGE, content_in, force, release, token_of, value_in
from tests.adopting import TEXTS, adopt
from tests.contentdb.folders import connect, files_in, foe, released, texts, values, write

RAT, BAT, ORC = map(foe, ["rat", "bat", "orc"])
GAME = {
    "foes.json": [RAT, BAT],
    "deep/bosses.json": [{"name": "king", "crown": True}, {"name": "queen", "crown": True}],
    "deep/loot.json": [{"gold": 1}, {"gold": 2}],
}


@pytest.fixture
def out(admin, monkeypatch, tmp_path):
    connect(monkeypatch, admin)
    return tmp_path / "content"


@pytest.fixture
def pull(contentdb, out):
    return lambda *options, code=0: contentdb("pull", "--out", out, *options, code=code)


@pytest.fixture
def push(contentdb, out):
    return lambda *options, **more: contentdb("push", out, *options, **more)


@pytest.fixture
def game(pull):
    adopt(texts(GAME))
    pull()


def latest_draft():
    return Draft.objects.latest("pk")


def uncrown(editor):
    king = next(record for record in content_in() if "crown" in record.doc)
    release(editor, king.kind.slug, king.name, ("crown",), False)


def everything(out):
    return files_in(out), (out / LOCK).read_bytes()


def test_a_deletion_alone_is_pushed_and_no_pull_brings_the_file_back(game, out, push, pull):
    write(out, {"foes.json": None})
    push()
    assert "lost in foes.json" in pull(code=1).stderr
    force(latest_draft())
    pull()
    assert files_in(out).keys() == released().keys() == GAME.keys() - {"foes.json"}


def test_only_edited_files_travel_and_a_fresh_checkout_still_reverts(game, out, push, monkeypatch):
    pulled, sent = {path: (out / path).read_bytes() for path in ("foes.json", LOCK)}, []
    monkeypatch.setattr(imports, "read_upload", lambda f: sent.append(f) or read_upload(f))
    write(out, {"foes.json": [RAT, BAT, ORC]})
    push()
    assert len(sent) == 1
    for path, data in pulled.items():
        (out / path).write_bytes(data)
    push()
    assert len(sent) == 1
    assert not latest_draft().workspace.changes.filter(name="orc").exists()


def test_a_lock_from_another_server_does_not_pass_its_files_off_as_unchanged(game, out, push):
    before = hash_of((out / "foes.json").read_bytes())
    write(out, {"foes.json": [RAT, BAT, ORC]})
    after = hash_of((out / "foes.json").read_bytes())
    (out / LOCK).write_text((out / LOCK).read_text().replace(before, after))
    assert "foes.json is not as this server released it" in push(code=3).stderr


def test_a_file_that_is_made_anew_after_its_deletion_stays(game, out, push, pull):
    write(out, {"foes.json": None})
    push()
    force(latest_draft())
    adopt(texts({"foes.json": [ORC, foe("imp")]}))
    assert "Pushed 0" in push().stderr
    pull()
    assert values(files_in(out))["foes.json"] == [ORC, foe("imp")]


def test_only_what_is_gone_from_the_pushed_folder_is_deleted(game, out, contentdb):
    write(out, {"foes.json": None, "deep/loot.json": None})
    assert "Pushed 0" in contentdb("push", out / "deep/bosses.json").stderr
    contentdb("push", out / "deep", "--yes", "--publish")
    assert released().keys() == {"foes.json", "deep/bosses.json"}
    assert files_in(out).keys() == {"deep/bosses.json"}


def test_files_that_are_not_pulled_are_neither_deleted_nor_sent(game, out, push, pull, editor):
    release(editor, "foes", "rat", ("hp",), 9)
    pull("--only", "deep/loot.json")
    write(out, {"deep/bosses.json": None})
    report = push().stderr
    assert "Left out foes.json" in report
    assert "Pushed 0" in report


def test_a_file_that_is_not_pulled_takes_nothing_back(game, out, pull, contentdb, editor):
    pull("--only", "deep/loot.json")
    release(editor, "foes", "rat", ("hp",), 9)
    pull()
    write(out, {"foes.json": [RAT, foe("bat", 2)]})
    assert "not been pulling foes.json" in pull("--all", "--merge", code=1).stderr
    contentdb("push", out / "foes.json", "--publish")
    assert values(released())["foes.json"] == [foe("rat", 9), foe("bat", 2)]


def test_an_edit_is_not_merged_into_a_file_that_is_not_pulled(game, out, pull, contentdb):
    other = shutil.copytree(out, out.with_name("other"))
    pull("--only", "foes.json")
    write(other, {"foes.json": [BAT], "vermin.json": [RAT]})
    contentdb("push", other, "--publish")
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    assert "lost in vermin.json" in pull("--merge", code=1).stderr
    pull("--merge", "--all")
    assert values(files_in(out))["vermin.json"] == [foe("rat", 5)]


def test_pull_and_push_name_what_they_bring_back_and_skip(game, out, pull, push):
    (out / "foes.json").rename(out / "foes.jsn")
    assert pull().stdout == "Release 1: brought back the missing foes.json.\n"
    assert "New assets, which are not read as JSON: foes.jsn." in push().stderr


@pytest.mark.parametrize("command", ["push", "import"])
def test_a_dry_run_of_an_adoption_shows_kinds_and_not_records(out, contentdb, command):
    write(out, {"foes.json": [RAT, BAT]})
    said = contentdb(command, out, "--adopt", "--dry-run").stderr
    assert said.endswith("Would adopt foes.json.\nFoes, 2 records in foes.json: rat, bat.\n")


def test_deleting_most_files_asks_first_but_moving_them_does_not(game, out, push):
    (out / "deep").rename(out / "cave")
    assert "deep/loot.json has moved to cave/loot.json" in push("--publish").stderr
    shutil.rmtree(out / "cave")
    assert "This deletes 2 of 3 files" in push("--dry-run").stdout
    assert "add --yes" in push("--publish", code=1).stderr
    push("--publish", input="y\n")
    write(out, {"foes.json": None})
    push("--yes")
    assert file_names(content_in(latest_draft())) == []


@pytest.mark.parametrize("merges", [False, True])
def test_a_revert_arrives_and_no_pull_overwrites_it(game, out, push, pull, editor, merges):
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    push()
    draft = latest_draft()
    uncrown(editor)
    if merges:
        assert "Local changes stay in foes.json" in pull("--merge").stdout
    force(draft)
    write(out, {"foes.json": [RAT, BAT]})
    assert "lost in foes.json" in pull(code=1).stderr
    assert "Pushed 1 changed" in push().stderr
    pull(code=1)
    force(latest_draft())
    pull()
    assert values(released())["foes.json"] == [RAT, BAT]
    assert (files_in(out), read_lock(out).pushed) == (released(), None)


def test_pull_takes_a_published_push_with_later_changes(game, out, push, pull, editor):
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    push()
    force(latest_draft())
    release(editor, "foes", "rat", ("speed",), 9)
    pull()
    assert values(files_in(out))["foes.json"] == [foe("rat", 5, 9), BAT]


def test_publishing_counts_what_earlier_pushes_put_into_the_draft(game, out, push):
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    push()
    assert "Would publish 1 changed record." in push("--publish", "--dry-run").stdout
    assert "Published release 2, with 1 changed record." in push("--publish").stdout


def test_publishing_leaves_the_folder_equal_to_the_release(game, out, push, pull, editor):
    release(editor, "foes", "rat", ("speed",), 9)
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    assert "Published release 3" in push("--publish", "--title", "1a2b3c4 Tough rats").stdout
    assert Release.objects.get(pk=3).title == "1a2b3c4 Tough rats"
    assert values(files_in(out)) == GAME | {"foes.json": [foe("rat", 5, 9), BAT]}
    before = everything(out)
    push("--publish")
    pull("--force")
    assert (everything(out), Release.objects.count()) == (before, 3)


def test_only_an_admin_publishes(game, out, push, editor, monkeypatch):
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(editor))
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    push("--publish", code=3)
    assert (Draft.objects.count(), read_lock(out).pushed) == (1, None)


def test_a_conflict_changes_nothing_until_the_files_overwrite(game, out, push, pull, editor):
    release(editor, "foes", "rat", ("hp",), 9)
    write(out, {"foes.json": [foe("rat", 5), BAT], "deep/loot.json": None})
    before = everything(out)
    assert "Theirs: 9. Mine: 5." in pull("--merge", code=1).stderr
    assert "--overwrite" in push(code=1).stderr
    assert everything(out) == before
    push("--overwrite", "--publish")
    assert released() == files_in(out) == before[0]


def test_overwriting_one_file_leaves_the_others_their_base(game, out, contentdb, push, editor):
    uncrown(editor)
    write(out, {"foes.json": [foe("rat", 5), ORC]})
    contentdb("push", out / "foes.json", "--overwrite")
    write(out, {"foes.json": [foe("rat", 5), foe("orc", 2)]})
    push("--publish")
    assert values(released())["deep/bosses.json"][0]["crown"] is False


def test_a_dry_run_says_where_the_folder_stands_and_writes_nothing(game, out, push, editor):
    uncrown(editor)
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    before, result = everything(out), push("--dry-run", "--publish")
    assert result.stdout.splitlines() == [
        "The folder has release 1, which is behind release 2.",
        "Changed in contentdb since: deep/bosses.json.",
        "Edited here: foes.json.",
        "Would publish 1 changed record. Nothing was stored.",
    ]
    assert "hp 1 → 5" in result.stderr
    assert (everything(out), Draft.objects.count(), Import.objects.count()) == (before, 2, 1)


def test_merge_keeps_edits_moves_and_strangers(game, out, pull, editor, viewer, monkeypatch):
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(viewer, "export"))
    release(editor, "foes", "rat", ("speed",), 9)
    mine = {"old/foes.json": [foe("rat", "many"), BAT], "tool.json": [{"x": 1}]}
    write(out, mine | {"foes.json": None, "deep/loot.json": None})
    (out / "broken.json").write_text("{")
    pull("--merge")
    (out / "broken.json").unlink()
    mine["old/foes.json"][0]["speed"] = 9
    assert values(files_in(out)) == mine | {"deep/bosses.json": GAME["deep/bosses.json"]}
    assert (read_lock(out).release, Import.objects.count()) == (2, 1)


@pytest.mark.parametrize(
    ("theirs", "mine"),
    [
        ({"foes.json": None, "all.json": [RAT, BAT]}, {"all.json": [ORC]}),
        ({"foes.json": None}, {"foes.json": [RAT, BAT, ORC]}),
        (
            {"foes.json": None, "deep/bosses.json": [RAT, BAT, *GAME["deep/bosses.json"]]},
            {"foes.json": [RAT, BAT, ORC]},
        ),
    ],
    ids=["a new file where one has moved to", "a deleted file", "a file that has joined another"],
)
def test_a_record_for_a_file_that_has_given_way_is_refused(game, out, contentdb, theirs, mine):
    other = shutil.copytree(out, out.with_name("other"))
    write(other, theirs)
    contentdb("push", other, "--publish")
    write(out, mine)
    before = everything(out)
    contentdb("pull", "--out", out, "--merge", code=1)
    contentdb("push", out, "--adopt", code=1)
    assert everything(out) == before


def test_merge_names_a_file_that_cannot_be_read(game, out, pull):
    (out / "foes.json").write_text("")
    assert "foes.json:1:1 error syntax" in pull("--merge", code=1).stderr


def test_merge_stays_on_the_folders_line(game, out, pull, push, editor, admin):
    start_line(name="1.0", number=1, actor=admin)
    pull("--line", "1.0")
    release(editor, "foes", "rat", ("speed",), 9)
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    pull("--merge")
    push("--publish")
    assert (read_lock(out).line, read_lock(out).release) == ("1.0", 3)
    assert values(files_in(out))["foes.json"] == [foe("rat", 5), BAT]


def test_merge_loses_no_comment_of_a_built_in_file(published, out, pull, push, editor):
    pull()
    file = out / "attacks.json"
    file.write_text(f"// Ours\n{file.read_text()}")
    release(editor, *COOLDOWN, 900)
    pull("--merge")
    release(editor, *DAMAGE, 9)
    assert "lose the comments in attacks.json" in pull("--merge", code=1).stderr
    assert file.read_text().startswith("// Ours")
    push("--publish")
    assert files_in(out) == released()


def test_the_untouched_twin_of_an_edited_file_is_no_revert(published, out, pull, push):
    pull()
    file = out / "skills.json"
    file.write_text(file.read_text().replace('"cooldown_ms": 700', '"cooldown_ms": 900'))
    push()
    assert "Pushed 0" in push().stderr
    assert value_in(latest_draft(), *COOLDOWN) == 900


def test_a_use_of_a_deleted_record_is_an_error_and_no_conflict(published, out, pull, push, editor):
    adopt(TEXTS)
    pull()
    release(editor, *COOLDOWN, 900)
    weapons = json.loads((out / "attacks.json").read_text())
    write(out, {"attacks.json": [each for each in weapons if each["weaponId"] != "Garden Rake"]})
    assert "error unknown-reference" in push(code=1).stderr


def test_a_copy_of_a_draft_mirrors_into_it(game, out, pull, push):
    write(out, {"foes.json": [foe("rat", 5), BAT]})
    push()
    pull("--draft", latest_draft().pk)
    write(out, {"foes.json": [foe("rat", 6), BAT], "deep/loot.json": None})
    push("--publish")
    assert released() == files_in(out)
    assert (len(released()), read_lock(out).release) == (2, 2)


def test_the_game_remembers_what_to_leave_out(out, push, contentdb, tmp_path):
    write(out, GAME | {"tools/package.json": [1], "deep/a.schema.json": [2]})
    push("--adopt", "--publish", "--exclude", "tools", "--exclude", "*.schema.json")
    assert released().keys() == GAME.keys()
    contentdb("validate", out)
    other = shutil.copytree(out, tmp_path / "other", ignore=shutil.ignore_patterns(LOCK))
    assert "Left out deep/a.schema.json and tools" in contentdb("import", other, "--adopt").stderr
    write(out, {"deep/loot.json": None})
    push("--adopt", "--publish", "--exclude", "!tools", "--exclude", "deep/l*")
    assert released().keys() == {*GAME, "tools/package.json"}


@pytest.mark.parametrize("command", ["push", "import"])
def test_a_subfolder_without_a_lock_keeps_its_place(game, out, contentdb, command):
    (out / LOCK).unlink()
    write(out, {"deep/loot.json": [{"gold": 1}, {"gold": 3}], "deep/traps.json": [{"pit": 1}]})
    contentdb(command, out / "deep", "--adopt", "--publish")
    assert released() == files_in(out)
    assert not list(out.rglob(LOCK))


def test_annotations_name_the_file_as_the_repository_does(game, out, contentdb, monkeypatch):
    monkeypatch.chdir(out.parent)
    (out / "foes.json").write_text("[\n{]")
    check = ["push", "content", "--dry-run", "--format"]
    assert contentdb(*check, "github", code=1).stdout.startswith("::error file=content/foes.json,")
    (found,) = json.loads(contentdb(*check, "gitlab", code=1).stdout)
    assert found["location"] == {"path": "content/foes.json", "lines": {"begin": 2}}


def test_a_folder_keeps_its_encoding_its_dialect_and_its_own_manifest(contentdb, out, push, pull):
    tools = '[{"id": "łopata", "weight": 3}, {"id": "piła", "weight": 2}]'
    files = {"tools.json": tools.encode("cp1250"), "manifest.json": b'{"title": "Orchard"}'}
    out.mkdir()
    for name, data in (files | {"pl.properties": b""}).items():
        (out / name).write_bytes(data)
    assert "Name an encoding" in push("--encoding", "klingon", code=2).output
    said = push("--adopt", "--encoding", "Windows-1250", "--publish").output
    assert "as Windows-1250." in said
    assert "New assets, which are not read as JSON: pl.properties." in said
    assert content_in().named("tools", "łopata")
    pull()
    assert {name: (out / name).read_bytes() for name in files} == files
    contentdb("validate", out, "--strict")
    (out / "tools.json").write_bytes(files["tools.json"].replace(b"}]", b"},]"))
    assert "lenient-json" in contentdb("validate", out, "--strict", code=1).output
    push()
    pull("--draft", latest_draft().pk, "--force")
    assert (out / "manifest.json").read_bytes() == files["manifest.json"]
