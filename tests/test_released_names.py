"""A program written against a release keeps working, wherever its names have moved."""

from importlib import import_module
from pathlib import Path

import pytest

VERSIONS = sorted((Path(__file__).parent / "released").glob("version-*"))


@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
def test_every_released_name_can_be_imported(version, monkeypatch):
    monkeypatch.setattr("os.environ", {})  # the demo's settings remove DATABASE_URL
    lost = []
    for line in (version / "names.txt").read_text().splitlines():
        path, *names = line.split()
        module = import_module(path)
        lost += [f"{path}.{name}" for name in names if not hasattr(module, name)]
    assert lost == []


def test_an_old_path_gives_the_same_object():
    from apps.content.editing import Editor

    from apps.content.actions import Writer

    assert Editor is Writer


def test_settings_of_ones_own_can_start_from_the_old_module():
    settings = {}
    exec("from contentdb.settings import *", settings)
    assert "apps.weapons" in settings["INSTALLED_APPS"]
