"""Writing files so that a reader, or a failure, never meets half of one."""

import glob
import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` if the block succeeds."""
    path = path.resolve()
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder, where a file belongs.")
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            yield file
        with temporary.open("ab") as written:  # the block may have closed it
            os.fsync(written.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        try:
            temporary.replace(path)
        except PermissionError:
            _replace_read_only(temporary, path)
    finally:
        remove(temporary)


def _replace_read_only(temporary: Path, path: Path) -> None:
    """Windows neither replaces nor removes a read-only file, which is how Perforce leaves them."""
    mode = path.stat().st_mode
    path.chmod(mode | stat.S_IWUSR)
    try:
        temporary.replace(path)
    finally:
        path.chmod(mode)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except PermissionError:
        path.chmod(path.stat().st_mode | stat.S_IWUSR)
        path.unlink()


def remove_leftovers(path: Path) -> None:
    """Remove the temporary files that a killed process was writing in place of `path`."""
    path = path.resolve()
    for leftover in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
        remove(leftover)


def replace_files(files: Mapping[Path, bytes]) -> list[Path]:
    """Write those that differ, and return them. None is replaced until all are written."""
    changed = [p for p, data in files.items() if not p.is_file() or p.read_bytes() != data]
    with ExitStack() as stack:
        for path in reversed(changed):  # the stack unwinds backwards
            # Each is closed at once, since a process may have as few as 256 files open.
            with stack.enter_context(replacing(path)) as file:
                file.write(files[path])
    return changed
