"""Which files get a picture, and which records show it."""

import io
import json

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from apps.assets import files
from apps.assets.files import asset_file, asset_files
from apps.assets.importing import lay_assets
from apps.assets.matching import picture_of
from apps.documents.content import Content
from apps.documents.refusals import Invalid
from tests.adopting import held
from tests.assets.images import hash_of, image


@pytest.mark.parametrize("suffix", ["png", "jpeg", "gif", "webp", "bmp", "tga", "dds"])
def test_a_large_image_becomes_a_small_png_which_gives_itself_again(suffix):
    file = asset_file(f"a.{suffix.upper()}", image(size=(512, 256), format=suffix))
    small = Image.open(io.BytesIO(file.png))
    assert (small.format, small.size) == ("PNG", (128, 64))
    assert asset_file(file.path, file.png) == file


def test_pixel_art_keeps_its_pixels_and_nothing_else():
    text = PngInfo()
    text.add_text("Author", "a secret")
    file = asset_file("a.png", image(pnginfo=text) + b"a tail")
    assert Image.open(io.BytesIO(file.png)).tobytes() == b"\xff\0\0\xff" * 256
    assert file == asset_file("a.png", image())


@pytest.mark.parametrize(
    ("path", "data"),
    [
        ("cut.png", image()[:50]),
        ("empty.png", b""),
        ("wide.png", image(size=(4097, 4096), compress_level=1)),
        ("heavy.png", image() + bytes(files.MAX_IMAGE_BYTES)),
        ("moving.gif", image(format="GIF", save_all=True, append_images=[Image.new("P", (9, 9))])),
        ("tiff.png", image(format="TIFF")),
        ("drawing.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ("hit.ogg", image()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_is_only_a_path(path, data):
    assert asset_file(path, data) == files.AssetFile(path)


def test_too_many_are_refused_with_the_way_out():
    with pytest.raises(Invalid) as refusal:
        asset_files((f"{number}.ogg", b"") for number in range(files.MAX_ASSETS + 1))
    assert "--exclude" in refusal.value.problems[0].message


def test_a_path_that_no_record_can_have_is_left_out_and_named():
    paths = ["../up.png", "/root.png", "x" * 201, "two\nlines.png", "\udc8c.png", "fine.png"]
    laid = lay_assets(Content(), asset_files((path, b"") for path in paths), (), ())
    assert [record.name for record in laid.content] == ["fine.png"]
    assert laid.notes[0].startswith("Left out ../up.png, /root.png")


def shown(names, paths):
    images = asset_files((path, image()) for path in paths)
    text = json.dumps([{"name": name, "hp": 1} for name in names])
    content = held({"foes.json": text}, lay_assets(Content(), images, (), ()).content)
    return [r.name for r in content.of("foes").values() if picture_of(r, content) == hash_of("red")]


def test_records_show_their_namesakes_only_where_a_folder_has_several():
    foes = ["Cave Rat", "mod:bat", "Señor Orc", "wolf", "door"]
    paths = ["foes/cave_rat.png", "foes/Bat.png", "foes/senor-orc.png", "tiles/door.png"]
    assert shown(foes, paths) == foes[:3]
    assert shown(foes, paths[2:]) == []
    assert shown(["1", "2", "3"], ["frames/1.png", "frames/2.png", "frames/3.png"]) == []
