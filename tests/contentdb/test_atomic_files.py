import pytest

from contentdb.atomic_files import replace_files

resource = pytest.importorskip("resource")


def test_more_files_are_written_than_a_process_may_have_open(tmp_path):
    files = {tmp_path / f"{number}.json": b"{}" for number in range(300)}
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))  # as on macOS
    try:
        replace_files(files)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
