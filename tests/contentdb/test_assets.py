"""Assets arrive with a folder, whichever way that does."""

import json
import shutil
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from apps.assets.files import NOT_FETCHED
from apps.assets.models import Picture
from apps.releases.exports import export_release
from apps.review.actions.drafts import close_draft, open_draft
from apps.review.models import Draft
from contentdb.cli.commands import push as push_command
from tests.acting import api_as, content_in, force, logged_in
from tests.assets.images import assets, hash_of, image
from tests.contentdb.folders import connect

CASES = Path(__file__).parents[1] / "cases"
COLOURS = {"rat": "red", "bat": "blue", "orc": "green", "spare": "white"}
ASSETS = {f"icons/{name}.png": hash_of(c) for name, c in COLOURS.items()} | {"hit.ogg": ""}
FOES = [{"name": name.upper() * 2, "icon": f"icons/{name}.png"} for name in ("rat", "bat", "orc")]
FILES = {f"icons/{name}.png": image(colour) for name, colour in COLOURS.items()} | {
    "foes.json": json.dumps(FOES).encode(),
    "hit.ogg": b"a sound",
    ".git/logo.png": image(),
}


@pytest.fixture
def folder(tmp_path):
    for path, data in FILES.items():
        (tmp_path / "game" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / path).write_bytes(data)
    return tmp_path / "game"


@pytest.fixture
def game(folder, contentdb, admin, monkeypatch):
    connect(monkeypatch, admin)
    contentdb("import", folder, "--adopt", "--publish")
    contentdb("pull", "--out", folder)
    return folder


def latest():
    return Draft.objects.latest("pk")


@pytest.mark.parametrize("command", ["import", "push"])
@pytest.mark.parametrize("is_zip", [False, True])
def test_a_command_adopts_them(folder, contentdb, admin, monkeypatch, command, is_zip):
    connect(monkeypatch, admin)
    (folder / "raw").mkdir()
    (folder / "raw/rat.png").write_bytes(image("black"))
    given = shutil.make_archive(folder, "zip", folder.parent, "game") if is_zip else folder
    said = contentdb(command, given, "--adopt", "--publish", "--exclude", "raw").output
    assert "New assets, which are not read as JSON: 4 .png files and hit.ogg." in said
    assert assets() == ASSETS
    assert Picture.objects.count() == 4
    assert list(export_release().files) == ["foes.json"]


def test_the_upload_page_takes_a_folder_and_prune_removes_what_it_lacks(editor):
    def upload(files, **options):
        sent = {path: data for path, data in files.items() if path != "hit.ogg"}
        form = {
            "files": [SimpleUploadedFile(Path(path).name, data) for path, data in sent.items()],
            "paths": json.dumps([[f"game/{path}", len(data)] for path, data in sent.items()]),
            "skipped": '["game/hit.ogg"]',
        }
        page = f"/draft/{draft.pk}/admin/files/"
        return logged_in(editor).post(page, form | {"adopt": "on"} | options, follow=True).text

    draft = open_draft(actor=editor)
    upload(FILES)
    fewer = {path: data for path, data in FILES.items() if "spare" not in path}
    assert "The files lack the asset icons/spare.png" in upload(fewer)
    assert assets(draft) == ASSETS
    upload(fewer, prune="on")
    assert ASSETS.keys() - assets(draft).keys() == {"icons/spare.png"}


def test_a_push_sends_only_what_has_changed_and_never_the_file_itself(game, contentdb, monkeypatch):
    sent, part = {}, push_command._asset_part
    monkeypatch.setattr(push_command, "_asset_part", lambda r, p: sent.setdefault(p, part(r, p)))
    (game / "icons/rat.png").write_bytes(image("black", (600, 600), "BMP"))
    (game / "icons/spare.png").unlink()
    (game / "song.ogg").write_bytes(bytes(10_000))
    contentdb("push", game)
    assert sent.keys() == {"icons/rat.png", "song.ogg"}
    assert sum(len(data) for _, (_, data) in sent.values()) < 1000
    changed = {path for path, _ in assets(latest()).items() ^ ASSETS.items()}
    assert changed == {"icons/rat.png", "icons/spare.png", "song.ogg"}
    force(latest())
    contentdb("pull", "--out", game)
    sent.clear()
    assert "Pushed 0 changed records" in contentdb("push", game).output
    assert not sent


def test_a_pushed_image_can_be_reverted_and_outlives_its_draft(game, contentdb, admin):
    for colour in ("black", "red", "pink"):
        (game / "icons/rat.png").write_bytes(image(colour))
        contentdb("push", game / "icons/rat.png")
        contentdb("pull", "--out", game)
        assert assets(latest()) == ASSETS | {"icons/rat.png": hash_of(colour)}
    close_draft(draft_id=latest().pk, actor=admin)
    contentdb("push", game, "--publish")
    assert assets()["icons/rat.png"] == hash_of("pink")


@pytest.mark.parametrize("has_lock", [True, False])
def test_an_older_folder_undoes_nobodys_images(game, contentdb, has_lock):
    other = shutil.copytree(game, game.with_name("other"))
    (game / "icons/rat.png").write_bytes(image("black"))
    (game / "icons/new.png").write_bytes(image())
    contentdb("push", game, "--publish")
    if not has_lock:
        (other / "contentdb.lock").unlink()
    contentdb("pull", "--out", other)
    assert (other / "icons/rat.png").read_bytes() == FILES["icons/rat.png"]
    (other / "icons/bat.png").write_bytes(image("pink"))
    contentdb("push", other, "--publish")
    new = {"rat": "black", "bat": "pink", "new": "red"}
    assert assets() == ASSETS | {f"icons/{name}.png": hash_of(c) for name, c in new.items()}


def test_a_folder_without_its_images_deletes_none(game, contentdb):
    bare = game.with_name("bare")
    contentdb("pull", "--out", bare)
    (bare / "notes.txt").touch()
    contentdb("validate", bare)
    contentdb("push", bare, "--publish")
    (game / "icons/rat.png").write_bytes(NOT_FETCHED + b"github.com/spec/v1\n")
    contentdb("push", game, "--publish")
    (game / "icons/spare.png").unlink()
    contentdb("push", game / "foes.json", "--prune", "--publish")
    shutil.rmtree(game / "icons")
    assert "none of its images" in contentdb("push", game, "--overwrite", "--publish").output
    assert assets() == ASSETS | {"notes.txt": ""}


@pytest.mark.parametrize("command", ["validate", "push"])
@pytest.mark.parametrize("name", ["mouse.png", "Rat.png"])
def test_renaming_a_used_image_is_reported(game, contentdb, command, name):
    (game / "icons/rat.png").rename(game / "icons" / name)
    said = contentdb(command, game, code=1).output
    assert "missing-asset" in said
    assert ("letter case" in said) == (name == "Rat.png")
    (game / "foes.json").write_text(json.dumps(FOES).replace("rat.png", name))
    contentdb(command, game)


def test_the_slips_of_the_orchard_give_their_code(contentdb, admin, monkeypatch, tmp_path):
    connect(monkeypatch, admin)
    game = shutil.copytree(CASES / "orchard", tmp_path / "orchard")
    contentdb("push", game, "--adopt", "--publish")
    slips = json.loads((CASES / "orchard-slips.json").read_text())
    first, second = (slip for slip in slips if slip["code"] == "missing-asset")
    text = (game / first["file"]).read_text()
    for slip in first, second:
        (game / slip["file"]).write_text(text.replace(slip["old"], slip["new"], 1))
        for command in "validate", "push":
            assert "missing-asset" in contentdb(command, game, code=1).output


def test_excluding_removes_them_until_that_is_taken_back(game, contentdb):
    contentdb("push", game, "--exclude", "*.ogg", "--publish")
    assert "hit.ogg" not in assets()
    contentdb("push", game, "--exclude", "!*.ogg", "--publish")
    assert assets() == ASSETS


def test_no_request_renames_an_asset(game, editor):
    draft = open_draft(actor=editor)
    client, route = api_as(editor), f"/api/v1/drafts/{draft.pk}/game_assets/icons/rat.png/"
    version = {"If-Match": client.get(route).headers["ETag"]}
    answer = client.put(route, {"name": "a.png"}, "application/json", headers=version)
    assert answer.status_code == 422
    assert assets(draft) == ASSETS


def test_pages_show_pictures_which_need_a_login(game, viewer):
    client, rat = logged_in(viewer), content_in().named("foes", "RATRAT")
    address = f"/admin/assets/asset/pictures/{hash_of('red')}.png"
    asset = f"/admin/assets/asset/{rat.doc['icon'].uid}/change/"
    for page in ("/admin/assets/asset/", asset, "/admin/records/foes/", "/admin/releases/1/"):
        text = client.get(page).text
        assert address in text
        assert "RATRAT" in text
    answer = client.get(address)
    assert answer["Content-Type"] == "image/png"
    assert answer["Cache-Control"] == "private, max-age=31536000, immutable"
    assert Client().get(address).status_code == 302


def test_review_sums_up_many_assets_and_shows_a_changed_one(game, contentdb, viewer):
    for number in range(30):
        (game / f"{number}.ogg").touch()
    (game / "icons/rat.png").write_bytes(image("black"))
    contentdb("push", game)
    text = logged_in(viewer).get(f"/admin/drafts/{latest().pk}/", follow=True).text
    assert "30 assets" in text
    assert text.count('class="card change"') == 1
    assert text.index(hash_of("red")) < text.index(hash_of("black"))
