import io
import json
import zipfile
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from apps.documents.catalogue import render_files
from apps.review.models import Draft
from tests.acting import content_in, logged_in
from tests.adopting import adopt
from tests.making import action, weapon

BEASTS = '[\n  {"id": "orc", "name": "Orc"}, // big\n  {"id": "elf", "name": "Elf"}\n]\n'
GAME = {
    "beasts.json": BEASTS,
    "maps/caves.json": '{"deep": {"beast": "orc"}, "wide": {"beast": "elf"}}',
    "world.json": '{"version": 1, "zones": [{"id": 1}, {"id": 2}], "gods": [{"id": 1}]}',
}


def send(user, files, address="/admin/files/", folder="", **fields):
    """As the page's script does. Without a folder, the files have no paths."""
    data = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
    paths = [[f"{folder}/{path}", len(each)] for path, each in data.items()]
    form = {"files": [SimpleUploadedFile(path, each) for path, each in data.items()], "adopt": "on"}
    form |= {"paths": json.dumps(paths)} if folder else {}
    return unescape(logged_in(user).post(address, form | fields, follow=True).text)


def found_in(user, files, **fields):
    return " ".join(send(user, files, "/admin/files/found/", **fields).split())


def about(*names):
    return " ".join(["read", *names])


def layout(*choice):
    return json.dumps(choice)


def drafted():
    return content_in(Draft.objects.get(state="open"))


def files_in(content):
    return {path: data.decode() for path, data in render_files(content).items()}


def test_the_page_says_what_it_found_and_stores_nothing(editor):
    text = found_in(editor, GAME, folder="data")
    assert "2 records: orc, elf" in text
    assert 'Refers to beasts <span class="muted">in beast<' in text
    assert "<strong>Zones</strong> · 2 records: 1, 2" in text
    assert not Draft.objects.exists()


def test_a_zip_is_adopted_with_its_paths_and_its_bytes(editor):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, text in GAME.items():
            archive.writestr(f"data/{path}", text)
    send(editor, {"data.zip": buffer.getvalue()})
    assert files_in(drafted()) == GAME


def test_a_releases_own_zip_changes_nothing(published, editor):
    bundle = logged_in(editor).get("/admin/releases/1/files/bundle.zip").getvalue()
    assert "The files change nothing" in send(editor, {"bundle.zip": bundle})


def test_each_guess_can_be_corrected(editor):
    answers = {
        about("world.json", "zones"): layout("unnamed", ""),
        about("world.json", "gods"): "rest",
        about("notes.json"): "out",
        "link maps-caves beasts": "",
    }
    send(editor, GAME | {"notes.json": "broken"}, folder="data", **answers)
    content = drafted()
    assert files_in(content) == GAME
    assert content.declared.shapes["world-zones"].naming == "number"
    assert "world-gods" not in content.kinds
    assert not content.named("maps-caves", "deep").refs


def test_a_file_like_a_built_in_one_is_read_as_that_unless_one_says_otherwise(editor):
    files = {"arms.json": json.dumps([weapon()])}
    assert "selected>The built-in attacks.json" in found_in(editor, files)
    send(editor, files, **{about("arms.json"): layout("named", "weaponId")})
    assert files_in(drafted()) == files


def test_a_file_without_its_folder_updates_the_namesake_that_it_resembles(editor):
    others = BEASTS.replace("orc", "ant").replace("elf", "bee")
    adopt({"hive/units.json": others, "wood/units.json": BEASTS})
    edited = BEASTS.replace('"Orc"', '"Ork"')
    send(editor, {"units.json": edited})
    assert files_in(drafted()) == {"hive/units.json": others, "wood/units.json": edited}


def test_one_new_file_can_bring_its_schema(editor):
    schema = {"items": {"properties": {"name": {"description": "As players see it."}}}}
    send(
        editor,
        {"beasts.json": BEASTS},
        schema=SimpleUploadedFile("s.json", json.dumps(schema).encode()),
    )
    assert drafted().declared.shapes["beasts"].by_name["name"].help == "As players see it."


def test_every_problem_is_shown_beforehand_and_stops_the_upload(editor):
    files = GAME | {"a.json": "[1,,]", "CON.json": "[]", "../up.json": "[]", "Beasts.json": "[]"}
    assert "4 errors would stop this upload" in found_in(editor, files, folder="data")
    assert "Nothing was imported. The content has 4 errors" in send(editor, files, folder="data")
    assert not Draft.objects.exists()


@pytest.mark.parametrize("paths", ['[["a/other.json", 1]]', '{"a": 1}', "[7]", "7"])
def test_paths_that_are_not_those_of_the_files_are_refused(editor, paths):
    assert "Choose the folder again" in send(editor, {"beasts.json": BEASTS}, paths=paths)


def test_a_folder_may_have_more_files_than_django_allows_by_default(editor):
    assert "Found in 150 files" in found_in(editor, {f"{n}.json": "{}" for n in range(150)})


def test_a_designer_adopts_a_folder_from_the_empty_home_page(browse, editor, tmp_path):
    for path, text in (GAME | {"icon.png": "", ".vscode/settings.json": "{"}).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    page = browse(editor)
    page.goto("/admin/")
    expect(page.get_by_text("Drop your game’s data folder here")).to_be_visible()
    page.get_by_label("Choose a folder").set_input_files(tmp_path)
    page.get_by_label("Refers to beasts").uncheck()
    expect(page.get_by_label("Refers to beasts", exact=True)).not_to_be_checked()
    page.get_by_role("combobox", name="beasts.json").select_option(label='Records named by "name"')
    expect(page.get_by_text("2 records: Orc, Elf")).to_be_visible()
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_text("Review the draft")).to_be_visible()
    assert files_in(drafted()) == GAME
    assert drafted().named("beasts", "Orc")


def test_upload_keeps_the_chosen_files_while_one_has_an_error(browse, editor, tmp_path):
    for name, text in {"bad.json": "{", "good.json": '{"a": 1}'}.items():
        (tmp_path / name).write_text(text)
    page = browse(editor)
    page.goto("/admin/files/")
    page.get_by_label("Choose a folder").set_input_files(tmp_path)
    expect(page.get_by_text("1 error would stop this upload")).to_be_visible()
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_text("Nothing was uploaded")).to_be_in_viewport()
    page.get_by_role("combobox", name="bad.json").select_option(label="Leave this file out")
    expect(page.get_by_text("1 error would stop this upload")).to_be_hidden()
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_text("Review the draft")).to_be_visible()
    assert list(files_in(drafted())) == ["good.json"]


def test_a_crash_is_not_folded_away_among_the_warnings(editor):
    file = json.dumps([weapon(action(damage=10_001))])
    found = found_in(editor, {"attacks.json": file})
    assert "The files have 1 way to crash the game." in found
    assert "huge-number" in found.partition("<details>")[0]


def test_the_preview_names_what_the_upload_would_delete(published, editor):
    config = json.loads(render_files(content_in())["config.json"])
    assert "deletes" not in found_in(editor, {"config.json": json.dumps(config)})
    lost = config["characters"].pop()["name"]
    files = {"config.json": json.dumps(config)}
    assert f"what the files lack:</strong> the character {lost}." in found_in(editor, files, base=1)
    assert f"The files lack the character {lost}." in found_in(editor, files)


def test_the_page_says_what_an_upload_would_change_once_its_guesses_are_relaxed(editor):
    adopt({"beasts.json": BEASTS})
    text = found_in(editor, {"beasts.json": BEASTS.replace('"Orc"', "7")})
    assert "Relax the checks and upload" in text
    assert "The files change" in text
    assert "→ 7" in text


def test_upload_works_at_the_first_press_after_typing_a_release(browse, editor):
    adopt({"beasts.json": BEASTS})
    page = browse(editor)
    page.goto("/admin/files/")
    edited = BEASTS.replace("Orc", "Ork").encode()
    file = {"name": "beasts.json", "mimeType": "application/json", "buffer": edited}
    page.set_input_files("[name=files]", file)
    expect(page.get_by_text("The files change")).to_be_visible()
    with page.expect_response("**/found/"):
        page.get_by_label("Edited copy of release").fill("1")
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_text("Imported 1 changed record")).to_be_visible()
