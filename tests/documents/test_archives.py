import io
import zipfile
from random import Random

import pytest

from apps.documents.files.archives import unpacked
from apps.documents.files.uploads import Upload
from apps.documents.limits import MAX_BYTES, MAX_FILES
from apps.documents.refusals import Invalid

pytestmark = pytest.mark.portable


def zipped(*names, data=b"[]", method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name in names:
            archive.writestr(name, data)
    return Upload("data.zip", buffer.getvalue())


def names_in(upload, known=()):
    return [file.path_in_game for file in unpacked([upload], known)]


def refusal_of(*uploads):
    with pytest.raises(Invalid) as refusal:
        unpacked(uploads)
    [problem] = refusal.value.problems
    return problem.message


def test_a_zip_gives_its_json_files_named_from_its_folder():
    upload = zipped(
        "data/units/é.json",
        "data\\Items.JSON",
        "data/icon.png",
        "data/.vscode/settings.json",
        "__MACOSX/data/._Items.JSON",
    )
    assert unpacked([upload]) == [Upload(p, b"[]", p) for p in ("Items.JSON", "units/é.json")]


def test_a_folder_stays_in_the_path_if_the_game_has_it_or_it_is_not_the_only_one():
    assert names_in(zipped("units/orc.json"), known=["units/elf.json"]) == ["units/orc.json"]
    assert names_in(zipped("items.json", "units/orc.json")) == ["items.json", "units/orc.json"]


@pytest.mark.parametrize("name", ["../orc.json", "/orc.json", "C:/orc.json"])
def test_a_path_that_leaves_the_folder_is_left_for_the_import_to_refuse(name):
    assert names_in(zipped(name)) == [name]


def test_the_limits_hold_for_the_whole_upload():
    half = zipped("a.json", data=b" " * (MAX_BYTES // 2 + 1))
    assert "larger than 64 MB once unpacked" in refusal_of(half, half)
    many = zipped(*(f"{number}.json" for number in range(MAX_FILES)))
    assert "more than 20,000 files" in refusal_of(Upload("a.json", b"[]"), many)


def test_a_zip_that_cannot_be_used_says_why():
    assert "no .json file" in refusal_of(zipped("icon.png"))
    assert "unusual compression" in refusal_of(zipped("a.json", method=zipfile.ZIP_BZIP2))
    assert "damaged" in refusal_of(Upload("data.zip", zipped("a.json").data[:-30]))


def test_a_damaged_zip_is_refused_or_read_whole():
    whole = zipped("a.json", "b.json", data=b"[1, 2, 3]").data
    outcomes = set()
    for seed in range(500):
        rng, data = Random(seed), bytearray(whole)
        data[rng.randrange(4, len(data))] = rng.randrange(256)
        try:
            outcomes |= {file.data for file in unpacked([Upload("data.zip", bytes(data))])}
        except Invalid:
            outcomes.add("refused")
    assert outcomes == {b"[1, 2, 3]", "refused"}
