"""An adopted file can move to a path that cannot stand beside its old one."""

import pytest

from contentdb.client.locks import Lock, hash_of
from contentdb.client.pull import Download, install


def release(number, path, data):
    return Download(Lock(number, None, {path: hash_of(data)}, {}), {path: data})


@pytest.mark.parametrize("path", ["Items.json", "items.json/all.json"])
def test_the_old_file_makes_way(tmp_path, path):
    old = release(1, "items.json", b"[1]")
    install(old, tmp_path, None, force=False)
    changed = install(release(2, path, b"[2]"), tmp_path, old.lock, force=False)
    files = (file for file in tmp_path.rglob("*.json") if file.is_file())
    assert {f.relative_to(tmp_path).as_posix(): f.read_bytes() for f in files} == {path: b"[2]"}
    assert changed == [path, "items.json"]
