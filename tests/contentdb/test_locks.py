import json
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from contentdb.client.locks import LOCK, Lock, hash_of, read_lock

RECIPE = {"slug": "recipes", "layout": "single", "is_guest": True}
NAMES = [f"recipes/{number}.json" for number in range(100, 200)]
MANIFEST = {
    "release": 1,
    "files": [{"name": name, "sha256": hash_of(name.encode())} for name in NAMES],
    "declarations": {"file-types": [{"name": name, "collections": [RECIPE]} for name in NAMES]},
}


def reread(lock):
    return Lock.from_manifest(json.loads(lock.as_bytes()))


def test_a_lock_has_one_line_for_a_file_and_repeats_no_part():
    lock = Lock.from_manifest(MANIFEST)
    text = lock.as_bytes().decode()
    assert (text.count(NAMES[0]), text.count("is_guest")) == (1, 1)
    assert text.count("\n") < len(NAMES) + 10
    for each in (lock, lock.limited_to(NAMES[:2]), lock.after_push(3, {"a.json": b""}, NAMES[:1])):
        assert reread(each) == each


@pytest.mark.parametrize("file", sorted(Path(__file__).parents[1].glob(f"released/*/{LOCK}")))
def test_a_released_versions_lock_is_rewritten_whole(file):
    lock = read_lock(file.parent)
    assert lock.hashes
    assert reread(lock) == lock


def test_git_merges_a_pull_with_a_push(tmp_path):
    base = Lock.from_manifest(MANIFEST)
    pulled = replace(base, release=2, hashes=dict.fromkeys(NAMES, "0"))
    pushed = base.after_push(3, {NAMES[-1]: b"[]"}, [])
    for name, lock in {"pulled": pulled, "base": base, "pushed": pushed}.items():
        (tmp_path / name).write_bytes(lock.as_bytes())
    subprocess.run(["git", "merge-file", "pulled", "base", "pushed"], cwd=tmp_path, check=True)
    merged = Lock.from_manifest(json.loads((tmp_path / "pulled").read_bytes()))
    assert merged == replace(pulled, pushed=3, sent=pushed.sent)
