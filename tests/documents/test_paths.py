"""Which names a game's files may have, and what an upload leaves out."""

import io
import zipfile

import pytest

from apps.documents.files.archives import assets_in_zips, unpacked
from apps.documents.files.uploads import Upload
from apps.documents.paths import path_fault
from apps.releases.exports import export_content
from tests.adopting import held


@pytest.mark.parametrize(
    "path", ["manifest.json", "鉄\u3000剣.json", "a.JSON5", "b/contentdb.lock/a.jsonc"]
)
def test_a_game_may_have(path):
    assert path_fault(path) == ""


@pytest.mark.parametrize(
    "path", ["Contentdb.lock/x.json", ".contentdb/manifest.json", "a\u200b.json"]
)
def test_a_game_may_not_have(path):
    assert path_fault(path)


@pytest.mark.parametrize(
    ("path", "ours"), [("manifest.json", ".contentdb/manifest.json"), ("a.json", "manifest.json")]
)
def test_our_manifest_makes_way_for_the_games_and_is_not_taken_for_it(path, ours):
    data = b'{\n  "release": 3\n}'
    export = export_content(held({path: data}))
    bundle = export.file("bundle.zip").data
    assert zipfile.ZipFile(io.BytesIO(bundle)).namelist() == [path, ours]
    assert export.file(path).data == data
    assert [(each.path, each.data) for each in unpacked([Upload("b.zip", bundle)])] == [
        (path, data)
    ]


def test_a_zip_may_have_an_oddly_named_image_and_only_wanted_assets_are_read():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in (
            "鉄\u3000剣.json",
            "@@.png",
            "a.png",
            "b.png",
            "c.png",
            "de.properties",
            ".git/x",
        ):
            archive.writestr(name, "{}")
    upload = Upload("game.zip", buffer.getvalue().replace(b"@@", b"\x8c\x95"))
    assert [each.path for each in unpacked([upload])] == ["鉄\u3000剣.json"]
    assets = dict(assets_in_zips([upload], lambda path, size: path == "a.png"))
    assert assets.pop("a.png") == b"{}"
    assert assets == dict.fromkeys(["b.png", "c.png", "de.properties", "\ufffd\ufffd.png"], b"")
